"""The fast-forward against what throwing every round would give."""

import random
from collections import Counter, defaultdict
from itertools import product
from math import sqrt

import numpy as np

from rules.fast_forward import FastForward

# Counted from the dice, so that a slip in the fast-forward's own odds would show.
_LEADS = [a + b - c - d for a, b, c, d in product(range(6), repeat=4)]
TIE = _LEADS.count(0) / len(_LEADS)
WIN = (1 - TIE) / 2


def play(start, target, tie, games):
    """The ending of each: red, green and rounds."""
    rng = random.Random(f"{start} {target} {tie}")
    ends = []
    for _ in range(games):
        game = FastForward(*start, target, tie, rng.randbytes)
        for _ in game.run():
            pass
        ends.append((game.red, game.green, game.rounds))
    return ends


def exact_ends(start, target, tie):
    """The chance of every ending, by following each round."""
    ends = {}
    playing, rounds = {start: 1.0}, 0
    while sum(playing.values()) > 1e-15:
        after = defaultdict(float)
        for (red, green), chance in playing.items():
            if max(red, green) >= target and red != green:
                ends[red, green, rounds] = chance
            else:
                after[red + 2, green] += chance * WIN
                after[red, green + 2] += chance * WIN
                after[red + tie, green + tie] += chance * TIE
        playing, rounds = after, rounds + 1
    return ends


def misfit(seen, chances):
    """Pearson's χ² as a standard normal score. Rare outcomes are pooled, impossible ones fail."""
    counts = Counter(seen)
    if not counts.keys() <= chances.keys():
        return float("inf")
    cells = [(counts[each], p * len(seen)) for each, p in chances.items() if p * len(seen) >= 10]
    rest = len(seen) - sum(got for got, _ in cells), len(seen) - sum(due for _, due in cells)
    if rest[1] > 1e-6:
        cells.append(rest)
    freedom = len(cells) - 1
    ratio = sum((got - due) ** 2 / due for got, due in cells) / freedom
    return (ratio ** (1 / 3) - 1 + 2 / (9 * freedom)) / sqrt(2 / (9 * freedom))  # Wilson-Hilferty


def reference_ends(target, tie, games):
    """The same game from NumPy's multinomial sampler."""
    rng = np.random.default_rng(tie)
    red, green, rounds = np.zeros((3, games), dtype=np.int64)
    while (playing := (np.maximum(red, green) < target) | (red == green)).any():
        block = np.maximum((target - np.maximum(red, green)) // 2, 1) * playing
        reds, greens, ties = rng.multinomial(block, [WIN, WIN, TIE]).T
        red += 2 * reds + tie * ties
        green += 2 * greens + tie * ties
        rounds += block
    return list(zip(red.tolist(), green.tolist(), rounds.tolist(), strict=True))
