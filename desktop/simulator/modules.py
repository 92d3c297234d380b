"""CircuitPython's built-in modules. Each has only names that the real one has."""

import binascii
import collections
import importlib
import random
import traceback
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace as Module
from typing import Any

from desktop.simulator import audio, display, graphics, i2c, keypad, pins
from desktop.simulator.circuit import Circuit, Pin
from desktop.simulator.drive import Drive
from desktop.simulator.flash import Nvm

BORROWED = ("array", "errno", "io", "json", "math", "re", "struct", "adafruit_pixelbuf")
_BINASCII = ("a2b_base64", "b2a_base64", "crc32", "hexlify", "unhexlify")


class Reset(BaseException):
    """The firmware restarted the chip."""


class Reload(BaseException):
    """The firmware asked for code.py to be run again."""


class Runtime:
    autoreload, safe_mode_reason = True, "NONE"

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    @property
    def serial_bytes_available(self) -> int:
        return min(len(self._circuit.typed), 256)


def built_in(
    circuit: Circuit,
    nvm: Nvm,
    sleep_memory: bytearray,
    chance: random.Random,
    report: Callable[[str], None],
    free_heap: Callable[[], int],
    drive: Drive,
) -> dict[str, Any]:
    clock = circuit.clock

    def disable(device: str) -> None:
        if not circuit.booting:
            raise RuntimeError("Cannot change USB devices now")
        circuit.usb.discard(device)

    def remount(path: str, readonly: bool, disable_concurrent_write_protection: bool) -> None:
        if not circuit.booting:
            raise RuntimeError("Cannot remount path when visible via USB.")
        drive.writable = disable_concurrent_write_protection or not readonly

    def readline(most: int) -> str:
        if most > len(circuit.typed):
            raise RuntimeError("the firmware would wait for the console for ever")
        line = "".join(circuit.typed[:most].partition("\n")[:2])
        circuit.typed = circuit.typed[len(line) :]
        return line

    def reset() -> None:
        raise Reset

    def reload() -> None:
        circuit.release(*circuit.claimed)
        raise Reload

    def print_exception(error: BaseException) -> None:
        report("".join(traceback.format_exception(error)))

    names: dict[str, Any] = {name: Pin(number, name) for name, number in circuit.board.pins.items()}
    if not circuit.board.screen_pins:
        names["DISPLAY"] = display.BusDisplay(display.Bus(circuit), b"", width=128, height=64)
    socket = (Pin(number, f"GP{number}") for number in circuit.board.memory_pins)
    names["STEMMA_I2C"] = partial(i2c.I2C, circuit, *socket)
    reasons = Module(NONE="NONE", HARD_FAULT="HARD_FAULT", PROGRAMMATIC="PROGRAMMATIC")
    modules = {name: importlib.import_module(name) for name in BORROWED} | {
        "alarm": Module(
            pin=Module(PinAlarm=pins.PinAlarm),
            light_sleep_until_alarms=partial(pins.light_sleep_until_alarms, circuit),
            sleep_memory=sleep_memory,
        ),
        "analogio": Module(AnalogIn=partial(pins.AnalogIn, circuit)),
        "audiocore": Module(RawSample=audio.RawSample, WaveFile=partial(audio.WaveFile, drive)),
        "audiopwmio": Module(PWMAudioOut=partial(audio.PWMAudioOut, circuit)),
        "binascii": Module(**{name: getattr(binascii, name) for name in _BINASCII}),
        "bitmaptools": Module(
            arrayblit=graphics.arrayblit, blit=graphics.blit, fill_region=graphics.fill_region
        ),
        "board": Module(board_id=circuit.board.board_id, **names),
        "busdisplay": Module(BusDisplay=display.BusDisplay),
        "busio": Module(I2C=partial(i2c.I2C, circuit)),
        "collections": Module(
            deque=collections.deque,
            namedtuple=collections.namedtuple,
            OrderedDict=collections.OrderedDict,
        ),
        "digitalio": Module(
            DigitalInOut=partial(pins.DigitalInOut, circuit),
            Direction=pins.Direction,
            Pull=pins.Pull,
        ),
        "displayio": Module(
            Bitmap=graphics.Bitmap,
            Group=graphics.Group,
            Palette=graphics.Palette,
            TileGrid=graphics.TileGrid,
            release_displays=lambda: None,
        ),
        "fontio": Module(Glyph=graphics.Glyph),
        "gc": Module(
            collect=lambda: None, disable=lambda: None, enable=lambda: None, mem_free=free_heap
        ),
        "i2cdisplaybus": Module(I2CDisplayBus=display.i2c_display_bus),
        "keypad": Module(
            Event=keypad.Event,
            Keys=partial(keypad.keys, circuit),
            KeyMatrix=partial(keypad.key_matrix, circuit),
        ),
        "microcontroller": Module(
            nvm=nvm, reset=reset, Pin=Pin, cpu=Module(uid=drive.spare and drive.spare.uid)
        ),
        "micropython": Module(const=lambda value: value),
        "neopixel_write": Module(neopixel_write=pins.neopixel_write),
        "os": Module(urandom=chance.randbytes),
        "pwmio": Module(PWMOut=partial(pins.PWMOut, circuit)),
        "random": Module(
            **{name: getattr(chance, name) for name in ("choice", "randint", "random", "randrange")}
        ),
        "rotaryio": Module(IncrementalEncoder=partial(pins.IncrementalEncoder, circuit)),
        "storage": Module(disable_usb_drive=partial(disable, "drive"), remount=remount),
        "supervisor": Module(
            ticks_ms=clock.ticks_ms,
            reload=reload,
            runtime=Runtime(circuit),
            SafeModeReason=reasons,
        ),
        "sys": Module(
            implementation=Module(name="circuitpython", version=circuit.board.version),
            stdin=Module(readline=readline),
        ),
        "time": Module(
            sleep=lambda seconds: clock.spend(seconds * 1000),
            monotonic=lambda: clock.millis / 1000,
        ),
        "traceback": Module(print_exception=print_exception),
        "usb_hid": Module(disable=partial(disable, "hid")),
        "usb_midi": Module(disable=partial(disable, "midi")),
    }
    if circuit.board.chip == "rp2350":
        del modules["alarm"]
    return modules
