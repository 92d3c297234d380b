"""Brings code into memory and lets it go. Only the core, one place and its side pages must fit."""

import gc
import sys

from rainbow.screen import Screen
from rules.type_names import Any

# The bytes that must be free for something to be held only to save time.
_ROOM_TO_LOAD_AHEAD, _ROOM_FOR_BITMAPS = 7_000, 14_000


class Loader:
    """A module that is let go leaves the memory once nothing is using it."""

    def __init__(self, core: "list[str]", screen: Screen) -> None:
        self._core, self._screen = core, screen
        self._kept: list[list[str]] = []  # the modules that each open scene and those below it use
        # What those share. It is loaded ahead, and stays from one place to the next.
        self.for_games: tuple[str, ...] = ()
        self.for_lessons: tuple[str, ...] = ()
        self.for_sums: tuple[str, ...] = ()  # which only some lessons use
        self._crowded = False  # too much so to load ahead, until another scene opens
        self._just_loaded = False
        self.anchors: list[object] = []  # they hold on to the whole heap

    def module(self, name: str) -> Any:
        if name not in sys.modules:
            self.back_to(len(self._kept))
            if self._screen.forget():  # its bitmaps lay all over the heap, and code needs gaps
                gc.collect()
            __import__(name)
            if self._kept:
                self._ration_bitmaps()
        return sys.modules[name]

    def load_ahead(self, names: "tuple[str, ...]", instead_of: "tuple[str, ...]" = ()) -> bool:
        """Brings in one more of them, if any is left and there is room to spare."""
        for name in names:
            if name not in sys.modules:
                if unwanted := [each for each in instead_of if each in sys.modules]:
                    _release(unwanted)
                    self._crowded = self._just_loaded = False
                return not self._crowded and self._take_a_step(name)
        return False

    def _take_a_step(self, name: str) -> bool:
        """It imports and measures by turns, since both at once would keep a key waiting."""
        self._just_loaded = not self._just_loaded
        try:
            if self._just_loaded:
                __import__(name)  # which ends with a collection
            else:
                self._crowded = _free() < _ROOM_TO_LOAD_AHEAD
        except MemoryError:
            self._crowded = True
        return True

    def leave_place(self) -> None:
        self._kept = []
        self._crowded = self._just_loaded = self._screen.thrifty = False
        _release_all_but(self._core + list(self.for_games + self.for_lessons + self.for_sums))

    def keep_only(self, shared: "tuple[str, ...]") -> None:
        """Before a place opens: it has no use for the rest."""
        _release_all_but(self._core + list(shared))

    def let_go(self, *names: str) -> None:
        """What play can do without, though it may be core. A side page brings it back."""
        _release([name for name in names if name in sys.modules])

    def place_opened(self, lesson: bool) -> None:
        """What is in memory now is that place. What comes later is a side page."""
        unused = () if lesson else self.for_lessons + self.for_sums
        self._kept = [[name for name in sys.modules if name not in unused]]
        if len(self._kept[0]) < len(sys.modules):
            self.back_to(1)
            gc.collect()

    def page_opened(self) -> None:
        self._crowded = self._just_loaded = False
        if self._kept:
            self._kept.append(list(sys.modules))

    def back_to(self, scenes: int) -> None:
        """Lets go of all that so many scenes do not use."""
        del self._kept[scenes:]
        if self._kept:
            _release_all_but(self._kept[-1])

    def has_room(self, size: int) -> bool:
        """So much is free, and a third of it is in gaps of a kilobyte."""
        try:
            for piece in [[None] * 256 for _ in range(size // 3000)]:
                piece.clear()  # which gives it back at once
        except MemoryError:
            return False
        if _free() >= size:
            return True
        gc.collect()
        return _free() >= size

    def sweep(self) -> None:
        gc.collect()
        self._ration_bitmaps()

    def _ration_bitmaps(self) -> None:
        self._screen.thrifty = _free() < _ROOM_FOR_BITMAPS
        if self._screen.thrifty:
            self._screen.forget()


def _free() -> int:
    return gc.mem_free()  # type: ignore[attr-defined]


def _release_all_but(kept: "list[str]") -> None:
    _release([name for name in sys.modules if name not in kept])


def _release(names: "list[str]") -> None:
    for name in sorted(names, reverse=True):  # a package last, or it would keep its modules
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)
