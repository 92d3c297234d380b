"""Plays a lesson through the keys. It peeks at the save to learn the right answer."""

import importlib

from desktop.driving import tours
from desktop.driving.answers import number_keys
from rainbow.classroom.child import Child
from rainbow.classroom.record import Record
from rainbow.saves import Saves
from rules.lessons import chance_from
from tests.support.players import KEYS, cards
from trials.onlooker import lit, lit_dice

LEVELS = {name: len(each) for name, each in tours.LEVELS.items() if name != "free_dice"}
EVERY_LEVEL = [(name, level) for name, most in LEVELS.items() for level in range(1, most + 1)]
DIGITS = {  # how many places, at the levels that enter a number
    "make_ten": {3: 1, 4: 2},
    "number_race": {3: 2, 4: 2},
    "build_number": {1: 2, 2: 2, 3: 3, 4: 3},
    "tally": {2: 1, 3: 1},
    "add": {5: 2},
    "take_away": {4: 2, 5: 1},
    "trade": {2: 2, 3: 2, 4: 2, 5: 3, 6: 3},
    "number_line": {4: 2, 5: 3, 6: 3},
    "multiply": {3: 2, 5: 2, 6: 3},
    "divide": {4: 1, 5: 2},
}
MAKING = ("count", 2), ("count", 5)
NUMBER_CARDS = [
    (name, level)
    for name, level in EVERY_LEVEL
    if name not in ("which_is_more", "mix_colours", "tally")
    if level not in DIGITS.get(name, ()) and (name, level) not in MAKING
]
SUMS = ("add", "take_away", "stories", "trade")
BLANKS = ("number_line", "multiply", "divide")


def result(device):
    """An only child's right first answers, and how many there were in all."""
    return Record(Saves(device.nvm), 0).total[:2]


class Pupil:
    def __init__(self, device, lesson, level):
        self.device, self.lesson, self.level = device, lesson, level
        self.rules = importlib.import_module("rules.lessons." + lesson)
        self.places = DIGITS.get(lesson, {}).get(level)
        self.making = (lesson, level) in MAKING
        self.on_show = 0  # the number that was last entered stays until the next question
        self.look()

    @property
    def progress(self):
        return Child(Saves(self.device.nvm), 0).kept_in(self.lesson, self.level).progress

    @property
    def question(self):
        progress = self.progress
        return self.rules.questions(self.level, chance_from(progress.seed))[progress.done]

    @property
    def right(self):
        return self.question.answers[self.progress.part]

    def look(self):
        """Leaves the keys alone for long enough to be heard."""
        self.device.wait(560)

    def skip(self):
        """Cuts an animation short."""
        self.device.wait(150)
        self.device.press("roll")

    def lead_in(self):
        """Counts, looks or rolls, until the question is asked."""
        if self.progress.part or self.progress.misses:
            pass
        elif self.lesson == "count" and not self.making:
            for _ in range(self.right):
                self.device.press(lit_dice(self.device)[0])
            self.skip()
        elif self.lesson in ("quick_look", "number_race", "tally"):
            self.device.press("roll")
            self.device.wait(1200 if self.lesson == "quick_look" else 0)
            self.skip()
        elif self.lesson in SUMS + BLANKS:
            self._follow_the_lights()
        self.look()

    def _follow_the_lights(self):
        """Bank lit with no piggy bank on the screen means that it is time to answer."""
        for _ in range(70):
            self.look()
            if "bank" in self.device.icons:
                self.device.press("bank")
            elif lit(self.device, "bank"):
                return
            else:
                self.device.press("roll")
        raise AssertionError(f"{self.lesson} never asks its question")

    def cards(self):
        """What each dice key would answer."""
        if self.lesson == "tally":
            return dict(zip(KEYS, range(6), strict=True))
        if self.lesson == "which_is_more":
            values = (0, 1, 2)
        elif self.lesson == "mix_colours":
            values = ((1, 3, 5), (0, None, 1), (0, 2, 4))[self.level - 1]
        else:
            return cards(self.device)
        return {key: values[at] for at, key in enumerate("456") if lit(self.device, key)}

    def wrong(self):
        right = self.right
        if self.places or self.making:
            near = [number for number in (right - 1, right - 2, right + 1, right + 2) if number > 0]
            return next(number for number in near if number != self.on_show)
        return next(value for value in self.cards().values() if value != right)

    def give(self, answer):
        if self.making:
            self._make(answer)
        elif self.places:
            self.device.press(*number_keys(answer, self.on_show))
        else:
            self.device.press(next(key for key, value in self.cards().items() if value == answer))
            if self.lesson == "tally":
                self.device.press("roll")
        self.on_show = answer

    def _make(self, answer):
        low, high = sorted((self.on_show, answer))
        more_or_fewer = "1" if answer > self.on_show else "4"
        self.device.press(*(KEYS[low:high] if self.level == 2 else more_or_fewer * (high - low)))
        self.device.press("roll")

    def sit_through_working(self, together=False):
        presses = 0
        while self.device.app.scene.stage:
            self.skip()
            presses += 1
            assert presses < 25
        self.look()
        if together:
            self.on_show = self.right

    def go_on(self):
        self.skip()
        if self.lesson == "number_race" and "trophy" in self.device.icons:
            self.skip()
        self.look()
        self.on_show = 0
