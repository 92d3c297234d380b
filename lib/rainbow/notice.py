"""Scenes that say one thing, or ask for a yes or no."""

from rainbow.controls import BANK, DICE, ROLL
from rainbow.font import SMALL
from rainbow.lights import GO, WARNING, Lights
from rainbow.scene import Scene
from rainbow.screen import CENTRE, LINE, Screen
from rules.type_names import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from rainbow.app import App

LINES = 4


class Notice(Scene):
    """A picture and a message, four lines at a time, until any key is pressed."""

    def __init__(self, app: "App", icon: str, message: str) -> None:
        super().__init__(app)
        self.icon = icon
        self.lines = SMALL.wrap(message[:200], 128)

    def may_interrupt(self) -> bool:
        return False

    def press(self, key: int) -> None:
        if len(self.lines) > LINES:
            self.lines = self.lines[LINES:]
        else:
            self.app.back()

    def light(self, lights: Lights) -> None:
        lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        lines = self.lines[:LINES]
        top = (LINES - len(lines)) * LINE // 2
        screen.picture(self.icon, 64, top + 12)
        for row, line in enumerate(lines):
            screen.text(line, 64, top + 26 + row * LINE, CENTRE)


class Confirm(Scene):
    """Asks before something is erased. Roll means no, so that hammering it is harmless."""

    NO, YES = DICE[3], DICE[5]

    def __init__(self, app: "App", icon: str, question: str, then: "Callable[[], None]") -> None:
        super().__init__(app)
        self.icon, self.question, self.then = icon, question, then

    def press(self, key: int) -> None:
        if key in (self.NO, self.YES, ROLL, BANK):
            self.app.back()
            if key == self.YES:
                self.then()

    def light(self, lights: Lights) -> None:
        lights[self.NO] = WARNING
        lights[self.YES] = GO

    def draw(self, screen: Screen) -> None:
        screen.picture(self.icon, 64, 12)
        screen.text(self.question, 64, 25, CENTRE)
        for icon, x in (("cross", 21), ("tick", 107)):
            screen.box(x - 16, 38, 32, 26)
            screen.picture(icon, x, 51)
