"""Plays the computer's seats, through the same moves as a child and slowly enough to follow."""

from micropython import const

from rainbow import sound
from rules.opponent import Opponent
from rules.roll_a_rainbow import CHOOSING, THUNDERSTORM, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable

_BEFORE_ROLL_MS = const(1200)
_EACH_DIE_MS = const(450)
_BEFORE_MOVE_MS = const(1400)


class Decision:
    """What a computer would do with the dice on the table, worked out a slice at a time."""

    def __init__(self, mind: Opponent, game: Game) -> None:
        self._mind, self._game = mind, game
        self.keep: list[int] = []  # empty until it has decided
        self.banks = False
        position = game.seat, game.scores, game.target, game.final_round, game.turns_left
        self._slices = mind.think(game.faces(game.places), game.at_stake, *position)

    def think(self) -> None:
        for _ in self._slices:
            return
        if self._mind.choice:
            kept, self.banks = self._mind.choice
            self.keep = self._game.places_of(kept)


class Robot:
    """One turn of one seat."""

    def __init__(self, table: "RainbowTable") -> None:
        self._table, self._game = table, table.game
        self._mind = Opponent(table.role, table.app.random_bytes, table.rows)
        self._decision: Decision | None = None
        self.sign = "robot"  # the picture of what it is about to do

    def work(self) -> bool:
        table, phase = self._table, self._game.phase
        if phase == CHOOSING:
            decision = self._decision = self._decision or Decision(self._mind, self._game)
            if not decision.keep:
                decision.think()  # even while the dice tumble
                return True
        if table.is_animating():
            return False
        if phase == CHOOSING:
            table.kept = []
            table.animate(_EACH_DIE_MS, lambda: self._keep_a_die(decision))
        else:
            table.animate(_BEFORE_ROLL_MS, table.pass_turn if phase == THUNDERSTORM else table.roll)
        return True

    def _keep_a_die(self, decision: Decision) -> None:
        table = self._table
        table.kept = decision.keep[: len(table.kept) + 1]
        table.app.sound.play(sound.UP)
        if table.kept == decision.keep:
            self.sign = "bank" if decision.banks else "roll"
            table.animate(_BEFORE_MOVE_MS, self._move)
        else:
            table.animate(_EACH_DIE_MS, lambda: self._keep_a_die(decision))

    def _move(self) -> None:
        move = self._table.bank if self.sign == "bank" else self._table.roll
        self._decision, self.sign = None, "robot"
        move()
