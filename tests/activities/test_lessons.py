"""Each lesson at each level, through the keys."""

import pytest

from rainbow.saves import Saves
from tests.support.players import off_and_on
from tests.support.pupil import EVERY_LEVEL, LEVELS, Pupil, result
from trials.bench import activities
from trials.onlooker import hold, lit, lit_dice


@pytest.fixture
def seat(power_on):
    def seat(name, level=1, **settings):
        device = power_on("pico", seed=level, lock=name, level=level, **settings)
        return Pupil(device, name, level)

    return seat


def answer(pupil, misses=0):
    """One whole question, after that many misses at its first part."""
    pupil.lead_in()
    for miss in range(misses):
        pupil.give(pupil.wrong())
        assert "tick" not in pupil.device.icons
        pupil.sit_through_working(together=miss == 1)
    done = pupil.progress.done
    while pupil.progress.done == done:
        pupil.give(pupil.right)
        assert "tick" in pupil.device.icons
        pupil.go_on()


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_right_first_time_after_one_miss_and_after_two(seat, name, level):
    pupil = seat(name, level, marks=("letters", "shapes")[level % 2])
    for misses in (0, 1, 2):
        answer(pupil, misses)
    assert (pupil.progress.done, result(pupil.device)) == (3, (1, 3))


@pytest.mark.parametrize("name", ["make_ten", "number_race"])
def test_a_set_ends_after_ten_and_roll_deals_another_at_the_same_level(seat, name):
    pupil = seat(name, 2, motion="reduced")
    for question in range(10):
        answer(pupil, misses=question in (3, 7))
    pupil.device.wait(2000)
    assert "8 of 10" in pupil.device.text
    assert [pupil.device.icons.count(star) for star in ("prize", "prize_hollow")] == [8, 2]
    pupil.device.press("roll")
    answer(pupil)
    assert (pupil.progress.done, result(pupil.device)) == (1, (9, 11))


@pytest.mark.parametrize(
    ("name", "level"),
    [(name, most) for name, most in LEVELS.items()] + [("count", 1), ("count", 2), ("tally", 1)],
)
def test_hammering_roll_answers_nothing_but_roll_and_bank_get_through(seat, name, level):
    pupil = seat(name, level)
    pupil.device.press(*["roll"] * 15)
    assert result(pupil.device) == (0, 0)
    for _ in range(150):
        if pupil.progress.done:
            break
        pupil.look()
        if lit(pupil.device, "bank") and pupil.progress.misses < 2:
            pupil.device.press("bank")
        pupil.device.press("roll")
    assert pupil.progress.done == 1


def roll_cues(device):
    return [(mark.x, mark.y + mark.height) for mark in device.pictures if "roll" in mark.caption]


@pytest.mark.parametrize(("name", "level"), EVERY_LEVEL)
def test_a_staggered_teachers_chord_answers_nothing(seat, name, level):
    pupil = seat(name, level)
    device = pupil.device
    pupil.lead_in()
    device.press("1", "1", "3", "3")
    device.hold({"1"})
    device.wait(70)
    hold(device, "1", "3")
    assert "next_child" in device.icons
    device.press("roll", "roll")
    assert (result(device), pupil.progress.misses) == ((0, 0), 0)


@pytest.mark.parametrize(("name", "level"), [(name, 3) for name in LEVELS])
def test_the_cue_to_go_on_is_a_die_above_the_roll_key(seat, name, level):
    pupil = seat(name, level)
    pupil.lead_in()
    pupil.give(pupil.wrong())
    assert not roll_cues(pupil.device)  # the worked picture is still playing
    pupil.device.wait(7000)
    assert roll_cues(pupil.device) == [(0, 64)]


@pytest.mark.parametrize(("name", "level"), [("make_ten", 3), ("count", 2), ("build_number", 1)])
def test_the_cue_to_hand_in_comes_once_there_is_something_to_hand_in(seat, name, level):
    device = seat(name, level).device
    assert not roll_cues(device)
    device.press("3")
    assert roll_cues(device) == [(0, 64)]


