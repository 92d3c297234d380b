"""Plays a list of words such as `roll wait 500 show` on the simulator or the emulated chip."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from PIL import Image

from desktop import writing
from desktop.driving import png
from desktop.simulator.boards import Board
from desktop.simulator.circuit import Pixels
from desktop.simulator.device import Device

LONGEST_WAIT_MS = 7 * 24 * 3600 * 1000


class Playable(Protocol):
    @property
    def pixels(self) -> Pixels: ...

    def press(self, chord: str, /) -> float | None:
        """May return the milliseconds until a light changed."""

    def hold(self, keys: Iterable[str], /) -> None: ...

    def wait(self, millis: float, /) -> None: ...

    def power(self) -> None: ...


class Step(NamedTuple):
    verb: str  # press, down, up, wait, power or show
    argument: str  # keys joined by +, milliseconds, or which show this is


class ScriptError(ValueError):
    """A word that a script cannot have."""


def parse(data: bytes, board: Board) -> list[Step]:
    """Checks the whole script, so that a slip at its end does not leave a game half played."""
    text = data.decode("utf-8-sig", "replace")
    words = (
        (number, word)
        for number, line in enumerate(text.lower().splitlines(), start=1)
        for word in line.partition("#")[0].split()
    )
    steps, shows = [], 0
    for number, word in words:
        if "\ufffd" in word:
            raise ScriptError(f"line {number}: save the file as UTF-8")
        verb, argument = "press", word
        if word == "show":
            shows += 1
            verb, argument = word, str(shows)
        elif word in ("up", "power"):
            verb, argument = word, ""
        elif word in ("wait", "down"):
            verb, argument = word, next(words, (0, ""))[1]
        if verb == "wait":
            if not (argument.isdecimal() and len(argument) < 12):
                raise ScriptError(f"line {number}: wait needs milliseconds, not {argument[:20]!r}")
            if int(argument) > LONGEST_WAIT_MS:
                raise ScriptError(f"line {number}: one wait is a week at most")
        elif verb in ("press", "down") and set(argument.split("+")) - board.switches.keys():
            raise ScriptError(
                f"line {number}: {argument[:20]!r} is not a key ({', '.join(board.switches)}),"
                " nor wait, down, up, power or show"
            )
        steps.append(Step(verb, argument))
    return steps


def check_shots(steps: list[Step], shots: Path | None) -> None:
    """Refuses to start if a screenshot would take the place of someone's own picture."""
    for verb, number in steps:
        if shots and verb == "show":
            writing.check(_shot(shots, number), _is_screenshot)


def _shot(folder: Path, number: str) -> Path:
    return folder / f"{int(number):03}.png"


def _is_screenshot(data: bytes) -> bool:
    image = png.unedited(data)
    return image is not None and (image.mode, image.size) == ("L", (512, 256))


def perform(device: Playable, step: Step, shots: Path | None = None) -> float | None:
    """Returns what a press returns. A `show` saves the screen in the folder `shots`."""
    match step:
        case "press", chord:
            return device.press(chord)
        case "down", chord:
            device.hold(chord.split("+"))
        case "up", _:
            device.hold(())
        case "wait", millis:
            device.wait(int(millis))
        case "power", _:
            device.power()
        case "show", number if shots:
            png.save(screenshot(device.pixels), _shot(shots, number))
    return None


def play(device: Device, steps: list[Step], shots: Path | None = None) -> Iterator[str]:
    """Yields what each `show` sees on a simulated device."""
    reported = 0
    for step in steps:
        perform(device, step, shots)
        if step.verb == "show":
            said, reported = device.said[reported:], len(device.said)
            yield describe(device, f"show {step.argument} at {device.millis:.0f} ms", said)


def describe(device: Device, heading: str, said: Sequence[str] = ()) -> str:
    lines = [f"| {line}" for line in device.text.splitlines()]
    pictures, keys = " ".join(device.icons), lights(device.colours)
    speech = [f"said: {' '.join(said)}"] if said else []
    return "\n  ".join([heading, *lines, f"pictures: {pictures}", f"keys: {keys}", *speech])


def lights(colours: Mapping[str, Iterable[int]]) -> str:
    return " ".join(f"{key}={bytes(colour).hex()}" for key, colour in colours.items())


def screenshot(pixels: Pixels, scale: int = 4) -> Image.Image:
    return Image.fromarray(pixels.repeat(scale, axis=0).repeat(scale, axis=1)).convert("L")
