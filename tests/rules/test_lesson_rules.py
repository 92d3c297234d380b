"""Every question has one right answer, worked out here by other means, and it can be entered."""

import importlib
from collections import Counter
from functools import cache

import pytest

from rules.dice import LETTERS
from rules.lessons import Progress, Question, chance_from, deal, number_race, unpack
from tests.support import guessers
from tests.support.pupil import DIGITS, EVERY_LEVEL, LEVELS, NUMBER_CARDS

PAINT = {frozenset("RY"): "O", frozenset("YB"): "G", frozenset("RB"): "P"}
ELSEWHERE = ("count", "number_line", "multiply", "divide")  # below, and in test_blanks.py


def sets(name, level, count=150):
    rules = importlib.import_module("rules.lessons." + name)
    assert len(rules.LEVELS) == LEVELS[name]
    return [[*rules.questions(level, chance_from(seed * 104729))] for seed in range(count)]


def is_right(name, level, given, part, answer):
    if name == "quick_look":
        seen = [LETTERS[face] for face in given if face < 6]
        return answer == (len(seen), seen.count("Y"), seen.count("B"))[part]
    if name == "make_ten":
        return given[0] + answer == (5, 10, 10, 20)[level - 1]
    if name == "which_is_more":
        return (given[0] > given[1], given[0] == given[1], given[0] < given[1])[answer]
    if name in ("number_race", "add", "trade"):
        return answer - given[1] == given[0]
    if name == "take_away":
        return answer + given[1] == given[0]
    if name == "stories":
        start, change, result, asked = given
        told = (answer + change == result, answer == abs(result - start), answer - change == start)
        return told[asked] and start + change == result
    if name == "build_number":
        return answer == given[0]
    if name == "mix_colours":
        shown, chosen = [LETTERS[colour] for colour in given], LETTERS[answer]
        if level == 2:
            return shown[0] in ("RYB", "OGP")[answer]
        first, second, mixed = (*shown[:2], chosen) if level == 1 else (shown[0], chosen, shown[2])
        return PAINT.get(frozenset((first, second))) == mixed
    bars = Counter(given[1:])
    tallest = max(bars.values())
    return (bars[answer] == tallest, answer == bars[given[0]], bars[given[0]] + answer == tallest)[
        level - 1
    ]


def enterable(name, level, right):
    places = DIGITS.get(name, {}).get(level)
    if places:  # 0 is left out: Roll does not hand in digits that nobody has touched
        return range(max(1, right - 10), min(10**places, right + 10))
    if name == "which_is_more":
        return (0, 2) if level == 1 else (0, 1, 2)
    if name == "mix_colours":
        return ((1, 3, 5), (0, 1), (0, 2, 4))[level - 1]
    return range(6) if name == "tally" else range(max(1, right - 2), right + 3)


@pytest.mark.parametrize(
    ("name", "level"), [each for each in EVERY_LEVEL if each[0] not in ELSEWHERE]
)
def test_exactly_one_of_the_answers_on_offer_is_right(name, level):
    for questions in sets(name, level):
        assert len(questions) == 10
        for question in questions:
            for part, right in enumerate(question.answers):
                offered = enterable(name, level, right)
                found = [a for a in offered if is_right(name, level, question.given, part, a)]
                assert found == [right]


@pytest.mark.parametrize(
    ("level", "least", "most"), [(1, 1, 6), (2, 1, 6), (3, 5, 10), (4, 11, 20), (5, 7, 20)]
)
def test_counting_covers_its_range(level, least, most):
    numbers = {each.answers[0] for questions in sets("count", level) for each in questions}
    assert numbers == set(range(least, most + 1))


def test_a_race_of_ten_sixes_from_the_furthest_start_still_has_two_digits():
    for level in range(1, LEVELS["number_race"] + 1):
        assert number_race.questions(level, lambda limit: limit - 1)[-1].answers[0] < 100


