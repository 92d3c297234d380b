"""The saves in an EEPROM, where no write touches a page that is needed. See docs/formats.md."""

import struct
from micropython import const

from rainbow.drivers import clock
from rainbow.drivers.eeprom import NOTE_AT, PAGE, UNLOCKED, Eeprom
from rainbow.saves import Saves
from rainbow.storage import sealed, whole
from rainbow.words import translatable
from rules.type_names import Iterator

HALF = 127 * 32
FIRST = 2 * 32  # after the header and its copy
LONGEST = 9 * 32  # the pages of the longest record
_MOVES = const(32 * 32)  # power-on reads them all, so this many call for a rewrite
_RETRY_MS = const(1000)
_REMIND_AFTER = const(20)  # changes that could not be saved
_LOCK, _LOCKED = b"set.lock", b"lock"
_LOST = translatable("The memory does not work, so moves are not saved. Switch off and on")
_BACK = translatable("The memory is back. Every move is saved")


def page_after(end: int) -> int:
    return -(-end // PAGE) * PAGE


class EepromSaves(Saves):
    """Each half is a header, the records at the time of its rewrite, and a page for each move."""

    def __init__(self, eeprom: Eeprom) -> None:
        self.eeprom = eeprom
        self.lost = False  # while it is, changes wait here
        self._data, self._latest, self._unwritten = {}, {}, []
        self._job: Iterator[None] | None = None  # the rewrite that is under way
        self._uncopied: list[bytes] = []
        self._unsaved = self._tried_at = 0
        self._note = bytes(eeprom.read(NOTE_AT, 4))
        self._begin(*self._newest())

    def work(self) -> None:
        if (self._due or self._job) and not (self.lost and clock.since(self._tried_at) < _RETRY_MS):
            self._step()

    def tidy(self) -> None:
        """A whole rewrite, now."""
        self._due = True
        while (self._due or self._job) and self._step():
            pass
        self._unwritten.clear()

    def _append(self, key: bytes, contents: bytes) -> None:
        start = self._end
        record = sealed(contents, self._salt + start)
        if self._job and key not in self._uncopied:
            self._uncopied.append(key)
        self._latest[key] = start
        if self.lost:
            self._unsaved += 1
            if self._unsaved % _REMIND_AFTER == 0:
                self.news = (_LOST,)
        elif start + len(record) > HALF:
            self.tidy()
        else:
            self._end = HALF  # if this fails in any way, nothing may follow it
            try:
                self._write_pages(self._half, start, record)
                self._set_end(start + len(record))
            except OSError:
                self._lose()

    def _step(self) -> bool:
        try:
            self._job = self._job or self._rewrite()
            next(self._job)
        except StopIteration:
            self._job = None
        except OSError:
            self._lose()
            return False
        return True

    def _rewrite(self) -> "Iterator[None]":
        """Copies a page at a step. A record that changes meanwhile is copied again."""
        generation, half, _ = self._newest()  # a header may have landed just as it failed
        generation, half = generation + 1, 1 - half
        self._uncopied = sorted(self._data)
        latest, at, waiting = {}, FIRST, b""
        while True:
            while self._uncopied and len(waiting) < PAGE:
                key = self._uncopied.pop(0)
                latest[key] = at + len(waiting)
                waiting += sealed(whole(key, self._data.get(key)), latest[key])
            if at + len(waiting) > HALF:
                return  # too much has changed, so it starts again
            self._write_pages(half, at, waiting[:PAGE])
            if len(waiting) <= PAGE and not self._uncopied:
                break
            at, waiting = at + PAGE, waiting[PAGE:]
            yield
        header = sealed(struct.pack("<IH", generation, at + len(waiting)), half)
        self._write_pages(half, 0, header)
        self._latest = latest
        self._begin(generation, half, at + len(waiting))
        if self.lost:
            self.lost, self._unsaved, self.news = False, 0, (_BACK,)
        yield
        self._write_pages(half, PAGE, header)
        self._set_end(self._end)

    def _begin(self, generation: int, half: int, packed_end: int) -> None:
        self.generation, self._half, self._due = generation, half, False
        self._packed_end, self._end = packed_end, page_after(packed_end)
        self._salt = (generation & 0xFFFFF) << 12  # the moves of an earlier one are still there

    def _set_end(self, end: int) -> None:
        self._end = end = page_after(end)
        moves, left = end - self._packed_end, HALF - end
        self._due = self._due or moves >= _MOVES or left <= 2 * LONGEST and moves > PAGE
        if _LOCK not in self._data:
            self._write_note(UNLOCKED)

    def _write_pages(self, half: int, start: int, data: bytes) -> None:
        if _LOCK in self._data:
            self._write_note(_LOCKED)  # first, since boot.py reads no further if it says otherwise
        for at in range(0, len(data), PAGE):
            self.eeprom.write(self.eeprom.address(page_of(half, start + at)), data[at : at + PAGE])

    def _write_note(self, state: bytes) -> None:
        if self._note != state:
            self._note = b""
            self.eeprom.write(NOTE_AT, state)
            self._note = state

    def _lose(self) -> None:
        if not self.lost:
            self.news = (_LOST,)
        self.lost = self._due = True
        self._job, self._tried_at = None, clock.now()

    def _newest(self) -> "tuple[int, int, int]":
        """The generation, half and end of the packed records of the last rewrite to finish."""
        newest = (0, 1, FIRST)
        for half in (0, 1):
            for at in (0, PAGE):
                header = bytes(self.eeprom.read(self.eeprom.address(page_of(half, at)), 10))
                if header == sealed(header[:6], half):
                    generation, packed_end = struct.unpack("<IH", header[:6])
                    newest = max(newest, (generation, half, packed_end))
        return newest


def page_of(half: int, at: int) -> int:
    return 1 + (half * HALF + at) // PAGE
