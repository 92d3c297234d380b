"""Plays on without throwing, with the scores racing on the screen. Any key stops it."""

from micropython import const

from rainbow import dice, sound
from rainbow.activities.rainbow_dice import views
from rainbow.app import App
from rainbow.games import small_mark
from rainbow.games.table import WAITING
from rainbow.lights import Lights
from rainbow.menu import Entry, Menu
from rainbow.scene import Scene
from rainbow.screen import RIGHT, Screen
from rainbow.words import translate
from rules.fast_forward import FastForward
from rules.rainbow_dice import GREEN, RED, Game
from rules.type_names import TYPE_CHECKING, Iterator

if TYPE_CHECKING:
    from rainbow.activities.rainbow_dice.table import DiceTable

_LAPS = const(16)  # the race is run in about this many parts, so that there is something to watch
_LAP_MS = const(120)
_LONGEST_MS = const(600_000)


class HowFar(Menu):
    def __init__(self, table: "DiceTable") -> None:
        super().__init__(table.app)
        self.table = table

    def entries(self) -> "list[Entry]":
        return [
            ("play", "100", lambda: self._race(100)),
            ("fast_forward", views.grouped("10,000"), lambda: self._race(10_000)),
            ("flag", "Finish", lambda: self._race(None)),
        ]

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        screen.text(translate("How many rounds?"), 24, 45)

    def _race(self, rounds: "int | None") -> None:
        self.table.moment = WAITING
        self.table.animate(0)  # drops any throw that a computer was about to make
        self.app.restart(self.table)
        self.app.push(Race(self.app, self.table.game, rounds))


class Race(Scene):
    def __init__(self, app: App, game: Game, rounds: "int | None") -> None:
        super().__init__(app)
        self.game = game
        self.red, self.green = self.game.scores
        self.rounds = 0
        self._steps = self._run(rounds)
        self.animate(_LONGEST_MS, self._stop)

    def back(self) -> None:
        self.finish()

    def work(self) -> bool:
        for computed in self._steps:
            return computed
        self.finish()
        return True

    def light(self, lights: Lights) -> None:
        for index, key in enumerate(views.KEYS):
            lights.die(key, views.FACES[index // 2])

    def draw(self, screen: Screen) -> None:
        for colour, score in ((RED, self.red), (GREEN, self.green)):
            y = colour * 27
            screen.picture(small_mark(self.game.roles, self.game.seat(colour)), 3, y + 12)
            screen.picture(dice.mark(self.app, views.FACES[colour]), 15, y + 12)
            screen.number(views.points(score - score % 2), 128, y, 104, RIGHT)
        number = views.grouped(f"{self.game.rounds + self.rounds:,}")
        screen.text(translate("Round {number}", number=number), 128, 54, RIGHT)

    def _run(self, rounds: "int | None") -> "Iterator[bool]":
        """Yields True after a slice of computing, and False while waiting for the next lap."""
        game, random_bytes = self.game, self.app.random_bytes
        to_go = game.target - max(self.red, self.green)  # a round brings a side about half a point
        lap = max(1, min(rounds or to_go, to_go) // _LAPS)
        due = 0
        while self.rounds != rounds:
            before, due = self.rounds, due + _LAP_MS
            most = lap if rounds is None else min(lap, rounds - before)
            race = FastForward(self.red, self.green, game.target, game.tie, random_bytes, most)
            for _ in race.run():
                yield True
            self.red, self.green, self.rounds = race.red, race.green, before + race.rounds
            if race.rounds < most:
                return
            self.app.sound.play(((sound.SCALE[due // _LAP_MS % 6], 30),))
            while self.age < due:
                yield False

    def _stop(self) -> None:
        self.game.skip(self.red, self.green, self.rounds)
        self.app.back()  # the table saves as it comes back, and celebrates a win
