"""Primary and secondary colours, mixed as paint is."""

from rules.dice import BLUE, GREEN, ORANGE, PURPLE, RED, YELLOW
from rules.lessons import Question, deal
from rules.type_names import Chance

PRIMARIES, SECONDARIES = (RED, YELLOW, BLUE), (ORANGE, GREEN, PURPLE)
RECIPES = {ORANGE: (RED, YELLOW), GREEN: (YELLOW, BLUE), PURPLE: (RED, BLUE)}
PRIMARY, SECONDARY = 0, 1
LEVELS = MIX, SORT, UNMIX = 1, 2, 3


def questions(level: int, chance: Chance) -> "list[Question]":
    """Given: the colour to sort, or else two primaries and their mixture."""
    if level == SORT:
        return [
            Question((colour,), SECONDARY if colour in RECIPES else PRIMARY)
            for colour in deal(range(6), chance)
        ]
    sums = [RECIPES[mixed] + (mixed,) for mixed in SECONDARIES]
    sums += [(second, first, mixed) for first, second, mixed in sums]
    return [Question(each, each[2 if level == MIX else 1]) for each in deal(sums, chance)]
