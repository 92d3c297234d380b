import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop import solver
from desktop.solver import tournament
from rules.opponent import LEVELS, Opponent, is_exact, storm_chance
from rules.scoring import best_keep, keeps
from rules.strategy import advise

RED_YELLOW = (0, 2)  # 2 points, and one die left: as risky as it gets
RED = (0,)  # 2 points, and six fresh dice: as safe as it gets


def opponent(level="perfect"):
    return Opponent(level, random.Random(1).randbytes)


def decide(player, roll, turn, scores, seat=0, target=50, final_round=False, turns_left=None):
    for _ in player.think(roll, turn, seat, scores, target, final_round, turns_left):
        assert player.choice is None
    return player.choice


def test_storm_chances():
    for dice, storms in enumerate([4, 16, 48, 108, 180, 180], start=1):
        assert storm_chance(dice) == (storms, 6**dice) and solver.offers(dice)[()] == storms
    with pytest.raises(ValueError):
        storm_chance(0)


def test_which_games_are_exact():
    exact = [(n, final) for n in range(1, 7) for final in (False, True) if is_exact(n, final)]
    assert exact == [(1, False), (1, True), (2, False)]


def test_perfect_follows_the_advice_from_either_seat():
    rng, player = random.Random(2), opponent()
    for _ in range(60):
        scores, seat = [rng.randrange(100), rng.randrange(100)], rng.randrange(2)
        for turn in 20, 0, 9:
            roll = rng.choices(range(6), k=rng.randint(1, 6))
            expected = advise(roll, turn, 100 - scores[seat], 100 - scores[1 - seat])
            assert decide(player, roll, turn, scores, seat, 100) == expected


@st.composite
def positions(draw):
    target = draw(st.integers(10, 100))
    scores = draw(st.lists(st.integers(0, target - 1), min_size=1, max_size=6))
    seat = draw(st.integers(0, len(scores) - 1))
    final_round, turns_left = draw(st.booleans()), None
    if final_round and len(scores) > 1 and draw(st.booleans()):
        turns_left = draw(st.integers(0, len(scores) - 2))
        scores[(seat + turns_left + 1) % len(scores)] = target + draw(st.integers(0, 400))
    return scores, seat, target, final_round, turns_left


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.sampled_from(LEVELS),
    st.lists(st.integers(0, 5), min_size=1, max_size=6),
    st.integers(0, 60) | st.integers(0, 600),
    positions(),
)
def test_every_choice_is_legal_and_never_silly(level, roll, turn, position):
    scores, seat, target, final_round, turns_left = position
    kept, bank = decide(opponent(level), roll, turn, scores, *position[1:])
    if not keeps(roll):
        assert (kept, bank) == ((), False)
        return
    total = scores[seat] + turn + keeps(roll)[kept]
    most = scores[seat] + turn + max(keeps(roll).values())
    if turns_left is not None and total <= max(scores):
        assert not bank
    if (turns_left == 0 and most > max(scores)) or (not final_round and most >= target):
        assert (kept, bank) == (best_keep(roll), True)


def test_a_turn_is_solved_once_even_if_interrupted():
    player = opponent()

    def thinking(turn):
        return player.think(RED, turn, 0, [0, 0], 50, False, None)

    fresh = len(list(opponent().think(RED, 0, 0, [0, 0], 50, False, None)))
    abandoned = thinking(0)
    for _ in range(30):
        next(abandoned)
    assert len(list(thinking(0))) < fresh - 20
    assert player.choice == advise(RED, 0, 50, 50)
    assert len(list(thinking(10))) <= 2


@pytest.mark.parametrize("slices", range(1, 12))
def test_an_abandoned_thought_does_not_leak_into_the_next(slices):
    player = opponent()
    assert decide(player, RED_YELLOW, 30, [0, 0, 0]) == (RED, True)
    abandoned = player.think(RED_YELLOW, 30, 0, [0, 49, 49], 50, False, None)
    for _ in range(slices):
        next(abandoned)
    assert decide(player, RED_YELLOW, 30, [0, 49, 49]) == (RED, False)
    assert decide(player, RED_YELLOW, 30, [0, 0, 0]) == (RED, True)


def test_any_rival_about_to_win_calls_for_risks():
    for scores in [0, 49, 0, 0], [0, 0, 0, 49]:
        assert decide(opponent(), RED_YELLOW, 30, scores) == (RED, False)


def test_alone_it_banks_a_big_stake_and_rolls_safe_dice():
    for final_round in False, True:
        assert decide(opponent(), RED_YELLOW, 30, [0], final_round=final_round) == (RED, True)
        assert decide(opponent(), RED, 30, [0], final_round=final_round) == (RED, False)


def test_the_final_round_calls_for_a_lead():
    assert decide(opponent(), RED, 10, [40, 48]) == (RED, True)
    assert decide(opponent(), RED, 10, [40, 48], final_round=True) == (RED, False)
    assert decide(opponent(), RED_YELLOW, 40, [40, 48], final_round=True) == (RED, True)


def test_on_a_last_turn_only_those_still_to_play_are_feared():
    last = {"final_round": True, "turns_left": 1}
    assert decide(opponent(), RED_YELLOW, 10, [40, 49, 50, 0], **last) == (RED, False)
    assert decide(opponent(), RED_YELLOW, 10, [40, 0, 50, 49], **last) == (RED, True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_tie_with_the_leader_is_not_enough(level):
    last = {"final_round": True, "turns_left": 0}
    assert decide(opponent(level), RED_YELLOW, 10, [40, 52], **last) == (RED, False)
    assert decide(opponent(level), RED_YELLOW, 11, [40, 52], **last) == (RED, True)


@pytest.mark.parametrize("better, worse", [("medium", "easy"), ("perfect", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    assert tournament.share(better, worse, 2, False, 400) > 0.55


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"seat": 2}, "seat"),
        ({"target": 500}, "target"),
        ({"scores": [0, 50]}, "a score"),
        ({"scores": [0] * 7}, "players"),
        ({"turns_left": 1}, "turns_left"),
        ({"roll": [9]}, "a die"),
    ],
)
def test_impossible_positions_are_refused(change, cause):
    for level in LEVELS:
        with pytest.raises(ValueError, match=cause):
            decide(opponent(level), **{"roll": RED, "turn": 0, "scores": [0, 0]} | change)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, medium or perfect"):
        opponent("hard")
