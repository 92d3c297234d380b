"""Count things, or make exactly so many. Given: the kind of thing, then the keys shuffled."""

from rules.lessons import Progress, Question, deal, shuffled
from rules.type_names import Chance

KINDS = 6
# For each level: the least and the most, and whether the child makes the number or counts it.
LEVELS = ((1, 6, False), (1, 6, True), (5, 10, False), (11, 20, False), (7, 20, True))


def questions(level: int, chance: Chance) -> "list[Question]":
    least, most, _ = LEVELS[level - 1]
    numbers, kinds = deal(range(least, most + 1), chance), deal(range(KINDS), chance)
    return [
        Question([kind] + shuffled(range(6), chance), number)
        for number, kind in zip(numbers, kinds)
    ]


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children skip a thing or count one twice, and on ten-frames they lose or gain a row."""
    least, most, _ = LEVELS[level - 1]
    right = question.answers[0]
    slips = [right + by for by in (-5, -2, 2, 5) if least <= right + by <= most]
    return progress.cards(question, least, most, slips if most > 6 else ())
