"""Follows docs/teachers.md, and the pages that it leads to, to the letter."""

import re

import pytest

from desktop.printables.cards import STANDARDS
from rules.path import STEPS
from tests.support import ROOT
from tests.support.classroom import CHORD

GUIDE = (ROOT / "docs/teachers.md").read_text(encoding="utf-8")
LESSONS = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("board", ["macropad", "pico"])
def test_the_first_lesson(visit, board):
    visitor = visit(board=board)
    device = visitor.device
    visitor.do(f"4 1 1 {CHORD} 4 still lit still right still")
    visitor.do(f"lit still wrong still roll right still {CHORD}")
    assert "1 of 2" in device.text
    visitor.do("6 still" + " lit still right still" * 10)
    assert "children/sun" in device.icons
    visitor.do(f"menu menu power wait 500 {CHORD}")
    assert "10 of 10" in device.text and "Unlock" in device.text
    assert "drive" not in device.circuit.usb
    visitor.do(f"6 {CHORD}")
    assert "0 of 0" in device.text and "Before" in device.text
    visitor.do("4 power wait 500")
    assert "drive" in device.circuit.usb


def test_the_class_file_locks_and_an_edit_in_safe_mode_frees(visit):
    toml = re.search(r"```toml\n(.*?)```", GUIDE, re.S)[1].encode()
    visitor = visit(files={"settings.toml": toml})
    settings, device = visitor.app.settings, visitor.device
    assert visitor.app.locked and (settings.level, settings.sound) == (1, False)
    assert "drive" not in device.circuit.usb
    device.files["settings.toml"] = toml.replace(b'"count"', b'""')
    visitor.do(f"power wait 500 {CHORD} 4 power wait 500")  # locked on the device this time
    assert "drive" not in device.circuit.usb
    device.files["settings.toml"] += b"#\n"
    visitor.do("power")
    assert "drive" in device.circuit.usb


@pytest.mark.parametrize("game", ["1", "2"])
def test_setting_up_you_add(visit, game):
    visitor = visit()
    visitor.do(f"{game} bank 3 1 2 2 menu menu roll")
    assert list(visitor.app.first_scene.game.roles) == ["child", "digits"]


def test_the_guide_and_the_cards_give_the_same_standards():
    rows = re.findall(r"^\|[^|]+\| `(\w+)` \|[^|]+\|([^|]+)\|$", LESSONS, re.M)
    assert {name: codes.strip() for name, codes in rows if codes.strip()} == STANDARDS


def test_the_paths_steps_are_listed_and_a_station_can_be_set_up(visit):
    visitor = visit()
    captions = {each[0]: each[1] for each in visitor.device.module("rainbow.catalogue").LISTED}
    visitor.do(f"{CHORD} 3 2 4 menu still")
    assert visitor.device.icons[-1] == "children/turtle"
    rows = re.findall(r"^\| (\d+) to (\d+) \|[^|]+\| ([A-Z].+) \|$", LESSONS, re.M)
    steps = [f"{captions[lesson]} {level}" for lesson, level in STEPS]
    assert [step for _, _, row in rows for step in row.split(", ")] == steps
    assert all(row.split(", ") == steps[int(first) - 1 : int(last)] for first, last, row in rows)
