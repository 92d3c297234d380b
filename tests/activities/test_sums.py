"""Add, Take away, Stories and Trade through the keys, and the ways to them and to the computer."""

import pytest

from desktop.driving.visitor import Visitor
from rainbow.saves import Saves
from rules.roll_a_rainbow import unpack
from tests.support.pupil import EVERY_LEVEL, SUMS, Pupil, result
from tests.support.sums_on_screen import answer_on_screen
from trials.bench import activities
from trials.onlooker import lit_dice


def route(name):
    return next(each.route for each in activities() if each.name == name)


def answer_from_the_screen(pupil, questions):
    for _ in range(questions):
        pupil.lead_in()
        pupil.give(answer_on_screen(pupil.device))
        assert "tick" in pupil.device.icons
        pupil.go_on()


@pytest.mark.parametrize(
    ("name", "level"), [each for each in EVERY_LEVEL if each[0] in SUMS] + [("make_ten", 2)]
)
def test_what_the_screen_shows_is_what_is_marked(power_on, name, level):
    questions, motion = (10, "reduced") if level == 1 else (1, "full")
    pupil = Pupil(power_on("pico", lock=name, level=level, motion=motion), name, level)
    answer_from_the_screen(pupil, questions)
    assert result(pupil.device) == (questions, questions)


@pytest.mark.parametrize("name", SUMS)
def test_the_fingers_come_before_any_symbol(power_on, name):
    device = power_on("pico", lock=name, level=1)
    device.wait(600)
    assert device.text == ""
    for _ in range(7):
        if not device.text and not device.app.scene.is_animating():
            device.press("bank" if "bank" in device.icons else lit_dice(device)[-1])
            assert device.text == ""
            device.wait(650)
    device.wait(1800)
    assert device.text and lit_dice(device) == ["4", "5", "6"]


def test_a_key_is_put_out_only_once_and_only_as_many_as_are_crossed(power_on):
    pupil = Pupil(power_on("pico", lock="take_away", level=1), "take_away", 1)
    device = pupil.device
    while device.icons.count("gone") < 2:
        answer_from_the_screen(pupil, 1)
    there, crosses = lit_dice(device), device.icons.count("gone")
    device.press("1", "1", "1")
    device.wait(500)
    assert lit_dice(device) == there[1:]
    device.press(*there[1:crosses])
    device.wait(500)
    assert lit_dice(device) == there[crosses:]


@pytest.mark.parametrize(("level", "rods"), [(2, 1), (3, -1)])
def test_nothing_moves_until_the_child_trades(power_on, level, rods):
    device = power_on("pico", lock="trade", level=level)
    device.wait(600)
    while "bank" not in device.icons:
        device.press("6")
    stuck, before = device.pixels.copy(), device.icons.count("rod")
    device.press("6", "5", "3", "roll")
    device.wait(1000)
    assert (device.pixels == stuck).all() and not lit_dice(device) and any(device.colours["bank"])
    device.press("bank")
    device.wait(1100)
    assert device.icons.count("rod") == before + rods and "5" in lit_dice(device)


def test_roll_tells_a_story_again_and_marks_nothing(power_on):
    pupil = Pupil(power_on("pico", lock="stories", level=2), "stories", 2)
    device = pupil.device
    pupil.lead_in()
    question = device.text
    device.press("roll")
    device.wait(1500)
    assert "duck_flying" in device.icons
    device.wait(4500)
    assert device.text == question and pupil.progress.misses == 0


@pytest.mark.parametrize(
    ("name", "level", "moves"), [("stories", 2, "roll"), ("trade", 2, "move bank")]
)
@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_ducks_and_blocks_stand_still_when_motion_is_reduced(name, level, moves, motion):
    with Visitor(lock=name, level=level, motion=motion) as visitor:
        visitor.do("still " + moves)
        seen = set()
        for _ in range(3 if name == "trade" else 12):
            seen.add(visitor.see("", "wait 130").pixels.tobytes())
    assert (len(seen) == 1) == (motion == "reduced")


@pytest.mark.parametrize("name", [*SUMS, "make_ten"])
def test_a_power_cut_keeps_the_question_and_its_miss(power_on, name):
    device = power_on("pico")
    device.press(*route(name), "2")
    pupil = Pupil(device, name, 2)
    pupil.lead_in()
    question = device.pixels.copy()
    pupil.give(pupil.wrong())
    device.power()
    device.wait(800)
    assert (device.pixels == question).all() and pupil.progress.misses == 1
    Pupil(device, name, 2).give(pupil.right)
    assert "tick" in device.icons and result(device) == (0, 1)


@pytest.mark.parametrize("name", SUMS)
def test_menu_goes_back_to_the_shelf_and_then_explore(power_on, name):
    device = power_on("pico")
    device.press(*route(name), "menu")
    assert {"add", "take_away", "stories", "trade_icon"} <= set(device.icons)
    device.press("roll")
    assert device.app.activity == name
    device.press("menu", "menu")
    assert {"tally", "sums", "computer"} <= set(device.icons)


def test_the_computer_is_three_presses_away_and_leaves_the_classs_game_alone(power_on):
    device = power_on("pico", players=3)
    device.press("1", "roll", "roll")
    device.wait(3000)
    device.press("menu", "6")
    saves = Saves(device.nvm)
    before = {name: saves.get(name) for name in saves.names() if name != "@resume"}
    presses = *route("computer"), "2"
    device.press(*presses)
    device.power()
    device.wait(300)
    saves = Saves(device.nvm)
    assert len(presses) == 3 and device.app.activity == "computer"
    assert list(unpack(saves.get("computer")).roles) == ["device", "medium"]
    assert "roll_a_rainbow" in before and before == {name: saves.get(name) for name in before}


def test_the_race_ends_with_the_trophy_beside_whoever_went_further():
    with Visitor(lock="number_race", level=2) as visitor:
        device, gone = visitor.device, {}
        for _ in range(10):
            visitor.do("asked right wait 200 roll wait 200")
        for mark in device.pictures:
            if mark.caption in ("frog", "snail") and mark.y < 36:
                gone[mark.caption] = mark.x + mark.width // 2
        winners = {mark.caption for mark in device.pictures if mark.y >= 36} - {"trophy"}
        assert "trophy" in device.icons and len(gone) == 2
        assert winners == {name for name, x in gone.items() if x == max(gone.values())}


@pytest.mark.parametrize(("name", "level"), [("take_away", 1), ("stories", 1), ("add", 4)])
@pytest.mark.parametrize("seed", range(1, 5))
def test_going_on_to_press_every_lit_key_is_no_answer(power_on, name, level, seed):
    device = power_on("pico", seed, lock=name, level=level)
    device.wait(600)
    for key in lit_dice(device):
        device.press(key)
        device.wait(800)
    device.wait(2000)
    assert result(device) == (0, 0) and lit_dice(device) == ["4", "5", "6"]


def test_two_rows_are_compared_by_a_sum_that_ends_in_the_answer(power_on):
    pupil = Pupil(power_on("pico", lock="stories", level=5), "stories", 5)
    ducks, _, frogs, _ = pupil.question.given
    pupil.lead_in()
    pupil.give(pupil.right)
    assert f"{ducks}-{frogs}={ducks - frogs}" in pupil.device.text
