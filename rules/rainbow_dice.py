"""A game of Rainbow Dice. Scores are whole numbers of half points, and dice are 1 to 6."""

import struct

from rules import Fields, IllegalMove, check, dice, seats
from rules.fast_forward import FastForward
from rules.type_names import RandomBytes, Sequence

POINT = 2
FULL, JUNIOR = 1_000_000, 700_000
LENGTHS = (10, 25, 100, JUNIOR, FULL)
FACES = ("spots", "numerals", "pictures")
COLOUR_CHOICES = ("chosen", "throw", "coin")
LONGEST_TEXTS = 120  # bytes, for the names and the stake together

RED, GREEN = 0, 1
COIN, COLOUR_THROW, COLOURS_WON, READY, THROWN, OVER = range(6)
SHEET_LINES = 12  # the scoresheet remembers this many
# A line of it is one number, whose digits in this base are: rounds skipped, red's Value, green's.
_BASE = 16

FORMAT = 1
LAYOUT = f"<10BH{4 + SHEET_LINES}I"


def show_points(halves: int) -> str:
    """For example 999,999½."""
    whole, half = divmod(halves, POINT)
    return (f"{whole:,}" if whole or not half else "") + "½" * half


def fast_forward(
    red: int, green: int, target: int, tie: int, random_bytes: RandomBytes
) -> "tuple[int, int, int]":
    """Plays to the end, as if throwing every round: (red, green, rounds). All in half points."""
    race = FastForward(red, green, target, tie, random_bytes)
    for _ in race.run():
        pass
    return race.red, race.green, race.rounds


