"""Draws the pictures that have an initial in them: the dice's marks, and the Loser's badge."""

from pathlib import Path

from polib import POFile

from desktop.firmware import po_file
from desktop.firmware.art_pack import Rows, glyphs, pack_art
from desktop.firmware.po_file import BadLanguage
from desktop.firmware.sources import ROOT
from rules.dice import COLOURS, LETTERS

CONTEXT, BADGE = "colour initial", "badge"
ROOM = 12  # pixels across a die's mark
_BOLD = Path(__file__).with_name("initials.txt")
_ON_THE_ICON = "RYB"  # Settings' picture for Letters


def pictures(file: str, catalog: POFile, small: dict[str, Rows]) -> dict[str, bytes]:
    """Those that differ from English, packed. `small` is the font for all but a lone capital."""
    entries = {po_file.key(each): each for each in po_file.translated(catalog)}
    found = {english: each for (context, english), each in entries.items() if context == CONTEXT}
    initials = {each: found[each].msgstr if each in found else each for each in LETTERS}
    drawn = {}
    for letter, initial in initials.items():
        line = found[letter].linenum if letter in found else None
        if line and list(initials.values()).count(initial) > 1:
            raise BadLanguage(file, line, f'two colours have the initial "{initial}"')
        drawn[letter] = _draw(initial, small)
        if not 0 < len(drawn[letter][0]) <= ROOM:
            problem = f'"{initial}" does not fit a die. Use one or two letters, without accents'
            raise BadLanguage(file, line, problem)
    changed = {
        f"{colour}_letter": drawn[letter]
        for colour, letter in zip(COLOURS, LETTERS, strict=True)
        if initials[letter] != letter
    }
    if changed:
        changed["letters"] = _side_by_side([drawn[letter] for letter in _ON_THE_ICON], "..")
    loser = entries.get((BADGE, "L"))
    if loser and loser.msgstr != "L":
        if loser.msgstr not in small:
            raise BadLanguage(file, loser.linenum, "the badge has room for one letter, unaccented")
        changed["loser"] = _badge(small[loser.msgstr])
    return {name: pack_art(name, map(str.encode, rows)) for name, rows in changed.items()}


def _draw(initial: str, small: dict[str, Rows]) -> Rows:
    if bold := glyphs(_BOLD.read_bytes(), "font_bold").get(initial):
        return bold
    if not set(initial) <= small.keys():
        return [""]
    rows = _side_by_side([small[each] for each in initial], ".")
    return ["." * len(rows[0]), *rows]  # as tall as a bold one


def _badge(letter: Rows) -> Rows:
    """The letter is cut out of the rosette, in place of its L."""
    rows = (ROOT / "lib/rainbow/art/loser.txt").read_text("utf-8").split()
    for y, row in enumerate(letter[1:8], 4):
        cut = row.translate(str.maketrans("#.", ".#")).center(8, "#")
        rows[y] = rows[y][:5] + cut + rows[y][13:]
    return rows


def _side_by_side(pictures: list[Rows], gap: str) -> Rows:
    return [gap.join(row) for row in zip(*pictures, strict=True)]
