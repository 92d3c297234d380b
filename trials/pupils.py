"""Simulated pupils. They try the rules of the check-up and the path, and say nothing of learning.

Each answer is right or wrong by chance alone, independently of the others.
"""

import argparse
import math
import random
import sys
from collections.abc import Callable, Iterator
from statistics import mean
from typing import NamedTuple

from rules.check_up import MOST_QUESTIONS, Check
from rules.lessons import SET
from rules.path import PATIENCE, STEPS, Place

Pupil = Callable[[int], float]  # the chance of a right answer, at a step
Model = Callable[[int, random.Random], Pupil]  # makes one whose own step is that

TERM = 60  # sets: one a day for twelve weeks
GUESS = 1 / 3


def tidy(own: int, chance: random.Random) -> Pupil:
    """93% right below their step, 65% at it and the next, and guesses among three above."""
    return lambda step: 0.93 if step < own else 0.65 if step < own + 2 else GUESS


def gradual(own: int, chance: random.Random) -> Pupil:
    """From 95% down to one in four, along a curve that takes about six steps."""
    return lambda step: 0.25 + 0.7 / (1 + math.exp((step - own - 0.5) / 1.3))


def uneven(own: int, chance: random.Random) -> Pupil:
    """A tidy pupil who is up to two steps ahead or behind in each lesson, and seldom guesses."""
    lead = {lesson: chance.randint(-2, 2) for lesson, _ in STEPS}
    return lambda step: (
        0.93 if (beyond := step - own - lead[STEPS[step][0]]) < 0 else 0.65 if beyond < 2 else 0.2
    )


class Outcome(NamedTuple):
    error: int  # in steps; above the child's own is positive
    asked: int
    missed: int
    sets_before: int  # on the path, until their own step
    sets_from_the_first: int  # the same, with no check-up


def _score(chance: random.Random, accuracy: float) -> int:
    return sum(chance.random() < accuracy for _ in range(SET))


def _sets_to_reach(own: int, start: int, pupil: Pupil, chance: random.Random) -> int:
    place, sets = Place(start), 0
    while place.step < own:
        place, sets = place.after(_score(chance, pupil(place.next_step))), sets + 1
    return sets


def check_ups(model: Model, trials: int, own: int | None = None) -> list[Outcome]:
    """At that step, or else at each in turn."""
    chance, outcomes = random.Random(1), []
    for trial in range(trials):
        step = trial % len(STEPS) if own is None else own
        pupil, check, missed = model(step, chance), Check(), 0
        while check.step is not None:
            right = chance.random() < pupil(check.step)
            check.answer(right)
            missed += not right
        sets = [_sets_to_reach(step, start, pupil, chance) for start in (check.result, 0)]
        outcomes.append(Outcome(check.result - step, check.asked, missed, *sets))
    return outcomes


def blocked(trials: int, score: Callable[[random.Random], int]) -> tuple[float, float]:
    """A pupil who gets that score at one step, each in turn, and 93% at the others.

    Returns the share of days that they are marked, from their third set there until they master
    it, and the share of those who stay there a month and master other steps meanwhile.
    """
    chance, marked, went_on = random.Random(1), [], []
    for trial in range(trials):
        hard = trial % (len(STEPS) - 1)  # the last has none beyond it
        place, tries = Place(hard), 0
        for _ in range(TERM // 3):
            tries += (step := place.next_step) == hard
            place = place.after(score(chance) if step == hard else _score(chance, 0.93))
            if hard in place.mastered:
                break
            marked += [place.stuck] * (tries >= PATIENCE)
        else:
            went_on.append(any(step > hard for step in place.mastered))
    return mean(marked), mean(went_on)


def marked_days(trials: int, accuracy: float) -> float:
    """Of a term, for a pupil who is that often right at every step."""
    chance, marked = random.Random(1), []
    for _ in range(max(1, trials // 10)):
        place = Place()
        for _ in range(TERM):
            place = place.after(_score(chance, accuracy))
            marked.append(place.stuck)
    return mean(marked)


def corrected(trials: int, too_high: int) -> float:
    """The share of tidy pupils, started so far above their step, who are down to it in six sets."""
    chance, found = random.Random(1), []
    for trial in range(trials):
        own = trial % (len(STEPS) - too_high)
        pupil, place, steps = tidy(own, chance), Place(own + too_high), []
        for _ in range(6):
            steps.append(place.next_step)
            place = place.after(_score(chance, pupil(steps[-1])))
        found.append(min(steps) < own + 2)
    return mean(found)


def lucky(trials: int) -> float:
    """The share of guessers among three cards who master a step within 20 sets."""
    chance, found = random.Random(1), []
    for trial in range(trials):
        place = Place(trial % len(STEPS))
        for _ in range(20):
            place = place.after(_score(chance, GUESS))
        found.append(bool(place.mastered))
    return mean(found)


class Figure(NamedTuple):
    claim: str
    value: float
    least: float = -math.inf
    most: float = math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most


def figures(trials: int) -> Iterator[Figure]:
    for model in (tidy, gradual, uneven):
        found, who = check_ups(model, trials), f"Check-up, {model.__name__} pupils"
        errors = [each.error for each in found]
        yield Figure(f"{who}: most questions", max(e.asked for e in found), most=MOST_QUESTIONS)
        yield Figure(f"{who}: mean questions", mean(each.asked for each in found))
        yield Figure(
            f"{who}: % from 5 below to 1 above", 100 * mean(-5 <= e <= 1 for e in errors), 85
        )
        yield Figure(f"{who}: % over 2 above", 100 * mean(each > 2 for each in errors), most=3)
        beginners = check_ups(model, trials // 5, own=0)
        yield Figure(f"{who}: a beginner's misses", mean(e.missed for e in beginners), most=6)
        yield Figure(f"{who}: sets before their own step", mean(e.sets_before for e in found))
        yield Figure(f"{who}: the same from step 1", mean(e.sets_from_the_first for e in found))
    for who, score in (
        ("Guesses at one step", lambda chance: _score(chance, GUESS)),
        ("Always 6 of 10 at one step", lambda chance: 6),
        ("60% right at one step", lambda chance: _score(chance, 0.6)),
    ):
        marked, went_on = blocked(trials, score)
        yield Figure(f"{who}: % of days marked", 100 * marked, 95)
        yield Figure(f"{who}: % who master other steps", 100 * went_on, 99)
    for accuracy, most in ((0.95, 5), (0.9, 5), (0.85, math.inf)):
        days = 100 * marked_days(trials, accuracy)
        yield Figure(f"{accuracy:.0%} right everywhere: % of days marked", days, most=most)
    yield Figure("Started 8 steps too high: % down within six sets", 100 * corrected(trials, 8), 80)
    yield Figure("Guesses everywhere: % who master a step in 20 sets", 100 * lucky(trials), most=2)


def main() -> int:
    """1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=5000, help="for each row; 100 at least")
    trials = parser.parse_args().trials
    if trials < 100:
        parser.error("--trials is 100 at least")
    found = list(figures(trials))
    for each in found:
        print(f"{each.claim:65}{each.value:7.1f}{'' if each.met else '  MISSED'}")
    return 0 if all(each.met for each in found) else 1


if __name__ == "__main__":
    sys.exit(main())