def test_each_digit_is_above_the_keys_that_work_it(seat):
    device = seat("build_number", 4).device
    device.press(*"122333")
    assert {mark.x // 43: mark.caption for mark in device.texts} == {0: "1", 1: "2", 2: "3"}
    device = seat("make_ten", 3).device
    assert [mark.x // 43 for mark in device.texts if mark.y >= 36] == [2]


@pytest.mark.parametrize("name", LEVELS)
def test_each_level_has_a_picture_of_its_own(power_on, name):
    device = power_on("pico")
    device.press(*next(each.route for each in activities() if each.name == name))
    assert len({icon for icon in device.icons if icon.startswith("levels/")}) == LEVELS[name]


def test_the_working_counts_on_by_itself_after_one_miss_and_waits_after_two(seat):
    pupil = seat("count", 3)
    device, right = pupil.device, pupil.right
    pupil.lead_in()
    pupil.give(pupil.wrong())
    seen = []
    for _ in range(right * 2 + 2):
        device.wait(250)
        if device.text and device.text not in seen:
            seen.append(device.text)
    assert seen == [str(number) for number in range(1, right + 1)]
    device.press("roll")
    pupil.look()
    pupil.give(pupil.wrong())
    device.wait(3000)
    device.press("roll", "roll")
    assert (device.text, device.icons.count("counter")) == ("2", 2)
    pupil.sit_through_working()
    assert device.text == str(right)  # the only card left


def test_a_key_counts_only_once(seat):
    pupil = seat("count", 3)
    pupil.device.press(*lit_dice(pupil.device)[:1] * 3)
    assert pupil.device.text == "1"


def test_a_quick_look_ends_and_can_be_had_again(seat):
    pupil = seat("quick_look", 2)
    for _ in range(2):
        pupil.device.press("roll")
        pupil.device.wait(700)
        assert len(lit_dice(pupil.device)) == len(pupil.device.icons) == pupil.right
        pupil.device.wait(1500)
        assert pupil.device.icons == ["eyes_shut"]


def test_the_tens_stop_at_none_and_at_nine_where_there_are_no_hundreds(seat):
    device = seat("build_number", 2).device
    device.press("5")
    assert device.icons.count("rod") == 0
    device.press(*"2" * 11)
    assert device.icons.count("rod") == 9


def test_menu_leads_to_the_levels_and_each_keeps_its_set(power_on):
    device = power_on("pico", level=2)
    device.press("4", "3", "roll")
    answer(Pupil(device, "make_ten", 2))
    question = device.text
    device.press("menu", "1")
    assert "=5" in device.text
    device.press("menu", "menu", "3", "2")
    assert device.text == question


def test_a_locked_lesson_hides_its_levels_until_the_teacher_changes_one(seat):
    device = seat("make_ten", 1).device
    device.press("menu")
    assert "=5" in device.text
    hold(device, "1", "3")
    device.press("5", "roll")
    off_and_on(device)
    assert "=10" in device.text
    hold(device, "1", "3")
    assert "2" in device.text.split("\n")[-2].split()


def test_a_level_that_is_too_high_means_the_highest(power_on):
    device = power_on("pico", lock="make_ten", level=9)
    device.wait(200)
    assert "=20" in device.text


@pytest.mark.parametrize("name", ["make_ten", "free_dice"])
@pytest.mark.parametrize(
    "record", [b"", b"\x02\x01\x01", b"\x01\x00\x01", b"\x01" + b"\x01\xff\xff" * 3 + b"!"]
)
def test_an_unreadable_record_gets_a_message_and_a_fresh_start(power_on, name, record):
    device = power_on("pico", lock=name)
    device.wait(200)
    Saves(device.nvm).put(name, record)
    device.power()
    device.wait(300)
    assert "could not be read" in device.text.replace("\n", " ")
    device.press("roll")
    assert "oops" not in device.icons


def dice_on_show(device):
    marks = sorted(device.pictures, key=lambda mark: (mark.y > 20, mark.x))
    return [mark.caption for mark in marks if mark.caption not in ("press", "roll_small")]


@pytest.mark.parametrize(("kind", "word"), [("1", "_letter"), ("2", "spots_"), ("3", "numeral_")])
def test_free_dice_rolls_as_many_as_were_asked_for_and_keeps_them(power_on, kind, word):
    device = power_on("pico")
    device.press("3", kind, "4", "roll")
    device.wait(1500)
    rolled = dice_on_show(device)
    assert len(rolled) == 4 and all(word in name for name in rolled)
    off_and_on(device)
    assert dice_on_show(device) == rolled
    assert result(device) == (0, 0)


def test_held_number_dice_stay_and_are_added_up(power_on):
    device = power_on("pico")
    device.press("3", "2", "roll")
    device.wait(1500)
    first = dice_on_show(device)
    device.press("1", "3", "roll")
    device.wait(1500)
    second = dice_on_show(device)
    assert (second[0], second[2]) == (first[0], first[2]) and second != first
    a, b = int(first[0][-1]), int(first[2][-1])
    assert device.text.split() == [str(a + b), f"{a}+{b}"]


def test_bank_counts_the_dice_colour_by_colour(power_on):
    device = power_on("pico")
    device.press("3", "roll", "roll")
    device.wait(1500)
    rolled, counted = dice_on_show(device), []
    for _ in set(rolled):
        device.press("bank")
        row = [mark.caption for mark in device.pictures if mark.y > 45 and mark.x > 9]
        assert len(set(row)) == 1 and device.text == str(len(row))
        counted += row
    assert sorted(counted) == sorted(rolled)


def test_nothing_but_dice_is_on_show_while_one_is_held(visit):
    visitor = visit().do("3 1 roll still")
    assert "roll_small" in visitor.device.icons
    icons = visitor.do("2 still").device.icons
    assert len(icons) == 7 and all(icon.endswith("_letter") for icon in icons)


def test_another_kind_of_dice_is_a_fresh_hand(visit):
    visitor = visit().do("3 1 roll still 1 2 menu menu 3 roll still")
    assert len(dice_on_show(visitor.device)) == 6 and visitor.device.text == ""
