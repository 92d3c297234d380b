"""Where the saves are kept."""

import board
import microcontroller

from rules.type_names import Any


def open_store() -> Any:
    return microcontroller.nvm


class Drive:
    """For the spare copy. Closing its file would erase the directory's block, so it stays open."""

    def __init__(self) -> None:
        self.uid = microcontroller.cpu.uid
        self.files: list[Any] = []
        self.reported = False  # that the file cannot be used

    def reset_if_in_use(self) -> None:
        """CircuitPython closes every file when code.py ends, but not in a reset."""
        if self.files:
            microcontroller.reset()


def open_memory(shared: Any = None) -> Any:
    """The Eeprom that answers on the `shared` bus, or else on the board's usual I2C pins."""
    try:
        bus = shared or board.STEMMA_I2C()
        bus.try_lock()
        answers = bus.probe(0x50)
        bus.unlock()
    except (AttributeError, OSError, RuntimeError, ValueError):
        return None  # no socket, a stuck clock, nothing plugged in to pull it up, or pins in use
    if answers:
        from rainbow.drivers.eeprom import Eeprom  # noqa: PLC0415 - most devices have none

        return Eeprom(bus)
    if not shared:
        bus.deinit()
    return None
