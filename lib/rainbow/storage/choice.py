"""Which saves the device uses: those in our own board's EEPROM, and else those in flash."""

from rainbow.drivers.store import Drive, open_memory, open_store
from rainbow.saves import Saves
from rainbow.storage import ON_EEPROM
from rules.type_names import Any


def open_saves(hardware: Any) -> Saves:
    """The code for an EEPROM is loaded only where there is one, or was last time."""
    own = Saves(hardware.store, hardware.battery.can_erase_flash, hardware.drive)
    if own.behind:
        own.tidy()  # the last one was cut short
    if hardware.eeprom and own.get(ON_EEPROM):
        if saves := _saves_in(hardware.eeprom):
            return saves
    elif not (hardware.eeprom or own.get(ON_EEPROM)):
        return own
    if getattr(hardware.board, "OUR_BOARD", False):
        from rainbow.storage.change_over import settle  # noqa: PLC0415

        return settle(own, hardware.eeprom)
    from rainbow.storage.plug_in import carry_over  # noqa: PLC0415

    eeprom = open_memory(hardware.i2c)
    carry_over(own, _saves_in(eeprom))
    if eeprom and not hardware.i2c:
        eeprom.bus.deinit()
    return own


def every_store(may_erase: bool) -> "list[Saves]":
    """For boot.py: the saves in flash, and then the EEPROM's if code.py will use those."""
    own = Saves(open_store(), lambda: may_erase, Drive())
    if not (own.get(ON_EEPROM) or may_erase):
        return [own]
    from rainbow import boards  # noqa: PLC0415

    board = boards.find()
    if own.get(ON_EEPROM) or getattr(board, "OUR_BOARD", False):
        try:
            eeprom = open_memory(board.open_i2c() if hasattr(board, "open_i2c") else None)
        except RuntimeError:  # no screen, and so nothing to pull the bus up
            eeprom = None
        if saves := _saves_in(eeprom):
            return [own, saves]
    return [own]


def _saves_in(eeprom: Any) -> "Saves | None":
    from rainbow.storage.eeprom_log import read  # noqa: PLC0415

    try:
        return read(eeprom) if eeprom else None
    except OSError:
        return None
