"""The screen before a game."""

from rainbow import sound
from rainbow.app import App
from rainbow.controls import BANK, HELP, ROLL
from rainbow.games import last_game
from rainbow.lights import FAINT, GO, GOLD, Lights
from rainbow.scene import Scene
from rainbow.screen import RIGHT, Screen
from rainbow.words import translate
from rules.type_names import Any, Callable


class SetUp(Scene):
    """The dice keys make the game's main choice, Bank leads to the others, and Roll starts."""

    options: str  # the game's module that has Options
    pages: str  # and the one that has HowToPlay

    def __init__(self, app: App, new_game: "Callable[[App], Any]") -> None:
        super().__init__(app)
        self._new_game = new_game

    def choose(self, key: int) -> None:
        """A dice key was pressed."""

    def press(self, key: int) -> None:
        app = self.app
        app.sound.play(sound.CLICK)
        if key < ROLL:
            self.choose(key)
        elif key == ROLL:
            app.save(self._new_game(app).pack())
            app.open(app.activity)
        elif key == BANK and not app.locked:
            app.push(app.module(self.options).Options(app))
        elif key == BANK:  # a lock leaves only this of the options
            for _, _, show in last_game(app):
                show()
        elif key == HELP:
            self.how_to_play()

    def how_to_play(self) -> None:
        app = self.app
        app.push(app.module(self.pages).HowToPlay(app, self._new_game(app)))

    def light(self, lights: Lights) -> None:
        lights[ROLL] = GO
        lights[HELP] = FAINT
        if not self.app.locked or self.app.load():
            lights[BANK] = GOLD

    def draw(self, screen: Screen) -> None:
        """What Roll and Bank do, in the corners above them."""
        screen.picture("roll_small", 4, 59)
        screen.text(translate("Play"), 11, 54)
        if not self.app.locked:
            screen.text(translate("Options"), 115, 54, RIGHT)
            screen.picture("gear_small", 123, 59)
        elif self.app.load():
            screen.picture("trophy_small", 123, 59)
