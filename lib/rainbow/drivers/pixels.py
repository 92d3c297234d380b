"""The chain of NeoPixels under the keys."""

import neopixel

from rules.type_names import Any

_CHANNEL_MILLIAMPS = 20  # one colour of one pixel, at 255


def _dimmed(colour: int, part: int) -> int:
    """To part/256."""
    return sum([(colour >> shift & 255) * part >> 8 << shift for shift in (0, 8, 16)])


class Pixels:
    def __init__(self, board: Any) -> None:
        self.keys = board.KEYS[: len(board.PIXELS)]  # the controls that have a light
        self._places = list(zip(self.keys, board.PIXELS))
        self._strip = neopixel.NeoPixel(board.PIXEL_PIN, len(self.keys), auto_write=False)
        self._budget = board.PIXEL_MILLIAMPS * 255 // _CHANNEL_MILLIAMPS

    def show(self, colours: "list[int]") -> None:
        """One for each control, dimmed as a whole if they would draw more than the board allows."""
        load, budget = 0, self._budget
        for key in self.keys:
            colour = colours[key]
            load += (colour >> 16) + (colour >> 8 & 255) + (colour & 255)
        for key, pixel in self._places:
            colour = colours[key]
            self._strip[pixel] = _dimmed(colour, budget * 256 // load) if load > budget else colour
        self._strip.show()
