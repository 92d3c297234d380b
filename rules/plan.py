"""The best way through one turn, in small integers, so that every machine agrees."""

from array import array

from rules.scoring import MOST_KEEPS
from rules.strategy_table import offers
from rules.type_names import Choice, Dice, Iterator, Sequence

TOP = 23000  # summed over all 46,656 rolls, this is still a small int, which needs no heap
_OFFERS = [offers(dice_count) for dice_count in range(1, 7)]


class Plan:
    """One turn, solved backwards from the highest stake and only as far as it is asked.

    `banking[stake]` is what banking is worth, in any unit up to 32,000, so `banking[0]` is a
    thunderstorm's worth. The last stake, and any above it, is always banked. It works in
    `rows`, if those are six arrays that are long enough and a seventh of MOST_KEEPS.
    """

    def __init__(self, banking: "Sequence[int]", rows: "Sequence[array[int]]" = ()) -> None:
        self._banking = banking
        # A plan's own scale runs from 0 for a thunderstorm, so those rolls need no adding up.
        self._storm = banking[0]
        self._span = max(banking) - banking[0] or 1
        self._last = self._solved = len(banking) - 1
        top = self._banked(self._last)
        # The better of banking and rolling, as [dice in hand - 1][stake]. Six short arrays fit
        # in a crowded heap where one long one might not.
        if not rows or len(rows[0]) < len(banking):
            rows = [array("h", bytes(2 * size)) for size in [len(banking)] * 6 + [MOST_KEEPS]]
        self.worth = rows[:6]
        for row in self.worth:
            row[self._last] = top
        # The same for the stakes within one roll of the next to be solved, indexed by keep.
        self._ahead = memoryview(rows[6])
        for keep in range(MOST_KEEPS):
            self._ahead[keep] = top
        self._best = [0] * 7

    def _banked(self, stake: int) -> int:
        return max(0, self._banking[stake] - self._storm) * TOP // self._span

    def solve(self, turn: int) -> "Iterator[None]":
        """Get ready to choose with `turn` at stake. Each step solves one stake."""
        while self._solved > turn + 2:  # no keep is worth less than 2
            self._solved -= 1
            self._solve_stake(self._solved)
            yield

    def _solve_stake(self, stake: int) -> None:
        ahead, best = self._ahead, self._best
        banked = self._banked(stake)
        rolls = 1
        for dice in range(6):
            rolls *= 6
            total = rolls >> 1  # so that the division rounds
            tree = _OFFERS[dice]
            at, end = 0, len(tree)
            while at < end:
                depth, keep, ways = tree[at], tree[at + 1], tree[at + 2]
                worth, on_the_path = ahead[keep], best[depth - 1]
                best[depth] = worth = worth if worth > on_the_path else on_the_path
                total += ways * worth
                at += 3
            ahead[dice] = self.worth[dice][stake] = max(banked, total // rolls)
        ahead[6:] = ahead[:-6]  # moves along by one stake

    def _after(self, stake: int, dice_left: int) -> int:
        return self.worth[(dice_left or 6) - 1][min(stake, self._last)]

    def choose(self, options: "dict[Dice, int]", dice_count: int, turn: int) -> Choice:
        """The best of `richest_keeps`. Among equals, the one that `best_keep` would prefer."""
        best: Dice = ()
        best_rank = -1
        for kept, points in options.items():
            left = dice_count - len(kept)
            rank = (self._after(turn + points, left) * 32 + points) * 8 + (left or 6)
            if rank > best_rank:
                best, best_rank = kept, rank
        return best, self.banks(turn + options[best], dice_count - len(best))

    def banks(self, stake: int, dice_left: int) -> bool:
        """Whether to bank in a solved position. It never banks what is no better than a storm."""
        return stake >= self._last or 0 < self._banked(stake) == self._after(stake, dice_left)

    def value(self, stake: int, dice_left: int) -> int:
        """What a solved position is worth, in the unit of `banking`."""
        return self._storm + (self._after(stake, dice_left) * self._span + TOP // 2) // TOP
