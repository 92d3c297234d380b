"""What a first game says and shows, a topic at a time. The table says which are due."""

from rainbow import dice
from rainbow.activities.rainbow_dice import views
from rainbow.font import MEDIUM
from rainbow.games import called, draw_player
from rainbow.games.table import AIM
from rainbow.games.teaching import SENTENCE_MS, Explanation, draw_aim
from rainbow.lights import OFF, Lights
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate
from rules.dice import COLOURS
from rules.rainbow_dice import GREEN, POINT, RED
from rules.type_names import TYPE_CHECKING, Iterator

if TYPE_CHECKING:
    from rainbow.activities.rainbow_dice.table import DiceTable


class Teaching(Explanation):
    table: "DiceTable"
    sides: "tuple[int, ...]" = (RED, GREEN)  # whose keys are lit

    def beats(self) -> "Iterator[int]":
        game, say = self.table.game, self.app.sound.say
        if self.takes_up(AIM):
            say("The first to get {n} points wins.", n=game.target // POINT)
            caption = translate("Get there first to win")
            self.view = lambda screen: draw_aim(screen, views.points(game.target), caption)
            yield SENTENCE_MS
        if self.takes_up(self.table.FOR_COLOURS):
            say("Each of you throws. The bigger number takes red.")
            self.view = self._draw_prize
            yield SENTENCE_MS
        for side in (RED, GREEN) if self.takes_up(self.table.SIDES) else ():
            name = called(game.roles, game.seat(side))
            say("{name}, your dice are {colour}.", name=name, colour=COLOURS[views.FACES[side]])
            self.sides, self.view = (side,), self._draw_side
            yield SENTENCE_MS
        if self.takes_up(self.table.VALUES):
            for side in (RED, GREEN):
                a, b = game.dice[2 * side : 2 * side + 2]
                say("{a} plus {b} makes {n}.", a=a, b=b, n=a + b)
                self.sides, self.view = (side,), self._draw_value
                yield SENTENCE_MS
            say("The bigger number gets a point.")
            self.sides, self.view = (RED if game.gain(RED) else GREEN,), self._draw_round
            yield SENTENCE_MS
        if self.takes_up(self.table.TIE):
            say("When the numbers are the same, you both score.")
            self.sides, self.view = (RED, GREEN), self._draw_round
            yield SENTENCE_MS

    def light(self, lights: Lights) -> None:
        super().light(lights)
        for index, key in enumerate(views.KEYS):
            if index // 2 not in self.sides:
                lights[key] = OFF
            elif len(self.sides) == 1:
                lights.die(key, views.FACES[index // 2])

    def _draw_prize(self, screen: Screen) -> None:
        screen.picture("roll", 30, 28)
        screen.picture("right", 64, 28)
        dice.draw_die(screen, dice.mark(self.app, views.FACES[RED]), 88, 18)
        screen.text(translate("The higher Value takes red"), 64, 50, CENTRE)

    def _draw_side(self, screen: Screen) -> None:
        """Above its keys."""
        game, side = self.table.game, self.sides[0]
        for y in (14, 36):
            dice.draw_die(screen, dice.mark(self.app, views.FACES[side]), 108 * side, y)
        draw_player(screen, game.roles, game.seat(side), 40 + 48 * side, 35)

    def _draw_value(self, screen: Screen) -> None:
        game, side = self.table.game, self.sides[0]
        screen.picture(dice.mark(self.app, views.FACES[side]), 8, 8)
        views.draw_die(screen, game, game.dice[2 * side], 18, 34)
        screen.text("+", 37, 27, font=MEDIUM)
        views.draw_die(screen, game, game.dice[2 * side + 1], 64, 34)
        screen.number(f"={game.value(side)}", 105, 22, 44)

    def _draw_round(self, screen: Screen) -> None:
        game = self.table.game
        for side in (RED, GREEN):
            x = 30 + 68 * side
            screen.number(game.value(side), x, 10, 44)
            screen.picture(dice.mark(self.app, views.FACES[side]), x - 14, 50)
            if side in self.sides:
                screen.text("+" + views.points(game.gain(side)), x - 4, 43, font=MEDIUM)
        lead = game.value(RED) - game.value(GREEN)
        screen.text(">" if lead > 0 else "<" if lead else "=", 64, 15, CENTRE, MEDIUM)
