"""Opens the board's parts, and decides where the device starts."""

import gc
import time

from rainbow import boards, controls
from rainbow.app import RESUME, App
from rainbow.controls import BANK, MENU
from rainbow.drivers import clock
from rainbow.drivers.hardware import Hardware, NoScreen
from rainbow.lights import OFF, WARNING, Lights, blend
from rainbow.saves import MAKERS_SHARE
from rainbow.settings import Settings
from rainbow.storage.choice import open_saves
from rainbow.system.loop import Loop
from rainbow.words import translate
from rules.type_names import Any

_BLOCK, _LAST_GAPS = 16, 6  # bytes of the smallest object; and more than the heap has late pieces


def open_board() -> Hardware:
    try:
        return Hardware(boards.find())
    except NoScreen as error:
        print("No screen:", error.args[0])
        lights = Lights(error.args[1])
    while True:  # every key pulses red, once in two seconds, until the power is cut
        colour = blend(OFF, WARNING, abs(clock.now() // 4 % 512 - 256))
        for key in range(controls.COUNT):
            lights[key] = colour
        lights.show()
        time.sleep(0.03)


def begin(hardware: Hardware, core: "list[str]") -> Loop:
    """Opens the locked activity, else the one in progress, else Home."""
    saves = open_saves(hardware)
    _grow_the_table_of_names()
    Settings.speech = hardware.speaker.amplified  # type: ignore[attr-defined]
    app = App(hardware, saves, Settings(saves), core)
    app.loader.anchors = _take_the_whole_heap()
    app.saves.share = MAKERS_SHARE
    loop = Loop(app, hardware)
    if loop.navigator.come_back():
        return loop
    formats = [(app.saves.get("@child" + number) or b"")[:1] for number in "123456"]
    if b"\1" in formats or app.saves.get("@results"):
        app.module("rainbow.classroom.format_1").convert(app.saves, app.settings.children == 1)
    held, locked = loop.gestures.held, app.settings.lock and _finder(app).find(app.settings.lock)
    messages = loop.caretaker.messages
    if app.saves.problem:
        messages.append(translate(app.saves.problem))
    messages += app.settings.unheard_problems()
    if app.settings.lock and not locked:
        name = app.settings.lock
        if file := _finder(app).misnamed(name):
            messages.append(translate("{name} cannot run: its name must end in .py", name=file))
        else:
            messages.append(translate("settings.toml: LOCK names no activity: {name}", name=name))
    names = _finder(app).installed() if app.saves.get(RESUME) else ()
    activity = locked or "".join([name for name in names if name.encode() == app.saves.get(RESUME)])
    if held == 1 << BANK and not locked:
        app.go_home()
        app.push(app.module("rainbow.system.self_test").SelfTest(app))
    elif held >> MENU & 1 and _finder(app).makers_file(activity):
        _hold_back(app, activity)
    elif activity:
        app.open(activity)
    elif app.settings.children > 1:
        app.open("path")  # which asks who is there
    else:
        app.go_home()
    return loop


def _grow_the_table_of_names() -> None:
    """It takes 8 KB in one piece at about 1,270, so best before play has broken the heap up."""
    for code in range(0x200):
        chr(code)  # each character is a name


def _take_the_whole_heap() -> "list[object]":
    """Fills it, and returns a crumb from the end of each of its last gaps. Those must be kept.

    Otherwise CircuitPython takes its last pieces only when a collection has failed, which is slow,
    and can give one back with an object still in it, which crashes the chip.
    """
    ends: list[object] = [None] * _LAST_GAPS
    last, gaps = (0,), 0
    gc.disable()
    try:
        _lay_slabs()
    except MemoryError:
        pass
    try:
        for count in range(2048):
            crumb = (count,)
            gaps += id(crumb) != id(last) + _BLOCK
            last = ends[gaps % _LAST_GAPS] = crumb
    except MemoryError:
        pass
    gc.enable()
    return ends


def _lay_slabs() -> None:
    """A piece's blocks come in fours. The slabs in one never do, so a crumb fits after them."""
    in_a_row = end = 0
    for _ in range(128):  # more kilobytes than an RP2040 has left
        blocks = 66 if in_a_row % 2 else 65
        slab = (0,) * (4 * blocks - 2)  # a block is four words, and a tuple needs two of its own
        in_a_row = in_a_row + blocks if id(slab) == end else blocks
        end = id(slab) + blocks * _BLOCK


def _finder(app: App) -> Any:
    """The usual power-on does without it."""
    return app.module("rainbow.system.finder")


def _hold_back(app: App, activity: str) -> None:
    """Menu at power-on is the way out of a maker's activity, even one that never returns."""
    app.open(activity)
    app.do_not_resume()
    if app.locked:
        app.tell("lock", translate("Keep holding Menu for the teacher's screen"))
    else:
        app.go_home(activity)
