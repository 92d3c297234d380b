"""Children at a station, and their teacher. They see only the screen and the lights."""

import re

from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.classroom.on_path import move
from rainbow.saves import Saves
from rules.path import STEPS, Place
from tests.support.players import KEYS, cards
from trials.onlooker import hold, lit, lit_dice, settle, wait_until

CHORD = "down 1+3 wait 3100 up still"


def at_steps(*steps, nvm=None):
    """Saves in which the children are past their check-ups. With no steps, six are at the first."""
    saves = Saves(nvm := nvm or Nvm())
    for number, step in enumerate(steps or STEPS[:1] * 6):
        record = Child(saves, number)
        move(record, Place(STEPS.index(step)))
        record.save()
    return nvm


def child(visitor, number):
    return Child(Saves(visitor.device.nvm), number)


def answer(visitor, *marks):
    """Each question right (1) or wrong at first (0), in every part."""
    for mark in marks:
        number = visitor.app.scene.number
        while getattr(visitor.app.scene, "number", None) == number:
            visitor.do("asked")
            if not mark:
                visitor.do("wrong")
                while visitor.app.scene.stage:
                    visitor.do("wait 100 roll")
            visitor.do("right")
            while getattr(visitor.app.scene, "solved", False):
                visitor.do("wait 300")


def asks_who(device):
    device.wait(200)
    return device.icons[:2] == ["children/crab", "children/cat"] and not device.text


class Classmate:
    """Does the path's first few steps, is right with that chance, and keeps a diary."""

    def __init__(self, device, key, skill, chance):
        self.device, self.key, self.skill, self.chance = device, key, skill, chance
        self.sets, self.misses = [], []

    @property
    def total(self):
        return f"{sum(each[1] for each in self.sets)}/{sum(each[2] for each in self.sets)}"

    def take_turn(self, questions):
        """That many, or to the end of the set."""
        device = self.device
        assert asks_who(device)
        device.press(self.key, "roll")
        for _ in range(questions):
            device.wait(700)
            title, right = self._take_in()
            if not self.sets or self.sets[-1][2] == 10:
                self.sets.append([title, 0, 0])
            assert self.sets[-1][0] == title
            self._answer(title, right)
            if self.sets[-1][2] == 10:
                settle(device)
                assert f"{self.sets[-1][1]} of 10" in device.text
                device.press("roll")
                return

    def _take_in(self):
        device = self.device
        if "eyes_shut" in device.icons:
            device.press("roll")
            wait_until(device, lambda: lit_dice(device))
            title, count = "Look (1)", len(lit_dice(device))
        elif device.text:
            return "Count (2)", int(device.text)
        else:
            title, count = "Count (1)", len(lit_dice(device))
            device.press(*lit_dice(device))
        wait_until(device, lambda: lit(device, "bank"))
        return title, count

    def _answer(self, title, right):
        device = self.device
        knows = self.chance.random() < self.skill
        self.sets[-1][1:] = self.sets[-1][1] + knows, self.sets[-1][2] + 1
        if not knows:
            said = self._give(title, right, wrongly=True)
            asked = f"Make {right}" if title == "Count (2)" else "How many?"
            self.misses.append(f"{title} {asked} answer {right} said {said}")
            device.power()  # which must not wipe out the miss
            assert asks_who(device)
            device.press(self.key, "roll")
            device.wait(700)
        self._give(title, right)
        assert "tick" in device.icons
        device.wait(900)

    def _give(self, title, right, wrongly=False):
        if title == "Count (2)":
            said = right % 6 + 1 if wrongly else right
            self.device.press(*KEYS[:said], "roll")
            return said
        offered = cards(self.device)
        key = self.chance.choice([key for key in offered if (offered[key] != right) == wrongly])
        self.device.press(key)
        return offered[key]


def read_class(device):
    """Opens the screen with all the children, and returns their totals."""
    device.wait(200)
    hold(device, "1", "3")
    device.press("3")
    totals = []
    for key in KEYS[: sum(icon.startswith("children/") for icon in device.icons)]:
        device.press(key)
        totals += ["/".join(each) for each in re.findall(r"(\d+) of (\d+)", device.text)]
        device.press("menu")
    return totals


def read_child(device, key):
    """From that screen and back to it: the rows of their sets, and each miss as one line."""
    sets, misses = [], []
    device.press(key, "roll")
    while "latest" in device.text:
        heading, *rows = device.text.split("\n")
        (sets if "sets" in heading else misses).extend(rows)
        device.press("roll")
    device.press("menu")
    words = " ".join(" ".join(misses).split())
    return sets, re.findall(r"\S.*? said (?:the same|\S+)", words) or [words]
