"""Takes the place of rainbow/drivers/hardware.py: each part hands its job to the page."""

import clips
import page
from graphics import Bitmap
from voice_file import RATE

from rainbow.controls import BANK
from rainbow.drivers import clock
from rainbow.drivers.panel import HEIGHT, STRIPS, WIDTH
from rainbow.drivers.store import open_store

_KEYS = tuple(range(BANK + 1))
_PAST_ANY_BOUNCE_MS = 100


class NoScreen(Exception):
    """A page always has one."""


class Board:
    KEYS = PIXELS = _KEYS
    KNOB_PINS = ()


class Keys:
    def __init__(self) -> None:
        self._changes: list[tuple[int, bool, int]] = []
        self.key, self.pressed, self.timestamp = 0, False, 0
        for key in _KEYS:
            if page.held_at_start >> key & 1:
                self.note(key, True)

    def note(self, key: int, pressed: bool) -> None:
        """A release is dated back: a busy worker hears it with the next press, like a bounce."""
        self._changes.append((key, pressed, clock.now() - (0 if pressed else _PAST_ANY_BOUNCE_MS)))

    def changed(self) -> bool:
        if not self._changes:
            return False
        self.key, self.pressed, self.timestamp = self._changes.pop(0)
        return True

    def knob_position(self) -> int:
        return 0

    def started_again(self) -> bool:
        return False

    def sleep_until_pressed(self) -> bool:
        return False


class Pixels:
    keys = _KEYS

    def __init__(self) -> None:
        self._shown: list[int] = []

    def show(self, colours: "list[int]") -> None:
        if colours != self._shown:
            self._shown = list(colours)
            page.show_lights(*colours[: len(_KEYS)])


class Panel:
    def __init__(self) -> None:
        self.canvas = Bitmap(WIDTH, HEIGHT, 2)

    def send(self, strip: int) -> None:
        if strip == STRIPS - 1:
            page.show_pixels(self.canvas.rows.hex())

    def switch(self, on: bool) -> None:
        page.switch_screen(on)


class Speaker:
    amplified = True
    playing = False

    def __init__(self) -> None:
        self._clip_from, self._clip_millis = 0, 0.0

    def play(self, hertz: "int | None") -> None:
        self.playing, self._clip_millis = hertz is not None, 0
        page.play_tone(hertz or 0)

    def has(self, path: str) -> bool:
        try:
            return bool(clips.at(path))
        except (OSError, ValueError):
            return False

    def speak(self, path: str) -> None:
        count = clips.hand_over(clips.at(path))
        self.playing, self._clip_from, self._clip_millis = True, clock.now(), count * 1000 / RATE
        page.play_clip()

    def is_speaking(self) -> bool:
        """By the clock, so that a lesson keeps its pace in a browser that makes no sound."""
        return 0 <= clock.since(self._clip_from) < self._clip_millis


class Battery:
    low = False

    def volts(self) -> None:
        return None

    def can_erase_flash(self) -> bool:
        return True

    def check(self) -> None:
        pass


class Reload:
    """A board reloads to find memory, and a browser has plenty."""

    note = b""

    def now(self, note: bytes) -> None:
        pass


class Console:
    """The page types a whole line, and takes all that is printed."""

    typed, printed = "", ""

    def read_line(self, patience_ms: int) -> str:
        line, self.typed = self.typed, ""
        return line

    def write_line(self, line: str) -> None:
        self.printed += line + "\n"


class Hardware:
    def __init__(self) -> None:
        self.board, self.keys, self.pixels, self.panel = Board(), Keys(), Pixels(), Panel()
        self.speaker, self.battery = Speaker(), Battery()
        self.store, self.reload = open_store(), Reload()
        self.drive = self.eeprom = None
