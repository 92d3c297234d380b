"""Pictures and fonts. They are drawn as text files in this folder, and shipped in one pack.

A text file on the drive wins over the pack. packing.py has both formats.
"""

import os
import struct
from binascii import crc32
from displayio import Bitmap
from io import BytesIO

from rules.type_names import Any

FOLDER = "/lib/rainbow/art/"

_files = os.listdir(FOLDER)
_has_loose_art = any(["." not in file or file.lower().endswith(".txt") for file in _files])
_index = b""
if "art.pack" in _files:
    _pack = open(FOLDER + "art.pack", "rb")  # noqa: SIM115 - opening takes longer than reading
    _index = _pack.read(4 * struct.unpack("<H", _pack.read(2))[0])
del _files
faults: "list[tuple[str, str]]" = []  # each text file that could not be used, and why


def find(name: str) -> "tuple[Any, int, int]":
    """A file that has that picture or font in its packed form, where it starts, and its size.

    Raises OSError if there is none.
    """
    place = _index.find(struct.pack("<I", crc32(name.encode())))
    if _has_loose_art or place < 0:
        try:
            with open(FOLDER + name + ".txt", "rb") as file:
                from rainbow.art.packing import pack  # noqa: PLC0415 - seldom needed

                packed = pack(name, file)
                return BytesIO(packed), 0, len(packed)
        except (OSError, ValueError, IndexError, MemoryError) as error:
            fault = name, str(error)
            if not isinstance(error, OSError) and fault not in faults:
                faults.append(fault)
            if place < 0:
                raise
    _pack.seek(2 + len(_index) + place)
    start, end = struct.unpack("<II", _pack.read(8))
    return _pack, start, end - start


def read(name: str) -> bytes:
    file, start, size = find(name)
    file.seek(start)
    return bytes(file.read(size))


def unpack(packed: bytes, inverted: bool = False) -> Bitmap:
    bitmap, rows = Bitmap(packed[0] | packed[1] << 8, packed[2] | packed[3] << 8, 2), packed[4:]
    if inverted:
        rows = (int.from_bytes(rows, "big") ^ (1 << 8 * len(rows)) - 1).to_bytes(len(rows), "big")
    memoryview(bitmap)[:] = rows  # type: ignore[arg-type]
    return bitmap


def is_picture(label: object) -> bool:
    """A bare string names a picture if it starts in lower case."""
    return isinstance(label, str) and label[0].islower()
