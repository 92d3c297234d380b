"""Runs in the browser's MicroPython, in the place of code.py. worker.js calls it."""

import sys

import built_in

built_in.install()

import drivers  # noqa: E402
import narrator  # noqa: E402
import page  # noqa: E402
import taps  # noqa: E402

sys.modules["rainbow.drivers.hardware"] = drivers
console = sys.modules["rainbow.drivers.console"] = drivers.Console()  # type: ignore[assignment]

from rainbow import start, words  # noqa: E402
from rainbow.drivers import clock  # noqa: E402
from rainbow.storage import LABEL  # noqa: E402

_BRISK_MS = 2000  # after the last thing that happened: glows and pauses are over by then
_IDLE_REST_MS = 200
UNTIL_A_KEY = -1

hardware = drivers.Hardware()
loop = start.build(hardware)
app = loop.app
app.screen.on_frame = lambda stamps: narrator.read(app, stamps)
_own_motion = app.settings.motion
_busy_at = clock.now()
_language = words.language  # as the page knows it
_activity = ""  # likewise
_station: bool | None = None  # likewise
_stays_awake = False


def step(called: bool = False) -> int:
    """The milliseconds to rest. The keys need no polling here, so an idle page can rest longer."""
    global _activity, _busy_at, _language, _station
    if app.activity != _activity:
        page.name_activity(_activity := app.activity)
    if _stays_awake:
        loop.caretaker.stay_awake()
    taps.watch_the_dice()
    rest = loop.step(called)
    station = bool(app.settings.lock or app.settings.children > 1 or app.saves.get(LABEL))
    if station != _station:
        page.note_station(_station := station)
    if words.language != _language and app.child is None:  # it was changed in Settings
        _language = words.language
        page.choose_language(_language)
    if not rest or loop.gestures.held or hardware.speaker.playing or app.scene.is_animating():
        _busy_at = clock.now()
    if clock.since(_busy_at) < _BRISK_MS:
        return rest
    return UNTIL_A_KEY if loop.caretaker.blank else _IDLE_REST_MS


def type_line(line: str) -> str:
    """As the class book would over a cable. Returns the answer."""
    console.typed, console.printed = line, ""
    step(True)
    return console.printed


def change_key(key: int, pressed: bool) -> None:
    global _busy_at
    _busy_at = clock.now()
    hardware.keys.note(key, pressed)


def wake() -> None:
    global _busy_at
    _busy_at = clock.now()
    if loop.caretaker.blank:
        loop.caretaker.wake()


def stay_awake(always: bool) -> None:
    global _stays_awake
    _stays_awake = always
    wake()


def use_language(code: str) -> None:
    """As the device's. A child who has a language of their own keeps it."""
    global _language
    if code != words.language or app.child is not None:
        app.settings.change("language", code)
        app.module("rainbow.classroom.holder").follow(app, app.child)
        app.redraw()
    _language = code


def reduce_motion(reduced: bool) -> None:
    """The browser's wish is not saved, so it does not outlast the browser's setting."""
    app.settings.motion = "reduced" if reduced else _own_motion
    app.redraw()
