"""Turns art from text into the bytes of a Bitmap, on the device or when the drive is built.

A picture is rows of # for a lit pixel and . for a dark one. Packed, it is its width and height
(two bytes each, low first) and then its rows, each padded to 32 bits.

A font, font_NAME.txt, is blocks with an empty line between them. A block is a line of evenly
spaced characters with each one's picture below it; a name like 0301 is a character's number, in
hex. Packed, a block is the number of characters, their length in UTF-8, the characters, their
widths, and one picture of them all.

art.pack is the number of items (two bytes), the CRC-32 of each name, where each item starts and
where the last ends (four bytes each), and the items.
"""

import struct

from rules.hints import Iterable, Iterator


def pack(name: str, lines: "Iterable[bytes]") -> bytes:
    if name.startswith("font_"):
        return b"".join([_pack_characters(block) for block in _blocks(lines)])
    rows = [row for block in _blocks(lines) for row in block]
    if not rows:
        raise ValueError(f"{name}.txt is empty")
    return _pack_rows(rows, max([len(row) for row in rows]))


def _blocks(lines: "Iterable[bytes]") -> "Iterator[list[bytes]]":
    block = []
    for line in lines:
        if b"\0" in line:
            raise ValueError("save it as UTF-8")
        line = line.replace(b"\xef\xbb\xbf", b"").rstrip()
        if line:
            block.append(line)
        elif block:
            yield block
            block = []
    if block:
        yield block


def _pack_characters(block: "list[bytes]") -> bytes:
    header, rows = block[0].decode(), block[1:]
    names = header.split()
    pitch = header.index(names[1], len(names[0]))
    characters = "".join([chr(int(name, 16)) if name[1:] else name for name in names]).encode()
    widths = bytes([len(row) for row in rows[0].split()])
    sheet = _pack_rows(rows, pitch * len(names))
    return bytes((len(names), len(characters))) + characters + widths + sheet


def _pack_rows(rows: "list[bytes]", width: int) -> bytes:
    stride = (width + 31) // 32 * 4
    packed = struct.pack("<HH", width, len(rows))
    for row in rows:
        for code in set(row):  # the lowest bit is 1 for #, and 0 for . or a space
            row = row.replace(bytes((code,)), b"1" if code & 1 else b"0")
        packed += (int(row.decode(), 2) << 8 * stride - len(row)).to_bytes(stride, "big")
    return packed
