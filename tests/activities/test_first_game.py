"""A first game explains itself, and later ones are brief."""

import pytest

from desktop.simulator.flash import Nvm
from rules.roll_a_rainbow import Game
from tests.support import ROOT
from tests.support.listening import hear_out, quick_voice
from tests.support.players import play
from tests.support.saved_games import flash_with, resumed, rolled, taught
from trials import first_games
from trials.bench import Saves, saved
from trials.onlooker import is_explaining, lit, pale_dice, settle, wait_until


@pytest.fixture
def speaker(power_on):
    return lambda *args, **settings: power_on(*args, files=quick_voice(), speech=True, **settings)


@pytest.mark.parametrize("seed", range(8))
def test_each_moment_is_explained_as_it_first_comes_and_what_is_said_is_true(seed):
    assert first_games.first_game(seed, quick_voice()) == []


def test_the_trial_notices_a_wrong_number():
    path = "lib/rainbow/activities/roll_a_rainbow/teaching.py"
    source = (ROOT / path).read_bytes().replace(b"stake = before + added", b"stake = 99")
    assert "at stake" in first_games.first_game(0, quick_voice() | {path: source})[0]


def race(device):
    """Presses soon after a key invites it. Returns the time and the presses that a game takes."""
    device.press("1", "roll")
    start, presses = device.millis, 0
    game = device.app.first_scene.game
    while game.winner is None:
        device.wait(20)
        if lit(device, "roll"):
            device.wait(700)
            device.press("bank" if lit(device, "bank") and game.at_stake else "roll")
            presses += 1
    return device.millis - start, presses


@pytest.mark.parametrize("seed", range(3))
def test_a_second_game_waits_for_nothing_even_if_every_combination_is_new(speaker, seed):
    Saves(nvm := Nvm()).put("@taught", b"\1\0\0")  # a game was finished, and no more
    second, old_hand = (
        speaker(seed=seed, parts={"nvm": each}, seats="device, easy") for each in (nvm, taught())
    )
    (millis, presses), (least, fewest) = race(second), race(old_hand)
    assert presses == fewest and millis <= least * 1.01
    assert saved(nvm, "@taught") != b"\1\0\0"


def in_a_first_game(speaker, game):
    parts = flash_with(game)
    Saves(parts["nvm"]).erase("@taught")
    device = speaker(parts=parts)
    wait_until(device, lambda: "listen" in device.icons)
    return device


@pytest.mark.parametrize("key", ["roll", "bank", "2"])
def test_any_press_ends_an_explanation_and_makes_no_move(speaker, key):
    device = in_a_first_game(speaker, game := rolled("ROYYYB"))
    device.press(key)
    device.wait(300)
    assert not is_explaining(device) and saved(device.nvm, "roll_a_rainbow") == game.pack()
    assert device.said[-1] == "7. Bank or roll?" and len(pale_dice(device)) == 4


def test_the_key_that_is_being_explained_is_lit_and_works(speaker):
    device = in_a_first_game(speaker, rolled("ROYYYB"))
    wait_until(device, lambda: lit(device, "bank"), 60_000)
    assert not lit(device, "roll") and "bank" in device.icons
    device.press("bank")
    assert device.app.first_scene.game.scores[0] == 7


def test_the_pause_menu_starts_the_teaching_again_and_its_rules_speak(speaker):
    device = resumed(speaker, rolled("OGPYYB"))
    device.press("menu", "3", "1", "roll", "roll")
    hear_out(device, 300)
    assert device.said[-2:] == ["Those are the secondary colours.", "That scores 5."]
    device.said.clear()
    play(device, "menu", "3", "2")
    assert device.said[0] == "The first to get 50 points wins." and "Bank keeps" in " ".join(
        device.said
    )


def test_the_computer_is_a_robot_on_every_screen_and_the_child_is_told_their_shape(speaker):
    device = speaker(seats="easy, device")
    for keys in (["1"], ["roll"], ["roll"], ["roll"], ["menu", "2"]):
        device.press(*keys)
        for _ in range(150):
            device.wait(100)
            assert "circle" not in device.icons
            assert ("circle_small" in device.icons) <= ("robot_player" in device.icons)
    assert "robot_small" in device.icons and "This is your shape: triangle." in device.said


def test_a_held_die_stays_pale_while_the_others_tumble(power_on):
    device = power_on(lock="free_dice")
    play(device, "roll", "2", "5")
    device.press("roll")
    device.wait(300)
    assert {"2", "5"} <= set(pale_dice(device))
    settle(device)
    assert pale_dice(device) == ["2", "5"]


def test_rainbow_dice_explains_a_round_once_and_its_long_editions_before_they_start(speaker):
    device = speaker(faces="numerals")
    for key, days in (("2", None), ("4", 49), ("5", 69)):
        device.press(key)
        hear_out(device, 200)
        assert not days or f"{days} days" in device.said[-1] and f"{days} days" in device.text
    play(device, "1", "roll", "roll")
    game = device.app.scene.game
    assert "circle, your dice are red." in device.said
    assert "{} plus {} makes {}.".format(*game.dice[2:], game.value(1)) in device.said
    play(device, *["roll"] * 5)
    assert device.said.count("The bigger number gets a point.") == 1


def test_a_power_cut_in_an_explanation_loses_no_move_and_repeats_no_topic(speaker):
    device = in_a_first_game(speaker, game := rolled("ROYYYB"))
    device.power()
    settle(device)
    assert device.said.count("The first to get 50 points wins.") == 1
    assert saved(device.nvm, "roll_a_rainbow") == game.pack() != Game().pack()
