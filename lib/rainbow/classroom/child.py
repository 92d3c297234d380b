"""What is kept of a child's work. docs/formats.md has the layout.

Their set, total, bests and place are one record, so a power cut keeps all of an answer or none.
Its length seldom changes and its lists are rings, so that an answer costs a few bytes of flash.
"""

import os
import struct

from rainbow.classroom.bests import Bests
from rainbow.classroom.record import PATH, padded
from rainbow.saves import Saves
from rules.lessons import Progress, unpack
from rules.type_names import Any, Iterator, RandomBytes, TypeAlias

Step: TypeAlias = "tuple[str, int]"  # a lesson, by its file's name, and a level
DEVICE = "@device"  # the record of this device's mark
# Where each of their steps is: on the path, from two check-ups, and a check-up's next question.
STEP, FIRST_CHECK_UP, LATEST_CHECK_UP, ASKED = 26, 28, 30, 32
ANSWERS, TALLY = 34, 37  # a check-up's, a bit each; and their number, with these two bits:
BY_TEACHER, NEW_ANSWER = 0x40, 0x80  # who gave it; whether ASKED is the question just answered
PACE = 38  # six that are the path's

MARK = 22
KEPT = 44
_MOST_KEPT = 3
SETS = 74
_MOST_SETS = 20
_MOST_MISSES = 6
MISS = "<BBHH9s"
_ON_PATH = 0x80
_SIGN = 0xFF00  # from here up, an answer is a character


def new_set(random_bytes: RandomBytes) -> Progress:
    return Progress(int.from_bytes(random_bytes(3), "big"))


class Kept:
    """A set that a child is in the middle of."""

    def __init__(self, lesson: str, level: int, on_path: bool, progress: Progress) -> None:
        self.lesson, self.level, self.on_path, self.progress = lesson, level, on_path, progress
        self.activity = PATH if on_path else lesson
        self.half_done = progress.score[1] and not progress.finished

    def is_for(self, activity: str, level: int) -> bool:
        """A lesson can have one at each level, and the path only one."""
        return self.activity == activity and (self.on_path or self.level == level)


