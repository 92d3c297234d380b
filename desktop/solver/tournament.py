"""Whole games between the levels and two simple rivals."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt

from rules.opponent import LEVELS, Opponent
from rules.plan import Plan
from rules.roll_a_rainbow import CHOOSING, READY, THUNDERSTORM, Game
from rules.scoring import best_keep, richest_keeps, score

TARGET = 50
Choice = tuple[tuple[int, ...], bool]
Player = Callable[[Game, list[int]], Choice]  # given the roll


def player(name: str, rng: random.Random) -> Player:
    """A level, "twenty" (banks at 20) or "points" (the most points in an average turn)."""
    if name in LEVELS:
        return partial(_think, Opponent(name, rng.randbytes))
    most_points = Plan(list(range(1000)))  # even six dice are banked well before this
    list(most_points.solve(0))

    def choose(game: Game, roll: list[int]) -> Choice:
        goal = TARGET if game.turns_left is None else max(game.scores) + 1
        kept = best_keep(roll)
        if game.scores[game.seat] + game.at_stake + score(kept) >= goal:
            return kept, True
        if name == "twenty":
            bank = game.at_stake + score(kept) >= 20
        else:
            kept, bank = most_points.choose(richest_keeps(roll), len(roll), game.at_stake)
        return kept, bank and game.turns_left is None

    return choose


def _think(opponent: Opponent, game: Game, roll: list[int]) -> Choice:
    position = game.at_stake, game.seat, game.scores, TARGET, game.final_round, game.turns_left
    list(opponent.think(roll, *position))
    assert opponent.choice
    return opponent.choice


def winner(players: Sequence[Player], final_round: bool, rng: random.Random) -> int:
    game = Game(len(players), TARGET, final_round=final_round)
    game.phase = READY  # the first seat starts
    while game.winner is None:
        kept, bank = [], False
        if game.phase == CHOOSING:
            faces, bank = players[game.seat](game, game.faces(game.places))
            kept = game.places_of(faces)
        if game.phase == THUNDERSTORM:
            game.pass_turn()
        elif bank:
            game.bank(kept)
        else:
            game.roll(lambda size: bytes(rng.choices(range(6), k=size)), kept)
    return game.winner


def share(name: str, rival: str, seats: int, final_round: bool, games: int) -> float:
    """The share of games won against a table of that rival, taking each seat in turn."""
    rng = random.Random(f"{name} {rival} {seats} {final_round}")
    ours, theirs = player(name, rng), player(rival, rng)
    won = 0
    for game in range(games):
        players = [ours if seat == game % seats else theirs for seat in range(seats)]
        won += winner(players, final_round, rng) == game % seats
    return won / games


def report(games: int) -> Iterator[str]:
    yield f"Games won to {TARGET}, of {games:,}, with 95% intervals"
    duels = [("medium", "easy"), ("perfect", "easy"), ("perfect", "medium"), ("perfect", "points")]
    matches = [(*pair, 2, False) for pair in duels] + [
        ("perfect", rival, seats, final_round)
        for seats, final_round in [(2, True), (3, False), (3, True), (6, False), (6, True)]
        for rival in ("twenty", "points")
    ]
    for name, rival, seats, final_round in matches:
        won = share(name, rival, seats, final_round, games)
        margin = 1.96 * sqrt(won * (1 - won) / games)
        game = f"{seats} players" + ", final round" * final_round
        yield f"  {game}: {name} against {rival} {won:.1%} ± {margin:.1%} (even: {1 / seats:.1%})"
