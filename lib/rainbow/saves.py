"""Named records that survive power-off: an append-only log in nvm. See docs/formats.md."""

import sys

from rainbow.storage import (
    FRAME,
    HEADER,
    LONGEST_DATA,
    LONGEST_NAME,
    LONGEST_RECORD,
    ON_EEPROM,
    SIZE,
    header,
    sealed,
    whole,
)
from rainbow.words import translate
from rules.type_names import Any, Callable

CAPACITY = 3072  # the rest is for the firmware's own records, and for moves between two erases
MAKERS_SHARE = 512  # what a device can spare, beside six children, the games and the settings
_MOST = 3980
GAMES = ("roll_a_rainbow", "rainbow_dice", "computer")


def _is_ours(key: bytes) -> bool:
    return key[:1] == b"@" or key[:4] == b"set." or key == b"free_dice" or key.decode() in GAMES


class Saves:
    problem: "str | None" = None
    crowded = False
    share = CAPACITY  # for records that are not the firmware's own
    _end: int  # where the next record goes
    behind = False  # whether changes wait in memory, until the log may be erased
    news: "tuple[str, ...]" = ()  # until they are taken to be shown
    awaits_memory = False  # a plug-in one, whose saves would replace these
    patient = False  # whether changes wait for `write`, as they do once the loop is running
    clear_the_way: "Callable[[], object] | None" = None  # in the heap, for a rewrite's code

    def __init__(
        self, nvm: Any, may_erase: "Callable[[], bool]" = lambda: True, drive: Any = None
    ) -> None:
        from rainbow.storage.log import NEWER, read  # noqa: PLC0415 - so as to let it go

        self._store, self._may_erase, self._drive = nvm, may_erase, drive
        self._sector = sector = nvm[0:SIZE]  # kept for tidy(): later, no gap may be this big
        self._data: dict[bytes, bytes] = {}
        self._latest: dict[bytes, int] = {}  # where each name's last record starts
        self._unwritten: list[tuple[bytes, Any, Any]] = []  # each name, its old data and its new
        end, self.problem = read(sector, self._data, self._latest)
        self._set_end(end)
        if self.problem == NEWER:
            self.crowded = False
        elif drive and not sector[5] | sector[6] << 8 < end <= SIZE - LONGEST_RECORD:
            self._rewrite().recover()  # a rewrite was due, or was the last thing that happened

    def get(self, name: str) -> "bytes | None":
        return self._data.get(name.encode())

    def names(self) -> "list[str]":
        return [key.decode() for key in self._data]

    def room(self, name: str = "") -> int:
        """The bytes that are left for a record of that name, with its name and frame."""
        used = others = 0
        for key, data in self._data.items():
            size = FRAME + len(key) + len(data)
            used, others = used + size, others + size * (not _is_ours(key))
        return _MOST - used if _is_ours(name.encode()) else min(_MOST - used, self.share - others)

    def put(self, name: str, data: "bytes | bytearray") -> None:
        """Save data under this name. Raises ValueError, and changes nothing, if it cannot fit."""
        if isinstance(data, (int, str)):  # bytes(5) would be five zeros
            raise TypeError(f"a save is bytes, not {data!r}")
        key, data = name.encode(), bytes(data)
        old = self._data.get(key)
        if data != old:
            resized = old is None or len(old) != len(data)
            if resized and name != ON_EEPROM:  # which must fit, and there is flash to spare
                self._check_room(name, data)
            self._change(key, old, data)

    def erase(self, name: str) -> None:
        key = name.encode()
        if key in self._data:
            self._change(key, None, None)

    def _change(self, key: bytes, old: "bytes | None", data: "bytes | None") -> None:
        self._unwritten.append((key, old, data))
        if data is None:
            del self._data[key]
        else:
            self._data[key] = data
        if not self.patient:
            self.write()

    def write(self) -> None:
        """The changes that are waiting, in the order that they were made."""
        while self._unwritten:
            key, old, data = self._unwritten[0]
            self._append(key, self._patch(key, old, data) or whole(key, data))
            del self._unwritten[:1]

    def get_long(self, name: str) -> bytes:
        """What does not fit in one record goes on in NAME+, then NAME++."""
        data = self.get(name) or b""
        return data + self.get_long(name + "+") if len(data) == LONGEST_DATA else data

    def put_long(self, name: str, data: bytes) -> None:
        """No data erases it. The first part goes first and comes last, so a cut mixes nothing."""
        if len(data) >= LONGEST_DATA or self.get(name + "+"):
            self.erase(name)
            self.put_long(name + "+", data[LONGEST_DATA:])
        if data:
            self.put(name, data[:LONGEST_DATA])
        else:
            self.erase(name)

    def work(self) -> None:
        """A slice of whatever can be done in slices, which an erase cannot."""

    def tidy(self) -> None:
        """Rewrite the log with only what is current."""
        if self._may_erase():
            self._rewrite().carry_out()

    def _rewrite(self) -> Any:
        """Its code leaves the memory with it."""
        if self.clear_the_way:
            self.clear_the_way()
        from rainbow.storage.rewrite import Rewrite  # noqa: PLC0415

        del sys.modules["rainbow.storage.rewrite"], sys.modules["rainbow.storage"].rewrite
        return Rewrite(self)

    def _patch(self, key: bytes, old: "bytes | None", data: "bytes | None") -> bytes:
        """Only the bytes that have changed, unless that is no shorter."""
        if not (old and data and len(old) == len(data)):
            return b""
        changes = b""  # not joined from a list, which would take kilobytes for a long record
        for index in range(len(data)):
            if data[index] != old[index]:
                changes += bytes((index, data[index]))
        link = self._latest.get(key, 0)  # one that waits for a rewrite has none
        return (
            b"" if changes[len(data) :] else bytes((link >> 8, link & 255, len(changes))) + changes
        )

    def _check_room(self, name: str, data: bytes) -> None:
        key = name.encode()
        if not 0 < len(key) <= LONGEST_NAME:
            raise ValueError(f"a save's name is 1 to {LONGEST_NAME} bytes, not {name!r}")
        if len(data) > LONGEST_DATA:
            raise ValueError(f"{name} is {len(data)} bytes; a save holds {LONGEST_DATA} at most")
        old = self._data.get(key)
        if len(data) + (FRAME + len(key) if old is None else -len(old)) > max(0, self.room(name)):
            full = translate(
                "the saves are full: there is no room for {name}. "
                "The teacher's screen erases unused ones",
                name=name,
            )
            raise ValueError(full)

    def _append(self, key: bytes, contents: bytes) -> None:
        if not self._end:
            self._write(header(HEADER))
        start = self._end
        if self._write(sealed(contents, start)):
            self._latest[key] = start
        else:
            self.behind = self.crowded = True
            self.tidy()

    def _write(self, record: bytes) -> bool:
        start, end = self._end, self._end + len(record)
        if end <= SIZE:
            self._store[start:end] = record  # these bytes are blank, so nothing is erased
            if self._store[start:end] == record:
                self._set_end(end)
                return True
        self._end = SIZE
        return False

    def _set_end(self, end: int) -> None:
        self._end = end
        self.crowded = SIZE - end < LONGEST_RECORD
