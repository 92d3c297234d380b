"""The sums that children do in a game, through the keys."""

import pytest

from rules import rainbow_dice
from tests.support.loaded_dice import loaded
from tests.support.players import answer, cards, cut_the_power, miss, parts_on_screen, phrases, play
from tests.support.saved_games import resumed, rolled
from trials.onlooker import dice_on_keys, hold, lit


def results(device):
    hold(device, "1", "3")
    return next(each for each in phrases(device) if " of " in each)


@pytest.mark.parametrize(
    "letters, stake, parts",
    [
        ("PPPPYY", 7, [7, 10]),
        ("OOOPGG", 0, [5, 2]),
        ("RPYYGG", 0, [2, 2]),
        ("OOOGGG", 12, [12, 5, 5]),
        ("RRRPPP", 9, [9, 12]),
        ("RRPPYY", 0, [2, 2, 4]),
    ],
)
def test_the_points_are_shown_and_their_sum_comes_before_the_choice(
    power_on, letters, stake, parts
):
    device = resumed(power_on, rolled(letters, stake, roles=["child"]))
    dice, total = dice_on_keys(device), str(sum(parts))
    assert total not in phrases(device) and not lit(device, "bank")
    play(device, "roll")
    assert parts_on_screen(device) == parts
    answer(device, sum(parts))
    assert dice_on_keys(device) == dice and total in phrases(device)
    assert lit(device, "roll") and lit(device, "bank")


def test_with_nothing_to_add_nothing_is_asked(power_on):
    device = resumed(power_on, rolled("PPPPYY", roles=["child"]))
    assert "10" in phrases(device) and lit(device, "bank")
    play(device, "bank")
    assert results(device) == "0 of 0"


def test_the_table_does_not_give_away_that_banking_wins(power_on):
    device = resumed(power_on, rolled("OOOPGG", score=45, roles=["child"]))
    assert "Bank wins!" not in device.text
    play(device, "bank")
    answer(device, 7)
    assert "Bank wins!" in device.text


def test_another_keep_is_another_sum(power_on):
    device = resumed(power_on, rolled("OOOPGG", 10, roles=["child"]))
    play(device, "roll")
    answer(device, 17)
    play(device, "4")
    assert "15" not in phrases(device) and not lit(device, "bank")
    play(device, "roll")
    answer(device, 15)
    assert results(device) == "2 of 2"


def test_a_wrong_sum_is_worked_and_the_right_points_are_banked(power_on):
    device = resumed(power_on, rolled("OOOPGG", score=20, players=1, roles=["child"]))
    play(device, *["roll"] * 5)  # hammering Roll answers nothing
    miss(device, 7)
    assert "7" in phrases(device)
    play(device, "roll")
    answer(device, 7)
    play(device, "bank")
    answer(device, 27)
    assert "27" in phrases(device) and "Turn 2" in device.text
    assert results(device) == "1 of 2"


@pytest.mark.parametrize("leave", [cut_the_power, lambda device: play(device, "menu")])
def test_a_missed_sum_stays_one_missed_sum_with_the_same_cards(power_on, leave):
    device = resumed(power_on, rolled("OOOPGG", 20, roles=["child"]))
    play(device, "roll")
    first_cards = cards(device)
    for _ in range(2):
        assert cards(device) == first_cards
        miss(device, 27)
        device.wait(400)
        leave(device)
        while "= ?" not in device.text:
            play(device, "roll")
    assert list(cards(device).values()) == [27]
    answer(device, 27)
    assert results(device) == "0 of 1"


def test_an_answered_sum_is_not_asked_again_after_a_power_cut(power_on):
    game = rainbow_dice.Game(roles=["child", "child"])
    game.throw(loaded(5, 3, 0, 1))
    device = resumed(power_on, game)
    play(device, "roll")
    answer(device, 10)
    miss(device, 3)
    cut_the_power(device)
    assert "2 + 1" in device.text  # the worked picture
    play(device, "roll")
    answer(device, 3)
    answer(device, 1)
    assert results(device) == "2 of 3"


@pytest.mark.parametrize("score", [12, 95])
def test_the_cards_at_times_100_are_as_tall_as_any(power_on, score):
    device = resumed(
        power_on, rolled("PPPPYY", score=score, target=100, times=100, roles=["child"])
    )
    play(device, "bank")
    assert (score + 10) * 100 in cards(device).values()
    for left in (0, 43, 86):
        assert device.pixels[37:63, left + 2 : left + 40].any(axis=1).sum() == 24
