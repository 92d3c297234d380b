"""Roll a Rainbow against the computer. It has a save of its own, and changes no setting."""

from rainbow.app import App
from rainbow.games import last_game, saved_game
from rainbow.menu import Entry, Menu
from rainbow.scene import Scene
from rainbow.words import translate_in
from rules.roll_a_rainbow import Game, unpack
from rules.seats import COMPUTERS, DEVICE_ADDS


class Opponents(Menu):
    def entries(self) -> "list[Entry]":
        captions = (
            translate_in("computer", "Easy"),
            translate_in("computer", "Medium"),
            translate_in("computer", "Perfect"),
        )
        entries = [self._entry(role, caption) for role, caption in zip(COMPUTERS, captions)]
        return entries + last_game(self.app)

    def _entry(self, role: str, caption: str) -> Entry:
        def play() -> None:
            self.app.save(Game(roles=(DEVICE_ADDS, role)).pack())
            self.app.open(self.app.activity)

        return "seat_" + role, caption, play


def start(app: App) -> Scene:
    game = saved_game(app, unpack)
    if not game or game.winner is not None and not app.in_progress:
        return Opponents(app)
    return app.module("rainbow.activities.roll_a_rainbow.table").RainbowTable(app, game, game)
