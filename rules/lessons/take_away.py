"""Take a part from the whole. Given: the whole, the part, and the kind of thing."""

from rules.lessons import Progress, Question, deal
from rules.type_names import Chance

# For each level: the least and the most of what is left, of the whole, and of the part.
LEVELS = (
    (1, 5, 2, 6, 1, 5),
    (1, 9, 5, 10, 1, 6),
    (5, 17, 11, 20, 2, 6),
    (3, 15, 11, 20, 2, 9),
    (1, 7, 8, 20, 5, 19),
)
PUT_OUT, TO_TEN, TO_TWENTY, NUMERALS, DIFFERENCE = 1, 2, 3, 4, 5


def questions(level: int, chance: Chance) -> "list[Question]":
    """Every answer comes as often as another, so that no card is a better bet."""
    least, most, smallest, largest, fewest, greatest = LEVELS[level - 1]
    found = []
    for left in deal(range(least, most + 1), chance):
        low, high = max(fewest, smallest - left), min(greatest, largest - left)
        part = low + chance(high - low + 1)
        found.append(Question((left + part, part, chance(6)), left))
    return found


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children say how many went, or how many there were, or lose count."""
    least, most = LEVELS[level - 1][:2]
    whole, part = question.given[:2]
    return progress.cards(question, least, most, (part, part, whole, max(1, whole - part - 1)))


def sentence(question: Question) -> str:
    return f"{question.given[0]}-{question.given[1]}=?"
