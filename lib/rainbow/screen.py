"""What scenes draw on: 128×64 pixels, each lit or dark.

The drawing calls only make a list. `work` then paints it a few milliseconds at a time, so that
the keys and the lights never wait for the screen.
"""

from binascii import unhexlify
from bitmaptools import blit, fill_region
from displayio import Bitmap
from micropython import const

from adafruit_display_text.label import Label

from rainbow import art, words
from rainbow.drivers import clock
from rainbow.drivers.panel import HEIGHT, STRIPS, WIDTH, Panel
from rainbow.font import BIG, MEDIUM, SMALL, TALL, Font
from rules.type_names import Any, Callable, Sequence, TypeAlias

Stamp: TypeAlias = "tuple[str, str, Bitmap, int, int]"  # "text" or "picture", which, pixels, x, y
LEFT, CENTRE, RIGHT = 0, 1, 2  # which part of the text is at x
CELL_WIDTH, CELL_HEIGHT = 43, 32  # the part of the screen that matches a dice key
LINE = 9  # from one line of small text to the next
_SLICE_MS = const(4)
_PIECE = const(7)  # characters in the Label at once, as each takes over 200 bytes there
_MANY_BITMAPS, _FEW_BITMAPS = 14, 3  # to keep, and as many older ones


class Screen:
    # Whatever reads the screen for a user or a test is told here of each frame, once it is shown.
    on_frame: "Callable[[list[Stamp]], None] | None" = None

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._canvas = panel.canvas
        self._label: Any = Label(SMALL)
        self._recent: dict[Any, Bitmap] = {}
        self._older: dict[Any, Bitmap] = {}
        self._steps: list[tuple[Any, ...]] = []  # each is a method, and then its arguments
        self._stamps: list[Stamp] = []
        self._sent = 0  # strips
        self.busy = False
        self.thrifty = False  # whether memory is so short that frames must be drawn more slowly

    def text(self, text: str, x: int, y: int, align: int = LEFT, font: Font = SMALL) -> None:
        """With its top at y. A newline starts another line of small type."""
        for line in text.split("\n") if text else ():
            if line:
                self._steps.append((Screen._paint_text, line, x, y, align, font))
            y += LINE

    def number(self, number: object, x: int, y: int, room: int, align: int = CENTRE) -> None:
        """Numerals 24 pixels tall, or as large as fit in `room`, centred on the same rows."""
        text = str(number)
        for font in (BIG, TALL, MEDIUM, SMALL):
            if font.fits(text, room):
                break
        self.text(text, x, y + (BIG.height - font.height) // 2, align, font)

    def picture(self, name: str, x: int, y: int, dark: bool = False) -> None:
        """art/NAME.txt with its centre at (x, y). A dark one shows on a filled shape."""
        self._steps.append((Screen._paint_picture, name, x, y, dark))

    def fill(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        if width > 0 and height > 0:
            self._steps.append((Screen._paint_fill, x, y, x + width, y + height, int(lit)))

    def box(self, x: int, y: int, width: int, height: int, filled: bool = False) -> None:
        """A rectangle with rounded corners."""
        self._steps.append((Screen._paint_box, x, y, x + width, y + height, filled))

    def entry(self, key: int, entry: "Sequence[Any]", highlighted: bool = False) -> None:
        """A menu's icon and caption, in that key's cell."""
        icon, caption, _ = entry
        x, y = key % 3 * CELL_WIDTH + 21, key // 3 * CELL_HEIGHT + 11
        if art.is_picture(icon):
            self.picture(str(icon), x, y)
        else:
            font = MEDIUM if MEDIUM.fits(str(icon), CELL_WIDTH) else SMALL
            self.text(str(icon), x, y - font.height // 2, CENTRE, font)
        self.text(caption and words.translate_in("menu", caption), x, y + 11, CENTRE)
        if highlighted:
            self.picture("highlight", x, y)

    def sparkles(self, motion: int, places: "Sequence[tuple[int, int]]") -> None:
        """They twinkle as a scene's `motion` goes on."""
        for index, (x, y) in enumerate(places):
            if not motion or (motion // 300 + index) % 3:
                self.picture("sparkle", x, y)

    def begin(self) -> None:
        """Starts a new, dark frame."""
        self._canvas.fill(0)
        self._steps.clear()
        self._stamps.clear()
        self._sent = 0
        self.busy = True

    def forget(self) -> bool:
        """Drops the bitmaps kept for the next frame. False if there were none."""
        kept = bool(self._recent)
        self._recent, self._older = {}, {}
        return kept

    def work(self) -> None:
        """Paints or sends the next few milliseconds' worth of the frame."""
        started = clock.now()
        while self.busy and clock.since(started) < _SLICE_MS:
            if self._steps:
                step = self._steps.pop(0)
                step[0](self, *step[1:])
                continue
            self._panel.send(self._sent)
            self._sent += 1
            self.busy = self._sent < STRIPS
            if self.on_frame and not self.busy:
                self.on_frame(self._stamps)

    def _paint_text(self, text: str, x: int, y: int, align: int, font: Font) -> None:
        kept = self._recall((text, font))
        bitmap = kept or Bitmap(font.width(text), font.height, 2)
        stamp = "text", text, bitmap, x - bitmap.width * align // 2, y
        if kept:
            self._stamp(stamp, 0)
        else:
            self._typeset(stamp, font, 0, 0)

    def _paint_picture(self, name: str, x: int, y: int, dark: bool) -> None:
        key = (name, dark)
        bitmap = self._recall(key) or self._keep(key, _picture(name, dark))
        left, top = x - bitmap.width // 2, y - bitmap.height // 2
        self._stamp(("picture", name, bitmap, left, top), int(dark))

    def _paint_fill(self, left: int, top: int, right: int, bottom: int, lit: int) -> None:
        fill_region(self._canvas, left, top, right, bottom, lit)

    def _paint_box(self, left: int, top: int, right: int, bottom: int, filled: bool) -> None:
        canvas = self._canvas
        fill_region(canvas, left + 1, top, right - 1, bottom if filled else top + 1, 1)
        fill_region(canvas, left + 1, bottom - 1, right - 1, bottom, 1)
        fill_region(canvas, left, top + 1, left + 1, bottom - 1, 1)
        fill_region(canvas, right - 1, top + 1, right, bottom - 1, 1)

    def _stamp(self, stamp: Stamp, clear: int) -> None:
        if self.on_frame:
            self._stamps.append(stamp)
        _, _, bitmap, x, y = stamp
        # blit clips at the right and the bottom, but refuses to start off the canvas
        left, top = max(0, -x), max(0, -y)
        if x < WIDTH and y < HEIGHT and left < bitmap.width and top < bitmap.height:
            blit(self._canvas, bitmap, x + left, y + top, x1=left, y1=top, skip_source_index=clear)

    def _typeset(self, stamp: Stamp, font: Font, start: int, x: int) -> None:
        """Flattens a Label's tiles into the stamp's bitmap, which takes a tenth of the memory.

        Each piece of a line is a step, as a whole line would keep a key waiting.
        """
        _, text, bitmap, _, _ = stamp
        label, end = self._label, start + _PIECE
        if label.font is not font:
            label.font = font
        label.text = text[start:end]
        for tile in label[0]:
            blit(bitmap, tile.bitmap, x + tile.x, 0)
        x += label.width
        label.text = ""
        if end < len(text):
            self._steps.insert(0, (Screen._typeset, stamp, font, end, x))
            return
        if bitmap.width * bitmap.height <= 1280:  # a long number in large type is soon out of date
            self._keep((text, font), bitmap)
        self._stamp(stamp, 0)

    def _recall(self, key: object) -> "Bitmap | None":
        if key in self._older:
            self._keep(key, self._older.pop(key))
        return self._recent.get(key)

    def _keep(self, key: object, bitmap: Bitmap) -> Bitmap:
        most = _FEW_BITMAPS if self.thrifty else _MANY_BITMAPS
        if len(self._recent) >= most and key not in self._recent:
            self._older, self._recent = self._recent, {}
        self._recent[key] = bitmap
        return bitmap


def _picture(name: str, dark: bool) -> Bitmap:
    """A language draws its own initials for the colours, and on the Loser's badge."""
    own = words.look_up("picture", name) if "letter" in name or name == "loser" else ""
    return art.unpack(unhexlify(own) if own else art.read(name), dark)
