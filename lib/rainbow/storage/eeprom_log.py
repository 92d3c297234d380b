"""Reads the saves out of an EEPROM. Only power-on needs this."""

import struct

from rainbow.drivers.eeprom import LABEL_AT, PAGE, Eeprom
from rainbow.storage import FRAME, GONE, MAGIC, SIZE, VERSION, WHOLE, sealed
from rainbow.storage.eeprom_saves import FIRST, HALF, LONGEST, EepromSaves, page_after, page_of
from rainbow.storage.log import DAMAGED, replay


def label(stride: int) -> bytes:
    return sealed(MAGIC + struct.pack("<BH", VERSION, stride), LABEL_AT)


def read(eeprom: Eeprom) -> "EepromSaves | None":
    """The saves in that EEPROM, if it has any. Raises OSError if it stops answering."""
    found = eeprom.read(LABEL_AT, len(label(0)))
    stride = found[5] | found[6] << 8
    if found != label(stride):
        return None
    eeprom.stride = stride
    saves = EepromSaves(eeprom)
    if not saves.generation:
        return None
    _read_half(saves)
    return saves


def _read_half(saves: EepromSaves) -> None:
    half, packed_end = bytearray(SIZE), saves._packed_end
    log = half, saves._data, saves._latest

    def fetch(start: int, end: int) -> int:
        saves.eeprom.read_pages(page_of(saves._half, start), memoryview(half)[start:end])
        return end

    fetch(FIRST, packed_end)
    at = replay(*log, FIRST)
    damaged = at < packed_end
    while at < packed_end:
        at = replay(*log, at + 1)
    # A cut spoils only the last move, so a sound one beyond a spoilt one shows damage.
    at = end = fetched = saves._end
    while at <= min(end + LONGEST, HALF - PAGE):
        wanted = at + PAGE
        if wanted <= fetched and half[at] <= GONE:
            wanted = at + FRAME + half[at + 2] + (half[at + 1] if half[at] >= WHOLE else 0)
        if fetched < min(wanted, HALF):
            fetched = fetch(fetched, min(fetched + LONGEST + PAGE, HALF))
        elif (stop := replay(*log, at, saves._salt)) > at:
            damaged = damaged or at > end
            at = end = page_after(stop)
        else:
            at += PAGE
    saves._end, saves._due = HALF if damaged else end, damaged
    saves.problem = DAMAGED if damaged else None
