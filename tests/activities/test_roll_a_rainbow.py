"""Whole games through the keys, judged by the lights and the screen."""

import random
from collections import Counter

import pytest

from rules.strategy import advise
from tests.support.players import (
    KEYS,
    RainbowPlayers,
    best_keep,
    cut_the_power,
    kept_on_screen,
    phrases,
    play,
)
from trials.auditor import Auditor
from trials.bench import BOARDS, WIDEST_NAMES
from trials.long_play import colours_rolled
from trials.onlooker import at_home, dice_on_keys, hold, lit, pale_dice, wait_until


@pytest.fixture
def sit_down(power_on):
    def start(board="pico", seed=1, chance=None, look=None, **options):
        settings = {
            name: ", ".join(value) if isinstance(value, tuple) else value
            for name, value in options.items()
        }
        device = power_on(board, seed, **settings, **(look or {}))
        play(device, "roll", "roll")
        return device, RainbowPlayers(device, chance=chance, **options)

    return start


@pytest.mark.parametrize("board", BOARDS)
def test_a_new_device_plays_a_whole_game_with_roll_and_bank_alone(sit_down, board):
    device, players = sit_down(board, seed=3)
    players.whole_game()
    assert max(players.scores) >= 50
    play(device, "roll")
    assert "Options" in device.text


@pytest.mark.parametrize("board", BOARDS)
def test_any_legal_keep_may_be_chosen(sit_down, board):
    _, players = sit_down(board, 2, random.Random(2), {"marks": "shapes"}, players=3)
    players.whole_game()
    assert min(players.seen[each] for each in ("own choice", "thunderstorm", "fresh hand")) > 0


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1, "target": 30},
        {"players": 1, "target": 20, "final_round": True},
        {"players": 4, "target": 20, "times": 10, "final_round": True, "names": ("Zoë", "Bo")},
        {"players": 6, "target": 100, "times": 100, "final_round": True, "names": WIDEST_NAMES},
    ],
    ids=["solo", "solo final", "final round", "widest"],
)
def test_options(sit_down, options):
    device, players = sit_down(look={"motion": "reduced"}, **options)
    players.whole_game()
    assert len(players.scores) < 6 or players.seen["roll-off"] > 1  # its leaders tie
    play(device, "menu", "2")
    assert all(str(score * players.times) in phrases(device) for score in players.scores)
    play(device, "roll", "roll", "roll")


def test_options_chosen_on_the_device_make_the_game_and_are_remembered(power_on):
    device = power_on("pico")
    play(device, "roll", "3", "bank", "4", "4", "4", "5", "6", "1", "menu")  # to 20, ×10, last go
    device.power()
    play(device, "roll", "roll")
    RainbowPlayers(device, players=3, target=20, times=10, final_round=True).whole_game()


def test_a_keep_that_does_not_score_can_be_neither_rolled_nor_banked(sit_down):
    device, _ = sit_down(players=1)
    play(device, "roll")
    dice, before = dice_on_keys(device), device.text
    device.press(*KEYS)
    assert "cross" in device.icons and not lit(device, "roll") and not lit(device, "bank")
    play(device, "bank")
    assert (dice_on_keys(device), device.text) == (dice, before)


def test_a_die_that_is_set_aside_turns_pale_on_its_key_and_keeps_its_colour(sit_down):
    device, _ = sit_down(players=1)
    play(device, "roll")
    faces, kept = dice_on_keys(device), pale_dice(device)
    device.press(*KEYS)
    device.wait(400)
    assert dice_on_keys(device) == faces and kept
    assert pale_dice(device) == [key for key in KEYS if key not in kept]


def test_a_thunderstorm_outlasts_a_held_key_a_wait_and_the_plug(sit_down):
    device, _ = sit_down(players=1)
    while "Thunderstorm!" not in device.text:
        hold(device, "roll", millis=4000)
    dice = dice_on_keys(device)
    device.wait(20_000)
    cut_the_power(device)
    assert "Thunderstorm!" in device.text and dice_on_keys(device) == dice


def test_pulling_the_plug_on_tumbling_dice_buys_no_other_roll(sit_down):
    patient, cheat = sit_down(players=1)[0], sit_down(players=1)[0]
    play(patient, "roll")
    cheat.press("roll")
    cut_the_power(cheat)
    assert dice_on_keys(cheat) == dice_on_keys(patient)


