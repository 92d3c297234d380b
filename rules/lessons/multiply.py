"""Equal groups, doubles, counting in steps, arrays, and the tables."""

from rules.lessons import Progress, Question, blanks, deal
from rules.type_names import Chance, Sequence

# For each level: how many groups there may be, and their sizes.
LEVELS: "tuple[tuple[Sequence[int], Sequence[int]], ...]" = (
    (range(2, 6), range(2, 5)),
    (range(1, 11), (2,)),
    (range(7), (2, 5, 10)),
    (range(2, 7), range(2, 6)),
    (range(2, 10), (2, 5, 10)),
    (range(2, 11), range(3, 11)),
)
GROUPS, DOUBLES, STEPS, ARRAYS = 1, 2, 3, 4


def questions(level: int, chance: Chance) -> blanks.Blanks:
    counts, sizes = LEVELS[level - 1]
    found = []
    for count, size in zip(deal(counts, chance), deal(sizes, chance)):
        text = f"{count}+{count}=?" if level == DOUBLES else f"{count}*{size}=?"
        if level == STEPS:
            terms = [str((count + each) * size) for each in range(4)]
            terms[1 + chance(3)] = "?"
            text = " ".join(terms)
        found.append(text)
    return blanks.Blanks(found)


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    counts = LEVELS[level - 1][0]
    unit = 2 if level == DOUBLES else question.given[1]
    return blanks.cards(question.answers[0], unit, counts[0], counts[-1], progress)
