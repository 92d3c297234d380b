"""Before a game: a dice key says how many are playing."""

from rainbow import dice
from rainbow.controls import DICE
from rainbow.games import draw_player
from rainbow.games.set_up import SetUp
from rainbow.lights import FAINT, WHITE, Lights
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate_in
from rules import seats


class HowManyPlayers(SetUp):
    options = "rainbow.activities.roll_a_rainbow.options"
    pages = "rainbow.activities.roll_a_rainbow.pages"

    def choose(self, key: int) -> None:
        self.app.change("players", key + 1)

    def turn(self, clicks: int) -> None:
        self.app.change("players", max(1, min(self.app.settings.players + clicks, 6)))

    def light(self, lights: Lights) -> None:
        for key in DICE:
            lights[key] = WHITE if key < self.app.settings.players else FAINT
        super().light(lights)

    def draw(self, screen: Screen) -> None:
        settings = self.app.settings
        screen.text(translate_in("title", "Roll a Rainbow"), 0, 0)
        for seat in DICE:
            x, y = dice.corner(seat, 0, 11)
            if seat >= settings.players:
                screen.box(x + 1, y + 1, 18, 18)
                screen.text(str(seat + 1), x + 10, y + 5, CENTRE)
            else:
                draw_player(screen, seats.fill(settings.seats, 6), seat, x + 10, y + 10)
        screen.picture("flag", 88 if settings.final_round else 99, 12)
        if settings.final_round:
            screen.picture("final_round", 113, 12)
        screen.number(settings.target * settings.times, 98, 26, 60)
        super().draw(screen)
