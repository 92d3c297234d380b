"""The firmware keeps to its budgets of memory. They are in trials/heap/__init__.py."""

import pytest

from desktop import firmware, node
from rules.path import STEPS
from trials import heap
from trials.heap.plays import HEAVIEST_GAME, HOME

pytestmark = pytest.mark.skipif(bool(node.problems()), reason="it needs Node")


@pytest.fixture(scope="module")
def readings():
    return heap.readings(firmware.files())


def overspent(readings):
    return {each.what: -each.slack for each in heap.figures(readings) if each.slack < 0}


def test_the_core_and_each_activity_keep_to_their_budgets(readings):
    assert overspent(readings) == {}


def test_the_plays_reach_the_end_of_each_set_and_the_sums_of_each_game(readings):
    answered = {name: play[-1].answered for name, play in readings.items()}
    assert all(answered[lesson] >= 10 for lesson, _ in STEPS), answered
    assert answered[HEAVIEST_GAME] >= 2 and answered["rainbow_dice"] >= 2


@pytest.mark.parametrize(
    ("play", "path", "code", "budget"),
    [
        (HOME, "lib/rainbow/app.py", heap.TEN_KB, HOME),
        (HOME, "lib/rainbow/lights.py", "[(n, n) for n in range(512)]", HOME),
        (HOME, "lib/rainbow/app.py", "[hasattr(0, f'n{n}') for n in range(1500)]", "Names"),
        (HEAVIEST_GAME, "rules/roll_a_rainbow.py", heap.TEN_KB, HEAVIEST_GAME),
    ],
)
def test_a_plant_breaks_the_budget(play, path, code, budget):
    sources = heap.planted(firmware.files(), path, code)
    assert budget in overspent(heap.readings(sources, [play]))
