"""Turns art from text into the bytes of a Bitmap, on the device or when the drive is built.

A picture is rows of # for a lit pixel and . for a dark one. Packed, it is its width and height
(two bytes each, low first) and then its rows, each padded to 32 bits.

A font, font_NAME.txt, is blocks with an empty line between them. A block is a line of characters
with each one's picture below it, 32 pixels wide at most; a name like 0301 is a character's number,
in hex. Packed, it is the height, the number of characters and their length in UTF-8 (two bytes
each), the characters, their widths, and a picture of each.

art.pack is the number of items (two bytes), the CRC-32 of each name, where each item starts and
where the last ends (four bytes each), and the items.
"""

import struct

from rules.type_names import Iterable, Iterator


def pack(name: str, lines: "Iterable[bytes]") -> bytes:
    if name.startswith("font_"):
        return _pack_font(lines)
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


def _pack_font(lines: "Iterable[bytes]") -> bytes:
    characters, widths, pictures, height = "", b"", [], 0
    for block in _blocks(lines):
        names, rows = block[0].decode().split(), [row.split() for row in block[1:]]
        height = height or len(rows)
        if len(rows) != height or any([len(row) != len(names) for row in rows]):
            raise ValueError(f"the block of {names[0]} needs {height} rows of {len(names)}")
        for place, name in enumerate(names):
            glyph = [row[place] for row in rows]
            characters += chr(int(name, 16)) if name[1:] else name
            widths += bytes((len(glyph[0]),))
            pictures.append(_pack_rows(glyph, min(32, widths[-1])))
    head = struct.pack("<HHH", height, len(widths), len(characters.encode()))
    return head + characters.encode() + widths + b"".join(pictures)


def _pack_rows(rows: "list[bytes]", width: int) -> bytes:
    stride = (width + 31) // 32 * 4
    packed = struct.pack("<HH", width, len(rows))
    for row in rows:
        for code in set(row):  # the lowest bit is 1 for #, and 0 for . or a space
            row = row.replace(bytes((code,)), b"1" if code & 1 else b"0")
        packed += (int(row.decode(), 2) << 8 * stride - len(row)).to_bytes(stride, "big")
    return packed
