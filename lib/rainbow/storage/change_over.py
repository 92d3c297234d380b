"""A power-on at which our own board's EEPROM is new, or cannot be used. See docs/formats.md."""

from rainbow.drivers.eeprom import LABEL_AT, PAGE, Eeprom
from rainbow.saves import Saves
from rainbow.storage import MAGIC, ON_EEPROM, VERSION, eeprom_log, eeprom_saves, sealed
from rainbow.storage.log import NEWER
from rainbow.words import translatable

_FAULTY = translatable("The memory does not work. This device's own, older saves are used instead")
_REFILLED = translatable("The memory was empty. It now has this device's own, older saves")
_LATER = translatable("The memory's saves are from a newer version, so it is not used")


def settle(own: Saves, eeprom: "Eeprom | None") -> Saves:
    """The saves to use, with news of any that are not the ones that were used last."""
    try:
        if eeprom:
            return _take(own, eeprom)
    except OSError:
        pass
    own.news += (_FAULTY,)
    return own


def _take(own: Saves, eeprom: Eeprom) -> Saves:
    saves = eeprom_log.read(eeprom)
    if own.problem == NEWER:
        return saves or own  # they cannot be read, so they cannot be carried over
    if not saves:
        found = bytes(eeprom.read(LABEL_AT, len(eeprom_log.label(0))))
        if found[:4] == MAGIC and found == sealed(found[:7], LABEL_AT) and found[4] != VERSION:
            own.news += (_LATER,)
            return own
        eeprom.write(LABEL_AT, eeprom_log.label(PAGE))
        saves = eeprom_saves.EepromSaves(eeprom)
        saves._data = dict(own._data)
        saves.tidy()
        if saves.lost:
            raise OSError
        saves.problem, saves.news = own.problem, (_REFILLED,) if own.get(ON_EEPROM) else ()
    own.put(ON_EEPROM, b"used")
    return saves
