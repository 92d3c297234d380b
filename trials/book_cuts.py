"""Cuts the power, or pulls the cable, at each point of sending six full records to a device."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from classbook import Fault, merging, sending
from classbook.book import SEATS, Book
from desktop.book import cable
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm, PowerCut
from rainbow.classroom.child import Child
from trials import station
from trials.bench import switch_on

SETTINGS = {"children": SEATS, "lock": "path"}


class Outcome(NamedTuple):
    cuts: int
    mixtures: set[tuple[bool, ...]]  # which seats had their new record
    faults: list[str]


def six_to_move(wire: cable.Wire) -> tuple[Book, list[str]]:
    """A book that has read that device, and the requests that move each child along one seat."""
    book = Book()
    merging.take(book, cable.read(wire), 1)
    for pupil in book.pupils:
        book.reseat(pupil, 1, (pupil["animal"] + 1) % SEATS)
    return book, sending.requests(sending.orders(book, 1), 0)


def _records(device: Device) -> list[object]:
    children = [Child(device.app.saves, animal) for animal in range(SEATS)]
    return [(each.mark, each.sets, each.misses, each.total, each.mastered) for each in children]


def _copy_of(device: Device, board: str) -> Device:
    memory = device.memory and type(device.memory)(
        len(device.memory.data), bytes(device.memory.data)
    )
    return switch_on(
        board,
        1,
        SETTINGS,
        nvm=Nvm(device.nvm.data),
        memory=memory,
        spare=copy.deepcopy(device.spare),
    )


def trial(board: str, every: int = 1) -> Outcome:
    """At one point in `every`."""
    with switch_on(board, 1, SETTINGS, nvm=station.full_flash()) as first:
        first.wait(3000)
        book, requests = six_to_move(cable.Console(first))
        old, text = _records(first), "".join(each + "\n" for each in requests)
        with _copy_of(first, board) as whole:
            store = whole.memory or whole.nvm
            before = store.steps
            cable.send(cable.Console(whole), requests)
            new, steps = _records(whole), store.steps - before
        outcome = Outcome(0, set(), [])
        for where, device in _spoilt(first, board, text, steps, every):
            found = _records(device)
            outcome.mixtures.add(
                tuple(each == wanted for each, wanted in zip(found, new, strict=True))
            )
            if any(each not in pair for each, *pair in zip(found, old, new, strict=True)):
                outcome.faults.append(f"{where}: a record is neither the old nor the new")
            outcome.faults.extend(f"{where}: {each}" for each in _on_sending_again(book, device))
            outcome = outcome._replace(cuts=outcome.cuts + 1)
    return outcome


def _spoilt(
    first: Device, board: str, text: str, steps: int, every: int
) -> Iterator[tuple[str, Device]]:
    for step in range(0, steps, every * (1 + steps // 2000)):
        with _copy_of(first, board) as device:
            store = device.memory or device.nvm
            store.cut_after(step)
            device.type(text)
            with suppress(PowerCut):
                device.wait(5000)
            store.cut_after(None)
            device.power()
            device.wait(500)
            yield f"a cut at step {step}", device
    for length in range(0, len(text), 4 * every):
        with _copy_of(first, board) as device:
            device.type(text[:length])
            device.wait(5000)
            yield f"a pull after {length} letters", device


def _on_sending_again(book: Book, device: Device) -> Iterator[str]:
    """It must then be complete, with no set counted twice."""
    book, wire = Book(copy.deepcopy(book.contents)), cable.Console(device)
    try:
        added = merging.take(book, cable.read(wire), 1)["sets"]
        yield from cable.send(
            wire, sending.requests(sending.orders(book, 1), book.device(1)["edition"])
        )
        added += merging.take(book, cable.read(wire), 1)["sets"]
    except Fault as fault:
        yield str(fault)
        return
    if added or sending.is_waiting(book, 1) or len(book.pupils) != SEATS:
        yield "sending again did not finish it"


if __name__ == "__main__":
    for name in ("macropad", "pcb"):
        result = trial(name)
        print(
            f"{name}: {len(result.faults)} faults in {result.cuts} cuts and pulls",
            *result.faults[:5],
            sep="\n",
        )
