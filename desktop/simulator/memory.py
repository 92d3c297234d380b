"""An I2C EEPROM as its data sheet has it: an M24C64, or one of its larger relatives."""

import random
from collections import Counter
from collections.abc import Callable

from desktop.simulator.flash import PowerCut

ADDRESS = 0x50
WRITE_MS = 5
GROUP = 4  # bytes that share their error-correcting bits, and so are written together
PAGES = {8192: 32, 16384: 64, 32768: 64, 65536: 128}
# What a cut in an EEPROM's write cycle leaves: garbage in the whole page, garbage in each group
# that was being written, or the first bytes done and the others erased.
DAMAGES = ("page", "groups", "part")


class Memory:
    """`steps` counts the work done: one for each byte of data received, and one for storing it.

    `on_write` is called after anything is stored.
    """

    def __init__(
        self,
        size: int = 8192,
        data: bytes | bytearray | None = None,
        *,
        on_write: Callable[[], object] | None = None,
    ) -> None:
        self.data = bytearray(b"\xff" * size if data is None else data)
        if size not in PAGES or len(self.data) != size:
            raise ValueError(f"no memory of {size} bytes holds {len(self.data)}")
        self.size, self.page, self.on_write = size, PAGES[size], on_write
        self.plugged = True
        self.protected = False
        self.wear: Counter[int] = Counter()  # write cycles, by group
        self.steps = self.bytes_read = 0
        self._counter = 0
        self._busy_until = 0.0
        self._storing: list[int] = []
        self._cut_at: int | None = None
        self._damage, self._chance = DAMAGES[0], random.Random(0)

    def cut_after(self, steps: int | None, damage: str = "page", seed: int = 0) -> None:
        """Let this many steps finish, leave the next half done, and raise PowerCut once."""
        self._cut_at = None if steps is None else self.steps + steps
        self._damage = damage
        self._chance.seed(seed)

    def lose_power(self, now: float) -> None:
        if now < self._busy_until:
            self._spoil(0)
        self._busy_until = self._counter = 0

    def answers(self, address: int, now: float) -> bool:
        return self.plugged and now >= self._busy_until and address == ADDRESS

    def receive(self, message: bytes, stop: bool, now: float) -> None:
        """It stores the data only after a stop."""
        if len(message) < 2:
            return
        start, data = int.from_bytes(message[:2]) % self.size, message[2:]
        if data and self.protected:
            raise OSError(19, "No such device")
        page = start - start % self.page
        *places, self._counter = (page + (start + n) % self.page for n in range(len(data) + 1))
        if self._work(len(data)) < len(data):
            raise PowerCut
        if data and stop:
            self._storing = places
            self._store(places, data)
            if (done := self._work(len(data))) < len(data):
                self._spoil(done)
                raise PowerCut
            self._busy_until = now + WRITE_MS

    def send(self, count: int) -> bytes:
        start, self._counter = self._counter, (self._counter + count) % self.size
        self.bytes_read += count
        data = self.data[start : start + count]
        while len(data) < count:
            data += self.data[: count - len(data)]
        return bytes(data)

    def _store(self, places: list[int], data: bytes) -> None:
        for place, byte in zip(places, data, strict=False):
            self.data[place] = byte
        self.wear.update({place // GROUP for place in places})
        if places and self.on_write:
            self.on_write()

    def _spoil(self, done: int) -> None:
        if self._damage == "part":
            self._store(self._storing[done:], b"\xff" * len(self._storing))
        else:
            span = self.page if self._damage == "page" else GROUP
            starts = sorted({place - place % span for place in self._storing})
            places = [start + offset for start in starts for offset in range(span)]
            self._store(places, self._chance.randbytes(len(places)))

    def _work(self, steps: int) -> int:
        """How many of these steps finish before the power goes."""
        if self._cut_at is not None and self._cut_at < self.steps + steps:
            steps, self._cut_at = self._cut_at - self.steps, None
        self.steps += steps
        return steps
