"""Whole games through the keys, judged by the lights and the screen."""

import re
from fractions import Fraction

import pytest

from rules.rainbow_dice import FULL, Game, unpack
from tests.support.loaded_dice import loaded
from tests.support.players import DicePlayers, answer, cut_the_power, phrases, play
from tests.support.saved_games import resumed, taught
from trials.auditor import Auditor
from trials.bench import BOARDS, WIDEST_NAMES, saved
from trials.onlooker import hold, lit, wait_until


@pytest.fixture
def sit_down(power_on):
    def start(board="pico", seed=1, **settings):
        device = power_on(board, seed, parts={"nvm": taught()}, **settings)
        device.press("2", "roll")
        return device

    return start


@pytest.fixture
def resume(power_on):
    """A device that was switched off in the middle of a game, with these scores in points."""

    def start(red, green, **options):
        game = Game(**options)
        game.skip(int(2 * red), int(2 * green), int(red + green))
        return resumed(power_on, game)

    return start


def game_on(device):
    return unpack(saved(device.nvm, "rainbow_dice"))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("tie", ["half", "whole"])
def test_a_whole_game_with_roll_alone_names_only_the_winner(sit_down, board, tie):
    device = sit_down(board, seed=2, tie=tie)
    players = DicePlayers(device, tie=tie)
    players.whole_game()
    assert players.seen["tie"] and "Loser" not in device.text


@pytest.mark.parametrize("faces", ["spots", "numerals", "pictures"])
def test_the_junior_edition_has_smaller_dice_and_ends_at_700_000(resume, faces):
    start = (Fraction(1_399_997, 2), Fraction(1_399_995, 2))
    junior = resume(*start, length=700_000, faces=faces)
    full = resume(*start, length=FULL, faces=faces)
    assert junior.pixels[0, :30].sum() < full.pixels[0, :30].sum()  # the top of a die
    players = DicePlayers(junior, 700_000, scores=start)
    players.whole_game()


@pytest.mark.parametrize("length", [10, "junior"])
def test_monkeys_are_counted_out_and_are_one_size_in_every_edition(sit_down, length):
    device = sit_down(faces="pictures", dice_target=length)
    play(device, "roll")
    assert device.icons.count("monkey") == sum(int(value) for value in phrases(device)[:2])


def test_the_last_half_point_of_a_million_with_the_widest_names_a_stake_and_a_loser(resume):
    start = (Fraction(1_999_999, 2),) * 2
    options = {"names": WIDEST_NAMES[:2], "stake": "W" * 20, "name_loser": True}
    device = resume(*start, length=FULL, **options)
    assert "999,999½  999,999½" in device.text
    DicePlayers(device, FULL, names=WIDEST_NAMES, scores=start).whole_game()
    assert "Loser: " in device.text and "W" * 20 in device.text
    play(device, "menu", "2")
    assert "Fast-forward 1,999,999" in device.text


@pytest.mark.parametrize("choice", ["throw", "coin"])
def test_the_colours_go_to_the_higher_throw(sit_down, choice):
    red_seats, ties = set(), 0
    for seed in range(8):
        device = sit_down(seed=seed, colour_choice=choice, names="Zoë, Bo")
        assert ("coin" in device.icons) == (choice == "coin")
        players = DicePlayers(device, names=("Zoë", "Bo"))
        players.colour_throw()
        if players.red_seat and 1 not in red_seats:
            players.whole_game()
        red_seats.add(players.red_seat)
        ties += players.seen["tied throw"]
    assert red_seats == {0, 1} and (ties or choice == "throw")


def test_colours_can_be_swapped_before_the_first_throw_and_not_after(sit_down):
    device = sit_down(names="Zoë, Bo")
    players = DicePlayers(device, names=("Zoë", "Bo"))
    play(device, "1")
    players.red_seat = 1
    players.round()
    play(device, "1")
    players.whole_game()


