"""A board with real CircuitPython on an emulated RP2040 or RP2350, worked through its pins."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from desktop import node
from desktop.chip import flash, prelude
from desktop.errors import CommandError
from desktop.simulator.boards import BUILDS, Board
from desktop.simulator.device import PRESS_MS
from desktop.simulator.memory import PAGES

_EMULATOR = Path(__file__).with_name("emulator")
_MANIFESTS = {"rp2040": "package.json", "rp2350": "rp2350/package.json"}
_FAULT = re.compile("Traceback|to enter the REPL|safe mode|Glyph not found")
RESET = "hard reset"  # the emulator adds this line to the console
_MASS_STORAGE = 8  # a class of USB interface
_ONE_CLICK = ({"turn0"}, {"turn0", "turn1"}, {"turn1"})  # the knob's contacts, clockwise


def _wiring(board: Board) -> dict[str, Any]:
    """The simulator's description of a board, as emulator/main.mjs takes it."""
    keys = {name: [pin for pin in pins if pin is not None] for name, pins in board.switches.items()}
    keys |= {f"turn{index}": [pin] for index, pin in enumerate(board.knob_pins or ())}
    (scl, sda), memory = board.memory_pins, board.memory_bytes
    built_in = {"paged": True, "spi": 1, "dc": 24}  # the MacroPad's own screen
    return {
        "keys": keys,
        "pixels": board.pixel_pin,
        "speaker": board.speaker_pin,
        "amplifier": board.amplifier_pin,
        "battery": board.battery_pin and {"pin": board.battery_pin, "volts": board.volts},
        "strap": board.strap_pin,  # nothing drives it, so it reads low
        "screen": {"paged": board.paged_screen} if board.screen_pins else built_in,
        "i2c": {"scl": scl, "sda": sda} if board.screen_pins else None,
        "memory": {"size": memory, "page": PAGES[memory]} if memory else None,
    }


