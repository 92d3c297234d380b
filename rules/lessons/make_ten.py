"""Find the missing part. Given: the part that is there, and the whole."""

from rules.lessons import Progress, Question, deal
from rules.type_names import Chance

# For each level: the whole, and the least and the most that is there already.
LEVELS = ((5, 1, 4), (10, 1, 9), (10, 1, 9), (20, 5, 19))


def questions(level: int, chance: Chance) -> "list[Question]":
    whole, least, most = LEVELS[level - 1]
    return [Question((part, whole), whole - part) for part in deal(range(least, most + 1), chance)]


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children often say the part that they can see, and sometimes the whole or the sum."""
    part, whole = question.given
    return progress.cards(question, 1, whole - 1, [part] * 6 + [whole, part + whole])
