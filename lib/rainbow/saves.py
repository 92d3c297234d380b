"""Named records that survive power-off: an append-only log in nvm. See docs/formats.md."""

import struct
import sys
from binascii import crc32

from rainbow.storage import (
    FRAME,
    GONE,
    HEADER,
    LONGEST_DATA,
    LONGEST_NAME,
    LONGEST_RECORD,
    MAGIC,
    ON_EEPROM,
    SIZE,
    VERSION,
    WHOLE,
)
from rainbow.words import translate
from rules.type_names import Any, Callable

CAPACITY = 3072  # the rest is for the firmware's own records, and for moves between two erases
MAKERS_SHARE = 512  # what a device can spare, beside six children, the games and the settings
_MOST = 3980
GAMES = ("roll_a_rainbow", "rainbow_dice", "computer")


def _is_ours(key: bytes) -> bool:
    return key[:1] == b"@" or key[:4] == b"set." or key == b"free_dice" or key.decode() in GAMES


def sealed(contents: bytes, address: int) -> bytes:
    # The address seeds the checksum, so a record is only valid where it was written.
    return contents + struct.pack("<I", crc32(contents, address))


def whole(name: bytes, data: bytes) -> bytes:
    return bytes((WHOLE, len(name), len(data))) + name + data


def header(packed_end: int) -> bytes:
    return sealed(MAGIC + struct.pack("<BH", VERSION, packed_end), 0)


class Saves:
    problem: "str | None" = None
    crowded = False
    share = CAPACITY  # for records that are not the firmware's own
    _end: int  # where the next record goes
    behind = False  # whether changes wait in memory, until the log may be erased
    news: "tuple[str, ...]" = ()  # until they are taken to be shown
    awaits_memory = False  # a plug-in one, whose saves would replace these

    def __init__(
        self, nvm: Any, may_erase: "Callable[[], bool]" = lambda: True, drive: Any = None
    ) -> None:
        from rainbow.storage.log import NEWER, read  # noqa: PLC0415 - so as to let it go

        self._store, self._may_erase, self._drive = nvm, may_erase, drive
        self._sector = sector = nvm[0:SIZE]  # kept for tidy(): later, no gap may be this big
        self._data: dict[bytes, bytes] = {}
        self._latest: dict[bytes, int] = {}  # where each name's last record starts
        end, self.problem = read(sector, self._data, self._latest)
        self._set_end(end)
        if self.problem == NEWER:
            self.crowded = False
        elif drive and not sector[5] | sector[6] << 8 < end <= SIZE - LONGEST_RECORD:
            self._spare().recover()  # a rewrite was due, or was the last thing that happened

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
        if data == old:
            return
        record = b""
        if old is not None and len(old) == len(data):
            link = self._latest[key]
            changes = b""  # not joined from a list, which would take kilobytes for a long record
            for index in range(len(data)):
                if data[index] != old[index]:
                    changes += bytes((index, data[index]))
            if len(changes) <= len(data):
                record = bytes((link >> 8, link & 255, len(changes))) + changes
        elif name != ON_EEPROM:  # which must fit, and there is flash to spare
            self._check_room(name, data)
        self._data[key] = data
        self._append(key, record or whole(key, data))

    def erase(self, name: str) -> None:
        key = name.encode()
        if self._data.pop(key, None) is not None:
            self._append(key, bytes((GONE, len(key), 0)) + key)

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
        if not self._may_erase():
            return
        spare = self._drive and self._spare()
        if spare:
            spare.close_log()
        # It goes in by small parts, since the heap may have no gap left for a whole record.
        sector, end = self._sector, HEADER
        for at in range(0, SIZE, 32):
            sector[at : at + 32] = b"\xff" * 32
        for key in sorted(self._data):
            data, self._latest[key] = self._data[key], end
            head = bytes((WHOLE, len(key), len(data))) + key
            for part in head, data, struct.pack("<I", crc32(data, crc32(head, end))):
                sector[end : end + len(part)] = part
                end += len(part)
        sector[:HEADER] = header(end)
        if spare:
            spare.rewrite()
        else:
            self._store[0:SIZE] = sector
        self.behind = False
        self._set_end(end)
        self.crowded = False  # another rewrite would gain nothing

    def _spare(self) -> Any:
        """Its code leaves the memory with it."""
        from rainbow.storage.spare import Spare  # noqa: PLC0415

        del sys.modules["rainbow.storage.spare"], sys.modules["rainbow.storage"].spare
        return Spare(self)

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
        self._latest[key] = self._end
        if not self._write(sealed(contents, self._end)):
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
