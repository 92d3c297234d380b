import csv

import pytest

from rules import dice, scoring
from tests.support import players
from trials import onlooker

with onlooker.CHART.open() as file:
    ROWS = list(csv.DictReader(file))


def read(letters):
    return tuple(dice.LETTERS.index(letter) for letter in letters)


def test_scoring_agrees_with_every_row_of_the_table():
    assert len(ROWS) == 923
    for row in ROWS:
        roll = read(row["dice"])
        keeps, working = scoring.keeps(roll[::-1]), scoring.working(roll)
        assert keeps == onlooker.keeps(roll) and len(keeps) == int(row["legal_keeps"]), row
        assert max(keeps.values(), default=0) == int(row["best"]), row
        assert scoring.best_keep(roll) == (players.best_keep(roll) if keeps else ()), row
        assert scoring.score(roll[::-1]) == int(row["all_kept"]), row
        assert sum(points for _, points, _ in working) == int(row["all_kept"]), row
        assert not working or sorted(die for *_, part in working for die in part) == [*roll], row


@pytest.mark.parametrize(
    ("kept", "names"),
    [
        ("ROYYGB", ["Short arc", "Short arc"]),
        ("RRRRRR", ["Wide band", "Rainbow end"]),
        ("OOOOOO", ["Small band", "Small band"]),
        ("RRR", ["Rainbow end"] * 3),
        ("RYB", ["Primaries"]),
        ("BPR", []),
    ],
)
def test_rulings(kept, names):
    assert [name for name, _, _ in scoring.working(read(kept))] == names


@pytest.mark.parametrize("call", [scoring.score, scoring.keeps, scoring.best_keep, scoring.working])
@pytest.mark.parametrize("bad", [[6], [-1], ["R"], [1.0], [None], [0] * 7])
def test_impossible_dice_are_refused(call, bad):
    with pytest.raises(ValueError, match="die|dice"):
        call(bad)


def test_no_dice_score_nothing():
    assert (scoring.score([]), scoring.keeps([]), scoring.best_keep([])) == (0, {}, ())
