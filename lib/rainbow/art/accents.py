"""Builds an accented letter from the font's plain letter and its accent."""

from bitmaptools import blit
from displayio import Bitmap
from fontio import Glyph

from rainbow.languages.letters import split_accent
from rules.type_names import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rainbow.font import Font

SQUASHED = (0, 0, 0, 1, 3, 4, 5, 7, 8, 9)  # a capital gives up two rows to an accent above it
FIRST_ACCENT_BELOW = "\u0320"


def build(font: "Font", character: str) -> Any:
    parts = split_accent(character)
    if not parts:
        return None
    plain, mark = parts
    letter = font.get_glyph(ord("ı" if plain == "i" else plain))
    accent = font.get_glyph(ord(mark))
    if not letter or not accent:
        return None
    indent = max(0, letter.shift_x - accent.shift_x) // 2
    bitmap = Bitmap(max(letter.width, accent.width), font.height, 2)
    squashed = plain.isupper() and mark < FIRST_ACCENT_BELOW
    for y, row in enumerate(SQUASHED if squashed else range(font.height)):
        blit(bitmap, letter.bitmap, 0, y, y1=row, y2=row + 1)
    blit(bitmap, accent.bitmap, indent, 0, skip_source_index=0)
    return Glyph(bitmap, 0, bitmap.width, font.height, 0, 0, letter.shift_x, 0)