class Child(Bests):
    """Changes are kept by `save`. A score is the questions that were right first time."""

    def __init__(self, saves: Saves, number: int) -> None:
        super().__init__(saves, number)
        self.number = number
        misses = saves.get(self.name + ".misses") or b""  # they may be the last child's
        self._misses = bytearray(misses[:-4] if misses[-4:] == self.mark else b"")

    def to_save(self) -> "Iterator[tuple[str, Any]]":
        yield from self.lessons_to_save()
        # The marks tell this device and this child from all others, and are no names.
        yield DEVICE, self.saves.get(DEVICE) or os.urandom(4)
        if not any(self.mark):
            self.data[MARK:STEP] = os.urandom(4)
        yield self.name, self.data
        if self._misses:  # last, since their set and their total matter more
            yield self.name + ".misses", self._misses + self.mark

    def erase(self) -> None:
        self.saves.erase(self.name)
        self.saves.erase(self.name + ".misses")

    @property
    def mark(self) -> bytes:
        return bytes(self.data[MARK:STEP])

    def step(self, which: int) -> "Step | None":
        lesson, level = self.data[which : which + 2]
        return (self.lesson_at(lesson), level) if lesson else None

    def set_step(self, which: int, step: "Step | None") -> None:
        self.data[which : which + 2] = bytes((self.number_of(step[0]), step[1]) if step else (0, 0))

    def give_check_up(self, by_teacher: bool = True) -> None:
        """It comes at their next turn on the path. Only the teacher's can move them down."""
        self.set_step(ASKED, ("count", 1))
        self.data[ANSWERS : ANSWERS + 4] = bytes((0, 0, 0, BY_TEACHER * by_teacher))

    @property
    def kept(self) -> "list[Kept]":
        """The sets that they are in the middle of, the latest first."""
        found = []
        for at in range(KEPT, SETS, 10):
            if lesson := self.lesson_at(self.data[at]):
                level, progress = self.data[at + 1], unpack(self.data[at + 2 : at + 10])
                found.append(Kept(lesson, level & ~_ON_PATH, level >= _ON_PATH, progress))
        return found

    def kept_in(self, activity: str, level: int = 0) -> "Kept | None":
        found = [each for each in self.kept if each.is_for(activity, level)]
        return found[0] if found else None

    def keep(self, latest: Kept) -> None:
        """It takes the place of an earlier set of its kind, or of one not begun, or the oldest."""
        sets = [latest]
        for each in self.kept:
            if each.half_done and each.progress.seed != latest.progress.seed:
                if len(sets) < _MOST_KEPT and not each.is_for(latest.activity, latest.level):
                    sets.append(each)
                else:
                    self.note_set(each.lesson, each.level, *each.progress.score)
        self._set_kept(sets)

    def give_up(self, activity: str) -> None:
        """Its half-done sets are listed as far as they got."""
        for each in reversed(self.kept):
            if each.activity == activity and each.half_done:
                self.note_set(each.lesson, each.level, *each.progress.score)
        self._set_kept([each for each in self.kept if each.activity != activity])

    def put_away_finished(self) -> None:
        """Until then, a power cut comes back to the end of the set."""
        self._set_kept([each for each in self.kept if not each.progress.finished])

    @property
    def set_count(self) -> int:
        """Of all that have ever been listed, so that two readings can be merged."""
        return self.data[SETS] | self.data[SETS + 1] << 8

    @property
    def sets(self) -> "list[tuple[str, int, int, int]]":
        """The last twenty, newest first: lesson, level, score, and questions asked."""
        ring = _ring(self.data, SETS, _MOST_SETS, 3)
        return [(self.lesson_at(each[0]), each[1], each[2] >> 4, each[2] & 15) for each in ring]

    def note_set(self, lesson: str, level: int, right: int, asked: int) -> None:
        if asked:
            entry = bytes((self.number_of(lesson), level, right << 4 | asked))
            _add(self.data, SETS, _MOST_SETS, entry)

    @property
    def misses(self) -> "list[tuple[str, int, str, str, str]]":
        """The last six, newest first: lesson, level, question, right answer, and what they said."""
        found = []
        for entry in _ring(self._misses, 0, _MOST_MISSES, struct.calcsize(MISS)):
            lesson, level, right, said, question = struct.unpack(MISS, entry)
            asked = question.rstrip(b"\0").decode()
            found.append((self.lesson_at(lesson), level, asked, _written(right), _written(said)))
        return found

    def note_miss(
        self, lesson: str, level: int, question: str, right: "int | str", said: "int | str"
    ) -> None:
        fields = self.number_of(lesson), level, _coded(right), _coded(said), padded(question, 9)
        entry = struct.pack(MISS, *fields)
        self._misses = self._misses or bytearray(2 + _MOST_MISSES * len(entry))
        _add(self._misses, 0, _MOST_MISSES, entry)

    def _set_kept(self, sets: "list[Kept]") -> None:
        packed = b""
        for each in sets:
            packed += bytes((self.number_of(each.lesson), each.level | _ON_PATH * each.on_path))
            packed += each.progress.pack()
        self.data[KEPT:SETS] = packed + bytes(SETS - KEPT - len(packed))


def _ring(data: bytearray, start: int, room: int, size: int) -> "list[bytearray]":
    """A ring is a count of all its entries ever, in two bytes, and then the latest of them."""
    count = int.from_bytes(data[start : start + 2], "little")
    places = [start + 2 + (count - 1 - age) % room * size for age in range(min(count, room))]
    return [data[at : at + size] for at in places]


def _add(data: bytearray, start: int, room: int, entry: bytes) -> None:
    count = int.from_bytes(data[start : start + 2], "little")
    at = start + 2 + count % room * len(entry)
    data[at : at + len(entry)] = entry
    data[start : start + 2] = struct.pack("<H", count + 1)


def _coded(answer: "int | str") -> int:
    if isinstance(answer, int) and 0 <= answer < _SIGN:
        return answer
    return _SIGN + ord(answer if isinstance(answer, str) and answer < "\xff" else "?")


def _written(coded: int) -> str:
    return str(coded) if coded < _SIGN else chr(coded - _SIGN)