def test_menu_loses_nothing_and_giving_up_asks_first(sit_down):
    device, _ = sit_down(players=1)
    play(device, "roll")
    before = device.text
    play(device, "menu", "menu")
    assert at_home(device)
    play(device, "2", "roll", "roll", "menu", "menu", "1")  # a round of the other game
    assert device.text == before
    device.press("menu", "5")
    assert "Give up" in device.text
    play(device, "roll", "1")
    assert device.text == before
    device.press("menu", "5", "6")
    assert "Options" in device.text


@pytest.mark.parametrize(
    "options",
    [
        {"seats": ("child", "digits"), "target": 30},
        {"seats": ("digits",), "players": 1, "target": 100, "times": 100},
        {"seats": ("child",), "players": 1, "target": 100, "times": 100},
    ],
    ids=["both ways", "five digits", "five-digit cards"],
)
def test_you_add(sit_down, options):
    device, players = sit_down(**options)
    players.whole_game()
    hold(device, "1", "3")
    assert f"{players.seen['sum']} of {players.seen['sum']}" in device.text


@pytest.mark.parametrize("seats", ["easy, perfect", "medium, perfect, easy"])
def test_computers_play_a_legal_game_unaided_and_slowly_enough_to_follow(power_on, seats):
    players = len(seats.split())
    device = power_on(seats=seats, players=players, target=20, final_round=players == 3)
    auditor = Auditor(device.nvm)
    device.press("roll", "roll")
    wait_until(device, lambda: "trophy" in device.icons and "rainbow" in device.icons, 200_000)
    assert auditor.faults == [] and auditor.seen["games finished"] == 1
    assert device.millis / auditor.seen["moves audited"] > 1500


def test_a_child_cannot_move_for_the_computer(power_on):
    def outcome(keys):
        device = power_on(seats="perfect", players=1, target=20)
        device.press("roll", "roll")
        while "Done in" not in device.text:
            device.press(keys[int(device.millis) // 160 % len(keys)])
        return device.text

    assert outcome(["1", "bank", "4", "2"]) == outcome(["mute"])


def test_the_coach_gives_the_solvers_advice_and_sets_its_dice_aside(sit_down):
    advised = Counter()
    for seed in range(6):
        device, players = sit_down(seed=seed)
        players.roll_off()
        play(device, "roll")
        roll = tuple(dice_on_keys(device).values())
        kept, bank = advise(roll, 0, 50, 50)
        play(device, "menu", "4")
        assert ("Best: bank" if bank else "Best: roll") in device.text
        assert (lit(device, "bank"), lit(device, "roll")) == (bank, not bank)
        odds = {1: "6 in 9", 2: "4 in 9", 3: "2 in 9", 4: "1 in 12", 5: "1 in 43", 0: "1 in 259"}
        assert odds[6 - len(kept)] in device.text
        play(device, "roll")
        assert kept_on_screen(device) == tuple(kept)
        advised[bank, tuple(kept) == best_keep(roll)] += 1
    assert len(advised) > 1


def test_the_coach_calls_its_advice_a_guess_with_three_players(sit_down):
    device, players = sit_down(players=3)
    players.roll_off()
    play(device, "roll")
    play(device, "menu", "4")
    assert "Guess" in device.text


def test_the_first_roll_differs_from_one_power_on_to_the_next(power_on):
    device, rolls = power_on("pico", players=1), set()
    for _ in range(6):
        play(device, "roll", "roll", "roll")
        rolls.add(tuple(dice_on_keys(device).values()))
        device.press("menu", "5", "6")
        device.power()
    assert len(rolls) == 6


def test_the_keys_show_every_colour_equally_often():
    counts = colours_rolled(1200)
    assert sum((count - 200) ** 2 / 200 for count in counts) < 20.5  # χ², one in a thousand


def test_the_perfect_player_is_not_called_so_with_three_players(power_on):
    """desktop/gallery/in_words.py looks at its name with two, and with a final round."""
    device = power_on(players=3, seats="perfect")
    device.press("1", "bank", "3")
    assert "Strong" in device.text
