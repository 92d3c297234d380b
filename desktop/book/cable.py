"""A conversation with one device."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Protocol

from classbook import Entry, Fault, reading, sending
from classbook.reading import Reading
from desktop.errors import CommandError
from rainbow.storage.lines import START

TRIES = 60  # of listening, for a tenth of a second each
ASK_AGAIN = 15  # a device that is still starting may miss a request to be read


class Wire(Protocol):
    def write(self, text: str) -> None: ...

    def listen(self) -> str:
        """What comes in a tenth of a second."""


class Console:
    """Of a simulated device or an emulated chip."""

    def __init__(self, device: "Simulated") -> None:
        self._device, self._heard = device, len(device.console)

    def write(self, text: str) -> None:
        self._device.type(text)

    def listen(self) -> str:
        self._device.wait(100)
        new, self._heard = self._device.console[self._heard :], len(self._device.console)
        return "".join(line + "\n" for line in new)


class Simulated(Protocol):
    console: list[str]

    def type(self, text: str) -> None: ...

    def wait(self, millis: float) -> None: ...


class Port:
    def __init__(self, name: str) -> None:
        from serial import Serial

        self.serial = Serial(name, 115_200, timeout=0.1, write_timeout=3)

    def write(self, text: str) -> None:
        self.serial.write(text.encode())

    def listen(self) -> str:
        return self.serial.read(4096).decode(errors="replace")


@contextmanager
def wire_to(source: str, may_change: bool) -> Iterator[Wire]:
    """A serial port, or a simulator's drive folder. Unless it may change, a copy is read."""
    if Path(source).is_dir():
        with _simulator(Path(source), may_change) as wire:
            yield wire
        return
    try:
        port = Port(source)
    except OSError as error:
        cause = "there is no such file, folder or serial port" if error.errno == 2 else error
        raise CommandError(f"cannot read {source}: {cause}") from error
    with port.serial:
        yield port


@contextmanager
def _simulator(folder: Path, may_change: bool) -> Iterator[Wire]:
    from desktop.simulator.device import Device
    from desktop.simulator.folder import sole_use_of

    saves = [*folder.glob("nvm.bin"), *folder.glob("memory_*.bin")]
    if not saves:
        raise CommandError(f"{folder} has no saves, so it is not a simulator's drive folder")
    board = "pcb" if any(folder.glob("memory_*.bin")) else "macropad"
    with tempfile.TemporaryDirectory() as copy, sole_use_of(folder if may_change else None):
        for file in [*saves, *folder.glob("settings.toml")]:
            shutil.copy(file, copy)
        with Device(board, drive=folder if may_change else Path(copy)) as device:
            yield Console(device)


def ask(wire: Wire, request: str) -> tuple[str, Entry]:
    """All that was heard, and the answer's last message."""
    heard = ""
    try:
        for attempt in range(TRIES):
            if not attempt or request == reading.REQUEST and not attempt % ASK_AGAIN and not heard:
                wire.write(request + "\n")
            heard += wire.listen()
            if answer := reading.answer_to(request, heard):
                return heard, answer[-1]
    except OSError:
        raise Fault(reading.CUT_OFF) from None
    raise Fault(reading.CUT_OFF if START in heard or request != reading.REQUEST else reading.SILENT)


def read(wire: Wire) -> Reading:
    heard, _ = ask(wire, reading.REQUEST)
    return reading.over_the_cable(heard, date.today().isoformat(), int(time.time()))


def send(wire: Wire, requests: list[str]) -> list[str]:
    """Returns why any were refused."""
    refusals = [ask(wire, request)[1]["refused"] for request in requests]
    return [sending.REFUSALS[each] for each in dict.fromkeys(refusals) if each]
