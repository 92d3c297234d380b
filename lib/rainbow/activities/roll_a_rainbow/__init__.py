"""Roll a Rainbow: push your luck with six colour dice."""

from rainbow.app import App
from rainbow.games import saved_game
from rainbow.scene import Scene
from rules.roll_a_rainbow import Game, unpack


def start(app: App) -> Scene:
    # Release 1.0.0 saved an empty record between the set-up and the table.
    game = new_game(app) if app.load() == b"" else saved_game(app, unpack)
    if game and (game.winner is None or app.in_progress):
        table = app.module("rainbow.activities.roll_a_rainbow.table")
        return table.RainbowTable(app, game, new_game(app))
    return app.module("rainbow.activities.roll_a_rainbow.set_up").HowManyPlayers(app, new_game)


def new_game(app: App) -> Game:
    settings = app.settings
    return Game(
        settings.players, settings.target, settings.times, settings.final_round, settings.seats
    )
