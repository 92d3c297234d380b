"""A maths station in full use: its saves, and children who take turns at it."""

from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child, Kept
from rainbow.classroom.record import ANIMALS
from rules import rainbow_dice, roll_a_rainbow
from rules.lessons import SET, Progress
from rules.path import STEPS
from trials.bench import WIDEST_NAMES, Saves
from trials.long_play import Pastime, lesson_move

LESSONS = (*dict.fromkeys(lesson for lesson, _ in STEPS), "mix_colours", "tally")


def full_flash() -> Nvm:
    """Six children who have done every lesson, and all three games at their largest."""
    saves = Saves(nvm := Nvm())
    for number in range(len(ANIMALS)):
        child = Child(saves, number)
        child.prefer("language", "en_gb_oxdict")
        for lesson in LESSONS:
            for level in (1, 2):
                child.note_set(lesson, level, SET, SET)
            child.note_best(lesson, 1, SET)
            child.note_best(lesson, max([3] + [n for name, n in STEPS if name == lesson]), 1)
            child.note_miss(lesson, 5, "347+285=?", 632, 622)
        child.keep(Kept("trade", 6, False, Progress(2)))
        child.save()
    dice = rainbow_dice.Game(1_000_000, names=WIDEST_NAMES[2:4], stake="Ŵ" * 20)
    saves.put("rainbow_dice", dice.pack())
    for name in ("roll_a_rainbow", "computer"):
        saves.put(name, roll_a_rainbow.Game(6, 100, 100).pack())
    saves.tidy()
    return nvm


def turn_move(device: Device) -> str:
    """Any of the six comes next, and guesses."""
    if "children/crab" in device.icons and "children/cat" in device.icons:
        return str(device.nvm.steps % len(ANIMALS) + 1)
    return "roll" if "back" in device.icons else lesson_move(device)


TURNS = Pastime({"children": 6, "lock": "make_ten", "level": 2}, turn_move)
