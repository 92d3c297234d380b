"""Which saves the device uses: those in its EEPROM if it has one, and else those in flash."""

from rainbow.drivers.store import open_memory, open_store
from rainbow.saves import Saves
from rainbow.storage import ON_EEPROM
from rules.type_names import Any


def open_saves(hardware: Any) -> Saves:
    """The code for an EEPROM is loaded only where there is one, or was last time."""
    own = Saves(hardware.store, hardware.battery.can_erase_flash)
    if hardware.eeprom:
        from rainbow.storage.eeprom_saves import known  # noqa: PLC0415

        if saves := known(own, hardware.eeprom):
            return saves
    elif not own.get(ON_EEPROM):
        return own
    from rainbow.storage.change_over import settle  # noqa: PLC0415

    return settle(own, hardware.eeprom)


def every_store(may_erase: bool) -> "list[Saves]":
    """For boot.py: the saves in flash, and then the EEPROM's if code.py will use those."""
    own = Saves(open_store(), lambda: may_erase)
    if in_socket := open_memory(()):
        in_socket.release()  # the board file has the last word, and a faster bus
    if in_socket or own.get(ON_EEPROM):
        from rainbow import boards  # noqa: PLC0415
        from rainbow.storage.eeprom_saves import find  # noqa: PLC0415

        pins = getattr(boards.find(), "MEMORY_PINS", ())
        if pins and (eeprom := open_memory(pins)):
            try:
                if saves := find(eeprom):
                    return [own, saves]
            except OSError:
                pass  # code.py will say so
            eeprom.release()
    return [own]
