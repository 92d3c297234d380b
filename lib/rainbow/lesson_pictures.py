"""Things to count, ten-frames and base-ten blocks."""

from rainbow.screen import Screen

FRAME_WIDTH = 61
THINGS = ("apple", "fish", "duck", "frog", "boat", "flower")  # one for each colour


def draw_frame(screen: Screen, x: int, y: int, solid: int, total: int, rows: int = 2) -> None:
    """61 pixels by 25, holding `total` counters. Those after the first `solid` are rings."""
    for row in range(rows):
        screen.picture("five_frame", x + 30, y + 6 + row * 12)
    for cell in range(min(total, rows * 5)):
        picture = "counter" if cell < solid else "counter_ring"
        screen.picture(picture, x + 6 + cell % 5 * 12, y + 6 + cell // 5 * 12)


def draw_frames(screen: Screen, y: int, solid: int, total: int, cells: int) -> None:
    """Frames for 5, 10 or 20, across the middle of the screen."""
    if cells <= 10:
        draw_frame(screen, 33, y, solid, total, cells // 5)
    else:
        draw_frame(screen, 0, y, solid, total)
        draw_frame(screen, 128 - FRAME_WIDTH, y, solid - 10, total - 10)


def draw_tens(screen: Screen, count: int, x: int, y: int) -> None:
    """Rods of ten, with a gap after five: 38 pixels by 29 at most."""
    for rod in range(count):
        screen.picture("rod", x + 1 + rod * 4 + rod // 5 * 2, y + 14)


def draw_ones(screen: Screen, count: int, x: int, y: int) -> None:
    """Two piles of five: 10 pixels by 29 at most."""
    for one in range(count):
        screen.fill(x + one // 5 * 6, y + 25 - one % 5 * 6, 4, 4)


def draw_array(screen: Screen, groups: int, size: int, done: int, x: int = 64) -> None:
    """The first `done` of so many columns of dots, above row 35 and centred on x."""
    pitch = min(8, 32 // max(size, 1))
    dot, across = pitch - 1 - pitch // 6, min(12, 2 * x // max(groups, 1))
    left, top = x - (across * (groups - 1) + 6) // 2, 18 - pitch * size // 2
    for column in range(done):  # bars that are then cut take fewer steps to draw than dots
        screen.fill(left + column * across, top, 6, pitch * (size - 1) + dot)
    for row in range(size - 1 if done else 0):
        screen.fill(left, top + row * pitch + dot, across * (done - 1) + 6, pitch - dot, False)
