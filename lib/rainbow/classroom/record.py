"""The head of a child's record: their preferences and their total. Games need no more of it.

docs/formats.md has the layout, and child.py the rest.
"""

import struct

from rainbow.saves import Saves
from rainbow.settings import CHOICES, PERSONAL
from rainbow.words import translatable
from rules.type_names import Any, Iterator

ANIMALS = ("crab", "cat", "giraffe", "turtle", "whale", "butterfly")  # red to purple, like the keys
NOBODY = -1  # has the total of the games' sums, when several children share the device
PATH, CHECK_UP = "path", "check_up"  # the activities that choose a child's lessons
FORMAT = 2
HEAD = 22  # bytes
UNREADABLE = translatable("This child's record is from a newer version. Nothing new is saved")
FULL = translatable("There is no room to save this. The teacher's screen can make some")

_SWITCHES = 1
_LANGUAGE = 2
_TOTAL = 14
_MOST_ASKED = 9999  # as many as the teacher's screen can show


def animal(number: int) -> str:
    """The name of that child's picture."""
    return "children/" + ANIMALS[number]


def scorer(saves: Saves, children: int) -> "Record":
    """Whose total a game's sums count towards."""
    return Record(saves, 0 if children == 1 else NOBODY)


def padded(text: str, length: int) -> bytes:
    while len(text.encode()) > length:  # a letter of two bytes must not be cut in half
        text = text[:-1]
    return text.encode() + bytes(length - len(text.encode()))


class Record:
    """One that is `unreadable` may be a later release's, so it is never written to."""

    full = False  # whether a level or a best has found no room in it

    def __init__(self, saves: Saves, number: int) -> None:
        self.saves, self.name = saves, f"@child{number + 1}"
        stored = saves.get(self.name)
        sound = stored and stored[0] == FORMAT and len(stored) >= HEAD
        self.unreadable = bool(stored) and not sound
        self.data = bytearray(stored if stored and sound else bytes((FORMAT,)) + bytes(HEAD - 1))

    def save(self) -> str:
        """Returns what to say if it could not be saved. Play can go on all the same."""
        if self.unreadable:
            return UNREADABLE
        try:
            for name, data in self.to_save():
                self.saves.put(name, data)
        except ValueError:
            return FULL
        return FULL * self.full

    def to_save(self) -> "Iterator[tuple[str, Any]]":
        """Each record's name and data. One that finds no room stops those after it."""
        yield self.name, self.data

    @property
    def preferences(self) -> "dict[str, Any]":
        """The settings that they have a choice of their own for."""
        found: dict[str, Any] = {}
        for index, name in enumerate(PERSONAL[:-1]):
            if choice := self.data[_SWITCHES] >> 2 * index & 3:
                found[name] = CHOICES[name][choice > 1]
        if language := bytes(self.data[_LANGUAGE:_TOTAL]).rstrip(b"\0"):
            found["language"] = language.decode()
        return found

    def prefer(self, name: str, value: Any) -> None:
        """Saves at once."""
        if name == "language":
            self.data[_LANGUAGE:_TOTAL] = padded(value, _TOTAL - _LANGUAGE)
        else:
            shift = 2 * PERSONAL.index(name)
            others = self.data[_SWITCHES] & ~(3 << shift)
            self.data[_SWITCHES] = others | CHOICES[name].index(value) + 1 << shift
        self.save()

    @property
    def total(self) -> "tuple[int, ...]":
        """Right first time and asked, since the hand-over. Then the same for the child before."""
        return struct.unpack_from("<4H", self.data, _TOTAL)

    def set_total(self, *total: int) -> None:
        self.data[_TOTAL:HEAD] = struct.pack("<4H", *total)

    def count(self, right_first_time: bool) -> None:
        right, asked, right_before, asked_before = self.total
        if asked < _MOST_ASKED:
            self.set_total(right + right_first_time, asked + 1, right_before, asked_before)

    def hand_over(self) -> None:
        """Starts again from nought. The last total stays in view, so a slip loses nothing."""
        right, asked, _, _ = self.total
        if asked:
            self.set_total(0, 0, right, asked)
            self.save()
