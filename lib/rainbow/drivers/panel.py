"""Sends a picture to the OLED a strip at a time, since a whole refresh holds up keys for 50 ms."""

import displayio

from rules.type_names import Any

WIDTH, HEIGHT = 128, 64
STRIP = 8  # rows: the panel's memory is arranged in pages of this height
STRIPS = HEIGHT // STRIP
_ROW_BYTES = WIDTH // 8


def _strips(bitmap: displayio.Bitmap) -> "list[memoryview]":
    memory, size = memoryview(bitmap), STRIP * _ROW_BYTES  # type: ignore[arg-type]
    return [memory[strip * size : (strip + 1) * size] for strip in range(STRIPS)]


def _changed_columns(old: memoryview, new: memoryview) -> "tuple[int, int]":
    """(left, right) round the pixels that differ, to a byte. It leaves no garbage to collect."""
    left, right = 0, _ROW_BYTES - 1
    while _is_unchanged(old, new, left):
        left += 1
    while _is_unchanged(old, new, right):
        right -= 1
    return 8 * left, 8 * right + 8


def _is_unchanged(old: memoryview, new: memoryview, at: int) -> bool:
    """That byte of every row."""
    while at < len(old) and old[at] == new[at]:
        at += _ROW_BYTES
    return at >= len(old)


class Panel:
    def __init__(self, display: Any) -> None:
        self._display, self._has_picture = display, False
        self.switch(False)  # until it has one, it holds CircuitPython's console
        self.canvas = displayio.Bitmap(WIDTH, HEIGHT, 2)
        self._shown = displayio.Bitmap(WIDTH, HEIGHT, 2)
        self._pairs = list(zip(_strips(self._shown), _strips(self.canvas)))
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self._shown, pixel_shader=palette))
        display.auto_refresh = False
        display.root_group = group

    def send(self, strip: int) -> None:
        """Shows one strip of the canvas, if it has changed."""
        shown, drawn = self._pairs[strip]
        if not self._has_picture:
            shown[:] = drawn
            if strip == STRIPS - 1:
                self._has_picture = True
                self._display.refresh()
                self.switch(True)
        elif shown != drawn:
            left, right = _changed_columns(shown, drawn)
            shown[:] = drawn
            self._shown.dirty(left, strip * STRIP, right, (strip + 1) * STRIP)
            self._display.refresh()

    def switch(self, on: bool) -> None:
        self._display.bus.send(0xAF if on and self._has_picture else 0xAE, b"")
