"""Which key each part of the screen stands for. A board has no use for this, so the page looks."""

import sys

from rainbow.controls import BANK, DICE, ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.screen import Stamp

    Area = tuple[int, int, int, int, int]  # key, left, top, right, bottom

_CELLS = [(key, key % 3 * 43, key // 3 * 32, key % 3 * 43 + 43, key // 3 * 32 + 32) for key in DICE]
_HINTS = {"roll": ROLL, "press_roll": ROLL, "colours": ROLL, "bank": BANK, "brightness": BANK}
_FOOT = 59  # the middle of the line whose corners say what Roll and Bank do
_MARGIN = 3  # pixels round a hint, for a finger

_dice: "list[Area]" = []  # of the frame that is being drawn


def watch_the_dice() -> None:
    """Call it before each step, since the firmware loads and drops rainbow.dice as it needs."""
    dice = sys.modules.get("rainbow.dice")
    if not dice or hasattr(dice, "watched"):
        return
    corner, pitch = dice.corner, dice.PITCH

    def noted(key: int, x: int = 0, y: int = 0) -> "tuple[int, int]":
        left, top = corner(key, x, y)
        _dice.append((key, left - 1, top - 1, left - 1 + pitch, top - 1 + pitch))
        return left, top

    dice.corner = dice.watched = noted  # type: ignore[attr-defined]


def areas(stamps: "list[Stamp]") -> "list[Area]":
    """The hints for Roll and Bank; and the dice, or else the spinners, or else the six places."""
    found = _hints(stamps) + (_dice or _spinners(stamps) or _CELLS)
    _dice.clear()
    return found


def _hints(stamps: "list[Stamp]") -> "list[Area]":
    found = []
    for kind, name, bitmap, left, top in stamps:
        right, bottom = left + bitmap.width, top + bitmap.height
        x, y = left + bitmap.width // 2, top + bitmap.height // 2
        if kind != "picture" or (x % 43, y % 32) == (21, 11):  # a menu's picture is for its place
            continue
        key = _HINTS.get(name.rstrip("_12345").replace("_small", ""))
        if y == _FOOT and not 4 < x < 122:
            key = ROLL if x < 64 else BANK
            left, right = _with_caption(left, right, stamps)
        if key:
            found.append((key, left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN))
    return found


def _with_caption(left: int, right: int, stamps: "list[Stamp]") -> "tuple[int, int]":
    for kind, _, bitmap, x, y in stamps:
        touches = x < right + 8 and x + bitmap.width > left - 8
        if kind == "text" and y == _FOOT - 5 and bitmap.width < 48 and touches:
            return min(left, x), max(right, x + bitmap.width)
    return left, right


def _spinners(stamps: "list[Stamp]") -> "list[Area]":
    """The upper half of a digit's box turns it up. The last box is for the last column of keys."""
    found: list[Area] = []
    for _, name, bitmap, x, y in reversed(stamps):
        if name == "spinner":
            column, right, middle = 2 - len(found) // 2, x + bitmap.width, y + bitmap.height // 2
            found.append((column, right - 36, middle - 14, right + 2, middle))
            found.append((column + 3, right - 36, middle, right + 2, middle + 14))
    return found[::-1]  # where narrow boxes overlap, the left one counts
