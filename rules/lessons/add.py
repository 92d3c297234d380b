"""Join two parts. Given: the parts, and at the first level the kind of thing that each is."""

from rules.lessons import Progress, Question, deal
from rules.type_names import Chance

# For each level: the least and the most of the total, and of the second part.
LEVELS = ((2, 6, 1, 5), (4, 10, 1, 3), (3, 10, 1, 9), (11, 15, 2, 6), (11, 18, 2, 9))
JOIN, COUNT_ON, TO_TEN, MAKE_TEN, TO_TWENTY = 1, 2, 3, 4, 5


def questions(level: int, chance: Chance) -> "list[Question]":
    """Every total comes as often as another, so that no card is a better bet."""
    least, most, fewest, greatest = LEVELS[level - 1]
    found = []
    for total in deal(range(least, most + 1), chance):
        limit = total // 2 if level in (COUNT_ON, MAKE_TEN) else total - 1  # the larger is first
        low, high = max(fewest, total - 9), min(greatest, limit)
        second = low + chance(high - low + 1)
        # A warm colour and a cool one, which nearly everybody can tell apart.
        found.append(Question((total - second, second, chance(3), 4 + chance(2)), total))
    return found


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children say one part, lose count, or stop at the full ten."""
    least, most = LEVELS[level - 1][:2]
    first, second = question.given[:2]
    slips = (10 if level == MAKE_TEN else max(first, second), first + second + 1)
    return progress.cards(question, least, most, slips)


def sentence(question: Question) -> str:
    return f"{question.given[0]}+{question.given[1]}=?"
