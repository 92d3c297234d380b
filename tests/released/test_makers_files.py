"""Files written for the releases work, unchanged, on today's firmware."""

import pytest

from desktop import firmware
from desktop.driving.visitor import Visitor
from desktop.simulator.boards import BOARDS
from tests.support import released
from tests.support.by_sight import press

ACTIVITIES = "lib/rainbow/activities/"


def test_the_manuals_drop_in_counts_and_resumes():
    files = {f"{ACTIVITIES}coin_jar.py": (released.FOLDER / "coin_jar.py").read_bytes()}
    with Visitor(files=files) as visitor:
        press(visitor.device, "5 drop_in")
        visitor.do("roll roll roll power wait 200")
        assert (visitor.device.text, visitor.device.icons) == ("3", ["bank"])
        assert any(visitor.device.colours["roll"]) and visitor.device.errors == []


def test_a_released_catalogue_leads_to_the_lessons(power_on):
    path = "lib/rainbow/catalogue.py"
    press(device := power_on(files={path: released.drive()[path]}), "5 4 4")
    assert "levels/trade_up" in device.icons


def test_a_zip_copied_over_a_released_drive_runs_none_of_the_modules_left_behind():
    """The simulator refuses a compiled module, so to load one would be an error."""
    zipped = firmware.laid_out(firmware.files())
    left = {name: data for name, data in released.drive().items() if name not in zipped}
    left = {name: data for name, data in left.items() if "__init__" not in name}  # they are empty
    with Visitor() as clean:
        activities = list(clean.activities())
    for activity in activities:
        with Visitor(files=left) as visitor:
            assert list(visitor.activities()) == activities
            press(visitor.device, " ".join(activity.route) + " roll")
            assert visitor.device.errors == []


@pytest.mark.parametrize("board", BOARDS)
def test_a_released_board_file_works_as_todays_does(board):
    path = f"lib/rainbow/boards/{BOARDS[board].board_id}.py"
    seen = []
    for files in ({}, {path: released.drive()[path]}):
        with Visitor(1, board, files) as visitor:
            visitor.do("3 still 1 still 6 still down roll")
            tones = set()
            for _ in range(100):
                visitor.do("wait 10")
                tones.add(visitor.device.tone)
            shot = visitor.see("A held die", "up still 2 still")
        seen.append((tones, shot.pixels.tobytes(), shot.colours))
    assert seen[0] == seen[1] and any(tones) and shot.pixels.any()
