"""A game of Roll a Rainbow. Points are at ×1; `times` is only for showing them.

The six dice keep their places on the table, 0 to 5, and a move names the places that it keeps.
"""

import struct

from rules import Fields, IllegalMove, check, dice, scoring, seats
from rules.type_names import Collection, Iterable, RandomBytes, Sequence

ROLL_OFF, READY, CHOOSING, THUNDERSTORM, OVER = range(5)
SHEET_TURNS = 36  # the scoresheet remembers this many

FORMAT = 1
_HEAD, _SHEET = "<12BHII6B6B6H", f"<{SHEET_TURNS}H"
LAYOUT = _HEAD + _SHEET[1:]
NOBODY = 6  # in a save, also a die that has been set aside


class RollOff:
    """Who starts: everyone rolls once, and only the tied leaders roll again."""

    def __init__(self, players: int) -> None:
        self.points = [0] * players  # of each seat's latest roll
        self.contenders = self.waiting = _bits(range(players))

    def has_rolled(self, seat: int) -> bool:
        return seat not in _seats(self.waiting) or self.points[seat] > 0

    def enter(self, seat: int, points: int) -> int:
        """The seat that rolls next or, if nobody is waiting any more, the one that starts."""
        self.points[seat] = points
        self.waiting &= ~_bits([seat])
        if not self.waiting:
            best = max(self.points[each] for each in _seats(self.contenders))
            leaders = [each for each in _seats(self.contenders) if self.points[each] == best]
            self.contenders = _bits(leaders)
            if len(leaders) > 1:
                self.waiting = self.contenders
        return _seats(self.waiting or self.contenders)[0]


def _bits(group: "Iterable[int]") -> int:
    """A group of seats as one number, with a bit for each."""
    return sum(1 << seat for seat in group)


def _seats(bits: int) -> "list[int]":
    return [seat for seat in range(6) if bits & 1 << seat]


class Game:
    def __init__(
        self,
        players: int = 2,
        target: int = 50,
        times: int = 1,
        final_round: bool = False,
        roles: "Sequence[str]" = (),
    ) -> None:
        check("players", players, 1, 6)
        check("the target", target, 1, 255)
        if not isinstance(times, int) or times not in (1, 10, 100):
            raise ValueError(f"scores are times 1, 10 or 100, not {times!r}")
        self.players, self.target, self.times = players, target, times
        self.final_round = bool(final_round)
        self.roles = seats.fill(roles, players)

        self.phase = ROLL_OFF if players > 1 else READY
        self.seat = 0  # whose move it is
        self.dice: list[int | None] = [None] * 6
        self.at_stake = 0  # from this turn's earlier rolls
        self.scores = [0] * players
        self.turns = 0  # finished, by everyone together
        self.starter = 0
        self.leader = 0  # of equal scores, the one that was reached first
        self.closer: int | None = None  # the first to reach the target
        self.roll_off = RollOff(players)
        self._sheet = [0] * SHEET_TURNS

    # Moves

    def roll(self, random_bytes: RandomBytes, kept: "Collection[int]" = ()) -> None:
        """Rolls for who starts, or opens a turn, or keeps some dice and rolls the others."""
        if self.phase in (ROLL_OFF, READY) and not kept:
            points, places = 0, list(range(6))
        else:
            points = self._points_to_play(kept)
            places = [place for place in self.places if place not in kept] or list(range(6))
        faces = dice.roll(len(places), random_bytes)
        self.dice = [faces[places.index(place)] if place in places else None for place in range(6)]
        self.at_stake += points
        best = scoring.best_keep(faces)
        if self.phase == ROLL_OFF:
            self.seat = self.roll_off.enter(self.seat, scoring.score(best))
            if not self.roll_off.waiting:
                self.phase, self.starter, self.leader = READY, self.seat, self.seat
        else:
            self.phase = CHOOSING if best else THUNDERSTORM

    def bank(self, kept: "Collection[int]") -> None:
        self._end_turn(self.at_stake + self._points_to_play(kept))

    def pass_turn(self) -> None:
        """Accepts a thunderstorm."""
        if self.phase != THUNDERSTORM:
            raise IllegalMove("only a thunderstorm passes the turn")
        self._end_turn(0)

    # Questions

    @property
    def terms(self) -> "tuple[object, ...]":
        """What was agreed before the game."""
        return self.target, self.times, self.final_round, self.roles

    @property
    def places(self) -> "list[int]":
        """Where the dice of the latest roll are."""
        return [place for place in range(6) if self.dice[place] is not None]

    @property
    def winner(self) -> "int | None":
        return self.leader if self.phase == OVER else None

    @property
    def turns_left(self) -> "int | None":
        """In the final round, how many players have a turn after this one."""
        return None if self.closer is None else (self.closer - self.seat - 1) % self.players

    def faces(self, places: "Iterable[int]") -> "list[int]":
        return [face for face in [self.dice[place] for place in places] if face is not None]

    def places_of(self, keep: "Iterable[int]") -> "list[int]":
        free, found = self.places, []
        for face in keep:
            found.append(free.pop(self.faces(free).index(face)))
        return found

    def best_keep(self) -> "list[int]":
        return self.places_of(scoring.best_keep(self.faces(range(6))))

    def points(self, kept: "Iterable[int]") -> int:
        return scoring.score(self.faces(kept))

    def banking_wins(self, points: int) -> bool:
        """Whether keeping that many points, and banking, ends the game in this player's favour."""
        score = self.scores[self.seat] + self.at_stake + points
        if self.final_round and self.players > 1:
            return self.turns_left == 0 and score > self.scores[self.leader]
        return score >= self.target

    def banked(self, round_: int, seat: int) -> "int | None":
        """From the scoresheet: 0 for a thunderstorm, None if it is not played or is forgotten."""
        turn = round_ * self.players + (seat - self.starter) % self.players
        remembered = max(0, self.turns - SHEET_TURNS) <= turn < self.turns
        return self._sheet[turn % SHEET_TURNS] if remembered else None

    def _points_to_play(self, kept: "Collection[int]") -> int:
        if self.phase == OVER:
            raise IllegalMove("the game is over")
        if self.phase == THUNDERSTORM:
            raise IllegalMove("a thunderstorm has ended this turn")
        if self.phase != CHOOSING:
            raise IllegalMove("roll the dice first")
        if not kept:
            raise IllegalMove("set aside at least one die")
        if len(set(kept)) != len(kept) or not set(kept) <= set(self.places):
            raise IllegalMove("keep only dice from this roll, and each only once")
        points = self.points(kept)
        if not points:
            raise IllegalMove("every die set aside must score")
        return points

    def _end_turn(self, points: int) -> None:
        self._sheet[self.turns % SHEET_TURNS] = points
        self.turns += 1
        self.scores[self.seat] += points
        if self.scores[self.seat] > self.scores[self.leader]:
            self.leader = self.seat
        if self.closer is None and self.scores[self.seat] >= self.target:
            self.closer = self.seat
        self.at_stake, self.dice = 0, [None] * 6
        self.seat = (self.seat + 1) % self.players
        self.phase = OVER if self._has_ended() else READY

    def _has_ended(self) -> bool:
        return self.closer is not None and (not self.final_round or self.seat == self.closer)

    # Saving

    def pack(self) -> bytes:
        table = 0
        for face in self.dice:
            table = table * 7 + (NOBODY if face is None else face)
        spare = [0] * (6 - self.players)
        fields = [FORMAT, self.players, self.target, self.times, int(self.final_round)]
        fields += [self.phase, self.seat, self.starter, self.leader]
        fields += [NOBODY if self.closer is None else self.closer]
        fields += [self.roll_off.contenders, self.roll_off.waiting]
        fields += [self.at_stake, table, self.turns]
        fields += [seats.ROLES.index(role) for role in self.roles] + spare
        fields += self.roll_off.points + spare + self.scores + spare
        return struct.pack(_HEAD, *fields) + struct.pack(_SHEET, *self._sheet)  # two short lists


