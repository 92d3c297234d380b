"""Plays the computer's seats, through the same moves as a child and slowly enough to follow."""

from micropython import const

from rainbow import sound
from rules.roll_a_rainbow import CHOOSING, THUNDERSTORM, Game
from rules.type_names import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable

_BEFORE_ROLL_MS = const(1200)
_EACH_DIE_MS = const(450)
_BEFORE_MOVE_MS = const(1400)


class Decision:
    """What a computer would do with the dice on the table, worked out a slice at a time."""

    def __init__(self, mind: Any, game: Game) -> None:
        self._game = game
        self.keep: list[int] = []  # empty until it has decided
        self.banks = False
        position = game.seat, game.scores, game.target, game.final_round, game.turns_left
        self._mind = mind
        self._slices: Any = mind.think(game.faces(game.places), game.at_stake, *position)

    def think(self) -> None:
        for _ in self._slices:
            return
        kept, self.banks = self._mind.choice
        self.keep = self._game.places_of(kept)
        self._mind = self._slices = None


class Robot:
    """One turn of one seat."""

    def __init__(self, table: "RainbowTable") -> None:
        self._table, self._game = table, table.game
        self._mind: Any = None
        self._decision: Decision | None = None
        self.sign = "robot"  # the picture of what it is about to do

    def work(self) -> bool:
        table, phase = self._table, self._game.phase
        if phase == CHOOSING and not (self._mind or self._decision):
            opponent = table.app.module("rules.opponent")
            self._mind = opponent.Opponent(table.role, table.app.random_bytes, table.rows)
            return True
        if phase == CHOOSING:
            decision = self._decision = self._decision or Decision(self._mind, self._game)
            if not decision.keep:
                decision.think()  # even while the dice tumble
                return True
        if table.is_animating():
            return False
        if phase == CHOOSING:
            table.kept = []
            table.app.loader.back_to(1)  # lets go of what only the planning needed
            table.animate(_EACH_DIE_MS, lambda: self._keep_a_die(decision))
        else:
            table.animate(_BEFORE_ROLL_MS, table.pass_turn if phase == THUNDERSTORM else table.roll)
        return True

    def rest(self) -> None:
        """A page has covered the table, and needs the memory. What is decided stands."""
        self._mind = None
        if self._decision and not self._decision.keep:
            self._decision = None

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
