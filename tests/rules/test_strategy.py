from array import array
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
import pytest

from desktop import solver
from desktop.cli import main
from desktop.solver import advice, table
from rules import strategy_table
from rules.plan import Plan
from rules.scoring import MOST_KEEPS, best_keep, keeps, richest_keeps
from rules.strategy import advise, duel_banking, weigh
from rules.strategy_table import CERTAIN, MOST_NEED, duel_wins

ROLLS = [roll for dice in range(1, 7) for roll in combinations_with_replacement(range(6), dice)]
STORED = np.array([duel_wins(need + 1, MOST_NEED) for need in range(MOST_NEED)]) / CERTAIN
SHIPPED = Path(strategy_table.__file__).with_name(table.NAME).read_bytes()


@pytest.fixture(scope="module")
def wins():
    return solver.duel(50)


def test_the_first_players_edge(wins):
    assert wins[49, 49] == pytest.approx(0.58857, abs=5e-6)
    storm = 180 / 46656
    assert wins[0, 0] == pytest.approx(1 / (1 + storm))  # whoever first scores at all wins


def test_the_table_is_the_rounded_solution(wins):
    assert np.abs(STORED[:50, :50] - wins).max() <= 0.5 / CERTAIN
    one_turn_further = solver.rolling(solver.duel_banking(STORED))[0, 5]
    assert np.abs(one_turn_further - STORED).max() <= 1 / CERTAIN


def test_each_list_is_read_from_its_own_place():
    for dice in range(1, 7):
        assert tuple(strategy_table.offers(dice)) == sum(table.tree(dice), ())
    turns = np.array(strategy_table.turns_alone(MOST_NEED)) / strategy_table.ONE_TURN
    assert turns == pytest.approx([0, *solver.solo(MOST_NEED)], abs=0.001)
    holds = np.array(strategy_table.lead_holds()) / CERTAIN
    assert holds == pytest.approx(1 - solver.reach(len(holds)), abs=0.001)


def test_richest_keeps_agree_with_the_scoring():
    for roll in ROLLS:
        ranked = sorted(keeps(roll).items(), key=lambda keep: (-keep[1], keep[0]), reverse=True)
        by_size = {len(kept): (kept, points) for kept, points in ranked}
        assert richest_keeps(roll) == dict(by_size.values())


def test_plans_give_almost_nothing_away(wins):
    assert max(advice.duel_losses(wins, range(1, 51, 7))) < 0.0002
    assert max(advice.solo_losses(30)) < 0.001


def test_a_plan_works_in_the_rows_that_it_is_lent_whatever_they_held():
    rows = [array("h", [999] * size) for size in [60] * 6 + [MOST_KEEPS]]
    lent, own = Plan(duel_banking(50, 30), rows), Plan(duel_banking(50, 30))
    assert list(lent.solve(0)) == list(own.solve(0))
    assert [row[2:51] for row in rows[:6]] == [row[2:] for row in own.worth]
    assert 999 not in rows[6]


def test_a_plan_for_the_wrong_rival_gives_plenty_away(wins):
    banking = solver.duel_banking(wins)[:, 49, 49]
    plan = Plan(duel_banking(50, 5))
    assert advice.most_given_away(plan, banking, solver.rolling(banking)) > 0.01


@pytest.mark.parametrize("turn, need, rival_need", [(0, 22, 50), (31, 50, 9), (12, 30, 30)])
def test_advice_is_the_best_of_every_legal_keep(wins, turn, need, rival_need):
    banking = solver.duel_banking(wins)[: need + 1, need - 1, rival_need - 1]
    rolling = solver.rolling(banking)

    def worth(roll, kept, bank):
        stake = turn + keeps(roll)[kept]
        if stake >= need:
            return 1 if bank else 0
        return banking[stake] if bank else rolling[stake, (len(roll) - len(kept) or 6) - 1]

    for roll in filter(keeps, ROLLS):
        best = max(worth(roll, kept, bank) for kept in keeps(roll) for bank in (False, True))
        kept, bank, chance = weigh(roll, turn, need, rival_need)
        assert worth(roll, kept, bank) > best - 0.0002
        assert chance / CERTAIN == pytest.approx(best, abs=0.0003)


def test_a_win_is_banked_with_the_preselected_keep():
    for roll in filter(keeps, ROLLS):
        assert advise(roll, 0, 2, 1) == (best_keep(roll), True)
    assert advise([0], 10**9, 100, 100) == ((0,), True)


def test_dice_come_in_any_order_and_container():
    for roll in [4, 2, 0, 3, 2, 1], array("b", [0, 1, 2, 2, 3, 4]), iter((2, 2, 1, 0, 4, 3)):
        assert advise(roll, 0, 50, 50) == ((0, 1, 2, 2, 3, 4), False)


@pytest.mark.parametrize(
    "position, cause",
    [
        (([6], 0, 50, 50), "a die"),
        (([0] * 7, 0, 50, 50), "six dice"),
        (([], 0, 50, 50), "number of dice"),
        (([0], -1, 50, 50), "turn"),
        (([0], 1.5, 50, 50), "turn"),
        (([0], 0, 0, 50), "need"),
        (([0], 0, 101, 50), "need"),
        (([0], 0, 50, 0), "rival_need"),
        (([0], 0, 50, 101), "rival_need"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        advise(*position)


@pytest.mark.parametrize(
    "words, expected",
    [
        ("ROYYGB", ["Keep R O Y Y G B for 10", "Roll 6 dice", "0.4%", "perfectly: 66.7%"]),
        ("red yellow --stake 30", ["Bank, for a score of 32", "1 die: 66.7%"]),
        ("RY --stake 30 --rival 49", ["Roll 1 die"]),
        ("RP --stake 6 --score 15 --target 25", ["Bank, and you win with 25"]),
        ("OO --stake 9", ["Thunderstorm", "9 at stake is lost", "41.1%"]),
    ],
)
def test_the_advise_command(capsys, words, expected):
    assert main(["advise", *words.split()]) == 0
    printed = capsys.readouterr().out
    assert [part for part in expected if part not in printed] == []


@pytest.mark.parametrize(
    "words, cause",
    [
        ("RXQ", "not a die"),
        ("R --target 500", "divide"),
        ("R --stake -1", "--stake cannot be negative"),
        ("R --rival 50", "--rival 50 has already reached"),
    ],
)
def test_the_advise_command_names_a_slip(capsys, words, cause):
    assert main(["advise", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_the_solve_command_writes_the_table(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(solver, "duel", lambda size: STORED)  # solving takes ten seconds
    assert main(["solve", str(tmp_path)]) == 0
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {table.NAME: SHIPPED}
    assert main(["solve", str(tmp_path / table.NAME)]) == 2
    assert "cannot write" in capsys.readouterr().err
