"""The menus that lead to the activities."""

from rainbow.app import App
from rainbow.catalogue import COUNTING, EXPLORE, GAMES, LISTED, SETTINGS
from rainbow.font import SMALL
from rainbow.menu import Entry, Menu, icon_of
from rainbow.scene import Scene
from rules.type_names import Any, Sequence

HOME = GAMES + (("counting", "Counting", COUNTING), ("explore", "Explore", EXPLORE), SETTINGS)


def menus(app: App, near: str) -> "list[Scene]":
    """Home, and on top of it each shelf on the way to that activity, with the way highlighted."""
    home = Shelf(app, HOME)
    return near and home.way_to(near) or [home]


def drop_ins(app: App) -> "list[tuple[str, str, str]]":
    """A line for each activity on the drive that the catalogue does not list."""
    installed = app.module("rainbow.system.finder").installed()
    lines = []
    for name in installed:
        if all([name != line[0] for line in LISTED]):
            title = name[0].upper() + name[1:].replace("_", " ")
            lines.append((name, SMALL.wrap(title, 42)[0], SMALL.wrap(title, 128)[0]))
    return lines


class Shelf(Menu):
    """Of lines of the catalogue. Each is an activity, or another shelf."""

    reserve = 0  # it loads ahead only into what room there is

    def __init__(self, app: App, lines: "Sequence[Any]") -> None:
        super().__init__(app)
        self._lines = list(lines) + (drop_ins(app) if lines is EXPLORE else [])
        self._entries = [self._entry(*line) for line in self._lines]

    def entries(self) -> "Sequence[Entry]":
        return self._entries

    def work(self) -> bool:
        """Loads what the activities that are on show share. There is no room for it all."""
        loader = self.app.loader
        if self is self.app.first_scene:
            return self.app.sound.load_voice() or loader.load_ahead(loader.for_games)
        if loader.load_ahead(loader.for_lessons, loader.for_games):
            return True
        if self._lines[0] is EXPLORE[0] and not self._first:  # its first page has a game
            return loader.load_ahead(loader.for_games, loader.for_sums)
        return self._lines[0] is not COUNTING[0] and loader.load_ahead(
            loader.for_sums, loader.for_games
        )

    def way_to(self, activity: str) -> "list[Scene]":
        """Empty if this shelf does not lead to it."""
        for place, (name, _, inside) in enumerate(self._lines):
            beyond = [] if isinstance(inside, str) else Shelf(self.app, inside).way_to(activity)
            if beyond or name == activity and isinstance(inside, str):
                self.point_at(place)
                return [self] + beyond
        return []

    def _entry(self, name: str, caption: str, inside: Any) -> Entry:
        if isinstance(inside, str):
            return icon_of(name), caption, lambda: self.app.open(name)
        return name, caption, lambda: self.app.push(Shelf(self.app, inside))
