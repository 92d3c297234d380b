"""An I2C EEPROM, as 256 pages of 32 bytes. See docs/formats.md.

Adafruit's EEPROM driver writes a byte every 5 ms, in which time the chip can write a whole page.
"""

import time
from micropython import const

from rules.type_names import Any

ADDRESS = const(0x50)
PAGE, PAGES = 32, 256
LABEL_AT = const(0x0B00)  # page 0
NOTE_AT = const(0x0AE4)  # in the last page, however far apart they are
UNLOCKED = b"free"
_PATIENCE_MS = const(12)  # a write takes 5, or 10 on some older chips


class Eeprom:
    """Every call raises OSError if the chip does not answer."""

    def __init__(self, bus: Any) -> None:
        self.bus = bus
        self.stride = PAGE  # a larger chip has larger pages, and each of ours gets one to itself

    def may_hold_a_lock(self) -> bool:
        return self.read(NOTE_AT, 4) != UNLOCKED

    def read(self, address: int, size: int) -> bytearray:
        data = bytearray(size)
        self._transfer(address, b"", data)
        return data

    def write(self, address: int, data: "bytes | bytearray") -> None:
        """Within one page. It returns once the data has been stored and read back."""
        self._transfer(address, data, None)
        if self.read(address, len(data)) != data:
            raise OSError

    def read_pages(self, first: int, into: memoryview) -> None:
        step = len(into) if self.stride == PAGE else PAGE
        for at in range(0, len(into), step or 1):
            self._transfer(self.address(first + at // PAGE), b"", into[at : at + step])

    def address(self, page: int) -> int:
        return (LABEL_AT + page * self.stride) % (PAGES * self.stride)

    def _transfer(self, address: int, data: "bytes | bytearray", into: Any) -> None:
        bus, message = self.bus, address.to_bytes(2, "big") + data
        bus.try_lock()  # the screen shares the bus, but only ever between our calls
        try:
            # With the pull-ups unplugged too, a probe fails at once, and a transfer after a second.
            for _ in range(_PATIENCE_MS):
                if bus.probe(ADDRESS):
                    break
                time.sleep(0.001)
            else:
                raise OSError
            if into:
                bus.writeto_then_readfrom(ADDRESS, message, into)
            else:
                bus.writeto(ADDRESS, message)
        finally:
            bus.unlock()
