"""Brings code into memory and lets it go. Only the core, one place and its side pages must fit."""

import gc
import sys

from rainbow.screen import Screen
from rules.type_names import Any

_LITTLE = 10_000  # bytes: with less free, nothing is held only to save time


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
        self._measured = False
        self.anchor: object = None  # holds on to the whole heap

    def module(self, name: str) -> Any:
        if name not in sys.modules:
            self.back_to(len(self._kept))
            if self._screen.forget():  # its bitmaps lay all over the heap, and code needs gaps
                gc.collect()
            __import__(name)
        return sys.modules[name]

    def load_ahead(self, names: "tuple[str, ...]", instead_of: "tuple[str, ...]" = ()) -> bool:
        """Brings in one more of them, if any is left and there is room to spare."""
        for name in () if self._crowded else names:
            if name not in sys.modules:
                _release([each for each in instead_of if each in sys.modules])
                self._take_a_step(name)
                return True
        return False

    def _take_a_step(self, name: str) -> None:
        """It measures and imports by turns, since both at once would keep a key waiting."""
        self._measured = not self._measured
        try:
            if self._measured:
                self._crowded = not self.has_free(_LITTLE)
            else:
                __import__(name)
        except MemoryError:
            self._crowded = True

    def leave_place(self) -> None:
        self._kept, self._crowded = [], False
        _release_all_but(self._core + list(self.for_games + self.for_lessons + self.for_sums))

    def keep_only(self, shared: "tuple[str, ...]") -> None:
        """Before a place opens: it has no use for the rest."""
        _release_all_but(self._core + list(shared))

    def place_opened(self, lesson: bool) -> None:
        """What is in memory now is that place. What comes later is a side page."""
        unused = () if lesson else self.for_lessons + self.for_sums
        self._kept = [[name for name in sys.modules if name not in unused]]
        if len(self._kept[0]) < len(sys.modules):
            self.back_to(1)
            gc.collect()

    def page_opened(self) -> None:
        self._crowded = False
        if self._kept:
            self._kept.append(list(sys.modules))

    def back_to(self, scenes: int) -> None:
        """Lets go of all that so many scenes do not use."""
        del self._kept[scenes:]
        if self._kept:
            _release_all_but(self._kept[-1])

    def has_free(self, size: int) -> bool:
        free = gc.mem_free  # type: ignore[attr-defined]
        if free() >= size:
            return True
        gc.collect()
        return bool(free() >= size)

    def has_room(self, size: int) -> bool:
        """So much is free, and a third of it is in gaps of a kilobyte."""
        try:
            for piece in [[None] * 256 for _ in range(size // 3000)]:
                piece.clear()  # which gives it back at once
        except MemoryError:
            return False
        return self.has_free(size)

    def sweep(self) -> None:
        """Where memory is short, the next frame is drawn more slowly instead."""
        gc.collect()
        if not self.has_free(_LITTLE) and self._screen.forget():
            gc.collect()


def _release_all_but(kept: "list[str]") -> None:
    _release([name for name in sys.modules if name not in kept])


def _release(names: "list[str]") -> None:
    for name in names:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)
