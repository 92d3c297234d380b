"""The rarer choices before a game."""

from rainbow.controls import HELP
from rainbow.games import last_game
from rainbow.games.players import Names, Seats
from rainbow.menu import Entry, Menu
from rainbow.words import translate_in

TARGETS = (20, 30, 50, 75, 100)  # settings.toml can give any other


class Options(Menu):
    def entries(self) -> "list[Entry]":
        app, settings = self.app, self.app.settings
        ending = ("final_round", "Last go") if settings.final_round else ("trophy", "First to")
        target = translate_in("menu", "To {number}", number=settings.target * settings.times)
        return [
            ("tick", "Done", app.back),
            ("help", "How to", lambda: app.first_scene.press(HELP)),
            ("players", "Players", lambda: app.push(Seats(app, settings.players))),
            ("flag", target, lambda: app.cycle("target", TARGETS)),
            (f"×{settings.times}", "Scores", lambda: app.cycle("times")),
            ending + (lambda: app.cycle("final_round"),),
            ("pencil", "Names", lambda: app.push(Names(app, settings.players))),
        ] + last_game(app)
