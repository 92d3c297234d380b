"""The tail of a child's record: their level and best scores in each lesson, by its number."""

from binascii import hexlify, unhexlify

from rainbow.classroom.record import Record
from rainbow.saves import Saves
from rainbow.storage import LONGEST_DATA
from rules.lessons import MASTERY
from rules.type_names import Iterator

BESTS = 136  # where they start
# Their names, which go on in the second when the first is full. A lesson's number is its place.
_LESSONS = ("@child.lessons", "@child.lessons+")


class Bests(Record):
    def __init__(self, saves: Saves, number: int) -> None:
        super().__init__(saves, number)
        self.data += bytes(max(0, BESTS - len(self.data)))
        names = b"".join([saves.get(each) or b"" for each in _LESSONS])
        self.lessons = [""] + names.decode().split("/")[:-1]
        self._listed = list(self.lessons)

    def lessons_to_save(self) -> "Iterator[tuple[str, bytes]]":
        if self.lessons != self._listed:
            names = "".join([name + "/" for name in self.lessons[1:]]).encode()
            if names[LONGEST_DATA:] or self.saves.get(_LESSONS[1]):
                yield _LESSONS[1], names[LONGEST_DATA:]
            yield _LESSONS[0], names[:LONGEST_DATA]
            self._listed = list(self.lessons)

    def is_crowded_out(self, lesson: str) -> bool:
        """Whether it is new, and there is little room left for names."""
        return lesson not in self.lessons and len("/".join(self.lessons) + lesson) >= LONGEST_DATA

    def level(self, lesson: str) -> int:
        """The one that they last chose or were given, or else 0."""
        start, end = self._entry(lesson)
        return self.data[start + 2] if end > start else 0

    def set_level(self, lesson: str, level: int) -> None:
        self._set_entry(lesson, level, self.bests(lesson))

    def bests(self, lesson: str) -> "list[int]":
        """Their best score at each level, as far as they have played."""
        start, end = self._entry(lesson)
        return [int(digit, 16) for digit in hexlify(self.data[start + 3 : end]).decode()]

    def best(self, lesson: str, level: int) -> int:
        return sum(self.bests(lesson)[level - 1 : level])

    def note_best(self, lesson: str, level: int, score: int) -> bool:
        """True if it masters that level for the first time."""
        bests = self.bests(lesson)
        bests += [0] * (level + level % 2 - len(bests))
        before = bests[level - 1]
        bests[level - 1] = max(before, score)
        self._set_entry(lesson, self.level(lesson), bests)
        return before < MASTERY <= score

    @property
    def mastered(self) -> int:
        """How many levels, in all the lessons."""
        return sum([best >= MASTERY for each in self.lessons if each for best in self.bests(each)])

    def _entry(self, lesson: str) -> "tuple[int, int]":
        """Where it starts and ends: the lesson, a length, their level, and two bests to a byte."""
        data, start = self.data, BESTS
        while start + 3 <= len(data):
            end = start + 3 + data[start + 1]
            if self.lesson_at(data[start]) == lesson:
                return start, end
            start = end
        return len(data), len(data)

    def _set_entry(self, lesson: str, level: int, bests: "list[int]") -> None:
        start, end = self._entry(lesson)
        digits = unhexlify("".join(["%x" % best for best in bests]))
        entry = bytes((self.number_of(lesson), len(digits), level)) + digits
        data = self.data[:start] + entry + self.data[end:]
        if len(data) > LONGEST_DATA:
            self.full = True
        else:
            self.data = data

    def lesson_at(self, number: int) -> str:
        return self.lessons[number] if number < len(self.lessons) else ""

    def number_of(self, lesson: str) -> int:
        if lesson not in self.lessons:
            free = (self.lessons + [""]).index("", 1)
            self.lessons[free : free + 1] = [lesson]
        return self.lessons.index(lesson)
