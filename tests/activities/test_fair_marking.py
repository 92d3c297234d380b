"""A result means what the child knew, whether they are hasty, slow or cannot read."""

import random

import pytest

from desktop.driving.answers import answer_keys
from tests.support.players import cards
from tests.support.pupil import EVERY_LEVEL, NUMBER_CARDS, Pupil, result


def lit(visitor):
    return [key for key in ("4", "5", "6", "roll", "bank") if any(visitor.device.colours[key])]


def test_taps_that_were_meant_as_counting_are_not_an_answer(visit):
    visitor = visit("count", seed=3)
    visitor.do("1 3 4 wait 300 4 wait 300 4 wait 300 down 1+3 wait 3300 up")
    assert "0 of 0" in visitor.device.text


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_a_run_of_taps_never_answers(visit, name, level):
    visitor, chance = visit(name, level), random.Random(level)
    visitor.lead_in()
    for _ in range(20):
        visitor.device.press(chance.choice([*"123456", "roll", "roll", "bank"]))
        visitor.device.wait(chance.choice((0, 150, 330)))  # after 160 ms for the press
    assert result(visitor.device) == (0, 0)


def test_a_run_of_taps_does_not_answer_you_add(visit):
    visitor = visit(seats="child, child").do("2 roll roll still asked")
    assert result(visitor.do("4 wait 300 5 wait 300 6 wait 300 4").device) == (0, 0)
    assert result(visitor.do("right").device) == (1, 1)


def test_a_quick_child_is_shown_to_wait_and_then_the_keys_light(visit):
    visitor = visit("make_ten")
    key = answer_keys(visitor.app.scene, correctly=True)[0]
    visitor.do(key)
    assert (visitor.device.icons, lit(visitor), result(visitor.device)) == (["wait"], [], (0, 0))
    visitor.do("wait 400")
    assert "wait" not in visitor.device.icons and lit(visitor) == ["4", "5", "6", "bank"]
    visitor.do(key)
    assert result(visitor.device) == (1, 1)


def test_counting_along_the_keys_does_not_run_on_into_a_card(visit):
    visitor = visit("make_ten")
    visitor.do("wait 2000 1 wait 200 2 wait 200 3 wait 200 4 wait 200 5")
    assert result(visitor.device) == (0, 0)


def test_a_double_tap_that_wakes_the_screen_does_not_answer(visit):
    visitor = visit("make_ten", idle_minutes=1)
    visitor.do("wait 61000")
    assert not visitor.device.pixels.any()
    visitor.do("4 4")
    assert result(visitor.device) == (0, 0)
    visitor.do("right")
    assert result(visitor.device) == (1, 1)


@pytest.mark.parametrize(("name", "level"), [("make_ten", 3), ("count", 5), ("build_number", 1)])
def test_what_a_quick_child_set_is_kept_for_the_next_roll(visit, name, level):
    visitor = visit(name, level)
    visitor.do("3 " * visitor.app.scene.right + "roll")
    assert (visitor.device.icons, result(visitor.device)) == (["wait"], (0, 0))
    visitor.do("wait 400 roll")
    assert result(visitor.device) == (1, 1)


def test_a_second_tap_cannot_skip_the_quick_look(visit):
    visitor = visit("quick_look", 2)
    visitor.do("roll wait 100 roll wait 100 roll wait 300")
    assert len(visitor.device.icons) == visitor.app.scene.right and not cards(visitor.device)


@pytest.mark.parametrize(("name", "level"), NUMBER_CARDS)
def test_the_cards_ascend_and_are_the_same_after_a_power_cut(visit, name, level):
    visitor = visit(name, level).do("asked")
    first = [*cards(visitor.device).values()]
    assert len(first) == 3 and first == sorted(set(first))
    assert [*cards(visitor.do("power wait 200 asked").device).values()] == first


@pytest.mark.parametrize("level", [1, 3, 4])
def test_count_leaves_the_total_for_the_child_to_say(visit, level):
    visitor, seen = visit("count", level, seed=3), []
    total = visitor.app.scene.right
    for _ in range(total):
        visitor.do("roll")
        seen.append(visitor.device.text)
    assert seen == [*map(str, range(1, total)), "?"]


def test_a_lucky_guess_in_tally_is_not_cheered_until_the_child_has_answered(visit):
    visitor = visit("tally")
    visitor.do(f"{visitor.app.scene.right + 1} roll")
    while visitor.app.scene.is_animating():
        assert not any("trophy" in icon for icon in visitor.device.icons)
        visitor.do("wait 100")
    visitor.do("right shows:trophy_small")


def test_ten_ones_become_a_ten_in_view(visit):
    visitor = visit("build_number")
    device = visitor.device
    visitor.do("3 " * 10)
    assert "trade" in device.icons and "rod" not in device.icons
    visitor.do("wait 700")
    assert "trade" not in device.icons and device.icons.count("rod") == 1
    visitor.do("6")
    assert "rod" not in device.icons
    visitor.do("3 roll")
    assert "10" in device.text and result(visitor.device) == (1, 1)


def test_ten_tens_become_a_hundred(visit):
    visitor = visit("build_number", 3)
    hundreds, tens, ones = map(int, str(visitor.app.scene.right))
    visitor.do("still " + "1 " * (hundreds - 1) + "2 " * (10 + tens) + "3 " * ones + "roll")
    assert result(visitor.device) == (1, 1)


@pytest.mark.parametrize(
    ("name", "level", "thing", "worth"),
    [("build_number", 2, "rod", 10), ("count", 5, "counter", 1)],
)
def test_after_a_miss_the_target_is_shown_built(visit, name, level, thing, worth):
    visitor = visit(name, level)
    target = visitor.app.scene.right
    visitor.do("still 3 roll still")
    assert visitor.device.text == str(target)
    assert visitor.device.icons.count(thing) == target // worth


@pytest.mark.parametrize(("name", "level"), [("which_is_more", 1), ("tally", 1), ("count", 2)])
def test_the_youngest_meet_no_letters_or_signs(power_on, name, level):
    pupil = Pupil(power_on("pico", lock=name, level=level), name, level)
    device = pupil.device

    def miss():
        pupil.give(pupil.wrong())
        device.wait(8000)

    for move in (pupil.look, pupil.lead_in, miss, pupil.sit_through_working):
        move()
        assert set(device.text) <= set("123456? \n")
        assert not [icon for icon in device.icons if icon.endswith("_letter")]
    pupil.give(pupil.right)
    assert "tick" in device.icons and set(device.text) <= set("123456")


def test_sorting_colours_is_asked_in_pictures(visit):
    device = visit("mix_colours", 2).device
    assert device.text == "?" and {"one_drop", "two_drops"} <= set(device.icons)


def test_the_two_key_highlight_is_plain_on_the_screen_and_on_its_key(visit):
    visitor = visit("make_ten")
    visitor.do("bank wait 500")
    colours, top_edges = visitor.device.colours, visitor.device.pixels[35:38]
    assert colours["4"] == colours["roll"] and max(colours["4"]) > 4 * max(colours["5"]) > 0
    assert top_edges[:, 1:41].all() and not top_edges[:, 43:].any()


@pytest.mark.parametrize(
    ("name", "level", "chosen", "other"),
    [("make_ten", 4, "2", "3"), ("build_number", 1, "2", "3"), ("tally", 1, "1", "2")],
)
def test_bank_lights_the_key_that_it_stands_for(visit, name, level, chosen, other):
    visitor = visit(name, level)
    visitor.do("asked still bank wait 500")
    assert max(visitor.device.colours[chosen]) > 3 * max(visitor.device.colours[other])
