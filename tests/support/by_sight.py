"""Finds its way round a device by the screen and the lights alone."""

import re

from desktop.driving.answers import DICE_KEYS
from tests.support.classroom import read_child, read_class
from tests.support.players import give
from trials.onlooker import at_home

STARS = {"prize": "*", "prize_hollow": "o"}


def press(device, keys):
    """Slowly enough for each to be heard. "drop_in" is the key of that picture, on any page."""
    for key in keys.split():
        if key == "drop_in" and not _key_of(device, key):
            press(device, "6")
        device.press(_key_of(device, key) if key == "drop_in" else key)
        device.wait(700)


def _key_of(device, picture):
    marks = [mark for mark in device.pictures if mark.caption == picture]
    return DICE_KEYS[marks[0].x // 43 + marks[0].y // 32 * 3] if marks else None


def go_home(device):
    for _ in range(6):
        if at_home(device):
            return
        press(device, _key_of(device, "home") or "menu")
    raise AssertionError(f"no way Home from:\n{device.text}\n{device.icons}")


def answer(device, number):
    give(device, number)
    assert "tick" in device.icons, f"{number} is not the answer to {device.text}"
    device.wait(1600)


def stars(device):
    """At the end of a set: * for each question that was right first time, and o for the others."""
    device.wait(2200)
    return "".join(STARS.get(icon, "") for icon in device.icons)


def record_of(device, key):
    """All that the teacher's screens say about the child on that key. It ends at their Access."""
    go_home(device)
    found = {"total": read_class(device)[int(key) - 1], "bests": []}
    found["sets"], found["misses"] = read_child(device, key)
    device.press(key)
    while "trophy" not in device.icons:
        device.press("roll")
    found["step"] = int(re.search(r"Step (\d+)", device.text)[1])
    device.press("3")
    while "best" in device.text:
        found["bests"] += device.text.split("\n")[1:]
        device.press("roll")
    device.press("4")
    return found
