"""Cuts the power at each step of each write to our board's EEPROM, and of first filling it.

The firmware's own saves run on the simulated bus, with no screen or keys. Every cut is made on
copies of the memory and the flash as they were before that write, which are then switched on.
"""

import binascii
import random
import struct
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from types import SimpleNamespace as Module
from typing import Any, NamedTuple

from desktop import firmware
from desktop.simulator.drive import Drive
from desktop.simulator.flash import Nvm, PowerCut
from desktop.simulator.i2c import Wires
from desktop.simulator.interpreter import Interpreter
from desktop.simulator.memory import DAMAGES, Memory
from trials import power_cuts
from trials.bench import Saves, switch_on
from trials.long_play import Pastime, moves

Records = dict[str, bytes]
Change = tuple[str, bytes | None]  # None erases
NOTHING, LAST_MOVE, FAULT = "lost nothing", "lost the last move", "fault"


class Bench:
    """The part of the firmware that keeps saves."""

    def __init__(self) -> None:
        self.millis = 0.0
        built_in = {
            "binascii": binascii,
            "struct": struct,
            "micropython": Module(const=lambda value: value),
            "os": Module(),
            "supervisor": Module(ticks_ms=lambda: int(self.millis)),
            "sys": Module(),
            "time": Module(sleep=lambda seconds: self.spend(seconds * 1000)),
        }
        self._load = Interpreter(Drive(firmware.files()), built_in, print, lambda _: None).load

    def spend(self, millis: float) -> None:
        self.millis += millis

    def power_on(self, nvm: Nvm, memory: Memory) -> Any:
        """The saves that the device would use."""
        self.spend(1000)
        driver: Any = self._load("rainbow.drivers.eeprom")
        own = self._load("rainbow.saves").Saves(nvm)
        found = driver.Eeprom(Wires(self, lambda: memory, 400_000))
        return self._load("rainbow.storage.change_over").settle(own, found)


def records(saves: Any) -> Records:
    return {name: saves.get(name) for name in saves.names() if name != "@memory"}


def apply(saves: Any, change: Change) -> None:
    name, data = change
    if data is None:
        saves.erase(name)
    else:
        saves.put(name, data)


def changes_in(pastime: Pastime, presses: int) -> list[Change]:
    """What a game saves, when it is played by its keys."""
    nvm = Nvm()
    states: list[Records] = [{}]
    nvm.on_write = lambda: states.append(records(Saves(nvm)))
    with switch_on("pico", 1, pastime.settings, nvm=nvm) as device:
        list(islice(moves(device, pastime), presses))
    return [
        (name, new.get(name))
        for old, new in pairwise(states)
        for name in sorted(old | new)
        if old.get(name) != new.get(name)
    ]


def flash_holding(size: int) -> Nvm:
    """Records of 200 bytes each, with their names and frames."""
    saves = Saves(nvm := Nvm())
    for number in range(size // 200):
        saves.put(f"{number:03}", bytes([number]) * 190)
    return nvm


def random_changes(count: int, longest: int, seed: int = 0) -> Iterator[Change]:
    """Records that come, go, grow and shrink, with the lock among them."""
    chance = random.Random(seed)
    for _ in range(count):
        name = chance.choice(("a", "game", "set.lock"))
        yield name, None if chance.random() < 0.2 else chance.randbytes(chance.randint(0, longest))


class Write(NamedTuple):
    """One to the memory or to the flash, and both as they were before it."""

    memory: bytes
    flash: bytes
    message: bytes | None
    to_flash: power_cuts.Write | None


class Recording:
    def __init__(self, flash: Nvm) -> None:
        writes: list[Write] = []

        class Flash(power_cuts.Recorder):
            def _write(self, start: int, values: bytes) -> None:
                writes.append(Write(bytes(memory.data), bytes(self.data), None, self.writes[-1]))
                super()._write(start, values)

        class Chip(Memory):
            def receive(self, message: bytes, stop: bool, now: float) -> None:
                if len(message) > 2:
                    writes.append(Write(bytes(self.data), bytes(nvm.data), message, None))
                super().receive(message, stop, now)

        self.nvm = nvm = Flash(bytes(flash.data))
        self.memory = memory = Chip()
        self._writes = writes

    def cuts(self, damages: Callable[[int], Sequence[str]]) -> Iterator[tuple[bytes, bytes]]:
        """The memory and the flash after each cut, in the writes since this was last asked."""
        for write in self._writes:
            if write.to_flash:
                yield from (
                    (write.memory, bytes(cut.data)) for cut in power_cuts.cuts(write.to_flash)
                )
            for step in range((len(write.message) - 2) * 2 if write.message else 0):
                for damage in damages(step):
                    copy = Memory(data=write.memory)
                    copy.cut_after(step, damage, seed=step)
                    with suppress(PowerCut):
                        copy.receive(write.message or b"", True, 0)
                    yield bytes(copy.data), write.flash
        self._writes.clear()


def trial(
    flash: Nvm,
    changes: Iterable[Change],
    slices: int,
    every_damage: bool = True,
) -> Counter[str]:
    """Carries the flash's saves over, then makes the changes with that many slices after each.

    Returns how many cuts ended in each way. Unless `every_damage`, the kinds take turns.
    """
    bench, recording = Bench(), Recording(flash)
    ends: Counter[str] = Counter()

    def damages(step: int) -> Sequence[str]:
        return DAMAGES if every_damage else [DAMAGES[step % len(DAMAGES)]]

    def judge(before: Records, after: Records) -> None:
        seen: dict[tuple[bytes, bytes], str] = {}
        for cut in recording.cuts(damages):
            if cut not in seen:
                found = _comes_back_to(bench, Nvm(cut[1]), Memory(data=cut[0]))
                seen[cut] = NOTHING if found == after else LAST_MOVE if found == before else FAULT
            ends[seen[cut]] += 1

    wanted = records(Saves(flash))
    saves = bench.power_on(recording.nvm, recording.memory)
    judge(wanted, wanted)
    ends["in carrying over"] = ends.total()
    for name, data in changes:
        before, wanted = wanted, {key: old for key, old in wanted.items() if key != name}
        wanted |= {} if data is None else {name: data}
        apply(saves, (name, data))
        judge(before, wanted)
        for _ in range(slices):
            saves.work()
        judge(wanted, wanted)
    saves.tidy()  # so that no run is without a whole rewrite
    judge(wanted, wanted)
    ends["rewrites"] = saves.generation - 1
    return ends


def _comes_back_to(bench: Bench, nvm: Nvm, memory: Memory) -> Records | None:
    """None unless the memory is in use and undamaged, tells boot.py of a lock, and saves again."""
    saves = bench.power_on(nvm, memory)
    found = records(saves)
    if saves.problem or not hasattr(saves, "eeprom"):
        return None
    if "set.lock" in found and not saves.eeprom.may_hold_a_lock():
        return None
    saves.put("after", b"the cut")
    again = bench.power_on(nvm, memory)
    sound = not again.problem and not again.news and records(again) == found | {"after": b"the cut"}
    return found if sound else None


def wear(changes: Sequence[Change], flash: Nvm) -> int:
    """The write cycles of the most worn four bytes, when rewrites have all the time they need."""
    memory = Memory()
    saves = Bench().power_on(Nvm(flash.data), memory)
    for change in changes:
        apply(saves, change)
        for _ in range(130):
            saves.work()
    return max(memory.wear.values())
