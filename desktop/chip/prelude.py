"""Lines put before a test drive's code.py. None of this is on a real device."""

# The emulator's Port answers at these addresses, with bytes that it asks `Chip` for. It also takes
# down the free heap after each collection, and stops the clock while that is counted.
_SHARED_DICE = b"""\
import gc
import os as real
import sys

from memorymap import AddressRange

port = AddressRange(start=0x14000000, length=0x4000)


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
MOST_RANDOM_BYTES = 0x3000  # in one call


def with_ballast(files: dict[str, bytes], size: int) -> dict[str, bytes]:
    """The same drive with `size` bytes of the heap taken away."""
    return _starting_with(files, f"_ballast = bytearray({size})")


def with_shared_dice(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same drive, taking the bytes of os.urandom from the computer, and reporting its heap."""
    return _starting_with(files, "import shared_dice") | {"shared_dice.py": _SHARED_DICE}


def _starting_with(files: dict[str, bytes], statement: str) -> dict[str, bytes]:
    code = files["code.py"].removeprefix(b"\xef\xbb\xbf")
    # Sharing the first line keeps the line numbers in tracebacks right.
    joint = b"; " if code.startswith((b'"', b"#", b"import ", b"from ")) else b"\n"
    return files | {"code.py": statement.encode() + joint + code}
