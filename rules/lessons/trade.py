"""Add and subtract with blocks. Given: the first number, and the change, which may be negative."""

from rules import IllegalMove
from rules.lessons import Progress, Question, shuffled
from rules.type_names import Chance

PLACES = (100, 10, 1)
# For each level: the places, and whether it adds (1), subtracts (-1) or does both (0).
LEVELS = ((2, 1), (2, 1), (2, -1), (2, 0), (3, 1), (3, -1))
KEYS, NUMERALS = 1, 4  # levels


class Mat:
    """Columns of hundreds, tens and ones, to or from which the change moves a block at a time.

    A column holds ten at most. When one is full, or is empty and has more to give, nothing moves
    until the child has traded.
    """

    def __init__(self, first: int, change: int) -> None:
        self.way = 1 if change > 0 else -1
        self.blocks = [first // place % 10 for place in PLACES]
        self.to_move = [abs(change) // place % 10 for place in PLACES]

    @property
    def value(self) -> int:
        return self.blocks[0] * 100 + self.blocks[1] * 10 + self.blocks[2]

    @property
    def due(self) -> int:
        """The column whose ten must be made into one, or got from one, on its left. Else 0."""
        for column in (2, 1):
            if self.way > 0 and self.blocks[column] == 10:
                return column
            if self.way < 0 and self.to_move[column] and not self.blocks[column]:
                return column if self.blocks[column - 1] else column - 1
        return 0

    @property
    def next_column(self) -> int:
        """The one that is usually worked next: ones first."""
        return 2 if self.to_move[2] else 1 if self.to_move[1] else 0

    @property
    def finished(self) -> bool:
        return not (self.due or any(self.to_move))

    def move(self, column: int) -> None:
        if self.due or not self.to_move[column]:
            raise IllegalMove("no block can move in that column")
        self.to_move[column] -= 1
        self.blocks[column] += self.way

    def trade(self) -> None:
        column = self.due
        if not column:
            raise IllegalMove("there is nothing to trade")
        self.blocks[column] -= 10 * self.way
        self.blocks[column - 1] += self.way


def questions(level: int, chance: Chance) -> "list[Question]":
    """The first needs a trade. Two others do not, so that it does not become a habit."""
    places, way = LEVELS[level - 1]
    # A bit for the ones, and one for the tens, if that column trades.
    trades = (0, 0, 1, 1, 2, 2, 3, 3, 3, 3) if places == 3 else (0, 0) + (1,) * 8
    found: list[Question] = []
    order = [trades[-1]] + shuffled(trades[:-1], chance)
    for traded, either in zip(order, shuffled((1, -1) * 5, chance)):
        question = _sum(level, traded, way or either, chance)
        while found and question.given == found[-1].given:
            question = _sum(level, traded, way or either, chance)
        found.append(question)
    return found


def _sum(level: int, traded: int, way: int, chance: Chance) -> Question:
    places, first, second, carry = LEVELS[level - 1][0], 0, 0, 0
    for column in range(places):
        if level == KEYS:  # a key for each one that is added, and few enough tens to count
            one, other = (1 + chance(4), 0) if column else _digits(1, 0, 6, chance)
        else:
            most = 3 if column == places - 1 else 9
            one, other = _digits(traded >> column & 1, carry, most, chance)
            carry = traded >> column & 1
        first, second = first + one * 10**column, second + other * 10**column
    if way > 0:
        return Question((first, second), first + second)
    return Question((first + second, -second), first)


def _digits(trades: int, carry: int, most: int, chance: Chance) -> "tuple[int, int]":
    """Two for one column, which with the carry reach ten only if it trades."""
    if trades:
        over = chance(most - 1)  # chosen first, or most answers would end in 0
        fewest = max(1, over + 1 - carry)
        other = fewest + chance(most - fewest + 1)
        return 10 + over - carry - other, other
    other = 1 + chance(min(most, 8 - carry))
    return 1 + chance(9 - other - carry), other


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    """Children forget the new ten, or count it twice."""
    right = question.answers[0]
    return progress.cards(question, 10, 99, (right - 10, right + 10))


def sentence(question: Question) -> str:
    first, change = question.given
    return f"{first}{'+' if change > 0 else ''}{change}=?"
