"""Rainbow Dice: two red dice against two green ones, and no choices at all."""

from rainbow.app import App
from rainbow.games import saved_game
from rainbow.scene import Scene
from rules.rainbow_dice import OVER, Game, unpack


def start(app: App) -> Scene:
    game = saved_game(app, unpack)
    if game and (game.phase != OVER or app.in_progress):
        table = app.module("rainbow.activities.rainbow_dice.table")
        return table.DiceTable(app, game, new_game(app))
    return app.module("rainbow.activities.rainbow_dice.set_up").HowLong(app, new_game, game)


def new_game(app: App) -> Game:
    settings = app.settings
    return Game(
        length=settings.dice_target,
        tie=1 if settings.tie == "half" else 2,
        faces=settings.faces,
        colour_choice=settings.colour_choice,
        names=settings.names,
        stake=settings.stake,
        name_loser=settings.name_loser,
        roles=settings.seats,
    )
