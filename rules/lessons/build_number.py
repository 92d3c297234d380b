"""Hundreds, tens and ones. Given: the number."""

from rules.lessons import Question, deal
from rules.type_names import Chance

PLACES = (100, 10, 1)
# For each level: the least and the most, and whether the child builds the number or reads it.
LEVELS = ((10, 20, True), (21, 99, True), (100, 999, True), (100, 999, False))


def digits(number: int) -> "list[int]":
    return [number // place % 10 for place in PLACES]


def questions(level: int, chance: Chance) -> "list[Question]":
    least, most, _ = LEVELS[level - 1]
    return [Question((number,), number) for number in deal(range(least, most + 1), chance)]
