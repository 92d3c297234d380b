"""The game in play. The left-hand keys are the red dice, and the right-hand keys the green."""

from micropython import const

from rainbow import dice, sound
from rainbow.activities.rainbow_dice import views
from rainbow.app import App
from rainbow.controls import DICE, HELP, ROLL, SHEET
from rainbow.games.table import AIM, FINISHED, FLIPPING, LAST_ROUND, TUMBLING, WON, Table
from rainbow.lights import FAINT, GO, WHITE, Lights, blend
from rainbow.menu import Entry
from rainbow.screen import Screen
from rainbow.words import translate
from rules import seats
from rules.rainbow_dice import (
    COIN,
    COLOUR_THROW,
    COLOURS_WON,
    GREEN,
    OVER,
    READY,
    RED,
    THROWN,
    Game,
)

_COIN_MS = const(1200)
_LAST_ROUND_MS = const(1500)
_ROBOT_MS = const(1500)
_LONGEST_WATCHED = const(200)  # half points: two computers throw for themselves in a game so short


class DiceTable(Table):
    game: Game
    pages = "rainbow.activities.rainbow_dice.pages"
    teaching, notes = "rainbow.activities.rainbow_dice.teaching", "@taught2"
    FOR_COLOURS, SIDES, VALUES, TIE = 4, 8, 16, 32  # the topics

    def __init__(self, app: App, game: Game, wanted: Game) -> None:
        super().__init__(app, game, wanted)
        self.scores_before = game.scores  # on show until the dice have stopped

    def play(self, key: int) -> None:
        game = self.game
        if key in DICE and game.may_swap:
            game.swap_colours()
            self.save()
            self.app.sound.play(sound.CLICK)
        elif key == ROLL and game.phase == THROWN:
            self.app.module("rainbow.activities.rainbow_dice.sums").ask(self, self._award)
        elif key == ROLL:
            self._throw()

    def work(self) -> bool:
        game = self.game
        if super().work():
            return True
        if self.is_animating() or game.phase == OVER or game.target > _LONGEST_WATCHED:
            return False
        if self._is_unattended:
            self.animate(_ROBOT_MS, self._throw)
        return self.is_animating()

    def topics(self) -> int:
        game = self.game
        if self._is_unattended and self.taught & FINISHED:
            return 0  # by now a computer waits for nothing
        if game.phase < COLOURS_WON:
            return AIM | self.FOR_COLOURS
        if game.phase != READY or not game.dice[0]:
            return AIM | self.SIDES
        tied = game.value(RED) == game.value(GREEN)
        return AIM | self.SIDES | (self.TIE if tied else self.VALUES)

    def prompt(self) -> None:
        if self.game.rounds < 2 and not (self._is_unattended or self.taught & FINISHED):
            self.app.sound.say("Press Roll.")

    @property
    def _is_unattended(self) -> bool:
        return all(role in seats.COMPUTERS for role in self.game.roles)

    def extra(self) -> Entry:
        return "fast_forward", "Forward", self._fast_forward

    def winning_seat(self) -> int:
        return self.game.seat(super().winning_seat())

    def settle(self) -> None:
        super().settle()
        self.app.sound.play(sound.UP)
        if self.game.phase == OVER:
            self.moment = LAST_ROUND
            self.animate(_LAST_ROUND_MS, self.celebrate)
        elif self.game.phase == READY and self.game.dice[0]:
            lead = self.game.value(RED) - self.game.value(GREEN)
            colour = "red" if lead > 0 else "green"
            self.app.sound.say("A point for {colour}!" if lead else "It's a tie!", colour=colour)

    def in_the_air(self, key: int) -> bool:
        return self.moment == TUMBLING and not self.tumble.settled(key, self.age)

    def light(self, lights: Lights) -> None:
        game = self.game
        if self.moment == WON and self.is_animating():
            lights.rainbow(self.motion)
        elif self.moment == WON:
            dice.light_block(lights, [views.FACES[game.winner or RED]] * 6)
        else:
            self._light_dice(lights)
        lights[HELP] = lights[SHEET] = FAINT
        if not self.is_animating():
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        if self.moment == WON:
            views.winner(screen, self)
        elif self.moment == FLIPPING or self.game.phase == COIN:
            views.coin(screen, self)
        elif self.game.phase in (COLOUR_THROW, COLOURS_WON):
            views.colour_throw(screen, self)
        else:
            views.round_(screen, self)

    def _light_dice(self, lights: Lights) -> None:
        game, still = self.game, self.moment != TUMBLING
        settled = game.phase > COLOURS_WON or game.phase == COLOURS_WON and still
        for index, key in enumerate(views.KEYS):
            side = index // 2
            owner = game.seat(side) if game.phase == COLOURS_WON else side
            colour = lights.palette[views.FACES[owner]] if settled else WHITE
            lights[key] = blend(0, colour, 64) if self.in_the_air(key) else colour

    def _throw(self) -> None:
        game, app = self.game, self.app
        phase, thrower = game.phase, game.thrower
        self.scores_before = game.scores
        game.throw(app.random_bytes)
        if game.phase == THROWN and not any(seats.adds(role) for role in game.roles):
            game.award()
        self.save()
        if phase == COIN:
            self.moment = FLIPPING
            app.sound.play(sound.COINS)
            self.animate(_COIN_MS, self.settle)
            return
        faces: list[int | None] = [None] * 6
        for index, key in enumerate(views.KEYS):
            if phase != COLOUR_THROW or index // 2 == thrower:
                faces[key] = game.dice[index] - 1
        self.show_throw(faces)

    def _award(self) -> None:
        self.game.award()
        self.save()
        self.settle()

    def _fast_forward(self) -> None:
        if self.game.phase in (COLOURS_WON, READY):
            self.app.push(
                self.app.module("rainbow.activities.rainbow_dice.fast_forward").HowFar(self)
            )
        else:
            self.app.tell("fast_forward", translate("Fast-forward starts between rounds"))
