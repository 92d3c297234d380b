"""Cuts the power at each step of each write to the flash, while a game is played by its keys.

Every cut is made on a copy of the flash as it was before that write. Each different store that
this leaves is then switched on, and its screen and keys compared with the game's own.
"""

import binascii
import struct
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from types import SimpleNamespace as Module
from typing import Any, NamedTuple

from desktop import firmware
from desktop.simulator.device import Device
from desktop.simulator.drive import Drive
from desktop.simulator.flash import ERASE_STEPS, Nvm, PowerCut
from desktop.simulator.interpreter import Interpreter
from desktop.simulator.spare_file import SpareFile
from trials.bench import switch_on
from trials.long_play import Pastime, moves
from trials.onlooker import settle

Write = tuple[bytes, slice, bytes]  # the flash before it, where, and what
THIS_MOVE, LAST_MOVE, FAULT = "this move", "the move before", "fault"


class Recorder(Nvm):
    def __init__(self, data: bytes | None = None) -> None:
        super().__init__(data)
        self.writes: list[Write] = []

    def __setitem__(self, index: int | slice, value: int | bytes | bytearray | memoryview) -> None:
        assert isinstance(index, slice) and not isinstance(value, int)
        self.writes.append((bytes(self.data), index, bytes(value)))
        super().__setitem__(index, value)


def cuts(write: Write) -> Iterator[Nvm]:
    """The flash after a cut at each step in turn, and lastly after no cut at all."""
    before, where, data = write
    for step in range(len(before) * 2):
        nvm = Nvm(before)
        nvm.cut_after(step, seed=step)
        with suppress(PowerCut):
            nvm[where] = data
            nvm.cut_after(None)
            yield nvm
            return
        yield nvm


class Bench:
    """The part of the firmware that keeps saves in flash."""

    def __init__(self) -> None:
        self._drive = Drive(firmware.files())
        self._drive.writable = True
        built_in = {"binascii": binascii, "struct": struct, "os": Module(), "sys": Module()}
        built_in["micropython"] = Module(const=lambda value: value)
        self._load = Interpreter(self._drive, built_in, print, lambda _: None).load

    def power_on(self, nvm: Nvm, spare: SpareFile, may_erase: bool = True) -> Any:
        self._drive.spare = spare
        drive = Module(uid=spare.uid, files=[], reported=False)
        saves = self._load("rainbow.saves").Saves(nvm, lambda: may_erase, drive)
        if saves.behind:
            saves.tidy()
        return saves


class Flash(NamedTuple):
    """All of it at one moment: nvm, and then each of the drive's blocks."""

    sectors: tuple[bytes, ...]
    skew: int

    def parts(self) -> tuple[Nvm, SpareFile]:
        spare = SpareFile(skew=self.skew)
        spare.blocks = [Nvm(sector) for sector in self.sectors[1:]]
        return Nvm(self.sectors[0]), spare


class Recording:
    """Copies of nvm and the spare, which note each write to them."""

    def __init__(self, nvm: Nvm, spare: SpareFile) -> None:
        self.writes: list[tuple[Flash, int, int, bytes, bool]] = []
        recording = self

        class Sector(Nvm):
            def write(self, start: int, values: bytes, erasing: bool) -> None:
                which = recording._sectors.index(self)
                recording.writes.append((recording.now(), which, start, values, erasing))
                super().write(start, values, erasing)

        self._sectors: list[Nvm] = [Sector(each.data) for each in (nvm, *spare.blocks)]
        self.nvm, self.spare = self._sectors[0], SpareFile(skew=spare.skew)
        self.spare.blocks = self._sectors[1:]

    def now(self) -> Flash:
        return Flash(tuple(bytes(each.data) for each in self._sectors), self.spare.skew)

    def cuts(self, apart: int = 1) -> Iterator[Flash]:
        """In each write: at every step of its erase, and then at steps that far apart."""
        for before, which, start, values, erasing in self.writes:
            erase = ERASE_STEPS * erasing
            ends = [erase + len(values) - 1, erase + len(values)]
            for step in sorted({*range(erase), *range(erase, erase + len(values), apart), *ends}):
                sector = Nvm(before.sectors[which])
                sector.cut_after(step, seed=step)
                with suppress(PowerCut):
                    sector.write(start, values, erasing)
                sectors = list(before.sectors)
                sectors[which] = bytes(sector.data)
                yield Flash(tuple(sectors), before.skew)


def trial(
    pastime: Pastime, presses: int, flash: Nvm, remember: bool = True, apart: int = 1
) -> Counter[str]:
    """How many cuts ended in each way. Unless `remember`, every cut gets its own power-on."""
    recording, bench = Recording(flash, SpareFile()), Bench()
    with switch_on("pico", 1, pastime.settings, nvm=recording.nvm, spare=recording.spare) as device:
        list(islice(moves(device, pastime), presses))
    writes = recording.writes
    moments = [write[0] for write in writes] + [recording.now()]
    sights: dict[object, tuple[object, ...]] = {}

    def sight(flash: Flash) -> tuple[object, ...]:
        saves = bench.power_on(*flash.parts(), may_erase=False)
        kept = (saves.problem, *((name, saves.get(name)) for name in sorted(saves.names())))
        if kept not in sights or not remember:
            sights[kept] = _comes_back_to(flash, pastime)
        return sights[kept]

    ends = Counter({"writes": len(writes), "tidy-ups": recording.nvm.erases})
    ends[FAULT] = recording.spare.shared_erases
    for write, (before, after) in zip(writes, pairwise(map(sight, moments)), strict=True):
        recording.writes = [write]
        good = {before: LAST_MOVE, after: THIS_MOVE}
        ends.update(good.get(sight(cut), FAULT) for cut in recording.cuts(apart))
    return ends


def _comes_back_to(flash: Flash, pastime: Pastime) -> tuple[object, ...]:
    """What is seen at power-on, and after one more move and one more power-on."""
    nvm, spare = flash.parts()
    with switch_on("pico", 2, pastime.settings, nvm=nvm, spare=spare) as device:
        first = _sight(device)
        device.press(pastime.move(device))
        device.power()
        second = _sight(device)
        assert not device.errors, device.errors[0]
        return first + second


def _sight(device: Device) -> tuple[object, ...]:
    device.wait(100)
    settle(device)
    return device.text, device.pixels.tobytes(), tuple(device.colours.values())
