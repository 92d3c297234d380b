"""Say how many at a glance. Given: the colour in each place, or EMPTY."""

from rules.dice import BLUE, YELLOW
from rules.lessons import Progress, Question, deal, shuffled
from rules.type_names import Chance

EMPTY = 6
PAIR = (YELLOW, BLUE)  # the two colours that the fewest children confuse
# For each level: the least and the most, the places (keys or a ten-frame), and the colours.
LEVELS = ((1, 4, 6, 1), (2, 6, 6, 1), (2, 6, 6, 2), (4, 10, 10, 1))


def questions(level: int, chance: Chance) -> "list[Question]":
    least, most, places, colours = LEVELS[level - 1]
    found = []
    for total in deal(range(least, most + 1), chance):
        if colours == 2:
            first = 1 + chance(total - 1)
            answers = [total, first, total - first]
            pattern = [PAIR[0]] * first + [PAIR[1]] * (total - first)
        else:
            answers, pattern = [total], [chance(6)] * total
        pattern += [EMPTY] * (places - total)
        found.append(Question(shuffled(pattern, chance) if places == 6 else pattern, *answers))
    return found


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children are out by one or two, or say the empty places, the other colour or the total."""
    least, most, places, _ = LEVELS[level - 1]
    right = question.answers[progress.part]
    if progress.part:
        return progress.cards(question, 0, most, question.answers)
    slips = [each for each in (right - 2, right + 2, places - right) if least <= each <= most]
    return progress.cards(question, least, most, slips)