def test_the_losers_badge_stays_until_the_next_game(sit_down):
    device = sit_down(name_loser=True, names="Zoë, Bo", stake="Sweep")
    badge = "Loser: " + ("Bo", "Zoë")[DicePlayers(device, names=("Zoë", "Bo")).whole_game()]
    assert badge in device.text and "Stake: Sweep" in device.text
    play(device, "roll")
    device.power()
    play(device, "2")
    assert badge in device.text and "Options" in device.text
    play(device, "roll")
    device.press("menu", "5", "6")
    assert "Loser" not in device.text and "Options" in device.text


def test_what_was_agreed_cannot_change_during_a_game(sit_down):
    device = sit_down(seed=3, tie="whole")
    players = DicePlayers(device, tie="whole")
    players.round()
    device.files["settings.toml"] = b"RAINBOW_DICE_TARGET = 25"
    cut_the_power(device)
    play(device, "roll")  # no to the offer of a new game
    players.whole_game()
    assert players.seen["tie"]


@pytest.mark.parametrize("tie", ["half", "whole"])
def test_you_add_in_both_ways(sit_down, tie):
    device = sit_down(seed=2, seats="child, digits", faces="numerals", tie=tie)
    players = DicePlayers(device, tie=tie, seats=("child", "digits"))
    players.whole_game()
    asked = 2 * (players.seen["win"] + players.seen["tie"]) + players.seen["sum"]
    hold(device, "1", "3")
    assert players.seen["tie"] and f"{asked} of {asked}" in device.text


@pytest.mark.parametrize("seats", [("child", "child"), ("digits", "digits")])
def test_you_add_up_to_a_million(resume, seats):
    start = (Fraction(1_999_997, 2), Fraction(1_999_999, 2))
    device = resume(*start, length=FULL, faces="numerals", roles=seats)
    DicePlayers(device, FULL, seats=seats, scores=start).whole_game()


def test_a_child_who_enters_digits_can_say_that_nought_and_a_half_is_a_half(power_on):
    game = Game(roles=["digits"])
    game.throw(loaded(0, 1, 1, 0))
    device = resumed(power_on, game)
    play(device, "roll")
    answer(device, 3)
    assert "0 + ½ = ?" in device.text
    answer(device, Fraction(1, 2))
    assert "½  ½" in device.text


@pytest.mark.parametrize(("key", "rounds"), [("1", 100), ("2", 10_000)])
def test_a_fast_forward_plays_that_many_rounds_and_is_labelled(sit_down, key, rounds):
    device = sit_down(dice_target=FULL)
    play(device, "roll", "menu", "4", key)
    cut_the_power(device)
    scores = re.findall(r"([\d,]+)(½?)", device.text.replace("1,000,000", ""))
    assert (
        sum(int(whole.replace(",", "")) + len(half) / 2 for whole, half in scores[-2:])
        == rounds + 1
    )
    play(device, "menu", "2")
    assert f"Fast-forward {rounds:,}" in device.text and "Round 1" in device.text


@pytest.mark.parametrize("length", [10, FULL])
@pytest.mark.parametrize("seats", ["device", "easy, easy"])
def test_a_fast_forward_to_the_finish_stops_at_the_target(sit_down, length, seats):
    device = sit_down(dice_target=length, seats=seats)
    auditor = Auditor(device.nvm)
    device.press("menu", "4", "3")
    wait_until(device, lambda: "Winner" in device.text)
    assert max(game_on(device).scores) in (2 * length, 2 * length + 1)
    assert auditor.faults[1:] == []  # it did not see the game begin


@pytest.mark.parametrize("key", ["roll", "menu", "bank", "5"])
def test_any_key_stops_a_fast_forward_and_the_game_is_saved(sit_down, key):
    device = sit_down(dice_target=FULL)
    device.press("menu", "4", "3")
    device.wait(500)
    racing = device.text
    device.wait(200)
    assert "Round" in racing and device.text != racing
    device.press(key)
    stopped = device.text
    assert lit(device, "roll") and 0 < game_on(device).rounds < 1_500_000
    device.power()
    device.wait(3000)
    assert device.text == stopped


def test_two_computers_throw_for_themselves(sit_down):
    device = sit_down(seats="easy, perfect")
    wait_until(device, lambda: "Winner" in device.text, 120_000)
