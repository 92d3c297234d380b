"""What page/book.js can ask of the class book. Files come and go as "given" and "made"."""

import io
import json
import os
import time

import drive
import js
import set_up

from classbook import Entry, Fault, file, history, merging, reading, roster, sample, sending, views
from classbook.book import Book
from rainbow import words
from rainbow.storage import lines
from rules.type_names import Any


def _dumps(contents: Entry) -> str:
    """MicroPython's own grows its text a little at a time, which takes minutes for a large book."""
    size = sum([len(each[kind]) for each in contents["pupils"] for kind in history.KINDS])
    text = io.StringIO(200_000 + 3 * size // 2)  # type: ignore[arg-type]
    json.dump(contents, text)
    return text.getvalue()


class Desk:
    def __init__(self) -> None:
        self.book = Book()

    def open(self) -> None:
        data = drive.read("given")
        self.book = file.unpack(data) if data else Book()

    def open_sample(self, dates: "list[str]") -> None:
        self.book = sample.made_up(dates)

    def pack(self) -> None:
        drive.write("made", file.pack(self.book, _dumps))

    def csv(self) -> None:
        drive.write("made", file.as_csv(self.book))

    def overview(self) -> Entry:
        return views.of_the_class(self.book)

    def details(self, marks: "list[str]") -> "list[Entry]":
        return [views.of_one(self.book.pupil(mark)) for mark in marks]

    def names(self) -> "list[list[str]]":
        return roster.readings(drive.read("given"))

    def edit(self, method: str, *arguments: Any) -> Any:
        return getattr(self.book, method)(*arguments)

    def take_the_form(self) -> None:
        self.book.choose_settings(set_up.values())

    def look(self) -> Entry:
        """At the results that are given: whose they are."""
        found, foreign = reading.from_a_file(drive.read("given")), False
        try:
            number = merging.number_of(self.book, found)
        except Fault:
            number, foreign = 0, True
        strangers = not foreign and merging.has_strangers(self.book, found)
        return {"number": number, "foreign": foreign, "strangers": strangers}

    def take(self, number: int, by_seat: bool) -> Entry:
        return merging.take(self.book, reading.from_a_file(drive.read("given")), number, by_seat)

    def requests(self, number: int) -> "list[str]":
        return sending.requests(
            sending.orders(self.book, number), self.book.device(number)["edition"]
        )

    def changes(self, number: int) -> str:
        return sending.as_a_file(self.book, number)

    # These need no book.

    def request_to_read(self) -> str:
        return reading.REQUEST

    def answer(self, request: str, heard: str) -> "str | None":
        """None until it has all come, and then why it was refused, or ""."""
        messages = reading.answer_to(request, heard)
        return sending.REFUSALS.get(messages[-1].get("refused", ""), "") if messages else None

    def give_up(self, request: str, heard: str) -> None:
        begun = lines.START in heard or request != reading.REQUEST
        raise Fault(reading.CUT_OFF if begun else reading.SILENT)

    def results(self, heard: str, date: str) -> str:
        reading.over_the_cable(heard, date, 0)
        return reading.as_a_file(heard, date, int(time.time()))

    def number_in(self, results: str) -> int:
        return int(reading.from_a_file(results.encode()).number)

    def requests_in_the_file(self, results: str) -> "tuple[int, list[str]]":
        return sending.from_a_file(drive.read("given"), reading.from_a_file(results.encode()))

    def request_for_the_form(self) -> str:
        return lines.write(sending.settings_order(set_up.values()))


os.urandom = lambda size: bytes(js.crypto.getRandomValues(js.Uint8Array.new(size)))
_desk = Desk()


def call(name: str, arguments: str, language: str) -> str:
    words.use(language)
    try:
        return json.dumps({"value": getattr(_desk, name)(*json.loads(arguments))})
    except Fault as fault:
        return json.dumps({"fault": {"sentences": [fault.sentence], "blanks": fault.blanks}})
