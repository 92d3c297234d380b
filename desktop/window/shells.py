"""What each board looks like, apart from what lights up or moves. Sizes are in millimetres."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.window.pen import Box, Pen

WIDTH, HEIGHT = 84, 126  # a board and the margin round it
MIDDLE = WIDTH / 2
PITCH = 19.05
RAINBOW = ("#f0413c", "#fa8c28", "#fad232", "#46be5a", "#3c78f0", "#a050dc")


class Shell(NamedTuple):
    paint: Callable[[Pen, "Shell"], None]
    screen: Box  # drawn larger than life, to be read from across a table
    first_row: float
    knob: Box | None = None

    def key(self, row: int, column: int) -> Box:
        return Box(MIDDLE + (column - 1) * PITCH, self.first_row + row * PITCH, PITCH, PITCH)


def _macropad(pen: Pen, shell: Shell) -> None:
    pen.box(Box(MIDDLE, 2, 4, 12), 0, "#4a4d57")  # the USB lead and its plug
    pen.box(Box(MIDDLE, 6.5, 11, 7), 1.5, "#5c606b")
    board = Box(MIDDLE, 65, 68, 112)
    pen.box(board.grown(0.4), 4.4, "#565a68")
    pen.box(board, 4, "#101116")
    for x in (-31, 31):
        for y in (-53, 53):
            pen.dot(MIDDLE + x, board.y + y, 1.5, "#c9a24b")
            pen.dot(MIDDLE + x, board.y + y, 0.8, "#30323a")
    pen.box(shell.screen.grown(1.6), 1, "#2b2e38")
    pen.box(shell.screen.grown(1.3), 0.8, "#000000")
    pen.text(64.5, 15, "MACROPAD", 2.1, "#aeb2bf")
    assert shell.knob
    pen.dot(shell.knob.x, shell.knob.y, shell.knob.width / 2 + 0.4, "#565a68")
    pen.dot(shell.knob.x, shell.knob.y, shell.knob.width / 2, "#24262e")
    pen.dot(shell.knob.x, shell.knob.y, shell.knob.width / 2 - 1.2, "#33363f")
    pen.text(shell.knob.x, shell.knob.y, "K", 2.6, "#aeb2bf")


def _pico(pen: Pen, shell: Shell) -> None:
    case, plastic, shade, ink = Box(MIDDLE, 63, 72, 114), "#8ccdf7", "#5c93b8", "#1d3447"
    pen.box(Box(MIDDLE - 36, 36, 4, 7), 1, "#c8cad0")  # the power switch
    for x in (-22, 22):
        pen.box(Box(MIDDLE + x, 6.5, 5, 3), 0.6, "#4a4d57")  # a jack
    pen.box(case.moved(0, 1.2), 8, shade)
    pen.box(case, 8, plastic)
    pen.box(shell.screen.grown(2.6), 3, shade)
    pen.box(shell.screen.grown(2), 2.5, "#000000")
    pen.box(Box(MIDDLE, shell.first_row + PITCH, 3 * PITCH, 3 * PITCH).grown(1.5), 4, "#16171c")
    pen.text(MIDDLE - 8, 112, "Pocket Rainbow", 4, ink)
    for band, colour in enumerate([*RAINBOW, plastic]):
        pen.arch(60, 115, 6 - 0.7 * band, colour)


SHELLS = {
    "macropad": Shell(_macropad, Box(34, 26, 41, 20.5), 50.5, knob=Box(65, 26, 14, 14)),
    "pico": Shell(_pico, Box(MIDDLE, 26, 54, 27), 56.5),
}
SHELLS["pico2"] = SHELLS["pico"]
