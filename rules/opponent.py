"""The computer player of Roll a Rainbow, which is also the coach. It sees only what anyone sees."""

from rules import check
from rules.dice import below
from rules.scoring import best_keep, richest_keeps, score
from rules.strategy_table import MOST_LEAD, MOST_NEED
from rules.type_names import Any, Choice, Iterable, Iterator, RandomBytes, Sequence

LEVELS = ("easy", "medium", "perfect")
# With one to six dice to roll, medium banks once this much is at stake.
ENOUGH = (10, 15, 25, 50, 100, 100)
_STORMS = (4, 16, 48, 108, 180, 180)  # among all the rolls of one to six dice


def is_exact(players: int, final_round: bool) -> bool:
    """Whether the perfect level is truly perfect in such a game, or an approximation."""
    return players == 1 or (players == 2 and not final_round)


def storm_chance(dice_count: int) -> "tuple[int, int]":
    """How many of the rolls of that many dice are thunderstorms: (storms, rolls)."""
    check("the number of dice", dice_count, 1, 6)
    return _STORMS[dice_count - 1], 6**dice_count


class Opponent:
    """Easy tosses a coin, medium has a rule of thumb, and perfect solves the turn.

    One of these can play any number of seats. `rows` are for its Plan.
    """

    def __init__(self, level: str, random_bytes: RandomBytes, rows: "Sequence[Any]" = ()) -> None:
        if level not in LEVELS:
            raise ValueError(f"the level is easy, medium or perfect, not {level!r}")
        self.level = level
        self.choice: Choice | None = None
        self._random_bytes, self._rows = random_bytes, rows
        self._plan: Any = None
        self._planned_for: object = None

    def think(
        self,
        roll: "Iterable[int]",
        turn: int,
        seat: int,
        scores: "Sequence[int]",
        target: int,
        final_round: bool,
        turns_left: "int | None",
    ) -> "Iterator[None]":
        """Decide in short slices, and leave `(kept, bank)` in `choice`, which is None till then.

        `turn` is the total at stake before this roll. `turns_left` is None until someone reaches
        the target, and then is how many seats after this one still have a last turn.
        A thunderstorm gives `((), False)`. It may be abandoned after any slice.
        """
        self.choice = None
        roll = tuple(roll)
        _check_position(len(roll), turn, seat, scores, target, turns_left)
        yield
        # Banking this much reaches the target or, on a last turn, passes the leader.
        goal = (target if turns_left is None else max(scores) + 1) - scores[seat]
        if self.level != "perfect":
            kept = best_keep(roll)
            yield
            stake, left = turn + score(kept), len(roll) - len(kept) or 6
            self.choice = kept, bool(kept) and self._banks(stake, left, goal, turns_left)
            return
        options = richest_keeps(roll)
        if not options:
            self.choice = (), False
            return
        yield
        rivals = [scores[(seat + step) % len(scores)] for step in range(1, len(scores))]
        # A leader far out of sight is chased in the same way as one who is only just in sight.
        head_start = max(0, goal - MOST_LEAD - turn // 50 * 50)
        mine, goal = scores[seat] + head_start, goal - head_start
        chasers = rivals[:turns_left] if final_round or turns_left else []
        # With last turns to come a bigger lead is safer, so look 30 to 49 points further.
        last = (max(goal, turn) + 49) // 20 * 20 if chasers else goal
        position = mine, rivals, target, turns_left, last
        if self._plan is None or position != self._planned_for:
            self._plan = None  # frees the last turn's plan first
            from rules.plan import Plan  # noqa: PLC0415 - the other levels need neither of these

            yield
            from rules import strategy  # noqa: PLC0415

            yield
            if turns_left is not None:
                banking = strategy.filled(0, goal)
            elif not rivals:
                banking = strategy.alone(goal)
            elif len(rivals) == 1 and not chasers:
                banking = strategy.duel_banking(goal, target - rivals[0])
            else:
                extra = strategy.FINAL_ROUND_LENGTH if chasers else 0
                banking = yield from strategy.race(goal, [target - each for each in rivals], extra)
            if chasers or turns_left is not None:
                leads = [mine + goal - each for each in chasers]
                ahead = yield from strategy.holding_on(leads, last - goal + 1)
                banking = banking[:goal] + ahead
            yield
            self._plan, self._planned_for = Plan(banking, self._rows), position
            yield
        plan = self._plan
        yield from plan.solve(turn)
        self.choice = plan.choose(options, len(roll), turn)

    def _banks(self, stake: int, dice: int, goal: int, turns_left: "int | None") -> bool:
        """The lower levels always bank on reaching the goal, and never bank a sure loss."""
        if stake >= goal or turns_left is not None:
            return stake >= goal
        if self.level == "easy":
            return below(2, self._random_bytes) == 0
        return stake >= ENOUGH[dice - 1]


def _check_position(
    dice: int, turn: int, seat: int, scores: "Sequence[int]", target: int, turns_left: "int | None"
) -> None:
    check("the number of dice", dice, 1, 6)
    check("turn", turn, 0)
    check("the number of players", len(scores), 1, 6)
    check("seat", seat, 0, len(scores) - 1)
    check("target", target, 1, MOST_NEED)
    for each in scores:
        check("a score", each, 0, target - 1 if turns_left is None else None)
    if turns_left is not None:
        check("turns_left", turns_left, 0, len(scores) - 2)
