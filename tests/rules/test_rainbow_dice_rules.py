import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import IllegalMove, dice, roll_a_rainbow, seats
from rules.rainbow_dice import (
    COIN,
    COLOUR_CHOICES,
    COLOUR_THROW,
    COLOURS_WON,
    FACES,
    FULL,
    GREEN,
    JUNIOR,
    LENGTHS,
    OVER,
    READY,
    RED,
    SHEET_LINES,
    THROWN,
    Game,
    show_points,
    unpack,
)
from tests.support.loaded_dice import loaded

RED_WINS, GREEN_WINS, TIE = (6, 5, 1, 2), (1, 1, 1, 2), (3, 4, 6, 1)


def throw(game, *counts):
    game.throw(loaded(*(count - 1 for count in counts)))
    return game


def play(game, *rounds):
    for counts in rounds:
        throw(game, *counts).award()
    return game


def move(game, chance):
    game.award() if game.phase == THROWN else game.throw(chance.randbytes)


def positions(seed):
    chance = random.Random(seed)
    names, roles = ["Zoë", "Bo"][: seed % 3], chance.choices(seats.ROLES, k=2)
    options = (FACES[seed % 3], COLOUR_CHOICES[seed // 2 % 3], names, "Sweep" * (seed % 2))
    game = Game(10, 1 + seed % 2, *options, seed % 4 < 2, roles)
    yield game
    while game.phase != OVER:
        move(game, chance)
        yield game


@pytest.mark.parametrize("tie", [1, 2])
def test_all_1296_throws(tie):
    ends = Counter(
        tuple(play(Game(tie=tie), counts).scores) for counts in product(range(1, 7), repeat=4)
    )
    assert ends == {(2, 0): 575, (0, 2): 575, (tie, tie): 146}


def test_the_defaults_and_the_lengths():
    assert (Game().target, Game().tie, Game().name_loser, Game().phase) == (20, 1, False, READY)
    assert LENGTHS == (10, 25, 100, 700_000, 1_000_000)
    assert [length for length in LENGTHS if Game(length).junior] == [JUNIOR]


def test_half_a_point_short_is_not_a_win():
    game = play(Game(2), GREEN_WINS, TIE)
    assert game.winner is None
    assert play(game, TIE).winner == GREEN


@pytest.mark.parametrize(("tie", "ties"), [(1, 2), (2, 1)])
def test_a_tie_that_takes_both_to_the_target_plays_on_until_one_leads(tie, ties):
    game = play(Game(2, tie), RED_WINS, GREEN_WINS, *[TIE] * ties)
    assert (game.scores, game.winner) == ([4, 4], None)
    assert play(game, TIE).winner is None
    assert play(game, GREEN_WINS).winner == GREEN


def test_the_higher_throw_takes_red_and_a_tie_is_thrown_again():
    game, throwers = Game(colour_choice="throw"), []
    for pair in ((3, 4), (5, 2), (1, 2), (2, 2)):
        assert game.phase == COLOUR_THROW
        throwers.append(game.thrower)
        throw(game, *pair)
    assert throwers == [0, 1, 0, 1]
    assert (game.phase, game.scores) == (COLOURS_WON, [0, 0])
    assert (game.seat(RED), game.seat(GREEN)) == (1, 0)


@pytest.mark.parametrize("side", [0, 1])
def test_the_coin_decides_only_who_throws_first(side):
    game = Game(colour_choice="coin")
    assert game.phase == COIN
    game.throw(loaded(side))
    assert game.thrower == side
    assert throw(throw(game, 1, 1), 6, 6).seat(RED) == 1 - side


@pytest.mark.parametrize(
    ("halves", "text"),
    [(0, "0"), (1, "½"), (3, "1½"), (1_999_999, "999,999½"), (2_000_000, "1,000,000")],
)
def test_points_are_written_with_halves(halves, text):
    assert show_points(halves) == text


def test_the_scoresheet_labels_a_fast_forward_and_keeps_the_latest_lines():
    game = play(Game(FULL), RED_WINS)
    game.skip(1_000_002, 1_000_000, 1_000_000)
    assert play(game, TIE).sheet() == [
        (1_000_002, 1, 7, 7),
        (1_000_001, 1_000_000, 0, 0),
        (1, 1, 11, 3),
    ]
    assert len(play(game, *[TIE] * 20).sheet()) == SHEET_LINES


@pytest.mark.parametrize(
    ("position", "attempt", "cause"),
    [
        (Game, Game.award, "throw the dice first"),
        (lambda: throw(Game(), *TIE), throw, "award"),
        (lambda: play(Game(1), RED_WINS), throw, "over"),
        (lambda: play(Game(1), RED_WINS), Game.award, "over|throw the dice"),
        (lambda: throw(Game(), *TIE), Game.swap_colours, "settled"),
        (lambda: play(Game(), TIE), Game.swap_colours, "settled"),
        (
            lambda: throw(throw(Game(colour_choice="throw"), 1, 1), 2, 2),
            Game.swap_colours,
            "settled",
        ),
        (lambda: throw(Game(), *TIE), lambda game: game.skip(2, 0, 1), "between rounds"),
        (Game, lambda game: game.skip(4, 0, 1), "cannot come"),
        (Game, lambda game: game.skip(2, 0, 2), "cannot come"),
        (Game, lambda game: game.skip(2, 2, 1), "cannot come"),  # a tie is half a point each
        (Game, lambda game: game.skip(40, 0, 20), "cannot come"),  # it ended at 20
        (lambda: Game(tie=2), lambda game: game.skip(1, 1, 1), "cannot come"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(position, attempt, cause):
    game = position()
    before = game.pack()
    with pytest.raises(IllegalMove, match=cause):
        attempt(game)
    assert game.pack() == before


@pytest.mark.parametrize(
    "options",
    [
        {"length": 0},
        {"length": FULL + 1},
        {"length": 10.0},
        {"tie": 0},
        {"tie": 1.0},
        {"faces": "cats"},
        {"colour_choice": "fight"},
        {"names": ["two\nlines"]},
        {"stake": "x" * 200},
        {"roles": ["dog"]},
    ],
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(ValueError):
        Game(**options)


@pytest.mark.parametrize("seed", range(12))
def test_every_position_survives_packing(seed):
    for game in positions(seed):
        assert vars(unpack(game.pack())) == vars(game)


@settings(derandomize=True, max_examples=100, database=None)
@pytest.mark.parametrize(
    ("reader", "least", "most"), [(unpack, 80, 90), (roll_a_rainbow.unpack, 117, 117)]
)
@given(data=st.data())
def test_either_game_refuses_arbitrary_bytes(reader, least, most, data):
    of_its_size = st.binary(min_size=least, max_size=most).map(b"\1".__add__)
    with pytest.raises(ValueError):
        reader(data.draw(st.binary(max_size=200) | of_its_size))


def test_a_changed_record_is_refused_or_else_has_a_possible_score():
    chance, opened = random.Random(1), 0
    records = [game.pack() for seed in range(6) for game in positions(seed)]
    for _ in range(4000):
        record = bytearray(chance.choice(records))
        record[chance.randrange(len(record))] = chance.choice((0, 1, 2, 3, 4, 5, 6, 63, 255))
        try:
            game = unpack(bytes(record))
        except ValueError:
            continue
        opened += 1
        assert game.phase != THROWN or all(game.dice)
        assert 2 * game.rounds <= sum(game.scores) <= 2 * game.rounds * game.tie
        if game.phase != OVER:
            move(game, chance)
            assert vars(unpack(game.pack())) == vars(game)
    assert opened > 300


def test_the_stored_sample_of_format_1_opens():
    game = unpack(
        bytes.fromhex(
            "01010201020004000103910160ae0a00a2860100a3860100a1860100b300000000a0860177000000"
            "0000000000000000000000000000000000000000000000000000000000000000000000005a6fc3ab"
            "0a426f0a5377656570"
        )
    )
    assert (game.target, game.tie, game.faces, game.name_loser) == (1_400_000, 1, "pictures", True)
    assert (game.names, game.stake, game.roles) == (["Zoë", "Bo"], "Sweep", ["digits", "device"])
    assert (game.phase, game.dice, game.seat(RED)) == (THROWN, [1, 1, 1, 2], 1)
    assert (game.scores, game.rounds) == ([100_003, 100_001], 100_002)
    assert game.sheet() == [(100_002, 1, 7, 7), (100_001, 100_000, 0, 0), (1, 1, 11, 3)]


@pytest.mark.parametrize("limit", [2, 3, 6])
def test_every_byte_that_is_not_thrown_away_favours_no_face(limit):
    faces = Counter()
    for byte in range(256):
        supply = [0, byte]
        face = dice.below(limit, lambda _, supply=supply: bytes([supply.pop()]))
        faces[face] += len(supply)  # nothing, if it needed a second byte
    assert faces == dict.fromkeys(range(limit), 256 // limit)