class Chip:
    """Starts switched on, at 0 ms. Time passes only in `wait`, `press` and `turn`.

    With `same_dice`, os.urandom gives the bytes that it gives in the simulator with this seed.
    `interpret` turns off the emulator's translation of hot code, as a check on it.
    Only an RP2040 needs `bootrom`.
    """

    def __init__(
        self,
        files: dict[str, bytes],
        board: str,
        uf2: str | Path,
        bootrom: str | Path | None,
        seed: int = 0,
        *,
        ballast: int = 0,
        same_dice: bool = False,
        interpret: bool = False,
    ) -> None:
        if problems := node.problems():
            raise CommandError(problems[0])
        self.board = BUILDS[board]
        self._seed, self._boots = seed, 0
        self._held: set[str] = set()
        self.console: list[str] = []  # every line since the start
        self.on_line: Callable[[float, str], None] = lambda millis, line: None
        if ballast:
            files = prelude.with_ballast(files, ballast)
        if same_dice:
            files = prelude.with_shared_dice(files, self.board.chip)
        rom = flash.boot_rom(bootrom) if self.board.chip == "rp2040" else None
        image = flash.image(Path(uf2), self.board.board_id, files)
        modules = node.packages(_EMULATOR / _MANIFESTS[self.board.chip])
        self._scratch = tempfile.TemporaryDirectory()
        self._flash = Path(self._scratch.name, "flash")
        self._flash.write_bytes(image)
        self._node = subprocess.Popen(
            ["node", str(_EMULATOR / "main.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ
            | {"RAINBOW_CHIP_MODULES": str(modules), "RAINBOW_CHIP": self.board.chip},
        )
        self._receive()
        set_up = {"rom": rom, "flashFile": str(self._flash), "seed": seed, "interpret": interpret}
        self._ask(set_up | {"wiring": _wiring(self.board)})
        self.power()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        with self._node:
            self._node.kill()
        self._scratch.cleanup()

    def power(self) -> None:
        """Cuts the power and restores it. Flash and held keys stay; clock and counts restart."""
        self.light_times: list[float] = []  # when each frame that changed an LED ended
        self.screen_times: list[float] = []  # likewise for OLED transfers; a refresh has several
        self.memory_times: list[float] = []  # when the EEPROM began to store each page
        self.erased: list[int] = []  # where each sector of flash that was erased starts
        self.samples: list[tuple[float, float]] = []  # of speech: when, and the pin's duty cycle
        self._dice = prelude.SharedDice(f"{self._seed} {self._boots}")
        self._boots += 1
        self._do("power")
        self.hold(self._held)

    def wait(self, millis: float) -> None:
        self._do("wait", millis)

    def hold(self, names: Iterable[str]) -> None:
        """Holds exactly these keys."""
        held = set(names)
        if unknown := held - self.board.switches.keys():
            raise ValueError(f"this board has no key called {min(unknown)!r}")
        if held - self._held:
            self._dice.next_move()
        self._held = held
        self._do("hold", sorted(held))

    def down(self, keys: str) -> None:
        """Holds keys such as "1+3" until `up`."""
        self.hold(keys.split("+"))

    def up(self) -> None:
        self.hold(())

    def press(self, keys: str, millis: float = PRESS_MS) -> float | None:
        """Presses and releases. Returns the milliseconds until a light changed, if one did."""
        start, frames, held = self.millis, len(self.light_times), self._held
        self.hold(held | set(keys.split("+")))
        self.wait(millis)
        self.hold(held)
        self.wait(millis)
        return self.light_times[frames] - start if len(self.light_times) > frames else None

    def turn(self, clicks: int) -> None:
        """Turns the knob, clockwise if positive."""
        if not self.board.knob_pins:
            raise ValueError("this board has no knob")
        for contacts in [*_ONE_CLICK[:: 1 if clicks > 0 else -1], set()] * abs(clicks):
            self._do("hold", sorted(self._held | contacts))
            self.wait(2)

    def type(self, text: str) -> None:
        """Types on the serial console."""
        self._do("type", text)

    def reflash(self, change: Callable[[bytes], bytes]) -> None:
        """Changes the flash, to the drive's end, as the boot ROM would, and starts again."""
        self._flash.write_bytes(change(self.flash))
        self._do("load")
        self.power()

    @property
    def millis(self) -> float:
        return float(self._state["millis"])

    @property
    def erases(self) -> int:
        return len(self.erased)

    @property
    def flash(self) -> bytes:
        """To the drive's end."""
        self._do("save")
        return self._flash.read_bytes()

    @property
    def lowest_heap(self) -> int | None:
        """With `same_dice`, the fewest bytes that any gc.collect() has left free."""
        lowest: int | None = self._state["lowestHeap"]
        return lowest

    @property
    def reloads(self) -> int:
        """How often code.py has been started again with no power cut, since the start."""
        return self.console.count("soft reboot") + self.console.count(RESET)

    @property
    def offers_drive(self) -> bool:
        """Whether a computer would see CIRCUITPY. USB starts once boot.py has ended."""
        if self._state["usbClasses"] is None:
            raise ValueError("USB has not started yet")
        return _MASS_STORAGE in self._state["usbClasses"]

    @property
    def pixels(self) -> NDArray[np.bool_]:
        """The screen, as 64 rows of 128."""
        pages = np.frombuffer(bytes.fromhex(self._state["pages"]), np.uint8).reshape(8, 128)
        return np.unpackbits(pages, axis=0, bitorder="little").astype(bool)

    @property
    def colours(self) -> dict[str, tuple[int, ...]]:
        """Each key's red, green and blue, as sent down the wire."""
        sent = dict(zip(self.board.chain, self._state["colours"], strict=False))
        lit = [name for row in self.board.layout for name in row]
        return {name: tuple(bytes.fromhex(sent.get(name, "000000"))) for name in lit}

    @property
    def amplifier_on(self) -> bool:
        """Always, for a piezo."""
        return bool(self._state["amplifierOn"])

    @property
    def failed(self) -> bool:
        """Whether the console has shown a traceback, a missing glyph or the program's end."""
        return any(map(_FAULT.search, self.console))

    def finish(self) -> list[str]:
        """Stops the firmware, and lists the faults that the console would not have shown."""
        shown, self.on_line = len(self.console), lambda millis, line: None
        self.type("\x03")  # a crash before USB is up prints nothing, so interrupt what still runs
        self.wait(500)
        faults = []
        if not any(line.startswith(("KeyboardInterrupt", RESET)) for line in self.console[shown:]):
            faults.append("code.py is not running; to see why, start it with time.sleep(2)")
        del self.console[shown:]
        if "Traceback" in (boot := flash.boot_output(self.flash)):
            faults.append(f"boot.py failed:\n{boot}")
        return faults

    def _do(self, command: str, argument: object = None) -> None:
        reply = self._ask([command, argument])
        while (size := reply.get("urandom")) is not None:
            reply = self._ask(self._dice.draw(size).hex())
        self._state = reply
        self.samples += map(tuple, reply["samples"])
        times = {
            "lights": self.light_times,
            "screen": self.screen_times,
            "memory": self.memory_times,
        }
        for kind, millis, line in reply["news"]:
            if kind == "erase":
                self.erased.append(line)
            elif kind != "console":
                times[kind].append(millis)
            elif line.strip():
                self.console.append(line)
                self.on_line(millis, line)

    def _ask(self, message: object) -> dict[str, Any]:
        assert self._node.stdin
        with contextlib.suppress(BrokenPipeError):  # `_receive` says that it has stopped
            self._node.stdin.write(json.dumps(message).encode() + b"\n")
            self._node.stdin.flush()
        return self._receive()

    def _receive(self) -> dict[str, Any]:
        assert self._node.stdout
        while line := self._node.stdout.readline():
            if line.startswith(b"{"):  # anything else is rp2040js thinking aloud
                reply: dict[str, Any] = json.loads(line)
                return reply
        raise CommandError("the emulator stopped; its last words are above")
