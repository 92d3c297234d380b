"""What `rainbow book` does with one book. It is written to its file after each change."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from classbook import Fault, file, merging, roster, sending, views
from classbook.book import Book
from classbook.reading import LARGEST, Reading, from_a_file
from desktop import reading, writing
from desktop.book import cable
from desktop.errors import CommandError


@contextmanager
def about(what: object) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise CommandError(f"{what}: {fault}") from None


class Desk:
    def __init__(self, path: Path) -> None:
        self._path = path
        data = reading.read(path, file.LARGEST) if path.exists() else b""
        with about(path):
            self.book = file.unpack(data) if data else Book()

    def keep(self) -> None:
        writing.replace(self._path, file.pack(self.book, partial(json.dumps, ensure_ascii=False)))

    def enrol(self, path: Path, choice: int | None) -> None:
        with about(path):
            options = roster.readings(reading.read(path, roster.LARGEST))
            names = options[0] if len(options) == 1 else _chosen(path, options, choice)
            print(f"{self.book.enrol(names)} new pupils, of {len(names)} in {path}.")

    def read(self, source: str, number: int | None, send: bool) -> None:
        with about(source):
            if Path(source).is_file():
                self._take(from_a_file(reading.read(Path(source), LARGEST)), number)
                return
            with cable.wire_to(source, send) as wire:
                number = self._take(cable.read(wire), number)
                if send:
                    orders = sending.orders(self.book, number)
                    self.keep()
                    obeyed = self.book.device(number)["edition"]
                    for refusal in cable.send(wire, sending.requests(orders, obeyed)):
                        print(refusal)
                    merging.take(self.book, cable.read(wire), number)
                    self.keep()
                    print(f"Sent the changes to device {number}.")

    def _take(self, found: Reading, given: int | None) -> int:
        """A device that is new to the book takes a number that has no pupils, unless told."""
        book = self.book
        number = merging.number_of(book, found) or given or len(book.devices) + 1
        outcome = merging.take(book, found, number)
        self.keep()
        print(f"Device {number}: {outcome['sets']} new sets, read on {found.date}.")
        if outcome["dropped"]:
            print(f"{outcome['dropped']} sets had dropped off it since it was last read.")
        return number

    @staticmethod
    def check_csv(path: Path) -> None:
        writing.check(path, file.is_csv)

    def write_csv(self, path: Path) -> None:
        writing.replace(path, file.as_csv(self.book))
        print(f"Wrote {path}. Its dates are those of the readings.")

    def report(self) -> None:
        for pupil, seen in zip(
            self.book.pupils, views.of_the_class(self.book)["pupils"], strict=True
        ):
            step = f"step {seen['step']}" if seen["step"] else "no step yet"
            stuck = ", stuck on {} {}".format(*seen["topic"]) if seen["stuck"] else ""
            print(f"{views.name_of(pupil)}: {step}, {seen['sets']} sets{stuck}")


def _chosen(path: Path, options: list[list[str]], choice: int | None) -> list[str]:
    listing = "".join(
        f"\n  {number}. {'; '.join(names[:3])} ({len(names)} in all)"
        for number, names in enumerate(options, 1)
    )
    question = f"it is not clear which are the pupils' names in {path}:{listing}\n"
    if choice is None and sys.stdin.isatty():
        typed = input(question + "Which? ")
        choice = int(typed) if typed.isdecimal() else None
    if choice is None or not 0 < choice <= len(options):
        raise CommandError(question + "Say which with --choice, or give its columns headings")
    return options[choice - 1]
