"""On request: which dice to keep, whether to roll or bank, and how stormy another roll would be."""

from rainbow import dice
from rainbow.activities.roll_a_rainbow.robot import Decision
from rainbow.controls import BANK, HELP, ROLL
from rainbow.lights import GO, GOLD, Lights
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate
from rules.opponent import Opponent, is_exact, storm_chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.activities.roll_a_rainbow.table import RainbowTable

_SKY = 9  # suns and clouds in the picture: ninths are exact for one, two and three dice


class Coach(Scene):
    """Roll or Bank returns to the table with its dice set aside, and Menu with the old ones."""

    def __init__(self, table: "RainbowTable") -> None:
        super().__init__(table.app)
        self.table, self.game = table, table.game
        self.advice = Decision(Opponent("perfect", table.app.random_bytes, table.rows), table.game)

    def work(self) -> bool:
        if self.advice.keep:
            return False
        self.advice.think()
        if self.advice.keep:
            self.app.redraw()
        return True

    def press(self, key: int) -> None:
        if key == HELP:
            self.back()
        elif key in (ROLL, BANK) and self.advice.keep:
            self.table.kept = self.advice.keep
            self.app.restart(self.table)

    def give_way(self) -> None:
        self.app.back()

    def light(self, lights: Lights) -> None:
        dice.light_block(lights, self.game.dice, self.advice.keep)
        if self.advice.keep:
            key, colour = (BANK, GOLD) if self.advice.banks else (ROLL, GO)
            lights[key] = colour

    def draw(self, screen: Screen) -> None:
        game = self.game
        dice.draw_block(screen, self.app, game.dice, self.advice.keep)
        if not self.advice.keep:
            screen.picture("coach", 98, 21)
            return
        banks = self.advice.banks
        if is_exact(game.players, game.final_round):
            advice = translate("Best: bank" if banks else "Best: roll")
        else:
            advice = translate("Guess: bank" if banks else "Guess: roll")
        screen.text(advice, 98, 0, CENTRE)
        screen.picture("bank" if banks else "roll", 98, 22)
        storms, rolls = storm_chance(len(game.places) - len(self.advice.keep) or 6)
        clouds = (2 * _SKY * storms + rolls) // (2 * rolls)
        count, total = (clouds, _SKY) if clouds > 1 else (1, rolls // storms)
        risk = translate("Storm risk\n{count} in {total}", count=count, total=total)
        screen.text(risk, 98, 32, CENTRE)
        for place in range(_SKY):
            screen.picture("storm_small" if place < clouds else "sun_small", 8 + place * 14, 57)
