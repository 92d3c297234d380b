"""Pictures of things to count: on the keys, in a row, and on a tray."""

from rainbow import dice
from rainbow.controls import DICE
from rainbow.screen import Screen
from rules.type_names import Collection, Sequence


def draw_keys(screen: Screen, pictures: "Sequence[str | None]", x: int = 0) -> None:
    """The six keys, with a dot for each that has no picture."""
    for key in DICE:
        left, top = dice.corner(key, x, 12)
        picture = pictures[key] if key < len(pictures) else None
        if picture is None:
            screen.fill(left + 9, top + 9, 2, 2)
        else:
            dice.draw_die(screen, picture, left, top)


def draw_tray(screen: Screen, x: int, y: int, width: int) -> None:
    """It holds the things that are asked about. Its base is at y."""
    screen.box(x, y - 9, width, 10, True)
    screen.fill(x + 2, y - 9, width - 4, 8, False)


def draw_row(
    screen: Screen, pictures: "Sequence[str]", x: int, y: int, counted: "Collection[int]" = ()
) -> None:
    """18 pixels for each, from x. Those that are counted are dark on a light tile."""
    for place, picture in enumerate(pictures):
        if place in counted:
            screen.box(x + place * 18, y - 7, 17, 15, True)
        screen.picture(picture, x + 8 + place * 18, y, place in counted)
