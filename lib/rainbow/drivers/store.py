"""Where the saves are kept."""

import board
import busio
import microcontroller

from rules.type_names import Any


def open_store() -> Any:
    return microcontroller.nvm


def open_memory(pins: Any, shared: Any = None) -> Any:
    """The Eeprom that answers on the `shared` bus, else on these pins, else in the socket."""
    try:
        bus = shared or (busio.I2C(*pins, frequency=400_000) if pins else board.STEMMA_I2C())
        bus.try_lock()
        answers = bus.probe(0x50)
        bus.unlock()
    except (AttributeError, OSError, RuntimeError, ValueError):
        return None  # no socket, a stuck clock, nothing plugged in to pull it up, or pins in use
    if answers:
        from rainbow.drivers.eeprom import Eeprom  # noqa: PLC0415 - most devices have none

        return Eeprom(bus, bool(shared))
    if not shared:
        bus.deinit()
    return None
