"""A power-on at which the EEPROM is new, missing, unfit, or from elsewhere. See docs/formats.md."""

import os

from rainbow.drivers.eeprom import LABEL_AT, PAGE, PAGES, Eeprom
from rainbow.saves import Saves, sealed
from rainbow.storage import MAGIC, ON_EEPROM, VERSION, eeprom_saves
from rainbow.storage.log import NEWER
from rainbow.words import translatable

MISSING = translatable("The memory is missing. This device's own, older saves are used instead")
REFILLED = translatable("The memory was empty. It now has this device's own, older saves")
ARRIVED = translatable(
    "The memory's saves are now used. This device's own are kept for when it is unplugged"
)
SMALL = translatable("The memory is smaller than 8 KB, so it is not used")
FOREIGN = translatable("The memory holds someone else's data, so it is not used")
LATER = translatable("The memory's saves are from a newer version, so it is not used")
FAULTY = translatable("The memory cannot be written, so it is not used")

_LARGEST = 0x10000  # that two bytes can address
_SMALLEST = 0x1000  # that takes two
_CHUNK = 256  # one read covers a tiny chip, wherever it starts
_LARGEST_PAGE = 128


class Unfit(Exception):
    """It comes with the reason."""


def settle(own: Saves, eeprom: "Eeprom | None") -> Saves:
    """The saves to use, with news of any that are not the ones that were used last."""
    if eeprom:
        try:
            return _take(own, eeprom)
        except Unfit as unfit:
            own.news = unfit.args
        except OSError:
            own.news = (FAULTY,)
        eeprom.release()
    if own.get(ON_EEPROM):
        own.news += (MISSING,)
        own.erase(ON_EEPROM)
    return own


def _take(own: Saves, eeprom: Eeprom) -> Saves:
    saves = eeprom_saves.find(eeprom)
    if saves:
        names = [name for name in own.names() if name != ON_EEPROM]
        # With no owner, a cut came between carrying these very saves over and marking them.
        carried = not saves.owner and all([saves.get(name) == own.get(name) for name in names])
        saves.news = () if carried else (ARRIVED,)
    elif own.problem == NEWER:
        return own  # they cannot be read, so they cannot be carried over
    else:
        saves, carried = _carry_over(own, eeprom), True
    mark = os.urandom(4)  # a new one each time, so that its last device will know that it has left
    if own.problem != NEWER:
        own.put(ON_EEPROM, mark)
        if carried:
            own.tidy()  # safe now, and a short log is quick to read at each power-on
    saves.adopt(mark)
    return saves


def _carry_over(own: Saves, eeprom: Eeprom) -> eeprom_saves.EepromSaves:
    if eeprom.tiny:
        raise Unfit(SMALL)
    found = bytes(eeprom.read(LABEL_AT, len(eeprom_saves.label(0))))
    if found[:4] == MAGIC and found == sealed(found[:7], LABEL_AT):
        if found[4] != VERSION:
            raise Unfit(LATER)
    else:
        eeprom.stride = _size(eeprom, _blank_byte(eeprom)) // PAGES
        eeprom.write(LABEL_AT, eeprom_saves.label(eeprom.stride))
    saves = eeprom_saves.EepromSaves(eeprom)
    saves.copy(own)
    if saves.lost:
        raise OSError
    saves.problem, saves.news = own.problem, (REFILLED,) if own.get(ON_EEPROM) else ()
    return saves


def _blank_byte(eeprom: Eeprom) -> int:
    """The value that fills an unused chip. The label's page may have been spoilt by a cut."""
    first = eeprom.read(LABEL_AT, _CHUNK)
    blank = first[-1:] * _CHUNK
    if blank[0] not in (0, 0xFF) or first[_LARGEST_PAGE:] != blank[_LARGEST_PAGE:]:
        raise Unfit(FOREIGN)
    for address in range(0, _LARGEST, _CHUNK):
        chunk = eeprom.read(address, _CHUNK)
        if chunk != blank and not (address % _SMALLEST == LABEL_AT and chunk == first):
            raise Unfit(FOREIGN)
    return blank[0]


def _size(eeprom: Eeprom, blank: int) -> int:
    """A blank chip shows its size only by where a byte turns up again. A small one is put back."""
    # A bare address stores nothing, unless the chip is tiny and takes its second byte for data.
    eeprom.write(LABEL_AT | blank ^ 0xFF, b"")
    if set(eeprom.read(0, _CHUNK)) != {blank}:
        eeprom.write(LABEL_AT | blank, b"")
        eeprom.read(0, 1)  # which waits for it
        raise Unfit(SMALL)
    before = eeprom.read(LABEL_AT, 1)
    probe = b"\xa5" if before != b"\xa5" else b"\x5a"
    eeprom.write(LABEL_AT, probe)
    size = _SMALLEST
    while size < _LARGEST and eeprom.read(LABEL_AT + size, 1) != probe:
        size *= 2
    if size < PAGES * PAGE:
        eeprom.write(LABEL_AT, before)
        raise Unfit(SMALL)
    return size
