"""Works through a sum with a blank: on ten-frames, as an array, or in hops along a line."""

from rainbow.lesson_pictures import draw_array, draw_frames
from rainbow.screen import CENTRE, Screen
from rules.lessons.blanks import ARRAY, FRAMES, Blank

_LINE_Y = 21


def draw(screen: Screen, blank: Blank, done: int) -> str:
    """After so many hops. Returns the sum so far."""
    start, gone = blank.start, sum(blank.hops[:done])
    now, whole = start + gone, max(start, start + sum(blank.hops))
    if blank.picture == FRAMES:
        draw_frames(screen, 5, min(start, now), max(start, now), 10 if whole <= 10 else 20)
    elif blank.picture == ARRAY:
        draw_array(screen, len(blank.hops), blank.size, done)
    else:
        _draw_line(screen, start, blank.hops, done)
    if not (gone and blank.sign):
        return str(now)
    return f"{gone // blank.size}×{blank.size}={now}" if blank.size else f"{start}{gone:+d}={now}"


def _draw_line(screen: Screen, number: int, hops: "list[int]", done: int) -> None:
    """It is not to scale. Hops that take away go to the left."""
    way = -1 if sum(hops) < 0 else 1
    pitch = min(40, 104 // max(len(hops), 1))
    x = 64 - way * pitch * len(hops) // 2
    screen.fill(0, _LINE_Y, 128, 1)
    for hop in [0] + hops[:done]:
        if hop:
            left = min(x, x + way * pitch)
            screen.text(f"{hop:+d}", left + pitch // 2, 0, CENTRE)
            _draw_arch(screen, left, pitch)
            x, number = x + way * pitch, number + hop
            screen.fill(x - 2, _LINE_Y - 2, 5, 5)
        screen.fill(x, _LINE_Y - 2, 1, 5)
        screen.text(str(number), x, _LINE_Y + 3, CENTRE)


def _draw_arch(screen: Screen, left: int, width: int) -> None:
    screen.fill(left + 7, 11, width - 13, 1)
    for inset, top, across, down in ((4, 12, 3, 1), (2, 13, 2, 2), (1, 15, 1, 3)):
        screen.fill(left + inset, top, across, down)
        screen.fill(left + width + 1 - inset - across, top, across, down)
