"""A 3×2 grid of icons, each picked by the key in the same place."""

from rainbow import art, sound
from rainbow.app import App
from rainbow.controls import BANK, ROLL
from rainbow.lights import FAINT, GO, Lights
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.words import Label
from rules.type_names import Callable, Sequence, TypeAlias

Entry: TypeAlias = "tuple[Label, str, Callable[[], None]]"  # icon, short caption, action


class Menu(Scene):
    """Override `entries`. Roll picks the highlighted one, and Bank or the knob moves on.

    After the last entry comes the way back, for a player who has only those two keys. Captions
    are translated as they are drawn.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.highlight = 0
        self._first = 0

    def entries(self) -> "Sequence[Entry]":
        raise NotImplementedError

    @property
    def leaving(self) -> bool:
        return self.highlight >= len(self._page())

    def point_at(self, entry: int) -> None:
        self._first = entry - entry % 5 if len(self.entries()) > 6 else 0
        self.highlight = entry - self._first

    def press(self, key: int) -> None:
        page = self._page()
        index = self.highlight if key == ROLL else key
        if key == BANK:
            self.turn(1)
        elif key == ROLL and self.leaving:
            self.highlight = 0
            self.back()
        elif index < len(page) and not self.leaving:
            self.highlight = index
            page[index][2]()
            self.app.sound.play(sound.CLICK)

    def turn(self, clicks: int) -> None:
        self.highlight = (self.highlight + clicks) % (len(self._page()) + self.app.can_go_back)

    def light(self, lights: Lights) -> None:
        for key in range(0 if self.leaving else len(self._page())):
            lights.die(key, key)
        lights[ROLL] = GO
        lights[BANK] = FAINT

    def draw(self, screen: Screen) -> None:
        if self.leaving:
            screen.entry(3, ("back", "Back", self.back), True)
            return
        for key, entry in enumerate(self._page()):
            screen.entry(key, entry, key == self.highlight)

    def _page(self) -> "Sequence[Entry]":
        entries = self.entries()
        if len(entries) <= 6:
            return entries
        return list(entries[self._first : self._first + 5]) + [("more", "More", self._next_page)]

    def _next_page(self) -> None:
        self._first = self._first + 5 if self._first + 5 < len(self.entries()) else 0
        self.highlight = 0


def icon_of(name: str) -> str:
    """The picture for the activity of that name."""
    if name == "trade":  # art/trade.txt is an arrow, which makers' lessons may use
        return "trade_icon"
    try:
        art.find(name.lower())
    except Exception:  # it has none, or art.faults says what is wrong with it
        return "drop_in"
    return name.lower()
