import contextlib
import random
from itertools import combinations

import pytest

from rules import IllegalMove, seats, sums
from rules.roll_a_rainbow import (
    CHOOSING,
    OVER,
    READY,
    SHEET_TURNS,
    THUNDERSTORM,
    Game,
    unpack,
)
from tests.support.loaded_dice import loaded
from tests.support.players import best_keep
from trials.onlooker import keeps

STORM = "OOYYBB"
WORTH = {0: STORM, 2: "ROOGGB", 5: "OOOGGB", 10: "OOOOGG", 15: "OOOOOG", 20: "ROYGBP"}
EVERY_SET_OF_PLACES = [list(kept) for size in range(7) for kept in combinations(range(6), size)]


def started(players=2, **options):
    """With seat 0 to play."""
    game = Game(players, **options)
    for seat in range(players if players > 1 else 0):
        game.roll(loaded(WORTH[0 if seat else 20]))
    return game


def take_turns(game, *points):
    for each in points:
        game.roll(loaded(WORTH[each]))
        game.bank(game.best_keep()) if each else game.pass_turn()
    return game


def rolled(letters, game=None):
    game = game or started()
    game.roll(loaded(letters))
    return game


def move_at_random(game, chance):
    if game.phase == THUNDERSTORM:
        game.pass_turn()
    elif game.phase == CHOOSING:
        kept = game.places_of(chance.choice(list(keeps(tuple(game.faces(game.places))))))
        game.bank(kept) if chance.random() < 0.5 else game.roll(chance.randbytes, kept)
    else:
        game.roll(chance.randbytes)


def positions(seed):
    chance = random.Random(seed)
    roles = chance.choices(seats.ROLES, k=6)
    game = Game(seed % 6 + 1, chance.choice((10, 50)), 10 ** (seed % 3), seed % 4 < 2, roles)
    yield game
    while game.phase != OVER:
        move_at_random(game, chance)
        yield game


def test_only_tied_leaders_roll_again_even_if_they_then_do_worse_than_the_others_did():
    game, order = Game(4), []
    for points in (10, 15, 5, 15, 0, 0, 0, 2):
        order.append(game.seat)
        game.roll(loaded(WORTH[points]))
    assert order == [0, 1, 2, 3, 1, 3, 1, 3]
    assert (game.phase, game.seat) == (READY, 3)


def test_kept_dice_leave_the_table_and_their_points_wait_to_be_banked():
    game = rolled("GOOGOB")
    game.roll(loaded("PYG"), [1, 2, 4])
    assert (game.dice, game.at_stake, game.scores) == ([5, None, None, 2, None, 3], 5, [0, 0])
    game.bank([0])
    assert (game.scores, game.seat, game.at_stake, game.phase) == ([7, 0], 1, 0, READY)


def test_a_thunderstorm_takes_the_turns_total_and_earlier_dice_never_join_a_combination():
    game = rolled("OOOGGB", take_turns(started(), 10, 0))
    game.roll(loaded("OOB"), [0, 1, 2])
    assert game.phase == THUNDERSTORM
    game.pass_turn()
    assert (game.scores, game.seat, game.at_stake) == ([10, 0], 1, 0)


def test_a_game_accepts_exactly_the_legal_keeps_and_preselects_the_best():
    chance = random.Random(1)
    rulings = map(loaded, ("ROYYGB", "RRRRRR", "OOOOOO", "RRRGGB", "BPRGGY"))
    for random_bytes in (*rulings, *[chance.randbytes] * 60):
        game = started()
        game.roll(random_bytes)
        roll, record = tuple(game.dice), game.pack()
        if keeps(roll):
            assert tuple(sorted(game.faces(game.best_keep()))) == best_keep(roll)
        for kept in EVERY_SET_OF_PLACES:
            game = unpack(record)
            with contextlib.suppress(IllegalMove):
                game.bank(kept)
            assert game.scores[0] == keeps(roll).get(tuple(sorted(roll[at] for at in kept)), 0)


def test_points_win_only_once_banked():
    game = rolled("ROYGBP", take_turns(started(), 20, 0, 10, 0))
    assert (game.winner, game.banking_wins(20), game.banking_wins(19)) == (None, True, False)
    game.bank(game.best_keep())
    assert (game.winner, game.phase) == (0, OVER)


@pytest.mark.parametrize(
    ("last_turns", "winner"), [((0, 0), 1), ((20, 0), 1), ((0, 15), 0), ((20, 10), 1)]
)
def test_the_final_round_gives_the_others_one_turn_and_a_tie_to_the_first(last_turns, winner):
    game = take_turns(started(3, target=20, final_round=True), 10, 20)
    for left, points in zip((1, 0), last_turns, strict=True):
        assert (game.winner, game.turns_left) == (None, left)
        take_turns(game, points)
    assert game.winner == winner


