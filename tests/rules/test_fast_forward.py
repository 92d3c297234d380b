import random
from collections import Counter
from fractions import Fraction
from math import comb, exp, lgamma, log
from statistics import fmean, stdev

import pytest

from rules import fast_forward
from rules.fast_forward import FastForward, binomial, byte_stream
from tests.support.distribution import exact_ends, misfit, play, reference_ends

MILLION = 2_000_000
ODDS = [(1, 1), (73, 575)]


def start(red=0, green=0, target=MILLION, tie=1, rounds=None, seed=0):
    return FastForward(red, green, target, tie, random.Random(seed).randbytes, rounds)


def states(game):
    return [(game.red, game.green, game.rounds) for _ in game.run()]


class Fork(Exception):
    """A random draw that the script does not cover. It carries each result and its chance."""


@pytest.mark.parametrize("hit, miss", ODDS)
@pytest.mark.parametrize("trials", [0, 1, 2, 9, 16])
def test_every_path_of_a_binomial_adds_up_to_the_exact_fractions(monkeypatch, trials, hit, miss):
    def draw(script, results):
        if not script:
            raise Fork(results)
        return script.pop(0)

    def below(limit, script):
        return draw(script, {number: Fraction(1, limit) for number in range(limit)})

    def happens(ways, out_of, script):
        assert 0 <= ways <= out_of
        return draw(script, {True: Fraction(ways, out_of), False: 1 - Fraction(ways, out_of)})

    def one_walk(*arguments):
        steps = walk(*arguments)
        walked.append(steps)
        return steps

    walk = fast_forward._walk
    for name, double in ("_below", below), ("_happens", happens), ("_walk", one_walk):
        monkeypatch.setattr(fast_forward, name, double)
    found, paths = Counter(), [([], Fraction(1))]
    while paths:
        (script, chance), walked = paths.pop(), []
        try:
            found[binomial(trials, hit, miss, script[:])] += chance
        except Fork as fork:
            if not walked:  # a fresh attempt has the same odds as the first
                paths += [([*script, to], chance * p) for to, p in fork.args[0].items() if p]
    assert {count: chance / found.total() for count, chance in found.items()} == {
        k: Fraction(comb(trials, k) * hit**k * miss ** (trials - k), (hit + miss) ** trials)
        for k in range(trials + 1)
    }


def test_the_draws_under_a_binomial_are_exact():
    pairs = [divmod(number, 256) for number in range(65536)]
    # 1 / 3 is 0.555... in hexadecimal: only the pair 55 55 needs a third digit.
    for third, wins in (0, 0x5556), (255, 0x5555):
        assert sum(fast_forward._happens(1, 3, iter((*pair, third))) for pair in pairs) == wins
    drawn = Counter(fast_forward._below(1296, iter((*pair, 0, 0))) for pair in pairs)
    assert drawn == dict.fromkeys(range(1296), 50) | {0: 50 + 65536 % 1296}  # redrawn as 0 0


@pytest.mark.parametrize("hit, miss", ODDS)
@pytest.mark.parametrize("trials", [40, 1001, fast_forward.LONGEST_BLOCK])
def test_big_binomials_fit(trials, hit, miss):
    def chance(k):
        ways = lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1)
        return exp(ways + k * log(hit) + (trials - k) * log(miss) - trials * log(hit + miss))

    stream = byte_stream(random.Random(trials).randbytes)
    seen = [binomial(trials, hit, miss, stream) for _ in range(20_000)]
    assert misfit(seen, {k: chance(k) for k in range(trials + 1)}) < 3


@pytest.mark.parametrize("tie", [1, 2])
@pytest.mark.parametrize("scores, target", [((0, 0), 4), ((3, 0), 41), ((20, 20), 20)])
def test_endings_fit_throwing_every_round(scores, target, tie):
    assert misfit(play(scores, target, tie, 6000), exact_ends(scores, target, tie)) < 3


def test_wrong_odds_would_not_fit(monkeypatch):
    monkeypatch.setattr(fast_forward, "TIES", 180)
    assert misfit(play((0, 0), 40, 2, 6000), exact_ends((0, 0), 40, 2)) > 3


@pytest.mark.parametrize("tie", [1, 2])
def test_a_million_has_the_right_length_and_spread(tie):
    ends = play((0, 0), MILLION, tie, 200)
    for red, green, _ in ends:
        assert red != green and min(red, green) <= MILLION + 10 and max(red, green) >= MILLION
    ours = [rounds for _, _, rounds in ends]
    theirs = [rounds for _, _, rounds in reference_ends(MILLION, tie, 4000)]
    assert fmean(ours) == pytest.approx(fmean(theirs), abs=4 * stdev(theirs) / 200**0.5)
    assert stdev(ours) == pytest.approx(stdev(theirs), rel=0.2)


def test_the_scores_race_and_always_add_up():
    seen = states(start())
    assert 50 < len(seen) < 120
    assert all(red + green == 2 * rounds for red, green, rounds in seen)


@pytest.mark.parametrize("rounds", [1, 7, 100, 10_000, 123_457])
def test_a_set_number_of_rounds(rounds):
    seen = states(start(rounds=rounds))
    assert seen[-1][2] == rounds
    assert len(seen) >= min(rounds, 20)


def test_a_set_number_of_rounds_stops_at_the_finish():
    for seed in range(200):
        *before, (red, green, _) = states(start(target=20, rounds=10_000, seed=seed))
        assert max(red, green) >= 20 and red != green
        assert all(max(red, green) < 20 or red == green for red, green, _ in before)


def test_nothing_is_played_once_it_is_over():
    assert states(start(red=20, green=18, target=20)) == states(start(rounds=0)) == []


def test_stopping_and_going_on_changes_nothing():
    game = start()
    for _ in range(10):
        next(game.run())
    assert states(game) == states(start())[10:]


@pytest.mark.parametrize(
    "change",
    [{"red": -1}, {"green": 0.5}, {"target": 0}, {"target": 10**12}, {"tie": 3}, {"rounds": -1}],
)
def test_impossible_games_are_refused(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        start(**change)
