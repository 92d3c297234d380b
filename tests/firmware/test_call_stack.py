"""CircuitPython 9 has room for about twenty calls. These are the firmware's deepest paths."""

import pytest

from desktop.chip import Chip, installed_files
from desktop.driving.settings import SAMPLE_QUESTIONS, settings_toml
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm
from rules.path import STEPS
from tests.support.classroom import CHORD, answer, at_steps
from tests.support.outside_files import BOOTROM, UF2, needs_outside_files
from trials import call_stack
from trials.bench import Saves

TYPED = [
    {"questions": SAMPLE_QUESTIONS},
    {"questions": "5, 10, ?, 20, 25, 12 x 14, 168 / 14, 5, 10, ?, 21, 3 + 4 = 9, 1, 2, 33333, 4"},
    {"names": "Zoë, Ạn, 王", "stake": "5 euros", "tie": 3, "players": 9, "seats": "nobody"},
]


def used():
    """So that boot.py leaves the reading to code.py, which starts deeper."""
    Saves(nvm := Nvm()).put("@taught", b"\1")
    return nvm


@pytest.mark.parametrize("typed", TYPED)
def test_reading_the_settings(within_the_call_stack, power_on, typed):
    device = power_on(parts={"nvm": used()}, language="es", **typed)
    device.wait(500)
    assert device.text and "checked" in dict(within_the_call_stack.calls)


@pytest.mark.parametrize("board", ["macropad", "pcb"])
@pytest.mark.parametrize("lesson", ["count", "build_number", "stories", "number_line"])
def test_a_new_childs_first_answers(within_the_call_stack, visit, board, lesson):
    visitor = visit(lesson, 9, board=board, language="es", motion="reduced")
    answer(visitor, 0, 1)
    assert visitor.app.scene.course.progress.score == (1, 2)


def test_the_teachers_reports(within_the_call_stack, visit):
    visitor = visit("path", children=6, nvm=at_steps(*STEPS[-6:]), motion="reduced")
    answer(visitor.do("1 wait 1600 roll"), 0)
    visitor.do(f"{CHORD} 3 still 1 until:trophy")
    assert "trophy" in visitor.device.icons


def test_a_call_too_many_is_noticed():
    calls = b"def start(app, more=30):\n    return more and start(app, more - 1)\n"
    files = {"lib/rainbow/activities/deep.py": calls, "settings.toml": settings_toml(lock="deep")}
    with call_stack.measuring() as deepest, Device(files=files) as device:
        device.wait(500)
    assert deepest.size > call_stack.LIMIT and len(deepest.calls) > 31


@needs_outside_files
@pytest.mark.parametrize("typed", [{}, TYPED[1]])
def test_the_chip_needs_what_is_measured(typed):
    files = {"settings.toml": settings_toml(**typed)}
    with call_stack.measuring() as deepest, Device(files=files, nvm=used()) as device:
        device.wait(1000)

    def fails_with(size):
        toml = f"CIRCUITPY_PYSTACK_SIZE = {size}\n".encode() + files["settings.toml"]
        drive = installed_files("macropad", toml)
        drive["boot.py"] = b""
        drive["code.py"] = b"import time; time.sleep(1)\n" + drive["code.py"]  # until USB is up
        with Chip(drive, "macropad", UF2["macropad"], BOOTROM) as chip:
            chip.wait(7000)
            return "RuntimeError: pystack exhausted" in chip.console

    assert fails_with(deepest.size - 64) and not fails_with(deepest.size + 64)
