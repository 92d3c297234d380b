"""Whatever a child chose is still there, after a power cut or a hasty press."""

import pytest

from desktop import firmware
from rules import rainbow_dice
from tests.support.classroom import CHORD
from tests.support.players import answer, cut_the_power, give, kept_on_screen, phrases, play
from tests.support.saved_games import resumed, rolled
from trials import still_cuts
from trials.onlooker import at_home, lit, wait_until

PURPLE = 5
LESSONS = {
    f"{name} {level}": {"lock": name, "level": level}
    for name, level in (("count", 1), ("build_number", 2), ("trade", 3))
}


@pytest.mark.parametrize("name", [*still_cuts.GAMES, *LESSONS])
def test_a_cut_at_any_still_moment_brings_back_the_same_screen_and_lights(name):
    assert list(still_cuts.differences((still_cuts.GAMES | LESSONS)[name], 30)) == []


def test_that_trial_would_find_dice_that_are_forgotten():
    path = "lib/rainbow/games/table.py"
    files = {path: firmware.files()[path].replace(b"self.take_up(stored[5:])", b"pass")}
    assert next(still_cuts.differences(still_cuts.GAMES["Roll a Rainbow"], 30, files=files))


def test_a_die_that_was_taken_back_stays_back_until_the_next_roll(power_on):
    device = resumed(power_on, rolled("PPOOYY"))
    assert kept_on_screen(device) == (PURPLE, PURPLE) and "4" in phrases(device)
    device.press("2")
    for _ in range(2):
        cut_the_power(device)
        assert kept_on_screen(device) == (PURPLE,) and "2" in phrases(device)
    play(device, "bank")
    cut_the_power(device)
    assert device.app.scene.game.scores[0] == 2


def test_the_coachs_choice_stays(power_on):
    device = resumed(power_on, rolled("PPOOYY"), "macropad")
    device.press("help")
    wait_until(device, lambda: "Best" in device.text)
    play(device, "roll")
    assert kept_on_screen(device) == (PURPLE,)
    cut_the_power(device)
    assert kept_on_screen(device) == (PURPLE,)


def test_a_finished_sum_stays_finished_and_counts_once(visit, power_on):
    device = resumed(power_on, rolled("PPOOYY", stake=7, roles=("child",)), seats="child")
    assert "?" in phrases(device)
    play(device, "roll")
    answer(device, 11)
    cut_the_power(device)
    assert "11" in phrases(device) and "?" not in phrases(device) and lit(device, "bank")
    assert "1 of 1" in visit(nvm=device.nvm, seats="child").do(CHORD).device.text


def test_a_cut_during_the_praise_for_a_sum_shows_its_total(power_on):
    device = resumed(power_on, rolled("PPOOYY", stake=7, roles=("child",)), seats="child")
    play(device, "roll")
    give(device, 11)
    assert "tick" in device.icons
    cut_the_power(device)
    assert "11" in phrases(device) and lit(device, "bank")


def test_digits_that_were_half_entered_come_back_and_nothing_is_marked_twice(visit):
    visitor = visit("make_ten", 4).do("still wrong still roll still 3 3 3 still")
    entered = visitor.app.scene.answer.value
    visitor.do("power wait 300 still power wait 300 still")
    assert (visitor.app.scene.answer.value, visitor.app.scene.misses) == (entered, 1)
    assert "0 of 1" in visitor.do(f"right still {CHORD}").device.text


def nearly_won(name):
    if name == "roll_a_rainbow":
        return rolled("PPOOYY", score=49)
    game = rainbow_dice.Game()
    game.skip(19, 1, 10)
    return game


def shows_winner(device):
    return {"trophy", "rainbow"} <= set(device.icons) and not lit(device, "bank")


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize(("name", "last_game"), [("roll_a_rainbow", "63"), ("rainbow_dice", "64")])
def test_the_winner_outlasts_a_tapping_hand_and_a_cut_and_can_be_seen_again(
    power_on, name, last_game, locked
):
    device = resumed(power_on, nearly_won(name), **({"lock": name} if locked else {}))
    device.press("bank")
    for _ in range(25):
        device.press("roll")
        device.wait(540)
    assert shows_winner(device) and not lit(device, "roll")
    device.wait(1000)
    assert lit(device, "roll")
    cut_the_power(device)
    winner = still_cuts.still_sight(device)
    assert shows_winner(device)
    play(device, "roll")
    assert "Play" in device.text
    device.press("bank", *([] if locked else last_game))
    assert still_cuts.still_sight(device) == winner


def test_there_is_no_last_game_before_the_first(visit):
    assert visit().do("1 bank 6").device.text == "First to  Names  More"
    locked = visit("rainbow_dice").device
    assert "trophy_small" not in locked.icons and not lit(locked, "bank")


def test_the_last_game_against_the_computer_can_be_seen_again(visit):
    visitor = visit().do("5 5 1 until:trophy until:rainbow still wait 1500 roll wait 300")
    assert "Last game" in visitor.device.text
    assert shows_winner(visitor.do("4 still").device)


def test_going_home_from_a_winner_leaves_the_set_up_for_the_next_players(power_on):
    device = resumed(power_on, nearly_won("roll_a_rainbow"))
    play(device, "bank", "menu", "menu")
    cut_the_power(device)
    assert at_home(device)
    play(device, "1")
    assert "Options" in device.text
