"""What banking is worth in each kind of game. From that, a `Plan` works out the rest of the turn.

It is exact for one player, and for two without the final round. Otherwise it is an
approximation: each rival is weighed as if the two of you were alone, and the chances are combined.
"""

from array import array

from rules import check
from rules.plan import Plan
from rules.scoring import richest_keeps
from rules.strategy_table import CERTAIN, MOST_LEAD, MOST_NEED, duel_wins, lead_holds, turns_alone
from rules.type_names import TYPE_CHECKING, Choice, Dice, Generator, Iterable

if TYPE_CHECKING:
    Slices = Generator[None, None, array[int]]

# Until someone reaches the target, a game with the final round is much like a plain game that is
# this much longer: the closest fit to its solution for two players and a target of 50.
FINAL_ROUND_LENGTH = 43
_SURE = 4 * CERTAIN  # combined chances are small, so they get two more bits


def filled(worth: int, stakes: int) -> "array[int]":
    """An array, since a list this long may find no gap in the chip's heap."""
    return array("h", bytes(array("h", [worth])) * stakes)


def alone(need: int) -> "array[int]":
    """Fewer turns still to come are worth more."""
    worth, turns = filled(0, need + 1), turns_alone(need)
    for stake in range(need + 1):
        worth[stake] -= turns[need - stake]
    return worth


def duel_banking(need: int, rival_need: int) -> "array[int]":
    """The chance to beat one rival, out of CERTAIN, by banking 0, 1, ... `need` points."""
    chances, theirs = filled(CERTAIN, need + 1), duel_wins(rival_need, need)
    for stake in range(need):
        chances[stake] -= theirs[need - stake - 1]
    return chances


def race(need: int, rival_needs: "list[int]", extra: int = 0) -> "Slices":
    """The chance to be first, by banking 0 to `need` points, if the target is `extra` further."""
    chances = filled(0, need + 1)
    for rivals_before, rival_need in enumerate(rival_needs):
        further = min(extra, MOST_NEED - max(need, rival_need))
        duel = duel_banking(need + further, rival_need + further)
        yield
        for stake in range(need + 1):
            if rivals_before:  # the odds against beating all are the sum of the odds against each
                both = chances[stake] * duel[stake]
                either = chances[stake] + 4 * duel[stake] - both // CERTAIN
                chances[stake] = 4 * both // (either or 1)
            else:
                chances[stake] = 4 * duel[stake]
        yield
    return chances


def holding_on(leads: "list[int]", stakes: int) -> "Slices":
    """The chance that no last turn passes you, if 0, 1, 2, ... points join these leads."""
    holds = lead_holds()
    chances = filled(_SURE, stakes)
    for lead in leads:
        for stake in range(stakes):
            if not stake % 64:
                yield
            ahead = lead + stake
            held = holds[ahead if ahead < MOST_LEAD else MOST_LEAD] if ahead >= 0 else 0
            chances[stake] = chances[stake] * held // CERTAIN
    yield
    return chances


def weigh(roll: "Iterable[int]", turn: int, need: int, rival_need: int) -> "tuple[Dice, bool, int]":
    """`advise`, and then the chance to win by following the advice, out of CERTAIN."""
    roll = tuple(roll)
    options = richest_keeps(roll)
    check("the number of dice", len(roll), 1, 6)
    check("turn", turn, 0)
    check("need", need, 1, MOST_NEED)
    check("rival_need", rival_need, 1, MOST_NEED)
    banking = duel_banking(need, rival_need)
    if not options:
        return (), False, banking[0]
    plan = Plan(banking)
    for _ in plan.solve(turn):
        pass
    kept, bank = plan.choose(options, len(roll), turn)
    return kept, bank, plan.value(turn + options[kept], len(roll) - len(kept))


def advise(roll: "Iterable[int]", turn: int, need: int, rival_need: int) -> Choice:
    """The best keep in a two-player game, as a sorted tuple, and whether to bank after it.

    `turn` is the total at stake before this roll. Each need is the target minus a banked score,
    from 1 to 100. A thunderstorm gives `((), False)`, and impossible input raises ValueError.
    """
    return weigh(roll, turn, need, rival_need)[:2]
