"""Roll until a colour reaches the top of a bar chart, then read the chart."""

from rules.lessons import SET, Question, chance_from
from rules.type_names import Chance

MOST, HOW_MANY, HOW_MANY_MORE = 1, 2, 3
LEVELS = (4, 7, 9)  # the height of the chart


def bars(rolls: "list[int]") -> "list[int]":
    return [rolls.count(colour) for colour in range(6)]


def race(height: int, chance: Chance) -> "list[int]":
    """Fair rolls, until one colour has come up that often. So no two colours share the top."""
    rolls: list[int] = []
    while not rolls or rolls.count(rolls[-1]) < height:
        rolls.append(chance(6))
    return rolls


def question(level: int, chance: Chance) -> Question:
    """Given: a colour to ask about, and then the rolls."""
    rolls = race(LEVELS[level - 1], chance)
    winner = rolls[-1]
    others = [each for each in range(6) if each != winner]
    if level == HOW_MANY:  # an empty bar leaves nothing to count
        others = [each for each in others if each in rolls] or [winner]
    other = others[chance(len(others))]
    answers = (winner, rolls.count(other), rolls.count(winner) - rolls.count(other))
    return Question([other] + rolls, answers[level - 1])


class Charts:
    """A set whose charts are rolled one at a time, as all ten would keep the child waiting."""

    def __init__(self, level: int, chance: Chance) -> None:
        self._level = level
        self._seeds = [chance(4096) << 12 | chance(4096) for _ in range(SET)]
        self._latest: dict[int, Question] = {}

    def __len__(self) -> int:
        return SET

    def __getitem__(self, index: int) -> Question:
        if index not in self._latest:
            self._latest = {index: question(self._level, chance_from(self._seeds[index]))}
        return self._latest[index]


questions = Charts
