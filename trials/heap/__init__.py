"""The heap that the firmware holds, against its budgets. To see them: python -P -m trials.heap"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from trials.heap.measure import Reading, in_micropython
from trials.heap.plays import HOME, plays

CORE = 115_000  # bytes at Home, with what it loads ahead for the games
WITH_AN_ACTIVITY = 154_000  # bytes. What is left of the chip's heap is for speech and for frames
NAMES = 2_400  # at about 2,550, the chip's table of them takes another 15 KB in one piece

TEN_KB = "bytearray(10240)"


class Figure(NamedTuple):
    what: str
    spent: int
    budget: int

    @property
    def slack(self) -> int:
        return self.budget - self.spent


def readings(sources: dict[str, bytes], only: Iterable[str] = ()) -> dict[str, list[Reading]]:
    """Of those plays, or else of all."""
    chosen = {name: plays()[name] for name in only or plays()}
    return dict(zip(chosen, in_micropython(sources, chosen.values()), strict=True))


def figures(readings: Mapping[str, list[Reading]]) -> list[Figure]:
    """Each play at its heaviest moment, and then the most names that any had."""
    names = max(each.names for play in readings.values() for each in play)
    return [
        Figure(name, max(each.heap for each in play), CORE if name == HOME else WITH_AN_ACTIVITY)
        for name, play in readings.items()
    ] + [Figure("Names", names, NAMES)]


def planted(sources: dict[str, bytes], path: str, code: str = TEN_KB) -> dict[str, bytes]:
    """A copy of the firmware in which that file holds on to something more."""
    return sources | {path: sources[path] + f"\nPLANTED = {code}\n".encode()}
