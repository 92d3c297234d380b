"""The lock, the results and the hand-over, across power-off."""

import re

import pytest

from tests.support.players import answer, cards, miss, off_and_on, play
from trials.bench import BOARDS, Saves, activities
from trials.onlooker import at_home, hold, settle


def teacher(device):
    hold(device, "1", "3")
    assert "Right first time" in device.text


def make_five(device, *marks):
    """Answers level 1 of Make 10, right or wrong, by reading its sum."""
    for right in marks:
        settle(device)
        missing = 5 - int(re.search(r"(\d)\+\?=5", device.text)[1])
        if not right:
            miss(device, missing)
            play(device, "roll")
        answer(device, missing)


@pytest.mark.parametrize("activity", activities()[:-1], ids=lambda activity: activity.name)
def test_a_lock_holds_against_menu_and_power_and_hides_the_drive_until_it_is_undone(
    power_on, activity
):
    device = power_on("pico")
    device.press(*activity.route)
    teacher(device)
    device.press("4")
    for _ in range(2):
        for key in ["menu"] * 3 + ["6", "menu", "menu"]:
            device.press(key)
            assert not at_home(device) and "home" not in device.icons
        off_and_on(device)
        assert device.circuit.usb == set()
    teacher(device)
    device.press("4", *["menu"] * 6)
    assert at_home(device)
    off_and_on(device)
    assert device.circuit.usb == {"drive"}


@pytest.mark.parametrize(
    ("keys", "millis"), [("1 3", 2800), ("roll bank", 4000), ("1 2 3", 4000), ("menu", 4000)]
)
def test_no_other_hold_calls_the_teacher(power_on, keys, millis):
    device = power_on(lock="count")
    device.wait(100)
    hold(device, *keys.split(), millis=millis)
    assert "Right first time" not in device.text


def test_settings_cannot_be_locked(power_on):
    device = power_on()
    device.press("6")
    teacher(device)
    assert "lock" not in device.icons


@pytest.mark.parametrize("board", BOARDS)
def test_menu_held_at_power_on_is_the_way_out_and_bank_is_not(power_on, board):
    device = power_on(board, lock="make_ten", parts={"held": ["bank"]})
    hold(device, "bank")
    assert len(cards(device)) == 3 and device.circuit.usb == set()
    device.hold(["menu"])
    device.power()
    hold(device, "menu")
    device.press("4")
    off_and_on(device)
    assert device.circuit.usb == {"drive"}


def test_results_are_kept_and_one_press_hands_over(power_on):
    device = power_on("pico", lock="make_ten", level=1)
    settle(device)
    make_five(device, True, False)
    off_and_on(device)
    make_five(device, True)
    off_and_on(device)
    teacher(device)
    assert "2 of 3" in device.text and "Before" not in device.text
    play(device, "6")
    off_and_on(device)
    teacher(device)
    play(device, "6")  # a second hand-over, by mistake, loses nothing
    make_five(device, True)
    teacher(device)
    assert device.text.index("1 of 1") < device.text.index("2 of 3") and "Before" in device.text


@pytest.mark.parametrize("game", ["1", "2"])
def test_the_teachers_screen_does_not_disturb_a_game(power_on, game):
    device = power_on("pico", players=1)
    play(device, game, "roll", "roll")
    before = device.text, device.icons
    teacher(device)
    play(device, "roll")
    assert (device.text, device.icons) == before


def test_the_largest_results_fit_the_screen(power_on):
    device = power_on("pico")
    Saves(device.nvm).put("@results", (9998).to_bytes(2, "little") * 4)
    off_and_on(device)
    teacher(device)
    assert device.text.count("9998 of 9998") == 2
