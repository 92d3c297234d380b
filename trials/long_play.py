"""What only shows after a long time: wear on the flash, growth in memory, biased dice, speed."""

import gc
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from types import FunctionType, MethodType, ModuleType
from typing import NamedTuple

from desktop.driving import script
from desktop.simulator.device import Device
from desktop.simulator.flash import SIZE, Nvm
from trials.bench import Saves, activities, switch_on
from trials.onlooker import dice_on_keys, lit, settle

HOUR_MS = 3_600_000
ENDURANCE = 100_000  # erases: the least that the flash's datasheet promises
ROUNDS_IN_A_FULL_GAME = 2_000_000
DICE = {"lock": "rainbow_dice", "dice_target": 1_000_000}


def rainbow_move(device: Device) -> str:
    """Banks once half the dice have gone."""
    return "bank" if lit(device, "bank") and len(dice_on_keys(device)) < 6 else "roll"


def dice_move(device: Device) -> str:
    return "roll"


def lesson_move(device: Device) -> str:
    """A guess, so two in three are misses, and each of those is saved too."""
    return next((key for key in "564" if lit(device, key) and lit(device, "bank")), "roll")


class Pastime(NamedTuple):
    settings: dict[str, object]
    move: Callable[[Device], str]
    turn_ends: tuple[str, ...] = ()  # the keys that end a turn


PASTIMES = {
    "Roll a Rainbow": Pastime({"lock": "roll_a_rainbow"}, rainbow_move, ("bank",)),
    "Rainbow Dice": Pastime(DICE, dice_move, ("roll",)),
    "Make 10": Pastime({"lock": "make_ten", "level": 2}, lesson_move, ("4", "5", "6")),
}


def moves(device: Device, pastime: Pastime, skipping: bool = False) -> Iterator[str]:
    """Plays for ever with no pause for thought, and yields each key after pressing it."""
    while True:
        settle(device)
        device.press(key := pastime.move(device))
        while skipping and not (lit(device, "roll") or lit(device, "bank")):
            if "trophy" in device.icons:
                break  # a winner stays while the keys are being tapped
            device.wait(100)
            device.press("roll")
        assert not device.errors, device.errors[0]
        yield key


def nearly_full_flash() -> Nvm:
    """A few moves short of a tidy-up, with as much in it as a well-used device keeps."""
    nvm = Nvm()
    saves = Saves(nvm)
    for activity in activities():
        saves.put("old " + activity.name, bytes(40))
    while len(nvm.data.rstrip(b"\xff")) < SIZE - 480:
        saves.put("filler", bytes([nvm.steps % 251]) * 60)
    saves.erase("filler")
    return nvm


def wear(pastime: Pastime, erases: int, flash: Nvm) -> tuple[float, float]:
    """(erases an hour, presses an erase), timed from one erase to that many later."""
    with switch_on("pico", 1, pastime.settings, nvm=flash) as device:
        marks: dict[int, tuple[float, int]] = {}
        for presses, _ in enumerate(moves(device, pastime)):
            marks.setdefault(device.nvm.erases, (device.millis, presses))
            if device.nvm.erases > erases:
                break
    (start, first), (end, last) = marks[1], marks[erases + 1]
    return erases * HOUR_MS / (end - start), (last - first) / erases


def held_bytes(device: Device) -> int:
    """The size of all the data that the firmware can reach, on this computer's Python."""
    modules = device.interpreter.modules
    waiting = [device.module("rainbow.start").loop]
    waiting += [value for module in modules.values() for value in _globals(module)]
    seen, total = set(), 0
    while waiting:
        thing = waiting.pop()
        simulated = type(thing).__module__.startswith("desktop") and not isinstance(
            thing, bytearray
        )
        if id(thing) in seen or simulated or isinstance(thing, type | ModuleType | partial):
            continue
        seen.add(id(thing))
        total += sys.getsizeof(thing)
        if isinstance(thing, FunctionType):
            waiting += thing.__closure__ or ()
        elif isinstance(thing, MethodType) or not callable(thing):
            waiting += gc.get_referents(thing)
    return total


def _globals(module: ModuleType) -> list[object]:
    return [value for name, value in vars(module).items() if not name.startswith("__")]


def growth(
    pastime: Pastime, turns: int, files: dict[str, bytes] | None = None, samples: int = 200
) -> tuple[int, int]:
    """The most that was held in the first half of that many turns, and in the second."""
    sizes = []
    with switch_on("pico", 1, pastime.settings | {"motion": "reduced"}, files) as device:
        ends = (key for key in moves(device, pastime, skipping=True) if key in pastime.turn_ends)
        for turn, _ in enumerate(islice(ends, turns)):
            if turn % max(1, turns // samples) == 0:
                sizes.append(held_bytes(device))
    return max(sizes[: len(sizes) // 2]), max(sizes[len(sizes) // 2 :])


def colours_rolled(dice: int) -> list[int]:
    """How often each colour came up on the keys, in Roll a Rainbow."""
    faces: list[int] = []
    with switch_on(
        "pico", 1, {"lock": "roll_a_rainbow", "players": 1, "motion": "reduced"}
    ) as device:
        for _ in moves(device, Pastime({}, dice_move), skipping=True):
            if (
                lit(device, "bank")
                and "Options" not in device.text
                or "Thunderstorm!" in device.text
            ):
                faces += dice_on_keys(device).values()
            if len(faces) >= dice:
                break
    counts = Counter(faces[:dice])
    return [counts[face] for face in range(6)]


def times_real_time(words: str, board: str = "macropad") -> float:
    started = time.process_time()
    with Device(board, 1) as device:
        for _ in script.play(device, script.parse(words.encode(), device.board)):
            pass
        return device.millis / 1000 / (time.process_time() - started)
