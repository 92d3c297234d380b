"""The saves' logs, in flash and in the EEPROM. docs/formats.md has their layout."""

import struct
from binascii import crc32

MAGIC, VERSION = b"RBOW", 1
SIZE, PAGE = 4096, 256
HEADER = 11
FRAME = 7  # three bytes before a record's contents, and a checksum after
WHOLE, GONE = 0x10, 0x11  # a lower first byte starts a patch
LONGEST_NAME, LONGEST_DATA = 32, 240
LONGEST_RECORD = FRAME + LONGEST_NAME + LONGEST_DATA
ON_EEPROM = "@memory"  # a record in flash while the saves are in an EEPROM
LABEL = "@class"  # the class's mark, this device's number in it, and the last edition that was sent


def sealed(contents: bytes, address: int) -> bytes:
    # The address seeds the checksum, so a record is only valid where it was written.
    return contents + struct.pack("<I", crc32(contents, address))


def whole(name: bytes, data: "bytes | None") -> bytes:
    """None says that the record is gone."""
    body = data or b""
    return bytes((GONE if data is None else WHOLE, len(name), len(body))) + name + body


def header(packed_end: int) -> bytes:
    return sealed(MAGIC + struct.pack("<BH", VERSION, packed_end), 0)