def test_a_deal_has_everything_before_any_repeat_and_nothing_twice_running():
    for seed in range(200):
        dealt = deal(range(4), chance_from(seed))
        assert sorted(dealt[:4]) == sorted(dealt[4:8]) == [0, 1, 2, 3]
        assert all(a != b for a, b in zip(dealt, dealt[1:], strict=False))


@cache
def cards_dealt(name, level, first_seed=0, count=100):
    """The cards, the answer and what is given, for each part of that many sets."""
    rules, found = importlib.import_module("rules.lessons." + name), []
    for seed in range(first_seed, first_seed + count):
        progress = Progress(seed * 104729 % 2**24)
        for question in rules.questions(level, chance_from(progress.seed)):
            for answer in question.answers:
                found.append((rules.cards(level, question, progress), answer, question.given))
                progress.mark(question, answer)
    return found


@pytest.mark.parametrize(("name", "level"), NUMBER_CARDS)
def test_the_cards_ascend_and_neither_guessing_nor_learning_them_by_heart_pays(name, level):
    asked = [each[:2] for each in cards_dealt(name, level)]
    assert len(asked) >= 1000
    assert all(0 <= cards[0] < cards[1] < cards[2] and answer in cards for cards, answer in asked)
    assert {who: score for who, score in guessers.scores(asked).items() if score > 0.5} == {}
    studied = [each[:2] for each in cards_dealt(name, level, 100, 300)]
    assert guessers.learned_score(studied, asked) < 0.6


@pytest.mark.parametrize(("level", "whole"), [(1, 5), (2, 10)])
def test_make_ten_offers_the_part_shown_often_and_the_whole_and_the_sum_sometimes(level, whole):
    dealt = [(cards, given[0]) for cards, _, given in cards_dealt("make_ten", level)]
    assert sum(part in cards for cards, part in dealt if part * 2 != whole) > 333
    assert sum(whole in cards for cards, _ in dealt) > 30
    assert sum(part + whole in cards for cards, part in dealt) > 30


@pytest.mark.parametrize(
    ("name", "level", "mistake"),
    [
        ("add", 1, lambda given: max(given[:2])),  # one part
        ("add", 4, lambda given: 10),  # stopping at the full frame
        ("take_away", 2, lambda given: given[1]),  # how many went
        ("take_away", 3, lambda given: given[0]),  # how many there were
        ("stories", 4, lambda given: given[2]),  # the number at the end
        ("stories", 6, lambda given: given[2] + given[1]),  # going on instead of undoing
        ("trade", 1, lambda given: sum(given) - 10),  # the new ten is lost
    ],
)
def test_a_mistake_that_children_make_is_often_on_a_card(name, level, mistake):
    dealt = cards_dealt(name, level)
    assert sum(mistake(given) in set(cards) - {answer} for cards, answer, given in dealt) > 100


def test_the_dice_of_the_race_and_the_tally_are_fair():
    race = [each.given[1] - 1 for questions in sets("number_race", 2, 900) for each in questions]
    winners = [each.answers[0] for questions in sets("tally", 1, 300) for each in questions]
    for faces in (race, winners):
        expected = len(faces) / 6
        chi_squared = sum((faces.count(face) - expected) ** 2 / expected for face in range(6))
        assert chi_squared < 20.5  # five degrees of freedom, p = 0.001


def test_each_question_is_reported_once_however_many_parts_and_misses():
    progress, question = Progress(1), Question((), 3, 1)
    reports = [progress.mark(question, answer) for answer in (3, 1, 3, 9, 9, 9, 1, 3, 1)]
    assert reports == [None, True, None, False, None, None, None, None, True]
    again = unpack(progress.pack())
    assert (again.done, again.slips, again.seed) == (3, 0b010, 1)


def test_a_deal_looks_only_at_what_it_deals():
    dealt = deal(range(10**12), chance_from(1))  # a list of these would not fit any heap
    assert len(set(dealt)) == 10