def test_a_tie_above_the_first_to_finish_goes_to_whoever_reached_it_first():
    game = take_turns(started(3, target=15, final_round=True), 15, 20, 20)
    assert game.winner == 1


def test_in_a_final_round_banking_wins_only_for_the_last_player_and_not_on_a_tie():
    game = rolled("ROYGBP", started(3, target=15, final_round=True))
    assert not game.banking_wins(20)
    game.bank([0, 1, 2, 3, 4])
    assert not game.banking_wins(20)
    take_turns(game, 0)
    assert (game.banking_wins(15), game.banking_wins(16)) == (False, True)


def test_the_scoresheet_has_the_latest_turns():
    game = take_turns(started(target=255), *[2, 0] * 20, 5)
    assert [game.banked(20, 0), game.banked(20, 1), game.banked(19, 1)] == [5, None, 0]
    sheet = [game.banked(round_, seat) for round_ in range(30) for seat in (0, 1)]
    assert len(sheet) - sheet.count(None) == SHEET_TURNS


def after_a_keep():
    game = rolled("OOOGGB")
    game.roll(loaded("RGG"), [0, 1, 2])
    return game


@pytest.mark.parametrize(
    ("position", "kept", "cause"),
    [
        (Game, [0], "roll the dice first"),
        (started, [0], "roll the dice first"),
        (after_a_keep, [], "at least one"),
        (after_a_keep, [3, 4], "must score"),
        (after_a_keep, [0], "from this roll"),
        (after_a_keep, [3, 3], "only once"),
        (after_a_keep, [-3], "from this roll"),
        (after_a_keep, [6], "from this roll"),
        (lambda: rolled(STORM), [0], "thunderstorm"),
        (lambda: take_turns(started(target=10), 10), [], "over"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(position, kept, cause):
    game = position()
    before = game.pack()
    for move in (lambda: game.bank(kept), lambda: game.roll(loaded(), kept)):
        with pytest.raises(IllegalMove, match=cause):
            move()
    if game.phase != THUNDERSTORM:
        with pytest.raises(IllegalMove):
            game.pass_turn()
    assert game.pack() == before


@pytest.mark.parametrize(
    "options",
    [
        {"players": 0},
        {"players": 7},
        {"players": 2.0},
        {"target": 0},
        {"target": 256},
        {"target": 50.0},
        {"times": 1000},
        {"times": 10.0},
        {"roles": ["dog"]},
    ],
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(ValueError, match="not "):
        Game(**options)


@pytest.mark.parametrize("seed", range(12))
def test_every_position_survives_packing(seed):
    for game in positions(seed):
        copy = unpack(game.pack())
        assert vars(copy) | vars(copy.roll_off) | {"roll_off": None} == (
            vars(game) | vars(game.roll_off) | {"roll_off": None}
        )


def test_a_changed_record_is_refused_or_else_plays_to_a_proper_end():
    chance, opened = random.Random(1), 0
    records = [game.pack() for seed in range(8) for game in positions(seed)]
    for _ in range(2500):
        record = bytearray(chance.choice(records))
        for _ in range(chance.choice((1, 2))):
            record[chance.randrange(46)] = chance.choice((0, 1, 2, 3, 4, 5, 6, 63, 255))
        try:
            game = unpack(bytes(record))
        except ValueError:
            continue
        opened += 1
        for _ in range(8):
            if game.phase == OVER:
                assert game.scores[game.winner] == max(game.scores) >= game.target
                break
            assert game.final_round or max(game.scores) < game.target
            move_at_random(game, chance)
            game = unpack(game.pack())
    assert opened > 300


def test_seats_without_a_role_have_the_device_add():
    assert seats.fill(["easy"], 3) == ["easy", "device", "device"]
    assert seats.fill(["child", "digits", "easy"], 2) == ["child", "digits"]
    assert [role for role in seats.ROLES if seats.adds(role)] == ["child", "digits"]


@pytest.mark.parametrize("step", [1, 2, 100])
def test_three_answers_hold_the_right_one_once_in_any_place_and_none_is_nought(step):
    chance = random.Random(1)
    for right in range(step, 8 * step, step):
        offers = [sums.choices(right, step, chance.randbytes) for _ in range(40)]
        assert all(0 < low < middle < high for low, middle, high in offers)
        assert {offer.index(right) for offer in offers} == set(range(min(3, right // step)))


def test_counting_on_takes_the_tens_first():
    assert sums.jumps(23) == [10, 10, 1, 1, 1]
