"""The path's order and its rule, and the check-up's."""

import importlib
import random

import pytest

from rules import IllegalMove
from rules.check_up import MOST_QUESTIONS, Check
from rules.path import STEPS, UNTRIED, Place, needs
from trials import pupils

MAKE_TEN = STEPS.index(("make_ten", 3))


def steps_given(place, *scores):
    given = []
    for score in scores:
        place = Place(*place.after(score).pack())
        given.append(STEPS[place.next_step])
    return given


def after(place, *scores):
    for score in scores:
        place = place.after(score)
    return place


def test_every_step_is_a_real_level_and_comes_once_after_all_that_it_needs():
    assert len(set(STEPS)) == len(STEPS) and not needs(0)
    for index, (lesson, level) in enumerate(STEPS[1:], 1):
        assert 1 <= level <= len(importlib.import_module("rules.lessons." + lesson).LEVELS)
        assert 0 <= min(needs(index)) <= max(needs(index)) < index, (lesson, level)
        if any(name == lesson for name, _ in STEPS[:index]):
            assert STEPS[needs(index)[0]][0] == lesson


@pytest.mark.parametrize(
    ("scores", "moved"),
    [((9,), 1), ((8, 8), 0), ((6, 9), 1), ((9, 9), 2), ((5, 10), 0)],
)
def test_nine_masters_a_step(scores, moved):
    place = after(Place(10), *scores)
    assert place.step == 10 + moved and {*range(10, place.step)} <= {*place.mastered}


def test_what_is_mastered_off_the_path_is_skipped():
    place = Place().after(10, played=2).after(9, played=1).after(8, played=3)
    assert place.step == 0 and place.after(10, played=0).step == 3


def test_a_struggle_leads_to_an_easier_step_of_the_same_skill_and_then_back():
    assert steps_given(Place(MAKE_TEN), 5, 7) == [("make_ten", 2), ("make_ten", 3)]


def test_a_child_who_fails_the_easier_step_too_moves_down_unless_they_had_mastered_it():
    easier = STEPS.index(("make_ten", 2))
    assert after(Place(MAKE_TEN), 3, 4).step == easier
    assert after(Place(MAKE_TEN).after(9, played=easier), 3, 4).step == MAKE_TEN


def test_with_no_headway_come_other_steps_that_do_not_need_that_one():
    place, given = after(Place(MAKE_TEN), 6, 6, 6), []
    for _ in range(30):
        assert place.stuck
        given.append(STEPS[place.next_step])
        place = place.after(6 if place.next_step == MAKE_TEN else 10)
    assert given[2::3] == [("make_ten", 3)] * 10 and len(place.mastered) == 20
    assert not {("add", 5), ("make_ten", 4)} & {*given}
    assert not place.after(9, played=MAKE_TEN).stuck


def test_eight_of_ten_for_ever_blocks_nothing_and_is_not_marked():
    place = after(Place(MAKE_TEN), 8, 8, 8)
    assert place.next_step > MAKE_TEN and not place.stuck


def test_the_ends_of_the_path():
    assert after(Place(), 0, 0).next_step == 0
    place = after(Place(len(STEPS) - 1), 10)
    visited = {(place := place.after(10)).next_step for _ in range(300)}
    assert visited == set(range(len(STEPS) - 6, len(STEPS)))


def test_any_saved_place_has_a_next_step_and_can_be_saved_again():
    chance = random.Random(1)
    for _ in range(120):
        fields = chance.choices((0, 1, UNTRIED, chance.randrange(256)), k=3)
        place = after(Place(*fields), *chance.choices(range(9), k=chance.choice((1, 120))))
        assert 0 <= Place(*place.pack()).next_step < len(STEPS)


@pytest.mark.parametrize(("right", "results"), [(False, (0, 0)), (True, (len(STEPS) - 4, 999))])
def test_the_check_up_starts_easy_climbs_gently_and_ends(right, results):
    check, asked = Check(), []
    while check.step is not None:
        asked.append(check.step)
        check.answer(right)
    assert asked[0] == 0 and len(asked) <= (MOST_QUESTIONS if right else 5)
    assert all(0 <= late - early <= 10 for early, late in zip(asked, asked[1:], strict=False))
    assert results[0] <= check.result <= results[1]
    with pytest.raises(IllegalMove):
        check.answer(right)


def test_simulated_pupils_meet_the_targets():
    assert [each for each in pupils.figures(4 * len(STEPS)) if not each.met] == []
