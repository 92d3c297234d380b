"""When the heap is short, code.py starts again, and the player loses nothing."""

import pytest

from tests.support.menus import ONLY_DROP_IN
from trials.bench import BOARDS
from trials.onlooker import at_home, settle

GREEDY = b"""
from rainbow.scene import Scene

class Greedy(Scene):
    def press(self, key):
        self.app.save(b"kept")
        raise MemoryError

    def draw(self, screen):
        screen.text(str(self.app.load()), 0, 0)

def start(app):
    return Greedy(app)
"""


@pytest.mark.parametrize("board", BOARDS)
def test_an_activity_opens_through_a_restart_as_it_would_without(power_on, board):
    roomy, short = devices = power_on(board, target=999), power_on(board, target=999)
    short.free_heap = 1000
    for device in devices:
        device.wait(100)
        assert "oops" in device.icons  # the bad setting, which is not to be told again
        while "oops" in device.icons:
            device.press("roll")
        device.press("3", "menu", "4", "3")
        settle(device)
    assert (roomy.reloads, short.reloads) == (0, 1)
    assert "Make 5" in short.text and (short.pixels == roomy.pixels).all()
    short.press("menu", "menu")
    assert at_home(short)


def test_a_lesson_restarts_as_it_opens_unless_a_childs_record_will_fit_too(power_on):
    """With this much, Take away ran out between two questions on the emulated MacroPad."""
    device = power_on()
    device.free_heap = 15_000
    device.press("3", "menu", "5", "4", "2")
    assert device.reloads == 1 and device.app.activity == "take_away"


def test_a_restart_that_would_free_nothing_is_not_made(power_on):
    device = power_on()
    device.free_heap = 1000
    device.press("3", "menu", "3")
    assert device.reloads == 0 and device.app.activity == "free_dice"


def test_running_out_in_play_restarts_once_and_then_says_so(power_on):
    device = power_on(files={"lib/rainbow/activities/greedy.py": GREEDY}, errors_expected=True)
    device.press("3", "menu", *ONLY_DROP_IN, "roll")
    assert device.reloads == 1 and device.text == "b'kept'"
    device.press("roll")
    assert device.reloads == 1 and "MemoryError" in device.text


@pytest.mark.parametrize(("seats", "restarts"), [("device", 0), ("child", 1), ("easy", 1)])
def test_a_game_that_will_need_more_restarts_as_it_begins(power_on, seats, restarts):
    device = power_on(players=2, seats="device, " + seats)
    device.free_heap = 20_000
    device.press("3", "menu", "1", "roll")
    assert device.reloads == restarts and "Who starts?" in device.text


def test_a_frame_that_finds_no_gap_is_drawn_again_without_the_kept_bitmaps(power_on):
    source = GREEDY.replace(b"def press(self, key):", b"def unused(self):").replace(
        b"        screen.text(",
        b"        if not self.age:\n            self.age = 1\n            raise MemoryError\n"
        b"        screen.text(",
    )
    device = power_on(files={"lib/rainbow/activities/greedy.py": source})
    device.press(*ONLY_DROP_IN)
    assert device.reloads == 0 and device.text == "None"


def test_a_shelf_stays_on_show_when_there_is_no_room_to_load_ahead(power_on):
    device = power_on(files={"lib/rainbow/results.py": b"raise MemoryError"})
    device.press("4")
    device.wait(500)
    assert device.reloads == 0 and "Make 10" in device.text
