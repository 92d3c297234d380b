"""Pages to leaf through, such as the rules and the scoresheet."""

from rainbow import sound
from rainbow.app import App
from rainbow.controls import BANK, HELP, ROLL, SHEET
from rainbow.lights import FAINT, GO, Lights
from rainbow.scene import Scene
from rules.type_names import Any


class Pages(Scene):
    """Roll for the next, Bank for the one before."""

    pages = 1
    page = 0

    def __init__(self, app: App, game: Any) -> None:
        super().__init__(app)
        self.game = game

    def tell(self) -> None:
        """Says what is on the page."""

    def shown(self) -> None:
        self.tell()

    def press(self, key: int) -> None:
        if key in (HELP, SHEET) or key == ROLL and self.page == self.pages - 1:
            self.back()
        elif key in (ROLL, BANK):
            self.turn(1 if key == ROLL else -1)
            self.app.sound.play(sound.CLICK)

    def turn(self, clicks: int) -> None:
        self.page = max(0, min(self.page + clicks, self.pages - 1))
        self.tell()

    def light(self, lights: Lights) -> None:
        lights[ROLL] = GO
        if self.page:
            lights[BANK] = FAINT
