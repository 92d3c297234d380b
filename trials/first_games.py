"""Newcomers play first games, and what is said is checked against the keys and their own tally."""

import random
import re
from collections.abc import Iterator

from desktop.simulator.device import Device
from trials.bench import switch_on
from trials.onlooker import LETTERS, dice_on_keys, keeps, lit, pale_dice

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
SEATS = ("device, easy", "device, device", "medium, device, device", "device")
SIZES = {3: ("short", "small"), 4: ("medium", "medium"), 5: ("long", "wide")}


def explanation(faces: list[int]) -> str:
    """What is to be said of these dice, or "" if they are no combination."""
    size, letters = len(faces), "".join(LETTERS[face] for face in faces)
    if letters in ("R", "P"):
        return "Red and purple are the rainbow's ends, and they score alone."
    if letters in ("RYB", "OGP"):
        return f"Those are the {'primary' if letters == 'RYB' else 'secondary'} colours."
    if letters == LETTERS:
        return "All six colours make a rainbow."
    if size in SIZES and letters in LETTERS:
        return f"{size} colours in rainbow order make a {SIZES[size][0]} arc."
    if size in SIZES and len(set(faces)) == 1:
        return f"{size} of the same colour make a {SIZES[size][1]} band."
    return ""


class Newcomer:
    """Hears everything out, and then presses Roll or Bank. Peeks only to know the true position."""

    def __init__(self, device: Device, seed: int) -> None:
        self.device, self.chance = device, random.Random(seed)
        self.faults: list[str] = []
        self.heard: list[str] = []
        self.due: set[str] = set()  # the start of a sentence for each moment that has come
        self.presses = 0
        self._named: list[int] = []  # the colours of a combination, so far

    def play(self, *keys: str) -> None:
        """From those keys to the winner."""
        device = self.device
        device.press(*keys)
        device.wait(300)
        self.game = device.app.first_scene.game
        while True:
            self._listen()
            if self.game.winner is not None:
                return
            self._check_nothing_is_owed()
            banks = lit(device, "bank") and ("wins" in device.text or self.chance.random() < 0.45)
            device.press("bank" if banks else "roll")
            self.presses += 1

    def _listen(self) -> None:
        device = self.device
        while True:
            device.wait(50)
            for sentence in device.said[len(self.heard) :]:
                self.heard.append(sentence)
                self.faults += [f"{sentence!r}: {each}" for each in self._untruths(sentence)]
            self.due |= set(self._moments())
            scene = device.app.scene
            busy = device.app.sound.speaking or scene.is_animating()
            if lit(device, "roll") and not (busy or scene.untold and self.game.winner is None):
                return

    def _moments(self) -> Iterator[str]:
        game, table = self.game, self.device.app.first_scene
        yield "The first to get" if game.players > 1 else "Try to get"
        yield from ["it's your turn"] * (game.players > 1)
        roll = game.faces(range(6))
        if roll:
            best = max(keeps(tuple(roll)).values(), default=0)
            yield from ["That scores"] * bool(best)
            if not best and game.phase:
                yield from ["No dice score", *["thunderstorm took"] * bool(game.at_stake)]
        if roll and lit(self.device, "bank") and self.device.app.scene is table:
            yield from ("set aside", "at stake", "Bank keeps", "you lose them")
            yield from ["all six again"] * (len(table.kept) == len(roll))
        yield from ["can't be lost"] * (any(game.scores) and game.winner is None)

    def _check_nothing_is_owed(self) -> None:
        said = " ".join(self.heard)
        self.faults += [f"{each!r} was not said in time" for each in self.due if each not in said]
        for names in re.findall(r"([A-Z][a-z ]+) ([ROYGBP]+)  ", self.device.text):
            faces = [LETTERS.index(each) for each in names[1]]
            if explanation(faces[:1] if "end" in names[0] else faces) not in said:
                self.faults.append(f"{names} was never explained")

    def _untruths(self, sentence: str) -> Iterator[str]:
        game, device = self.game, self.device
        numbers = [int(each) for each in re.findall(r"\d+", sentence)]
        on_keys = dice_on_keys(device)
        worth = keeps(tuple(on_keys.values())).get(
            tuple(sorted(on_keys[key] for key in pale_dice(device)))
        )
        truths = {
            "points wins|Try to get": [game.target],
            "at stake|Bank or roll|Bank to win": [game.at_stake + (worth or 0)],
            " plus ": [game.at_stake, worth, game.at_stake + (worth or 0)],
            "took": [game.at_stake],
            "you have": [max(game.scores)],
        }
        for words, truth in truths.items():
            if re.search(words, sentence) and numbers != truth:
                yield f"it should be {truth}"
        if sentence in COLOURS:
            self._named.append(COLOURS.index(sentence))
            if sorted(on_keys.values()) != self._named:
                yield f"the keys show {on_keys}"
        elif sentence.startswith("That scores"):
            faces, self._named = self._named, []
            if (
                self.heard[-2] != explanation(faces)
                or numbers[0] > keeps(tuple(faces))[tuple(faces)]
            ):
                yield f"it does not fit {faces}"
            if self.heard.count(self.heard[-2]) > 1:
                yield "that was explained twice"
        elif "your turn." in sentence and "Bank" not in sentence or "winner" in sentence:
            seat = game.seat if game.winner is None else game.winner
            shape = (
                "robot" if game.roles[seat] != "device" else ("circle", "triangle", "square")[seat]
            )
            if not sentence.startswith(shape):
                yield f"it should be {shape}"


def first_game(seed: int, files: dict[str, bytes] | None = None) -> list[str]:
    """Returns its faults. `files` may have a quicker voice."""
    seats = SEATS[seed % len(SEATS)]
    with switch_on(
        "macropad", seed, {"seats": seats, "players": seats.count(",") + 1}, files
    ) as device:
        newcomer = Newcomer(device, seed)
        newcomer.play("1", "roll")
        ending = [] if newcomer.heard[-1].endswith("winner!") else ["no winner was named"]
        return (
            newcomer.faults + ending + device.errors + device.missing_clips + device.layout_faults
        )


if __name__ == "__main__":
    faults = [f"seed {seed}: {each}" for seed in range(100) for each in first_game(seed)]
    print(f"{len(faults)} faults in 100 first games", *faults[:20], sep="\n")
