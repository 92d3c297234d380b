"""Stories about ducks. Given: the start, the change, the result, and which of them is asked for.

The change is negative when ducks leave or hide. When two rows are compared, the start is the
ducks and the result is the frogs.
"""

from rules.lessons import Progress, Question, deal, shuffled
from rules.type_names import Chance

START, CHANGE, RESULT = range(3)
# For each level: what is asked for, the largest answer, and the most ducks.
LEVELS = (
    (RESULT, 6, 6),
    (RESULT, 10, 10),
    (CHANGE, 6, 10),
    (CHANGE, 6, 10),
    (CHANGE, 5, 7),
    (START, 9, 10),
)
KEYS, HIDE, COMPARE = 1, 3, 5  # levels
MOST_MOVING = 4  # as many as a child can follow


def questions(level: int, chance: Chance) -> "list[Question]":
    """Every answer comes as often as another, so that no card is a better bet."""
    asked, largest, most = LEVELS[level - 1]
    found = []
    for answer, way in zip(deal(range(1, largest + 1), chance), shuffled((1, -1) * 5, chance)):
        if asked == CHANGE:
            fewer = 1 + chance(most - answer)
            start, result = fewer + answer, fewer
            if way > 0 and level not in (HIDE, COMPARE):
                start, result = result, start
        else:
            way = way if 1 <= answer + way <= most else -way
            room = most - answer if way > 0 else answer - 1
            other = answer + way * (1 + chance(min(MOST_MOVING, room)))
            start, result = (answer, other) if asked == START else (other, answer)
        found.append(Question((start, result - start, result, asked), answer))
    return found


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children say a number from the story, or add where they should take away, and the reverse."""
    asked = question.given[3]
    one, other = [abs(question.given[part]) for part in range(3) if part != asked]
    slips = [each for each in (one, other, one + other, abs(one - other)) if 1 <= each <= 10]
    return progress.cards(question, 1, LEVELS[level - 1][1], slips)


def sentence(question: Question, level: int = 0) -> str:
    """The story as a sum, with ? for what is asked. Two rows are compared by taking one away."""
    parts: list[object] = [abs(part) for part in question.given[:3]]
    parts[question.given[3]] = "?"
    start, change, result = parts
    if level == COMPARE:
        return f"{start}-{result}={change}"
    return f"{start}{'+' if question.given[CHANGE] > 0 else '-'}{change}={result}"