class Game:
    """`length` is in points. `tie` is what each player gets for one, in half points."""

    def __init__(
        self,
        length: int = 10,
        tie: int = 1,
        faces: str = "spots",
        colour_choice: str = "chosen",
        names: "Sequence[str]" = (),
        stake: str = "",
        name_loser: bool = False,
        roles: "Sequence[str]" = (),
    ) -> None:
        check("a game's length", length, 1, FULL)
        check("a tie, in half points,", tie, 1, POINT)
        if faces not in FACES:
            raise ValueError(f"faces are spots, numerals or pictures, not {faces!r}")
        if colour_choice not in COLOUR_CHOICES:
            raise ValueError(f"colours are by chosen, throw or coin, not {colour_choice!r}")
        self.target, self.tie, self.faces = length * POINT, tie, faces
        self.names, self.stake = (list(names) + ["", ""])[:2], stake
        if len(self._texts()) > LONGEST_TEXTS or self._texts().count(b"\n") != 2:
            raise ValueError("the names and the stake must each be one short line")
        self.name_loser = bool(name_loser)
        self.roles = seats.fill(roles, 2)

        self.phase = (READY, COLOUR_THROW, COIN)[COLOUR_CHOICES.index(colour_choice)]
        self.first = 0  # the seat that throws first for the colours
        self.red_seat = 0
        # Red's two dice, then green's; by seat until the colours are settled. 0 is not thrown.
        self.dice = [0, 0, 0, 0]
        self.scores = [0, 0]
        self.rounds = 0
        self._lines = 0  # written on the scoresheet, modulo its length
        self._sheet = [0] * SHEET_LINES

    # Moves

    def throw(self, random_bytes: RandomBytes) -> None:
        """Throws whatever is due: the coin, one player's dice for the colours, or a round."""
        if self.phase == OVER:
            raise IllegalMove("the game is over")
        if self.phase == THROWN:
            raise IllegalMove("award the last throw first")
        if self.phase == COIN:
            self.first, self.phase = dice.below(2, random_bytes), COLOUR_THROW
        elif self.phase == COLOUR_THROW:
            self._throw_for_colours([face + 1 for face in dice.roll(2, random_bytes)])
        else:
            self.dice = [face + 1 for face in dice.roll(4, random_bytes)]
            self.phase = THROWN

    def award(self) -> None:
        """Gives the points for the round on the table."""
        if self.phase != THROWN:
            raise IllegalMove("throw the dice first")
        scores = [self.scores[colour] + self.gain(colour) for colour in (RED, GREEN)]
        self._write(scores, 1, self.value(RED) * _BASE + self.value(GREEN))

    def swap_colours(self) -> None:
        if not self.may_swap:
            raise IllegalMove("the colours are settled")
        self.red_seat = 1 - self.red_seat

    def skip(self, red: int, green: int, rounds: int) -> None:
        """Takes the scores that a fast-forward reached in that many rounds."""
        if self.phase not in (COLOURS_WON, READY):
            raise IllegalMove("a fast-forward starts between rounds")
        gains = (red - self.scores[RED], green - self.scores[GREEN])
        overshot = max(red, green) >= self.target + POINT and abs(red - green) > POINT
        if overshot or not self._can_come_of(rounds, *gains):
            raise IllegalMove(f"those scores cannot come of {rounds} rounds")
        if rounds:
            self.dice = [0, 0, 0, 0]
            self._write([red, green], rounds, rounds * _BASE**2)

    # Questions

    @property
    def terms(self) -> "tuple[object, ...]":
        """What was agreed before the game, and holds all through it."""
        agreed = self.target, self.tie, self.faces, self.roles
        return agreed + (self.names, self.stake, self.name_loser)

    @property
    def junior(self) -> bool:
        return self.target == JUNIOR * POINT

    @property
    def may_swap(self) -> bool:
        return self.phase == READY and not self.rounds

    @property
    def thrower(self) -> int:
        """Whose throw for the colours is next."""
        return 1 - self.first if self.dice.count(0) == 2 else self.first

    @property
    def winner(self) -> "int | None":
        """RED or GREEN."""
        return self.scores.index(max(self.scores)) if self.phase == OVER else None

    def seat(self, colour: int) -> int:
        return self.red_seat ^ colour

    def value(self, side: int) -> int:
        return self.dice[2 * side] + self.dice[2 * side + 1]

    def gain(self, colour: int) -> int:
        """What the round on the table is worth to that colour."""
        lead = self.value(colour) - self.value(1 - colour)
        return POINT if lead > 0 else 0 if lead else self.tie

    def sheet(self) -> "list[tuple[int, int, int, int]]":
        """Newest first: (last round, rounds, red's Value, green's). A fast-forward's are 0."""
        lines, round_ = [], self.rounds
        for back in range(1, SHEET_LINES + 1):
            entry = self._sheet[(self._lines - back) % SHEET_LINES]
            if entry:
                skipped, values = divmod(entry, _BASE**2)
                lines.append((round_, skipped or 1) + divmod(values, _BASE))
                round_ -= skipped or 1
        return lines

    def _throw_for_colours(self, pair: "list[int]") -> None:
        seat = self.thrower
        if seat == self.first:
            self.dice = [0, 0, 0, 0]
        self.dice[2 * seat : 2 * seat + 2] = pair
        if seat != self.first and self.value(0) != self.value(1):
            self.red_seat, self.phase = int(self.value(1) > self.value(0)), COLOURS_WON

    def _write(self, scores: "list[int]", rounds: int, entry: int) -> None:
        self.scores, self.rounds = scores, self.rounds + rounds
        self._sheet[self._lines] = entry
        self._lines = (self._lines + 1) % SHEET_LINES
        self.phase = OVER if self._is_decided() else READY

    def _can_come_of(self, rounds: int, red: int, green: int) -> bool:
        most = rounds * POINT
        shared = red + green >= most and red % POINT == green % POINT == 0
        in_range = 0 <= red <= most and 0 <= green <= most
        return in_range and (shared if self.tie == POINT else red + green == most)

    def _is_decided(self) -> bool:
        return max(self.scores) >= self.target and self.scores[RED] != self.scores[GREEN]

    # Saving

    def pack(self) -> bytes:
        table = 0
        for face in self.dice:
            table = table * 7 + face
        fields = [FORMAT, self.tie, FACES.index(self.faces), int(self.name_loser)]
        fields += [seats.ROLES.index(role) for role in self.roles]
        fields += [self.phase, self.first, self.red_seat, self._lines, table]
        fields += [self.target // POINT, self.rounds] + self.scores + self._sheet
        return struct.pack(LAYOUT, *fields) + self._texts()

    def _texts(self) -> bytes:
        return "\n".join(self.names + [self.stake]).encode()


def unpack(record: bytes) -> Game:
    """Raises ValueError unless this is a game that the rules could have led to."""
    size = struct.calcsize(LAYOUT)
    if len(record) <= size or record[0] != FORMAT:
        raise ValueError("this is not a saved game of Rainbow Dice that this version can read")
    take, texts = Fields(LAYOUT, record).take, record[size:].decode().split("\n")
    _, tie, style, name_loser = take(4)
    faces = FACES[style % len(FACES)]
    roles = [seats.ROLES[role % len(seats.ROLES)] for role in take(2)]
    phase, first, red_seat, lines, table, length = take(6)
    game = Game(length, tie, faces, "chosen", texts[:2], texts[-1], bool(name_loser), roles)
    game.phase, game.first, game.red_seat, game._lines = phase, first, red_seat, lines
    for place in range(3, -1, -1):
        table, game.dice[place] = divmod(table, 7)
    game.rounds = take(1)[0]
    game.scores = take(2)
    game._sheet = take(SHEET_LINES)
    if game.pack() != record or not _is_possible(game):
        raise ValueError("this saved game of Rainbow Dice is damaged")
    return game


def _is_possible(game: Game) -> bool:
    return (
        game.phase <= OVER
        and max(game.first, game.red_seat) <= 1
        and game._lines < SHEET_LINES
        and game._can_come_of(game.rounds, *game.scores)
        and (game.phase != THROWN or all(game.dice))
        and (game.phase == OVER) == game._is_decided()
    )
