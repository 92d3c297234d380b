"""Sums with a blank: those that the lessons deal, and those that a teacher types."""

import importlib
import random
from itertools import pairwise

import pytest

from rainbow.system.settings_file.questions import read
from rules.lessons import SET, chance_from
from rules.lessons.blanks import Blank
from tests.support.pupil import BLANKS, DIGITS, EVERY_LEVEL
from tests.support.sums_on_screen import is_true


@pytest.mark.parametrize(("lesson", "level"), [each for each in EVERY_LEVEL if each[0] in BLANKS])
def test_each_has_a_true_answer_that_can_be_entered_and_none_comes_twice_running(lesson, level):
    rules = importlib.import_module("rules.lessons." + lesson)
    for seed in range(100):
        dealt = list(rules.questions(level, chance_from(seed * 7919)))
        assert len(dealt) == SET and all(a.text != b.text for a, b in pairwise(dealt))
        for each in dealt:
            assert is_true(each.text.replace("?", str(each.answers[0])))
            assert 0 < each.answers[0] < 10 ** DIGITS[lesson].get(level, 3)


def test_a_sum_is_accepted_just_when_one_number_makes_it_true_and_its_hops_get_there():
    chance = random.Random(1)
    for _ in range(600):
        terms = [str(chance.choice((0, 1, 2, 3, 4, 6, 12, 25))) for _ in range(3)]
        terms[chance.randrange(3)] = "?"
        text = f"{terms[0]}{chance.choice('+-*/')}{terms[1]}={terms[2]}"
        answers = [each for each in range(630) if is_true(text.replace("?", str(each)))]
        if len(answers) != 1:
            with pytest.raises(ValueError):
                Blank(text)
            continue
        blank = Blank(text)
        assert blank.answers == (answers[0],) and len(blank.hops) <= 20
        assert {blank.start + sum(blank.hops), abs(sum(blank.hops))} <= {*blank.given}


@pytest.mark.parametrize(
    ("ways", "plain"),
    [
        ("6 + 6|6+6=|6 + 6 = ?|6+6?|6 + 6 = ___|What is 6 plus 6?|? = 6 + 6|6 + 6 = 12", "6+6=?"),
        ("1. 6 + 6|a) 6+6|6 + 6 = □|6 más 6|¿Cuánto es 6 + 6?|6\xa0+\xa06.|06+6", "6+6=?"),
        (
            "14 - ? = 9|14 – _ = 9|14−[ ]=9|14 - x = 9|9 = 14 - n|14 minus what is 9?",
            "14-?=9",
        ),
        ("3 x 4|3X4|3*4|3 × 4|3·4|3 times 4|3 por 4|3 groups of 4", "3*4=?"),
        ("x x 4 = 12|? x 4 = 12|( ) x 4 = 12", "?*4=12"),
        ("12 / 3|12÷3|12 : 3|12 divided by 3|12 entre 3", "12/3=?"),
        ("double 6|Double 6?|el doble de 6", "2*6=?"),
        ("half of 8|la mitad de 8", "8/2=?"),
        ("5 10 ? 20|5, 10, ?, 20|5,10,__,20|5 10 … 20", "5 10 ? 20"),
        ("20 18 16 ...|20, 18, 16, ?", "20 18 16 ?"),
        ("2 4 6 8 10 12 ? 16 18", "8 10 12 ? 16"),
        ("1000 - 1", "1000-1=?"),
    ],
)
def test_the_ways_that_a_teacher_types_one(ways, plain):
    for typed in ways.split("|") + [plain]:
        assert read(typed, 20) == ([plain], []), typed


@pytest.mark.parametrize("parting", [",", ", ", ";", "\n", "\r\n", ",\n\n"])
def test_a_list_keeps_its_sequences_whole(parting):
    typed = parting.join(["6 + 6", "5, 10, ?, 20", "2, 4, 6, ?", "6+6", "3 x 4", ""])
    assert read(typed, 20) == (["6+6=?", "5 10 ? 20", "2 4 6 ?", "3*4=?"], [])


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(each, "no single whole") for each in ("7/2", "3 - 5", "0 x ? = 0", "5 / 0", "50 x 20")],
        ("2 4 ? 16", "no single whole"),
        ("? + ? = 10", "one blank"),
        ("5 10 15", "one blank"),
        ("6 + 6 = 13", "not right"),
        ("99999 - 1", "too large"),
        *[(each, "not one sum") for each in ("2.5+1", "1 + 2 + 3", "apples", "7", "3²", "-2 + 5")],
    ],
)
def test_a_bad_one_is_refused_by_name_and_costs_only_itself(typed, reason):
    kept, [(named, why)] = read(f"1 + 1, {typed}, 2 + 2", 20)
    assert (kept, named) == (["1+1=?", "2+2=?"], typed) and reason in why


def test_the_limits():
    kept, [(named, _)] = read(", ".join(f"{n} + 1" for n in range(30)), 20)
    assert (len(kept), named) == (20, "20 + 1")
    assert read("1+1," * 9999, 20)[1][0][1] == "is too long"
