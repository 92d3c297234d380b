"""Sums up some solved turns, to show that two machines get the very same numbers."""

from rules.plan import Plan
from rules.strategy import duel_banking


def fingerprint() -> int:
    total = 0
    for need, rival_need in (100, 3), (50, 50), (23, 100):
        plan = Plan(duel_banking(need, rival_need))
        list(plan.solve(0))
        for row in plan.worth:
            for worth in row:
                total = (total * 31 + worth) % 16777213
    return total
