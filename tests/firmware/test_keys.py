"""Mashing does no harm."""

from itertools import product

import pytest

from desktop.simulator.clock import TICKS_AT_POWER_ON
from tests.support.players import DicePlayers, RainbowPlayers, play
from tests.support.saved_games import taught
from trials.bench import BOARDS
from trials.onlooker import dice_on_keys, hold, lit, settle

WRAP_MS = 0x20000000 - TICKS_AT_POWER_ON
COUNTER = b"""
from rainbow.scene import Scene

def start(app):
    return Counter(app)

class Counter(Scene):
    pressed = ""

    def press(self, key):
        self.pressed += str(key)

    def draw(self, screen):
        screen.text(self.pressed[-16:], 0, 0)
"""
ROLL, BANK = "6", "8"  # as the counter shows them


@pytest.fixture(params=BOARDS)
def counter(power_on, request):
    """A device whose screen lists the presses that reached the activity."""
    files = {"lib/rainbow/activities/counter.py": COUNTER}
    device = power_on(request.param, files=files, lock="counter")
    device.wait(100)
    return device


def work(device, *steps):
    for keys, millis in steps:
        device.hold(keys.split())
        device.wait(millis)
    device.hold(())
    device.wait(100)


HANDS = {  # the keys that are down and for how long, and then the presses that count
    "a held key": ([("roll", 10_000)], ROLL),
    "a quick tap": ([("bank", 15)], BANK),
    "a palm": ([("1 2 3 4 roll", 4000)], ""),
    "Bank while Roll is held": ([("roll", 200), ("roll bank", 200)], ROLL),
    "a stuck key": ([("1", 100), ("1 roll", 100), ("1", 100), ("1 bank", 100)], "0" + ROLL + BANK),
} | {
    f"both, {first} first by {lag} ms": ([(first, lag), ("roll bank", 300), (first, 200)], "")
    for first, lag in product(("roll", "bank"), (0, 10, 30))
}


@pytest.mark.parametrize("hand", HANDS)
def test_which_presses_count(counter, hand):
    steps, counted = HANDS[hand]
    work(counter, *steps)
    assert counter.text == counted


@pytest.mark.parametrize("at", [1000, WRAP_MS - 115])
def test_a_bouncing_switch_counts_once_even_as_the_clock_wraps(counter, at):
    counter.wait(at - counter.millis)
    work(counter, ("roll", 100), ("", 16), ("roll", 12), ("", 12), ("roll", 100))
    assert counter.text == ROLL


def test_after_the_queue_overflows_nothing_is_pressed_or_stuck(counter):
    work(counter, ("bank", 100))
    counter.hold(["roll"])
    counter.wait(100)
    for keys in (["roll", "1", "2"], ["roll"]) * 20:
        counter.hold(keys)
        counter.stall(20)
    work(counter, ("roll", 200), ("", 100), ("bank", 100))
    assert counter.text == BANK + ROLL + BANK


def test_a_key_held_from_power_on_presses_nothing(counter):
    counter.hold(["roll"])
    counter.power()
    work(counter, ("roll", 500))
    assert counter.text == ""


@pytest.mark.parametrize("key", ["roll", "bank", "1"])
@pytest.mark.parametrize("after", [0, 200, 900])
def test_a_press_during_an_animation_may_skip_it_but_makes_no_choice(power_on, key, after):
    patient, hasty = (power_on(players=1, parts={"nvm": taught()}) for _ in range(2))
    play(patient, "roll", "roll", "roll")
    hasty.press("roll", "roll", "roll")
    hasty.wait(after)
    hold(hasty, key, millis=2500)
    assert (hasty.text, dice_on_keys(hasty)) == (patient.text, dice_on_keys(patient))
    assert lit(hasty, "bank")


def test_the_knob_moves_through_a_menu_and_picks(power_on):
    device = power_on()
    device.turn(1)
    device.wait(50)
    device.press("knob")
    assert "Rainbow Dice" in device.text


@pytest.mark.parametrize("before_wrap", [30, 120, 700])
def test_play_goes_on_across_the_wrap_of_the_clock(power_on, before_wrap):
    """The wrap comes inside a press, inside a glow and inside the tumble."""
    early, late = (power_on(players=1, target=20, parts={"nvm": taught()}) for _ in range(2))
    taken = []
    for device, start in ((early, 1000), (late, WRAP_MS - before_wrap)):
        play(device, "roll", "roll")
        device.wait(start - device.millis)
        RainbowPlayers(device, players=1, target=20).whole_game()
        taken.append(device.millis - start)
    assert late.text == early.text and abs(taken[0] - taken[1]) <= 200


def test_a_hold_and_a_tune_last_as_long_across_the_wrap(power_on):
    device = power_on()
    device.press("2", "roll")
    device.wait(WRAP_MS - 600 - device.millis)
    DicePlayers(device).round()
    device.wait(500)
    assert device.tone == 0
    device.power()
    device.wait(WRAP_MS - 1500)
    hold(device, "1", "3", millis=2800)
    assert "Right first time" not in device.text
    device.power()
    device.wait(WRAP_MS - 1500)
    hold(device, "1", "3")
    settle(device)
    assert "Right first time" in device.text
