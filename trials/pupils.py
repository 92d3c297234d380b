"""Simulated pupils on the path. They try the rule, and say nothing of how children learn.

Each question is right or wrong by chance alone, independently of the others. A guesser, a secure
pupil and a struggler have one fixed chance. A learner's is in `Learner`.
"""

import argparse
import random
import sys
from collections.abc import Callable
from statistics import mean
from typing import NamedTuple

from rules.lessons import SET
from rules.path import STEPS, Place

Rule = Callable[[Place, int], Place]
Step = tuple[str, int]

TERM = 60  # sets: one a day for twelve weeks
_NEEDS = {
    "count": ("", "count 1", "count 2", "count 3", "count 4"),
    "quick_look": ("count 1", "quick_look 1", "quick_look 2, add 1", "quick_look 2, count 3"),
    "which_is_more": (None, "count 3", "which_is_more 2", "which_is_more 3, build_number 2"),
    "make_ten": ("count 2", "make_ten 1, count 3", "make_ten 2, add 3", "make_ten 3, add 4"),
    "number_race": (
        "count 3, count 4", "number_race 1, build_number 2", "number_race 2", "number_race 3",
    ),
    "build_number": ("count 5", "build_number 1", "build_number 2", "build_number 3"),
    "add": (
        "count 2", "add 1, count 3", "add 2", "add 3, make_ten 2, count 4", "add 4, make_ten 3",
    ),
    "take_away": (
        "count 2", "take_away 1, count 3", "take_away 2, count 4", "take_away 3, add 4",
        "take_away 4, which_is_more 3",
    ),
    "stories": (
        "add 1, take_away 1", "stories 1, add 2, take_away 2", "stories 2, make_ten 1",
        "stories 3, add 3", "stories 2, which_is_more 2", "stories 4",
    ),
    "trade": (
        "build_number 2, add 4", "trade 1", "trade 2, take_away 3", "trade 3, add 5, take_away 4",
        "trade 2, build_number 4", "trade 3, trade 5",
    ),
}  # fmt: skip
# What each step needs first, as a model judged it from what the lessons ask.
NEEDS: dict[Step, list[Step]] = {
    (lesson, level): [(each.split()[0], int(each[-1])) for each in needs.split(", ") if each]
    for lesson, levels in _NEEDS.items()
    for level, needs in enumerate(levels, 1)
    if needs is not None
}


def fixed_sequence(place: Place, right: int) -> Place:
    """One set at each step in turn, whatever the score."""
    return Place(min(place.step + 1, len(STEPS) - 1))


def _score(chance: random.Random, accuracy: float) -> int:
    return sum(chance.random() < accuracy for _ in range(SET))


def moves(rule: Rule, trials: int, accuracy: float, sets: int, way: int) -> float:
    """The share of trials, begun at each step in turn, in which that many sets move the pupil
    on (`way` is 1) or back (-1) at least once. A pass of any step counts, even an easier one.
    """
    chance, moved = random.Random(1), 0
    for trial in range(trials):
        place = Place(1 + trial % (len(STEPS) - 2) if way < 0 else trial % (len(STEPS) - 1))
        for _ in range(sets):
            before, place = place.step, rule(place, _score(chance, accuracy))
            if place.step - before == way:
                moved += 1
                break
    return moved / trials


class Learner:
    """Knows each step to a degree, from 0 to 1: at first 0.3, and 0.9 for those below their age.

    They are right by knowing, but for a slip in twenty, or else by a guess in three. What they
    know counts only as far as they know the weakest thing that the step needs, and so does what
    each question teaches them, which is `pace` of what is left. A day forgets 0.2%.
    """

    def __init__(self, pace: float, known_steps: int) -> None:
        self.pace = pace
        self.knows = {step: 0.9 if at < known_steps else 0.3 for at, step in enumerate(STEPS)}

    def do_set(self, step: Step, chance: random.Random) -> int:
        ready = min((self.knows[each] for each in NEEDS[step]), default=1.0)
        right = 0
        for _ in range(SET):
            knows = self.knows[step] * ready
            right += chance.random() < knows * 0.95 + (1 - knows) / 3
            self.knows[step] += (1 - self.knows[step]) * self.pace * ready
        self.knows = {each: knows * 0.998 for each, knows in self.knows.items()}
        return right


def terms(rule: Rule, trials: int, pace: float) -> list[float]:
    """Each learner's share of right answers over a term, begun at the first step."""
    chance, shares = random.Random(1), []
    for trial in range(trials):
        learner, place, right = Learner(pace, trial % 4 * 5), Place(), 0
        for _ in range(TERM):
            score = learner.do_set(STEPS[place.next_step], chance)
            place, right = rule(place, score), right + score
        shares.append(right / (TERM * SET))
    return shares


class Target(NamedTuple):
    claim: str
    measure: Callable[[Rule, int], float]
    least: float
    most: float

    def met(self, rule: Rule, trials: int) -> bool:
        return self.least <= self.measure(rule, trials) <= self.most


def _guesser(cards: int) -> Target:
    claim = f"A guesser among {cards} cards passes a step within 20 sets"
    return Target(claim, lambda rule, trials: moves(rule, 5 * trials, 1 / cards, 20, 1), 0, 0.0199)


def _struggler(accuracy: float) -> Target:
    claim = f"A pupil who is right {accuracy:.0%} of the time is moved back within two sets"
    return Target(claim, lambda rule, trials: moves(rule, trials, accuracy, 2, -1), 0.8, 1)


def _learner(pace: float) -> Target:
    claim = f"Right answers in a term, for a learner who gains {pace:.0%} a question"
    return Target(claim, lambda rule, trials: mean(terms(rule, trials // 10, pace)), 0.7, 0.9)


TARGETS = (
    _guesser(3),
    _guesser(2),
    Target(
        "A pupil who is right 95% of the time passes a step within two sets",
        lambda rule, trials: moves(rule, trials, 0.95, 2, 1),
        0.51,
        1,
    ),
    *map(_learner, (0.02, 0.05, 0.1)),
    *map(_struggler, (0.3, 0.4, 0.5)),
)


def main() -> int:
    """1 if the path misses a target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=5000, help="for each row; 10 at least")
    trials = parser.parse_args().trials
    if trials < 10:
        parser.error("--trials is 10 at least")
    print("| Claim | Target | The path | Fixed sequence |\n|---|--:|--:|--:|")
    passed = True
    for claim, measure, least, most in TARGETS:
        ours, fixed = measure(Place.after, trials), measure(fixed_sequence, trials)
        print(f"| {claim} | {least:.0%} to {most:.0%} | {ours:.1%} | {fixed:.1%} |", flush=True)
        passed = passed and least <= ours <= most
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
