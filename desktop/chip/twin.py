"""The chip and the simulator side by side, with the same keys and the same dice."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np

from desktop.chip.chip import Chip
from desktop.chip.script import installed_files
from desktop.simulator.circuit import Pixels
from desktop.simulator.device import Device

STILL_MS = 2500  # longer than any pause within an animation
MOMENT_MS = 200
PATIENCE_MS = 8000
FIRST_BOOT_MS = 6000


class Mismatch(Exception):
    """The chip failed, or did not come to show what the simulator shows."""


class Twin:
    """After each move the simulator comes to rest, and the chip must come to match it."""

    def __init__(
        self,
        board: str,
        uf2: Path,
        bootrom: Path | None,
        seed: int = 0,
        ballast: int = 0,
        settings: bytes | None = None,
        *,
        source: bool = False,
        files: dict[str, bytes] | None = None,
    ) -> None:
        """`files` are a maker's own."""
        drive = installed_files(board, settings, source=source) | (files or {})
        own = {"settings.toml": drive["settings.toml"]} | (files or {})
        self.simulator = Device(board, seed, files=own)
        self.chip = Chip(drive, board, uf2, bootrom, seed, ballast=ballast, same_dice=True)
        self.matches = 0
        # Whether a moment's stillness will do, as in a computer's turn, which does not wait.
        self.stop_early: Callable[[], bool] | None = None
        self._pressed: list[str] = []
        self.chip.wait(FIRST_BOOT_MS)  # it writes boot_out.txt, which no later one does
        self.power()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.simulator.close()
        self.chip.close()

    @property
    def whereabouts(self) -> str:
        keys, activity = " ".join(self._pressed[-8:]), self.simulator.app.activity or "Home"
        return f"screen {self.matches}, in {activity} after {keys or 'power-on'}"

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send(key)
            self.catch_up()

    def send(self, key: str) -> None:
        """Presses it on both, and compares nothing."""
        self._pressed.append(key)
        self.simulator.press(key)
        self.chip.press(key)

    def hold(self, chord: str, millis: int) -> None:
        self._pressed.append(chord)
        for device in (self.simulator, self.chip):
            device.hold(chord.split("+"))
            device.wait(millis)
            device.hold(())
        self.catch_up()

    def power(self) -> None:
        self.simulator.power()
        self.chip.power()
        self.catch_up()

    def catch_up(self) -> None:
        busy_for, explanation = self._come_to_rest()
        deadline = self.chip.millis + busy_for + PATIENCE_MS
        if explanation is not None:  # a table looks the same before one and after it
            self._wait_for(lambda: np.array_equal(self.chip.pixels, explanation), deadline)
        self._wait_for(self._alike, deadline)
        if self.simulator.errors:
            raise Mismatch(self.simulator.errors[0])
        self.matches += 1

    def _wait_for(self, seen: Callable[[], bool], deadline: float) -> None:
        while self.chip.failed or not seen():
            if self.chip.failed or self.chip.millis > deadline:
                self.chip.wait(200)  # lets the rest of a traceback arrive
                said = "\n".join(self.chip.console[-15:])
                wanted = self.simulator.text
                raise Mismatch(f"at {self.whereabouts}, the chip should show:\n{wanted}\n{said}")
            self.chip.wait(40)

    def _come_to_rest(self) -> tuple[float, Pixels | None]:
        """How long until its last change, and the last picture of any explanation on the way."""
        simulator, start = self.simulator, self.simulator.millis
        changed, before, explanation = start, None, None
        while simulator.millis - changed < STILL_MS:
            simulator.wait(100)
            now, explaining = (
                (simulator.pixels.tobytes(), simulator.colours),
                "listen" in simulator.icons,
            )
            if explaining and now == before:
                explanation = simulator.pixels
            talking = simulator.clip and not (self.stop_early and self.stop_early())
            if now != before or talking or explaining:
                changed, before = simulator.millis, now
            elif self.stop_early and simulator.millis - changed >= MOMENT_MS and self.stop_early():
                break
        return changed - start, explanation

    def _alike(self) -> bool:
        same_lights = self.chip.colours == self.simulator.colours
        return same_lights and np.array_equal(self.chip.pixels, self.simulator.pixels)
