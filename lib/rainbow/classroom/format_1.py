"""Reads what releases up to 1.1.0 kept of a child. docs/formats.md has the layouts."""

import struct

from rainbow.classroom.child import PACE, STEP, Child, Kept
from rainbow.classroom.record import ANIMALS, NOBODY, Record
from rainbow.saves import Saves
from rules.lessons import PACKED, Progress, unpack

RESULTS = "@results"
# The path as it was, when a record held a place in it. Each step is a lesson's place, and a level.
_LESSONS = (
    "count", "quick_look", "add", "take_away", "stories",
    "which_is_more", "make_ten", "number_race", "build_number", "trade",
)  # fmt: skip
_STEPS = (
    "01 11 02 21 31 12 41 03 52 61 22 32 42 13 14 53 23 43 62 44 45 63 46 "
    "04 71 05 81 24 33 25 34 64 35 82 72 54 73 74 91 92 93 94 83 84 95 96"
)


def convert(saves: Saves, only_child: bool) -> None:
    """A power cut leaves each record in one format or the other, and the next power-on goes on."""
    for number in range(len(ANIMALS)):
        child = Child(saves, number)
        old = saves.get(child.name) or b""
        if len(old) >= 125 and old[0] == 1:
            saves.erase(child.name + ".misses")
            _fill(Child(saves, number), old)
    crab = Child(saves, 0)
    for lesson in () if crab.unreadable else crab.lessons[1:]:
        try:
            waiting = WaitingSets(saves, lesson)
        except ValueError:
            continue
        if only_child or not crab.level(lesson):
            crab.set_level(lesson, waiting.level)
            crab.save()
        if not waiting.sets:
            saves.erase(lesson)
    total = saves.get(RESULTS) or b""
    record = Record(saves, 0 if only_child else NOBODY)
    if len(total) == 8:
        record.set_total(*struct.unpack("<4H", total))
    if not (total and record.save()):
        saves.erase(RESULTS)
    saves.erase("@child.turn")


def _fill(child: Child, old: bytes) -> None:
    lessons = child.lessons + [""] * 256
    child.unreadable, child.data[1:14] = False, old[1:14]  # the preferences are as they were
    step, last, count = old[14:17]
    if (step, last, count) != (0, 255, 0) or lessons[old[17]] and old[18] > 127:
        lesson, level = divmod(int(_STEPS.split()[min(step, 45)]), 10)
        child.set_step(STEP, (_LESSONS[lesson], level))
    for each in _oldest_first(old[27:52], 3):
        child.note_set(lessons[each[0]], each[1], each[2] >> 4, each[2] & 15)
    for each in _oldest_first(old[52:125], 12):
        said = chr(each[2]) if each[1] == 0xFF else each[1] << 8 | each[2]
        asked = each[3:].rstrip(b"\0").decode()
        if asked.isdigit():  # the right answer stood for a picture
            child.note_miss(lessons[each[0]], 0, "", int(asked), said)
        else:
            child.note_miss(lessons[each[0]], 0, asked, "?", said)
    for place, at in enumerate(range(125, len(old), 3)):
        digits = int.from_bytes(old[at : at + 3], "little")
        for level in range(1, 7):
            digits, best = divmod(digits, 11)
            if best:
                child.note_best(lessons[place + 1], level, best)
        if digits:
            child.set_level(lessons[place + 1], digits)
    scores = [each[2:] for each in child.sets]
    if lessons[old[17]] and old[19] <= 10 and old[21] <= 2:
        progress = unpack(old[19:27])
        child.keep(Kept(lessons[old[17]], old[18] & 127, old[18] > 127, progress))
        scores.append(progress.score)
    child.data[PACE : PACE + 3] = bytes((step > 45, child.set_count, 255))  # the step is untried
    child.set_total(sum([each[0] for each in scores]), sum([each[1] for each in scores]), 0, 0)
    child.save()


def _oldest_first(ring: bytes, size: int) -> "list[bytes]":
    entries = [ring[at : at + size] for at in range(1, len(ring), size)]
    first = ring[0] % len(entries)
    return [entry for entry in entries[first:] + entries[:first] if any(entry)]


class WaitingSets:
    """An only child had a half-done set at each level of a lesson, in the lesson's own record.

    Only the lesson can tell that record from another activity's. So each set waits there until
    it is played on, and the record goes with the last of them. Raises ValueError if damaged.
    """

    def __init__(self, saves: Saves, lesson: str) -> None:
        self._saves, self._lesson = saves, lesson
        record = self._record = bytearray(saves.get(lesson) or b"")
        if len(record) < 3 or record[0] != 1 or not record[1]:
            raise ValueError("not a lesson's record")
        self.level = record[1]
        saved = [unpack(record[at : at + PACKED]) for at in range(3, len(record), PACKED)]
        self.sets: dict[int, Progress] = {
            level: each
            for level, each in enumerate(saved, 1)
            if not each.finished and (each.score[1] or level == self.level and record[2])
        }

    def has(self, level: int, progress: Progress) -> bool:
        """Whether that set is still here, and has not been answered since."""
        return self._record[PACKED * level - 5 : PACKED * level + 3] == progress.pack()

    def forget(self, level: int) -> None:
        """The child's record has taken over that level's set."""
        self.sets.pop(level, None)
        record, at = self._record, 3 + PACKED * (level - 1)
        record[2], record[at : at + PACKED] = 0, bytes(PACKED)
        if any([each.score[1] for each in self.sets.values()]):
            self._saves.put(self._lesson, record)
        else:
            self._saves.erase(self._lesson)
