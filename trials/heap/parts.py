"""Runs in MicroPython: our own board, with no more to its parts than code.py needs. For run.mjs.

All that is made here before code.py starts is taken off the figures.
"""

import gc
import micropython
import random
import sys

import graphics  # type: ignore[import-not-found]  # the web page's
import probe  # type: ignore[import-not-found]

FREE_HEAP = 60_000  # what the firmware is told, so that it never restarts for room
LONGEST_JUMP_MS = 1000  # of the clock, which saves drawing every frame of an animation

millis = 0
changes: "list[tuple[set[int], bool, int]]" = []  # a switch's pins, whether it closed, and when
modules: "dict[str, Any]" = sys.modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read(path: str) -> bytearray:
    with open(path, "rb") as file:
        return bytearray(file.read())


class Started(BaseException):
    """Leaves the firmware's loop, as this MicroPython collects garbage only between calls."""


class Part:
    """Has every name, and takes every call."""

    value = overflowed = playing = False

    def __init__(self, *_: object, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> "type[Part]":
        return Part

    def __enter__(self) -> "Part":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    __setitem__ = __exit__


class KeyMatrix(Part):
    def __init__(self, rows: "list[int]", columns: "list[int]", **_: object) -> None:
        self.events, self._rows, self._columns = self, rows, columns

    def get_into(self, event: "Any") -> bool:
        if not changes:
            return False
        pins, event.pressed, event.timestamp = changes.pop(0)
        switches = [{row, column} for row in self._rows for column in self._columns]
        event.key_number = switches.index(pins)
        return True


class I2C(Part):
    eeprom = read("eeprom")

    def probe(self, address: int) -> bool:
        return address == 0x50

    def writeto(self, _: int, message: bytes) -> None:
        at = int.from_bytes(message[:2], "big") % len(self.eeprom)
        self.eeprom[at : at + len(message) - 2] = message[2:]

    def writeto_then_readfrom(self, _: int, message: bytes, into: bytearray) -> None:
        at = int.from_bytes(message, "big") % len(self.eeprom)
        into[:] = self.eeprom[at : at + len(into)]


def sleep(seconds: float) -> None:
    if hasattr(modules.get("rainbow.start"), "loop"):
        raise Started


def fail(error: BaseException) -> None:
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
    raise BaseException("the firmware failed")  # an Exception is one that it would recover from


def install() -> None:
    real_os = __import__("os")
    graphics.blit = graphics.fill_region = graphics.release_displays = Part  # nobody is looking
    display = Part(bus=Part())
    for name in ("audiopwmio", "i2cdisplaybus", "neopixel_write", "pwmio", "storage"):
        modules[name] = Part()
    modules.update(
        adafruit_pixelbuf=Part(),
        alarm=Part(sleep_memory=bytearray(256)),
        analogio=Part(AnalogIn=lambda pin: Part(value=36_000)),
        audiocore=Part(),
        bitmaptools=graphics,
        board=Part(board_id="raspberry_pi_pico", **{f"GP{pin}": pin for pin in range(29)}),
        busdisplay=Part(BusDisplay=lambda *_, **__: display),
        busio=Part(I2C=I2C),
        digitalio=Part(Direction=Part(), Pull=Part()),
        displayio=graphics,
        fontio=graphics,
        gc=Part(mem_free=lambda: FREE_HEAP),
        keypad=Part(KeyMatrix=KeyMatrix),
        microcontroller=Part(nvm=read("nvm"), cpu=Part(uid=b"flash 01")),
        os=Part(
            listdir=real_os.listdir,
            stat=real_os.stat,
            urandom=lambda size: bytes([random.getrandbits(8) for _ in range(size)]),
        ),
        supervisor=Part(ticks_ms=lambda: millis, runtime=Part()),
        time=Part(sleep=sleep),
        traceback=Part(print_exception=fail),
    )
    sys.path[:] = ["/", "/lib"]
    random.seed(1)


def switch_on() -> None:
    try:
        __import__("code")
    except Started:
        return


def change(anode: int, cathode: int, pressed: bool) -> None:
    changes.append(({anode, cathode}, pressed, millis))


def wait(length: int) -> None:
    global millis
    end = millis + length
    while True:
        while not modules["rainbow.start"].loop.step():
            millis += 1
        if millis >= end:
            return
        millis = min(millis + LONGEST_JUMP_MS, end)


def answer() -> None:
    probe.answer()


def collect() -> None:
    """It happens as the next call begins."""
    gc.collect()


def report() -> None:
    print("heap:", gc.mem_alloc())  # type: ignore[attr-defined]
    micropython.qstr_info()  # type: ignore[attr-defined]
    print("answered:", probe.answered)


def call(name: str, *values: object) -> None:
    globals()[name](*values)
