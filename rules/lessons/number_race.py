"""Count on along a track. Given: the square that the runner is on, and the die."""

from rules.lessons import SET, Progress, Question
from rules.type_names import Chance

# For each level: the die's highest face, and the lowest and highest starting square.
LEVELS = ((2, 0, 0), (6, 0, 0), (6, 0, 9), (6, 20, 39))  # ten sixes must stay below 100


def questions(level: int, chance: Chance) -> "list[Question]":
    """The frog's ten fair throws."""
    faces, lowest, highest = LEVELS[level - 1]
    square = lowest + chance(highest - lowest + 1)
    found = []
    for _ in range(SET):
        die = 1 + chance(faces)
        found.append(Question((square, die), square + die))
        square += die
    return found


def snail_throws(level: int, chance: Chance) -> "list[int]":
    """Ten throws of the same die, which come after the frog's. Whoever goes further wins."""
    questions(level, chance)
    return [1 + chance(LEVELS[level - 1][0]) for _ in range(SET)]


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children count the square that they start on, hop once too often, or say only one part."""
    square, die = question.given
    return progress.cards(question, max(0, square - 1), 99, (square, die, square + die + 1))
