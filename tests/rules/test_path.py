"""The path's order and its rule."""

import importlib
import random

import pytest

from rules.path import STEPS, UNTRIED, Place
from trials import pupils


def after(place, *scores):
    for score in scores:
        place = Place(*place.after(score).pack())
    return place


def test_every_step_is_a_real_level_and_comes_once_after_all_that_it_needs():
    assert len(set(STEPS)) == len(STEPS) and set(pupils.NEEDS) == set(STEPS)
    assert (STEPS[0], STEPS[-1]) == (("count", 1), ("trade", 6))
    for index, (lesson, level) in enumerate(STEPS):
        assert 1 <= level <= len(importlib.import_module("rules.lessons." + lesson).LEVELS)
        assert set(pupils.NEEDS[lesson, level]) <= set(STEPS[:index]), (lesson, level)


@pytest.mark.parametrize(
    ("scores", "moved"),
    [
        ((10,), 1), ((9,), 0), ((9, 9), 1), ((8, 10), 1), ((10, 10), 2), ((7, 10), 0),
        ((9, 8, 9), 0), ((6, 6, 6, 6, 6, 6), 0), ((5,), -1), ((9, 5), -1), ((5, 10), 0),
    ],
)  # fmt: skip
def test_the_rule(scores, moved):
    assert after(Place(10), *scores).step == 10 + moved


def test_four_good_sets_earn_a_visit_to_old_ground_which_moves_nobody():
    place, visited = Place(10), set()
    for score in (0, 10, 3, 9, 5, 7):
        for _ in range(4):
            assert place.next_step == 10
            place = after(place, 6, 8)
        visited.add(place.next_step)
        place = after(place, score)
    assert visited == {4, 5, 6, 7, 8, 9} and place.step == 10


def test_the_ends_of_the_path():
    assert after(Place(), 0, 0, 10).step == 0
    place = after(Place(len(STEPS) - 1), 10)
    visited = {(place := after(place, 10)).next_step for _ in range(300)}
    assert visited == set(range(len(STEPS) - 6, len(STEPS)))


def test_any_saved_place_has_a_next_step():
    chance = random.Random(1)
    for _ in range(2000):
        place = Place(*chance.choices((0, 1, UNTRIED, chance.randrange(256)), k=3))
        assert 0 <= after(place, chance.randrange(11)).next_step < len(STEPS)


def test_simulated_pupils_meet_the_targets_and_would_not_on_a_fixed_sequence():
    assert [target.claim for target in pupils.TARGETS if not target.met(Place.after, 100)] == []
    assert not all(target.met(pupils.fixed_sequence, 100) for target in pupils.TARGETS)
