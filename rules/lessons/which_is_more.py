"""Compare red with green. Given: the two numbers."""

from rules.lessons import Question, shuffled
from rules.type_names import Chance

RED_MORE, SAME, GREEN_MORE = range(3)
SIGNS = ">=<"
# For each level: the least and the most, and how many of the ten are ties.
LEVELS = ((1, 6, 0), (1, 10, 2), (0, 10, 2), (10, 99, 2))


def compare(red: int, green: int) -> int:
    return SAME if red == green else RED_MORE if red > green else GREEN_MORE


def questions(level: int, chance: Chance) -> "list[Question]":
    least, most, ties = LEVELS[level - 1]
    found: list[Question] = []
    for wanted in shuffled([SAME] * ties + [RED_MORE, GREEN_MORE] * (5 - ties // 2), chance):
        while True:
            red, green = least + chance(most - least + 1), least + chance(most - least + 1)
            if wanted == SAME:
                green = red
            elif red >= 10 and most > 10:  # pairs that need place value: 47 and 42, 47 and 74
                green = (green, red - red % 10 + green % 10, red % 10 * 10 + red // 10)[chance(3)]
            fresh = all(each.given != (red, green) for each in found)
            if fresh and green >= least and compare(red, green) == wanted:
                found.append(Question((red, green), wanted))
                break
    return found
