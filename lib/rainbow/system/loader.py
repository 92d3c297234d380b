"""Brings code into memory and lets it go. Nothing else knows of memory."""

import gc
import sys

from rainbow.hints import Any, Restart, Screen
from rainbow.words import translate

# Nearly every activity uses these, and would be 0.1 s slower to open if they were let go.
_SHARED = ["rules", "rules.dice", "rules.seats", "rainbow.activities", "rainbow.games"]
_SHARED += ["rainbow.dice", "rainbow.effects", "rainbow.menu", "rainbow.games.table"]
# Every lesson uses these, which take 0.2 s. They come in while a child looks at a shelf.
_FOR_LESSONS = ["rules.lessons", "rainbow.results", "rainbow.answers", "rainbow.question"]
_FOR_LESSONS += ["rainbow.lesson"]
# Their objects live on. Listed in sys.modules too, they would double the time of each garbage
# collection, by overflowing the collector's stack.
_IMPORTED_ONCE = {"boards", "drivers", "caretaker", "gestures", "loop"}
_IMPORTED_ONCE |= {"banks", "handover", "save_log", "power_on"}
REPORTS = "/"  # starts a restart's note, as no activity's name can
# The bytes that must be free once an activity is open: for frames and speech, for a child's record
# or a page as well, and for the computer player or a game's sums as well.
_TO_PLAY, _WITH_A_PAGE, _ROOMY = 14_000, 19_000, 24_000


class Loader:
    """What is in memory when this is made stays there.

    CircuitPython never frees a name, so each activity leaves some behind. When they leave too
    little room for the next, code.py starts again and opens it in a clean heap.
    """

    def __init__(self, screen: Screen, restart: Restart) -> None:
        self._screen, self._restart = screen, restart
        self._core = [name for name in sys.modules if not set(name.split(".")) & _IMPORTED_ONCE]
        self._core += _SHARED
        self._to_come = list(_SHARED)  # in idle moments
        self._latest = ""  # the activity that was opened last
        self._cluttered = False  # with the names of an earlier one
        self.release_all()

    def module(self, name: str) -> Any:
        if name not in sys.modules:
            if self._screen.forget():  # its bitmaps lay all over the heap, and code needs gaps
                gc.collect()
            try:
                __import__(name)
            except MemoryError:
                self.restart_if_it_helps()
                raise
            self._screen.thrifty = gc.mem_free() < _ROOMY  # type: ignore[attr-defined]
        return sys.modules[name]

    def activity(self, name: str, host: str = "") -> Any:
        """A `host` is an open activity that runs this one, and is what a restart comes back to."""
        if "." in name:
            raise ImportError(translate("its name must end in .py, with no other dot"))
        self._cluttered = self._cluttered or self._latest not in ("", name, host)
        self._open, self._latest = host or name, name
        try:
            module = self.module("rainbow.activities." + name)
        except (SyntaxError, NameError) as error:  # CircuitPython raises either for that mark
            advice = translate("Mend it, or save it as UTF-8 without a byte-order mark")
            raise type(error)(f"{error}. {advice}") from error
        self._make_sure_of(_TO_PLAY if host else _WITH_A_PAGE)  # a host has loaded the record
        return module

    def reports(self, activity: str) -> Any:
        """As large as an activity, and loaded in that one's place. A restart comes back to them."""
        self._cluttered = self._cluttered or self._latest not in ("", REPORTS)
        self._open, self._latest = REPORTS + activity, REPORTS
        module = self.module("rainbow.system.reports")
        self._make_sure_of(_TO_PLAY)
        return module

    def expect_more_code(self) -> None:
        while self.load_ahead():
            pass
        gc.collect()
        self._make_sure_of(_ROOMY)

    def _make_sure_of(self, room: int) -> None:
        """A restart is better now, while the activity opens, than in the middle of play."""
        if gc.mem_free() < room:  # type: ignore[attr-defined]
            self.restart_if_it_helps()

    def restart_if_it_helps(self) -> None:
        """It comes back to the open activity, which has saved every move, or else to Home."""
        if self._cluttered:
            self._restart.now(self._open.encode())

    def expect_a_lesson(self) -> None:
        self._to_come += [name for name in _FOR_LESSONS if name not in self._to_come]
        self._cluttered = True

    def load_ahead(self) -> bool:
        """For idle moments: brings in one more of the modules to come, if any is left."""
        if not self._to_come:
            return False
        try:
            __import__(self._to_come.pop(0))
        except MemoryError:  # whatever needs it can restart as it opens
            self._to_come.clear()
        return True

    def sweep(self) -> None:
        gc.collect()

    def keep_loaded(self) -> None:
        """What is in memory now is the activity or the menus. What comes later is a side page."""
        self._kept = list(sys.modules)

    def release_pages(self) -> None:
        """A module's memory comes back once nothing is using it."""
        for name in [name for name in sys.modules if name not in self._kept]:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in self._kept and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)

    def release_all(self, for_a_lesson: bool = False) -> None:
        self._kept, self._open = self._core + (_FOR_LESSONS if for_a_lesson else []), ""
        self._to_come = [name for name in self._to_come if name in self._kept]
        self.release_pages()
