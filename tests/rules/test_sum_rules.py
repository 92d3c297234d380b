"""What is particular to Add, Take away, Stories, Trade and the race's snail."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from rules import IllegalMove
from rules.lessons import add, chance_from, number_race, stories, take_away, trade


def dealt(rules, level, sets=60):
    return [
        each for seed in range(sets) for each in rules.questions(level, chance_from(seed * 7919))
    ]


def trades_in(question):
    mat, made = trade.Mat(*question.given), 0
    while not mat.finished:
        made += bool(mat.due)
        mat.trade() if mat.due else mat.move(mat.next_column)
    return made


@pytest.mark.parametrize("rules", [add, take_away, stories, trade])
def test_the_teachers_sentence_is_short_and_true_with_the_answer_put_in(rules):
    for level in range(1, len(rules.LEVELS) + 1):
        for question in dealt(rules, level, 10):
            sentence = rules.sentence(question)
            left, right = sentence.replace("?", str(question.answers[0])).split("=")
            assert len(sentence) <= 9 and sentence.count("?") == 1
            assert sum(map(int, left.replace("-", "+-").split("+"))) == int(right) > 0


def test_whatever_is_done_with_the_fingers_fits_the_six_keys():
    assert max(each.answers[0] for each in dealt(add, 1)) == 6
    assert max(each.given[0] for each in dealt(take_away, 1)) == 6
    assert max(max(each.given[:3]) for each in dealt(stories, 1)) == 6
    for rules, level in ((add, 2), (add, 4), (take_away, 2), (take_away, 3), (trade, 1)):
        assert {each.given[1] for each in dealt(rules, level)} <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("level", [4, 5])
def test_the_last_levels_of_add_cross_ten(level):
    assert all(max(each.given[:2]) < 10 < each.answers[0] for each in dealt(add, level))


@pytest.mark.parametrize(
    ("level", "blanks"),
    [(2, {"+=?", "-=?"}), (3, {"-?="}), (4, {"+?=", "-?="}), (5, {"-=?"}), (6, {"?+=", "?-="})],
)
def test_stories_ask_for_each_part_of_arriving_and_of_leaving(level, blanks):
    told = [stories.sentence(each, level) for each in dealt(stories, level)]
    assert {"".join(c for c in each if not c.isdigit()) for each in told} == blanks


@pytest.mark.parametrize("level", [2, 3, 4, 5, 6])
def test_a_set_opens_with_a_trade_and_has_two_questions_without(level):
    for seed in range(30):
        made = [trades_in(each) for each in trade.questions(level, chance_from(seed * 7919))]
        assert made[0] and made.count(0) == 2 and max(made) == (2 if level > 4 else 1)


def test_the_columns_can_be_worked_in_any_order_and_never_hold_more_than_ten():
    chance = random.Random(1)
    sums = [each.given for level in range(1, 7) for each in dealt(trade, level, 20)]
    for first, change in [*sums, (302, -157), (300, -101), (100, -1), (199, 1)]:
        mat = trade.Mat(first, change)
        while not mat.finished:
            before = mat.value
            if mat.due:
                mat.trade()
                assert mat.value == before
            else:
                mat.move(chance.choice([at for at in range(3) if mat.to_move[at]]))
            assert min(mat.blocks) >= 0 and max(mat.blocks) <= 10
        assert mat.value == first + change and max(mat.blocks) < 10


def test_no_block_moves_while_a_trade_is_due_and_none_is_traded_for_nothing():
    empty, plain = trade.Mat(40, -17), trade.Mat(41, 17)
    for illegal in (
        lambda: empty.move(1),
        lambda: empty.move(2),
        lambda: plain.move(0),
        plain.trade,
    ):
        with pytest.raises(IllegalMove):
            illegal()
    assert (empty.blocks, plain.blocks) == ([0, 4, 0], [0, 4, 1])


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_frog_and_the_snail_win_about_as_often(level):
    leads = Counter()
    for seed in range(0, 600 * 7919, 7919):
        frog = sum(each.given[1] for each in number_race.questions(level, chance_from(seed)))
        snail = sum(number_race.snail_throws(level, chance_from(seed)))
        leads[(frog > snail) - (frog < snail)] += 1
    assert abs(leads[1] - leads[-1]) < 75 and leads[0] < 150  # three standard deviations


@pytest.mark.parametrize("level", range(1, len(trade.LEVELS) + 1))
def test_trade_never_asks_one_sum_twice_running(level):
    for seed in range(300):
        sums = [each.given for each in trade.questions(level, chance_from(seed))]
        assert all(one != other for one, other in pairwise(sums))
