"""Games in a chosen position, as a device that was switched off would hold them."""

from desktop.simulator.flash import Nvm
from rules import rainbow_dice
from rules.roll_a_rainbow import READY, Game
from tests.support.loaded_dice import loaded
from trials.bench import Saves
from trials.onlooker import settle


def taught(flash=None):
    """The saves of a device that has nothing left to teach, added to that flash if there is one."""
    saves = Saves(nvm := Nvm(flash) if flash else Nvm())
    for name in ("@taught", "@taught2"):
        saves.put(name, b"\xff" * 3)
    return nvm


def flash_with(game):
    """The `parts` of a device that was in the middle of this game, and not its first."""
    nvm = taught()
    name = "rainbow_dice" if isinstance(game, rainbow_dice.Game) else "roll_a_rainbow"
    saves = Saves(nvm)
    saves.put(name, game.pack())
    saves.put("@resume", name.encode())
    return {"nvm": nvm}


def rolled(letters, stake=0, score=0, **options):
    """Roll a Rainbow, where the first seat has just rolled these six dice."""
    game = Game(**options)
    game.phase, game.scores[0] = READY, score
    game.roll(loaded(letters))
    game.at_stake = stake
    return game


def resumed(power_on, game, board="pico", seed=1, **settings):
    """A device that has come back to this game, and waits for a key."""
    device = power_on(board, seed, parts=flash_with(game), **settings)
    settle(device)
    return device
