"""Explains a moment of a game the first time that it comes, and then goes back to the table."""

from rainbow.controls import BANK, ROLL
from rainbow.drivers import clock
from rainbow.games.table import FINISHED, Table
from rainbow.lights import GO, GOLD, Lights
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rules.type_names import Callable, Iterator

SENTENCE_MS = 2000  # that a picture stays for at least, so that it can be followed in silence
_BREATH_MS = 400  # before the first, and after each


class Explanation(Scene):
    """A press ends it. If Roll or Bank is lit, as it is after a first game, the press is a move."""

    def __init__(self, table: Table, due: int) -> None:
        super().__init__(table.app)
        self.table, self.due = table, due
        self.view: Callable[[Screen], None] | None = None  # at first, the table's own
        self.key = 0  # Roll or Bank, while it is being talked about
        self._brief = bool(table.taught & FINISHED)
        self._beats = self.beats()
        self._since, self._millis = clock.now(), _BREATH_MS

    def beats(self) -> "Iterator[int]":
        """Sets the view, says its sentence, and yields the least time that it is to stay."""
        raise NotImplementedError

    def takes_up(self, topic: int) -> bool:
        """Whether it is due. If so, it will not be again."""
        if topic & self.due:
            self.table.note_taught(topic)
        return bool(topic & self.due)

    def is_animating(self) -> bool:
        return True

    def may_interrupt(self) -> bool:
        return False

    def work(self) -> bool:
        if self.app.sound.speaking:
            self._millis = max(self._millis, clock.since(self._since) + _BREATH_MS)
        if clock.since(self._since) < self._millis:
            return False
        self.app.redraw()
        for millis in self._beats:
            self._since, self._millis = clock.now(), millis
            return True
        self.app.back()
        return True

    def give_way(self) -> None:
        self.app.back()

    def press(self, key: int) -> None:
        self.app.back()
        if self._brief or self.key:
            self.table.press(key)

    def back(self) -> None:
        self.app.back()
        self.table.back()

    def light(self, lights: Lights) -> None:
        self.table.light(lights)
        if not self._brief:
            lights[ROLL], lights[BANK] = GO * (self.key == ROLL), GOLD * (self.key == BANK)

    def draw(self, screen: Screen) -> None:
        (self.view or self.table.draw)(screen)
        if self.view:
            screen.picture("listen", 122, 4)

    def point_at_key(self, screen: Screen) -> None:
        screen.picture("down", 122 if self.key == BANK else 5, 59)


def draw_aim(screen: Screen, target: str, caption: str) -> None:
    screen.picture("flag", 40, 12)
    screen.picture("right", 64, 12)
    screen.picture("trophy", 88, 12)
    screen.number(target, 64, 26, 128)
    screen.text(caption, 64, 54, CENTRE)