def unpack(record: bytes) -> Game:
    """Raises ValueError unless this is a game that the rules could have led to."""
    if len(record) != struct.calcsize(LAYOUT) or record[0] != FORMAT:
        raise ValueError("this is not a saved game of Roll a Rainbow that this version can read")
    take = Fields(LAYOUT, record).take
    _, players, target, times, final_round = take(5)
    game = Game(players, target, times, bool(final_round))
    game.phase, game.seat, game.starter, game.leader, closer = take(5)
    game.closer = None if closer == NOBODY else closer
    game.roll_off.contenders, game.roll_off.waiting = take(2)
    game.at_stake, table, game.turns = take(3)
    for place in range(5, -1, -1):
        table, face = divmod(table, 7)
        game.dice[place] = None if face == NOBODY else face
    game.roles = [seats.ROLES[role % len(seats.ROLES)] for role in take(6)[:players]]
    game.roll_off.points = take(6)[:players]
    game.scores = take(6)[:players]
    game._sheet = take(SHEET_TURNS)
    if game.pack() != record or not _is_possible(game):
        raise ValueError("this saved game of Roll a Rainbow is damaged")
    return game


def _is_possible(game: Game) -> bool:
    phase, best = game.phase, max(game.scores)
    if phase > OVER or max(game.seat, game.starter, game.leader, game.closer or 0) >= game.players:
        return False
    if phase == ROLL_OFF:
        waiting = game.roll_off.waiting
        in_order = waiting & game.roll_off.contenders == waiting <= _bits(range(game.players))
        return in_order and game.seat in _seats(waiting) and not best and game.closer is None
    if phase in (CHOOSING, THUNDERSTORM) and bool(game.best_keep()) != (phase == CHOOSING):
        return False
    if best + game.at_stake > 30_000:  # the next move might not fit in a save
        return False
    reached = game.closer is not None
    return (
        game.scores[game.leader] == best
        and reached == (best >= game.target)
        and (phase == OVER) == game._has_ended()
    )
