"""Cuts the power at each step of each write to the flash, while a game is played by its keys.

Every cut is made on a copy of the flash as it was before that write. Each different store that
this leaves is then switched on, and its screen and keys compared with the game's own.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm, PowerCut
from trials.bench import Saves, switch_on
from trials.long_play import Pastime, moves
from trials.onlooker import settle

Write = tuple[bytes, slice, bytes]  # the flash before it, where, and what
THIS_MOVE, LAST_MOVE = "this move", "the move before"
IN_THE_WINDOW, FAULT = "lost in a tidy-up", "fault"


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


def contents(nvm: Nvm) -> tuple[object, ...]:
    saves = Saves(nvm)
    return (saves.problem, *((name, saves.get(name)) for name in sorted(saves.names())))


def trial(pastime: Pastime, presses: int, flash: Nvm, remember: bool = True) -> Counter[str]:
    """How many cuts ended in each way. Unless `remember`, every cut gets its own power-on."""
    recorder = Recorder(bytes(flash.data))
    with switch_on("pico", 1, pastime.settings, nvm=recorder) as device:
        list(islice(moves(device, pastime), presses))
    ends: Counter[str] = Counter()
    for write in recorder.writes:
        *stopped, finished = cuts(write)
        before, after = _comes_back_to(Nvm(write[0]), pastime), _comes_back_to(finished, pastime)
        good = {before: LAST_MOVE, after: THIS_MOVE}
        sights: dict[tuple[object, ...], tuple[object, ...]] = {}
        for nvm in stopped:
            kept = contents(nvm)
            if kept not in sights or not remember:
                sights[kept] = _comes_back_to(nvm, pastime)
            ends[good.get(sights[kept], IN_THE_WINDOW if finished.erases else FAULT)] += 1
        ends["writes"] += 1
        ends["tidy-ups"] += finished.erases
    return ends


def _comes_back_to(flash: Nvm, pastime: Pastime) -> tuple[object, ...]:
    """What is seen at power-on, and after one more move and one more power-on."""
    with switch_on("pico", 2, pastime.settings, nvm=Nvm(flash.data)) as device:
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
