"""Reads a log of saves, which only power-on needs to do."""

import struct
from binascii import crc32

from rainbow.storage import FRAME, GONE, HEADER, LONGEST_RECORD, MAGIC, PAGE, SIZE, VERSION, WHOLE
from rainbow.words import translatable
from rules.type_names import Callable

NEWER = translatable("The saves are from a newer version. Playing will erase them.")
DAMAGED = translatable("A save was damaged. Some moves or choices may be lost.")


def read(
    sector: bytearray, data: "dict[bytes, bytes]", latest: "dict[bytes, int]"
) -> "tuple[int, str | None]":
    """Fills in each record and its address. Returns where the next may go, and any problem."""
    sound_header = crc32(sector[:7]) == int.from_bytes(sector[7:HEADER], "little")
    version = sector[4] if sound_header and sector[:4] == MAGIC else 0
    if version > VERSION:
        return SIZE, NEWER
    end = replay(sector, data, latest, HEADER) if version == VERSION else 0
    if (not end or end >= sector[5] | sector[6] << 8) and _is_blank(sector, end):
        return end, None
    # With no room left, the next write starts a clean log.
    return SIZE, _salvage(sector, end, lambda at: replay(sector, data, latest, at))


def replay(
    sector: bytearray,
    data: "dict[bytes, bytes]",
    latest: "dict[bytes, int]",
    at: int,
    salt: int = 0,
) -> int:
    """Apply the sound records from this address on, and return where they stop."""
    while at + FRAME <= SIZE and sector[at] <= GONE:
        kind, second, length = sector[at], sector[at + 1], sector[at + 2]
        body = at + 3 + (second if kind >= WHOLE else 0)
        end = body + length
        if sector[end : end + 4] != struct.pack("<I", crc32(sector[at:end], salt + at)):
            break
        if kind >= WHOLE:
            key = bytes(sector[at + 3 : body])
            data[key], latest[key] = bytes(sector[body:end]), at
            if kind == GONE:
                del data[key]
        else:
            for key in data:
                if latest[key] == kind << 8 | second:  # else the record it follows is lost
                    patched = bytearray(data[key])
                    for pair in range(body, end - 1, 2):
                        if sector[pair] < len(patched):
                            patched[sector[pair]] = sector[pair + 1]
                    data[key], latest[key] = bytes(patched), at
                    break
        at = end + 4
    return at


def _is_blank(sector: bytearray, start: int) -> bool:
    blank = b"\xff" * PAGE
    return all([sector[at : at + PAGE] == blank[: SIZE - at] for at in range(start, SIZE, PAGE)])


def _salvage(sector: bytearray, stop: int, replay: "Callable[[int], int]") -> "str | None":
    """Replay every sound record after the trouble at `stop`, and say what the user should know."""
    used = SIZE
    while used and sector[used - 1] == 0xFF:
        used -= 1
    found = False
    at = max(stop + 1, HEADER)
    while at < used:
        end = replay(at) if sector[at] <= GONE else at
        found = found or end > at
        at = end + 1
    if found:
        return DAMAGED
    if not stop:  # no header: another program's bytes, or the remains of ours
        return DAMAGED if used > HEADER and _was_magic(sector) else None
    if stop < sector[5] | sector[6] << 8:  # the header promised more: tidy() was cut short
        return DAMAGED
    return None if _is_torn(sector, stop, used) else DAMAGED


def _was_magic(sector: bytearray) -> bool:
    """Half-erased and half-programmed bytes both keep every 1 bit of the real value."""
    return all(sector[index] & MAGIC[index] == MAGIC[index] for index in range(len(MAGIC)))


def _is_torn(sector: bytearray, start: int, used: int) -> bool:
    """Could these last bytes be one unfinished record? Its lengths can only read too high."""
    if start + FRAME > SIZE:
        return False
    length = FRAME + sector[start + 2] + (sector[start + 1] if sector[start] >= WHOLE else 0)
    return used - start <= min(length, LONGEST_RECORD)
