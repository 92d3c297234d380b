"""Lines put before a test drive's code.py. None of this is on a real device."""

import random

# The emulator's Port answers at these addresses, with bytes that it asks `Chip` for. It also takes
# down the free heap after each collection, and stops the clock while that is counted.
_SHARED_DICE = b"""\
import gc
import os as real
import sys

from memorymap import AddressRange

port = AddressRange(start=%d, length=0x4000)
port[0x100:0x104] = bytes(4)  # says that code.py has started


class Os:
    def urandom(self, size):
        port[0x100:0x104] = size.to_bytes(4, "little")
        return bytes(port[0x1000 : 0x1000 + (size + 3 & ~3)][:size])

    def __getattr__(self, name):
        return getattr(real, name)


class Gc:
    def collect(self):
        gc.collect()
        port[0x104:0x108] = b"stop"
        port[0x108:0x10C] = gc.mem_free().to_bytes(4, "little")

    def __getattr__(self, name):
        return getattr(gc, name)


sys.modules["os"], sys.modules["gc"] = Os(), Gc()
"""
_PORTS = {"rp2040": 0x14000000, "rp2350": 0x400C8000}
MOST_RANDOM_BYTES = 0x3000  # in one call


class SharedDice:
    """The simulator's bytes. It never reloads, so a move that a reload repeats gets them again."""

    def __init__(self, seed: str) -> None:
        self._chance = random.Random(seed)
        self.next_move()

    def next_move(self) -> None:
        self._drawn: list[bytes] = []
        self._again: list[bytes] = []

    def draw(self, size: int) -> bytes:
        """A size of 0 comes as code.py starts."""
        if size > MOST_RANDOM_BYTES:
            raise ValueError(f"the firmware asked for {size} random bytes, too many to share")
        if not size:
            self._again = list(self._drawn)
            return b""
        while self._again:  # what was saved before the reload is not drawn again
            if len(again := self._again.pop(0)) == size:
                return again
        self._drawn.append(self._chance.randbytes(size))
        return self._drawn[-1]


def with_ballast(files: dict[str, bytes], size: int) -> dict[str, bytes]:
    """The same drive with `size` bytes of the heap taken away."""
    return _starting_with(files, f"_ballast = bytearray({size})")


def with_shared_dice(files: dict[str, bytes], chip: str) -> dict[str, bytes]:
    """The same drive, taking the bytes of os.urandom from the computer, and reporting its heap."""
    stand_ins = {"shared_dice.py": _SHARED_DICE % _PORTS[chip]}
    return _starting_with(files, "import shared_dice") | stand_ins


def _starting_with(files: dict[str, bytes], statement: str) -> dict[str, bytes]:
    code = files["code.py"].removeprefix(b"\xef\xbb\xbf")
    # Sharing the first line keeps the line numbers in tracebacks right.
    joint = b"; " if code.startswith((b'"', b"#", b"import ", b"from ")) else b"\n"
    return files | {"code.py": statement.encode() + joint + code}
