"""The cards of You add, for the sums that come up in real games."""

import random
from itertools import islice

import pytest

from rules import dice, rainbow_dice, roll_a_rainbow, scoring, sums
from tests.support import guessers

QUESTIONS = 1000


def rainbow_sums(chance):
    while True:
        game = roll_a_rainbow.Game(1)
        game.roll(chance.randbytes)
        while game.winner is None:
            kept = game.best_keep()
            found = [points for _, points, _ in scoring.working(game.faces(kept))]
            parts = [game.at_stake] * bool(game.at_stake) + found
            if kept and len(parts) > 1:
                yield parts
            if not kept:
                game.pass_turn()
            elif chance.random() < 0.4:
                if game.scores[0]:
                    yield [game.scores[0], sum(parts)]
                game.bank(kept)
                kept = ()
            if game.winner is None:
                game.roll(chance.randbytes, kept)


def dice_values(chance):
    while True:
        yield sorted((face + 1 for face in dice.roll(2, chance.randbytes)), reverse=True)


def dice_scores(chance):
    while True:
        yield [chance.randrange(rainbow_dice.LENGTHS[0]), 1]


@pytest.mark.parametrize("source", [rainbow_sums, dice_values, dice_scores])
def test_cards_ascend_and_cannot_be_guessed_from(source):
    chance = random.Random(1)
    dealt = islice(source(chance), QUESTIONS)
    asked = [(sums.choices(sum(each), 1, chance.randbytes, each[1:]), sum(each)) for each in dealt]
    assert all(0 < cards[0] < cards[1] < cards[2] and answer in cards for cards, answer in asked)
    assert max(guessers.scores(asked).values()) <= 0.5


@pytest.mark.parametrize("step", [1, 100])
def test_wrong_cards_are_slips_of_counting_of_a_part_or_of_a_ten(step):
    chance = random.Random(2)
    offers = [sums.choices(34 * step, step, chance.randbytes, [6 * step]) for _ in range(300)]
    slips = {32, 33, 35, 36, 28, 40, 24, 44}  # for 28 + 6
    and_miscounted = {29, 39, 25, 43}
    assert {card / step for cards in offers for card in cards} == {34} | slips | and_miscounted
    assert all(slips & {card // step for card in cards} for cards in offers)
