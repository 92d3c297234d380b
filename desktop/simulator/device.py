"""A whole simulated device, worked as a player works it."""

import random
import traceback
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any, Self

import numpy as np

from desktop import firmware, voice
from desktop.simulator import modules
from desktop.simulator.audio import Listener
from desktop.simulator.boards import BUILDS
from desktop.simulator.circuit import Circuit, Clip, Colour, Pixels
from desktop.simulator.clock import Clock
from desktop.simulator.drive import Drive
from desktop.simulator.flash import Nvm
from desktop.simulator.folder import Folder
from desktop.simulator.interpreter import COMPILED, Interpreter
from desktop.simulator.memory import Memory
from desktop.simulator.reader import Mark, Reader
from desktop.simulator.spare_file import SpareFile

PRESS_MS = 80  # down for this long, then up for as long
BOOT_MS = 20
LONGEST_BOOT_MS = 5000  # an EEPROM is slow to fill
FREE_HEAP = 60_000


@cache
def _firmware() -> dict[str, bytes]:
    return firmware.laid_out(firmware.files())


def _on_top_of_firmware(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Where they are the firmware's own, compiled, its source stands in for them."""
    ours = _firmware()
    return ours | {
        path: data
        for path, data in files.items()
        if not (path in ours and data.startswith(COMPILED))
    }


class Device:
    """Powered on when it is made.

    `drive` is a folder that keeps its settings and saves, and `files` are put on top of the
    firmware's. `held` keys are down at power-on. `memory` is an EEPROM or the size of a new one,
    in place of any that the board has.
    """

    def __init__(
        self,
        board: str = "macropad",
        seed: int | None = None,
        drive: Path | None = None,
        *,
        files: Mapping[str, bytes] | None = None,
        nvm: Nvm | None = None,
        spare: SpareFile | None = None,
        memory: Memory | int | None = None,
        held: Iterable[str] = (),
        screen_fitted: bool = True,
        record_lights: bool = False,
    ) -> None:
        self.board = BUILDS[board]
        self.files = _on_top_of_firmware(files or {})
        spoken = voice.language_in(self.files["settings.toml"])
        self.files = voice.for_board(self.board.name, spoken) | self.files
        self._folder = Folder(Path(drive), self.files["settings.toml"]) if drive else None
        self.nvm = nvm or (self._folder.nvm() if self._folder else Nvm())
        self.spare = spare or SpareFile()
        fitted = self.board.memory_bytes if memory is None else memory
        if isinstance(fitted, Memory):
            self.memory: Memory | None = fitted
        else:
            self.memory = self._folder.memory(fitted) if self._folder else None
            self.memory = self.memory or (Memory(fitted) if fitted else None)
        self.console: list[str] = []
        self.errors: list[str] = []  # tracebacks, even those that the firmware recovered from
        self.layout_faults: list[str] = []  # text that was clipped or drawn over
        self.frames: list[tuple[float, tuple[Colour, ...]]] = []  # in the order of `colours`
        self._listener = Listener()
        self.said = self._listener.said  # each sentence that began to sound, its numbers as digits
        self.clips = self._listener.clips  # the text of each clip that did
        self.missing_clips = self._listener.missing  # each kept a sentence silent
        self.millis = 0.0
        self.boots = 0
        self.reloads = 0  # of code.py, which the firmware asked for
        self.free_heap = FREE_HEAP  # what the firmware is told; the simulator never runs out
        self._seed, self._record_lights = seed, record_lights
        self._sleep_memory, self._drive = bytearray(256), Drive({})
        self._power_on(self._checked(held), self.board.volts, screen_fitted)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def wait(self, millis: float) -> None:
        self.circuit.clock.wait(millis)
        self.millis += millis

    def stall(self, millis: float) -> None:
        """Time passes and the keys are scanned, but the firmware is busy, as when it compiles."""
        self.circuit.clock.stall(millis)
        self.millis += millis

    def hold(self, keys: Iterable[str]) -> None:
        """These keys are down from now on, and all the others up."""
        held = self._checked(keys)
        self.circuit.before_keys_change()
        self.circuit.held = held

    def press(self, *chords: str) -> None:
        """Presses and releases each in turn: "roll", or "1+3" for two at once."""
        for chord in chords:
            held = self.circuit.held
            self.hold(held | set(chord.split("+")))
            self.wait(PRESS_MS)
            self.hold(held)
            self.wait(PRESS_MS)

    def turn(self, clicks: int) -> None:
        self.circuit.knob += clicks

    def type(self, text: str) -> None:
        """Types on the serial console. `console` has the answers."""
        self.circuit.typed += text

    def power(self) -> None:
        """Cuts the power and restores it."""
        self._sleep_memory = bytearray(256)
        self._restart()

    def hard_fault(self) -> None:
        """Crashes the chip, which starts again in safe mode."""
        self._restart("HARD_FAULT")

    def close(self) -> None:
        self.circuit.clock.stop()
        if self.memory:
            self.memory.lose_power(self.circuit.clock.millis)

    @property
    def app(self) -> Any:
        """The running firmware's App, to be looked at as a debugger would and never changed."""
        return self.module("rainbow.start").loop.app

    def module(self, name: str) -> Any:
        """One of the firmware's modules, likewise."""
        return self.interpreter.load(name)

    @property
    def running(self) -> bool:
        return self.circuit.clock.running

    @property
    def pixels(self) -> Pixels:
        return self.circuit.panel.copy() if self.circuit.panel_on else np.zeros((64, 128), bool)

    @property
    def tone(self) -> int:
        return self.circuit.tones.get(self.board.speaker_pin, 0) if self._audible else 0

    @property
    def clip(self) -> Clip | None:
        """The one that is sounding."""
        return self.circuit.clip_on(self.board.speaker_pin) if self._audible else None

    @property
    def _audible(self) -> bool:
        amplifier = self.board.amplifier_pin
        return amplifier is None or bool(self.circuit.outputs.get(amplifier))

    @property
    def texts(self) -> list[Mark]:
        return self._reader.texts if self.circuit.panel_on else []

    @property
    def pictures(self) -> list[Mark]:
        return self._reader.pictures if self.circuit.panel_on else []

    @property
    def text(self) -> str:
        """The screen's text, a line for each row that some starts on."""
        marks = sorted(self.texts, key=lambda mark: (mark.y, mark.x))
        rows = groupby(marks, lambda mark: mark.y)
        return "\n".join("  ".join(mark.caption for mark in row) for _, row in rows)

    @property
    def icons(self) -> list[str]:
        return [mark.caption for mark in self.pictures]

    def _checked(self, keys: Iterable[str]) -> frozenset[str]:
        held = frozenset(keys)
        if unknown := held - self.board.switches.keys():
            raise ValueError(f"the {self.board.name} has no key {min(unknown)!r}")
        return held

    def _restart(self, fault: str | None = None) -> None:
        self.close()
        self._power_on(self.circuit.held, self.circuit.volts, self.circuit.screen_fitted, fault)

    def _power_on(
        self, held: frozenset[str], volts: float, screen_fitted: bool, fault: str | None = None
    ) -> None:
        if self._folder:
            self.files = _on_top_of_firmware(self.files | self._folder.files())
        self._chance = random.Random(None if self._seed is None else f"{self._seed} {self.boots}")
        self.boots += 1
        self._booted_at = self.millis
        self.colours = {key: (0, 0, 0) for row in self.board.layout for key in row}
        clock = Clock(lambda: self._boot(fault))
        self.circuit = Circuit(self.board, clock, volts, screen_fitted, held, self._on_lights)
        self.circuit.on_clip = self._listener.hear
        self.circuit.memory = self.memory
        self._reader = Reader(self.circuit, self._on_layout_fault)
        self.wait(BOOT_MS)
        while self.memory and not self._has_started() and clock.millis < LONGEST_BOOT_MS:
            self.wait(BOOT_MS)

    def _has_started(self) -> bool:
        return not self.running or hasattr(self.interpreter.modules.get("rainbow.start"), "loop")

    def _boot(self, fault: str | None) -> None:
        try:
            if fault and not self._restarts_from_safe_mode(fault):
                return
            while self._resets():
                self.reloads += 1
                self.circuit.release(*self.circuit.claimed)
                self.circuit.booting, self.circuit.usb = True, {"drive", "hid", "midi"}
            self._on_error("Code done running.")
        except Exception:
            self._on_error(traceback.format_exc())

    def _resets(self) -> bool:
        self.spare.written.clear()
        self._drive.writable = False
        self._run("boot.py")
        self.spare.close_all()
        self.circuit.release(*self.circuit.claimed)
        self.circuit.booting = False
        try:
            while self._reloads("code.py"):
                self.spare.close_all()
        except modules.Reset:
            return True
        return False

    def _reloads(self, path: str) -> bool:
        try:
            self._run(path)
        except modules.Reload:
            self.reloads += 1
            return True
        return False

    def _restarts_from_safe_mode(self, fault: str) -> bool:
        try:
            self._run("safemode.py", fault)
        except modules.Reset:
            return True
        return False

    def _run(self, path: str, safe_mode_reason: str = "NONE") -> None:
        drive = Drive(self.files, self.spare)
        drive.writable, self._drive = self._drive.writable, drive
        built_in = modules.built_in(
            self.circuit,
            self.nvm,
            self._sleep_memory,
            self._chance,
            self._on_error,
            lambda: self.free_heap,
            drive,
        )
        built_in["supervisor"].runtime.safe_mode_reason = safe_mode_reason
        self.interpreter = Interpreter(drive, built_in, self.console.append, self._on_import)
        self.interpreter.run(path)

    def _on_import(self, module: ModuleType) -> None:
        self._reader.watch(module)
        self._listener.watch(module)

    def _on_error(self, text: str) -> None:
        self.errors.append(text)
        self.console.append(text.rstrip())

    def _on_layout_fault(self, fault: str) -> None:
        if fault not in self.layout_faults:
            self.layout_faults.append(fault)

    def _on_lights(self, chain: list[Colour]) -> None:
        self.colours = self.colours | dict(zip(self.board.chain, chain, strict=False))
        if self._record_lights:
            millis = self._booted_at + self.circuit.clock.millis
            self.frames.append((millis, tuple(self.colours.values())))
