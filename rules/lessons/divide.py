"""Sharing, halves, making groups, the missing factor, and the tables backwards."""

from rules.lessons import Progress, Question, blanks, deal
from rules.type_names import Chance, Sequence

# For each level: the most that the answer may be, and what is divided by.
LEVELS: "tuple[tuple[int, Sequence[int]], ...]" = (
    (5, (2, 3)),
    (10, (2,)),
    (6, range(2, 6)),
    (9, (2, 3, 4, 5, 10)),
    (10, range(2, 11)),
)
SHARE, HALVES, GROUPS, FACTOR = 1, 2, 3, 4


def questions(level: int, chance: Chance) -> blanks.Blanks:
    most, sizes = LEVELS[level - 1]
    pairs = zip(deal(range(1, most + 1), chance), deal(sizes, chance))
    form = "{1}*?={0}" if level == FACTOR else "{0}/{1}=?"
    return blanks.Blanks([form.format(answer * size, size) for answer, size in pairs])


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    return blanks.cards(question.answers[0], 1, 1, LEVELS[level - 1][0], progress)
