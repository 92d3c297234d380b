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
        device.press("4", "3")
        settle(device)
    assert (roomy.reloads, short.reloads) == (0, 1)
    assert "Make 5" in short.text and (short.pixels == roomy.pixels).all()
    short.press("menu", "menu")
    assert at_home(short)


def test_a_restart_that_would_free_nothing_is_not_made(power_on):
    device = power_on(lock="free_dice")
    device.free_heap = 1000
    device.press("1")
    assert device.reloads == 0 and device.app.activity == "free_dice"


def test_running_out_in_play_restarts_once_and_then_says_so(power_on):
    device = power_on(files={"lib/rainbow/activities/greedy.py": GREEDY}, errors_expected=True)
    device.press("3", "menu", *ONLY_DROP_IN, "roll")
    assert device.reloads == 1 and device.text == "b'kept'"
    device.press("roll")
    assert device.reloads == 1 and "MemoryError" in device.text


@pytest.mark.parametrize(("free", "restarts"), [(26_000, 0), (20_000, 1)])
def test_a_game_that_is_short_of_the_reserve_restarts_as_it_begins(power_on, free, restarts):
    device = power_on(players=2, seats="device, perfect")
    device.press("1")
    device.free_heap = free
    device.press("roll")
    assert device.reloads == restarts and "Who starts?" in device.text


def test_one_that_can_never_be_drawn_ends_at_home_with_a_message(power_on):
    source = GREEDY.replace(
        b"        screen.text(", b"        raise MemoryError\n        screen.text("
    )
    device = power_on(files={"lib/rainbow/activities/greedy.py": source}, errors_expected=True)
    device.press(*ONLY_DROP_IN)
    device.wait(300)
    assert device.reloads == 1 and "MemoryError" in device.text
    device.press("menu")
    assert at_home(device)


def test_a_package_that_is_let_go_does_not_keep_its_modules(visit):
    visitor = visit().do("1 still")
    package = visitor.device.interpreter.modules["rainbow.activities.roll_a_rainbow"]
    assert hasattr(package, "set_up")
    visitor.do("menu still")
    assert not hasattr(package, "set_up")
