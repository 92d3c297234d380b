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

SMALL_HEIGHT = 10  # the screens and the accents are laid out for it


def pack(name: str, lines: "Iterable[bytes]") -> bytes:
    if name.startswith("font_"):
        return _pack_font(name, lines)
    rows = [row for block in _blocks(lines) for row in block]
    if not rows:
        raise ValueError("it is empty")
    return _pack_rows(rows, max([len(row) for row in rows]))


def glyphs(font: str, lines: "Iterable[bytes]") -> "Iterator[tuple[str, list[bytes]]]":
    """Each character, with the rows of its picture."""
    small = font == "font_small"
    height, lacking = SMALL_HEIGHT if small else 0, set(range(32, 127))
    for block in _blocks(lines):
        try:
            names = block[0].decode().split()
        except UnicodeError:
            raise ValueError("save it as UTF-8")
        rows = [row.split() for row in block[1:]]
        height = height or len(rows) or 1
        if len(rows) != height or any([len(row) != len(names) for row in rows]):
            raise ValueError(f"the block of {names[0]} needs {height} rows of {len(names)}")
        for place, name in enumerate(names):
            glyph = [row[place] for row in rows]
            if any([len(row) != min(32, len(glyph[0])) or row.strip(b"#.") for row in glyph]):
                raise ValueError(f"{name} needs rows of # and . of one length, up to 32")
            if name[1:] and (name[5:] or name.strip("0123456789ABCDEFabcdef")):
                raise ValueError(f"{name} is not one character, nor a number such as 0301")
            code = int(name, 16) if name[1:] else ord(name)
            lacking.discard(code)
            yield chr(code), glyph
    if small and lacking:
        raise ValueError(f"it has no {chr(max(lacking))}: add to a copy of the whole font")


def _blocks(lines: "Iterable[bytes]") -> "Iterator[list[bytes]]":
    block = []
    for line in (part for each in lines for part in each.replace(b"\r\n", b"").split(b"\r")):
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


def _pack_font(name: str, lines: "Iterable[bytes]") -> bytes:
    # Of two pictures for one character, the later wins.
    found = {each: _pack_rows(rows, len(rows[0])) for each, rows in glyphs(name, lines)}
    if not found:
        raise ValueError("it is empty")
    characters, pictures = "".join(found).encode(), list(found.values())
    head = pictures[0][2:4] + struct.pack("<HH", len(found), len(characters))
    return head + characters + bytes([each[0] for each in pictures]) + b"".join(pictures)


def _pack_rows(rows: "list[bytes]", width: int) -> bytes:
    stride = (width + 31) // 32 * 4
    packed = struct.pack("<HH", width, len(rows))
    for row in rows:
        for code in set(row):  # the lowest bit is 1 for #, and 0 for . or a space
            row = row.replace(bytes((code,)), b"1" if code & 1 else b"0")
        packed += (int(row.decode(), 2) << 8 * stride - len(row)).to_bytes(stride, "big")
    return packed
