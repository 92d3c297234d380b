"""What the games have in common: seats, names, and settings that change under a saved game."""

import pytest

from desktop.driving.settings import settings_toml
from rules import rainbow_dice
from tests.support.players import RainbowPlayers, cut_the_power, phrases, play
from tests.support.saved_games import resumed, rolled
from trials.bench import WIDEST_NAMES, saved

GAMES = {"1": "roll_a_rainbow", "2": "rainbow_dice"}
OFFER = "Start a new game?"


def change_the_file(device, **settings):
    device.files["settings.toml"] = settings_toml(**settings)
    cut_the_power(device)


@pytest.mark.parametrize(
    "key, change",
    [
        ("1", {"players": 4}),
        ("1", {"target": 30}),
        ("1", {"times": 10}),
        ("1", {"final_round": True}),
        ("1", {"seats": "child"}),
        ("2", {"dice_target": 25}),
        ("2", {"tie": "whole"}),
        ("2", {"faces": "numerals"}),
        ("2", {"seats": "child"}),
        ("2", {"names": "Ana"}),
        ("2", {"stake": "Sweep"}),
        ("2", {"name_loser": True}),
    ],
)
def test_new_settings_offer_a_new_game_once_and_lose_nothing(power_on, key, change):
    device = power_on("pico")
    play(device, key, "roll", "roll")
    table, record = device.text, saved(device.nvm, GAMES[key])
    change_the_file(device, **change)
    assert OFFER in device.text
    cut_the_power(device)
    assert OFFER in device.text
    play(device, "roll")
    assert device.text == table
    cut_the_power(device)
    assert device.text == table and saved(device.nvm, GAMES[key]) == record


def test_the_offer_asks_before_it_erases_and_leads_to_the_new_game(power_on):
    device = power_on("pico", players=3)
    play(device, "1", "roll", "roll", "menu", "menu", "2", "roll")  # the other game is in progress
    change_the_file(device, target=20)
    play(device, "menu", "menu", "1")
    device.press("2")
    assert "Give up" in device.text and saved(device.nvm, "roll_a_rainbow")
    play(device, "6", "roll")
    RainbowPlayers(device, target=20).whole_game()


def test_going_back_to_the_defaults_is_a_change_too(power_on):
    device = power_on("pico", players=4)
    play(device, "1", "roll")
    change_the_file(device)
    assert OFFER in device.text


def test_a_setting_that_does_not_shape_the_game_offers_nothing(power_on):
    device = power_on("pico")
    play(device, "1", "roll")
    change_the_file(device, brightness=5, dice_target=25, names="Ana", seats="device, device, easy")
    assert "Who starts?" in device.text


def test_a_game_saved_before_settings_were_noted_gets_the_offer(power_on):
    device = resumed(power_on, rolled("PPPPYY"), players=4)
    assert OFFER in device.text


def test_a_childs_seat_is_a_picture_with_nothing_to_read(power_on):
    device = power_on(players=3, seats="device, child, digits")
    play(device, "1", "bank", "3")
    assert {"seat_device", "seat_child", "seat_digits"} <= set(device.icons)
    assert device.text == ""


def test_the_widest_names_are_whole_in_the_list_of_names(power_on):
    device = power_on(players=6, names=", ".join(WIDEST_NAMES))
    play(device, "1", "bank", "6", "2")
    halves = [half for name in WIDEST_NAMES for half in (name[:4], name[4:])]
    assert sorted(phrases(device)) == sorted(halves)


def test_the_widest_name_is_whole_when_it_rolls_again_and_on_the_scoreboard(power_on):
    game = rolled("PPPPYY")
    game.bank(game.best_keep())
    tied = type(game)()
    tied.roll_off.points = [5, 5]
    for position, news in ((game, "MMMMMMMM"), (tied, "WWWWWWWW rolls again")):
        device = resumed(power_on, position, names="WWWWWWWW, MMMMMMMM")
        assert news in phrases(device)


@pytest.mark.parametrize("stake", ["Empty the dishwasher", "W" * 20, "Sweep"])
@pytest.mark.parametrize("name_loser", [False, True])
def test_every_stake_and_name_is_whole_at_the_end_of_rainbow_dice(power_on, stake, name_loser):
    game = rainbow_dice.Game(names=WIDEST_NAMES, stake=stake, name_loser=name_loser)
    game.skip(20, 10, 15)
    device = resumed(power_on, game, "macropad")
    badge = "Loser: " + WIDEST_NAMES[1]
    assert stake in device.text and (badge in device.text) == name_loser
    play(device, "sheet")
    assert all(text in device.text for text in (stake, *WIDEST_NAMES[:2]))
    play(device, "menu", "roll")
    assert (badge in device.text) == name_loser


def test_the_orange_dies_mark_is_no_plain_ring_like_a_nought(power_on):
    device = resumed(power_on, rolled("OYYGGP"))
    mark = device.pixels[4:16, 4:16]
    assert "orange_letter" in device.icons and (mark != mark[::-1]).sum() >= 20
