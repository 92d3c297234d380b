"""Fonts for adafruit_display_text, drawn in art/font_*.txt."""

import struct
from displayio import Bitmap
from fontio import Glyph

from rainbow import art
from rules.type_names import Any


class Font:
    """A character's picture is read from the drive when it is needed, which saves 7 KB."""

    def __init__(self, name: str, gap: int) -> None:
        self._file, start, _ = art.find("font_" + name)
        self._file.seek(start)
        self.height, count, size = struct.unpack("<HHH", self._file.read(6))
        self._characters, self._widths = self._file.read(size).decode(), self._file.read(count)
        self._pictures_at = start + 6 + size + count
        self.ascent, self.descent = self.height, 0
        self.gap = gap  # between characters
        self._accented: dict[str, Any] = {}

    def fits(self, text: str, room: int) -> bool:
        """False too if it lacks one of the characters."""
        try:
            return self.width(text) <= room
        except ValueError:
            return False

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width("0"), self.height

    def get_glyph(self, codepoint: int) -> Any:
        character = chr(codepoint)
        index = self._characters.find(character)
        if index >= 0:
            width = self._widths[index]
            picture = Bitmap(width, self.height, 2)
            self._file.seek(self._pictures_at + index * (4 + 4 * self.height) + 4)  # past its size
            self._file.readinto(picture)
            return Glyph(picture, 0, width, self.height, 0, 0, width + self.gap, 0)
        if character not in self._accented:
            from rainbow.art.accents import build  # noqa: PLC0415 - few devices ever show one

            self._accented[character] = build(self, character)
        return self._accented[character]

    def width(self, text: str) -> int:
        total = -self.gap
        for character in text:
            index = self._characters.find(character)
            if index >= 0:
                total += self._widths[index] + self.gap
            elif glyph := self.get_glyph(ord(character)):
                total += glyph.shift_x
            else:
                raise ValueError(f"the font has no {character!r}")
        return total

    def wrap(self, text: str, room: int) -> "list[str]":
        """Lines that fit, whatever the text: a long word is cut, and a strange letter becomes ?."""
        lines = [""]
        for word in "".join([each if self.fits(each, 99) else "?" for each in text]).split():
            if lines[-1] and self.width(lines[-1] + " " + word) > room:
                lines.append("")
            lines[-1] = (lines[-1] + " " + word).lstrip()
            while self.width(lines[-1]) > room:
                line = lines.pop()
                lines += [line[: room // 6], line[room // 6 :]]
        return lines


SMALL = Font("small", 1)  # lines fit 9 pixels apart
# These have only numerals and signs.
MEDIUM = Font("medium", 1)
NARROW = Font("narrow", 1)
TALL = Font("tall", 1)
BIG = Font("big", 2)
