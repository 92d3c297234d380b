"""The orders that bring a device into line with the book, over the cable or as a file."""

import struct
from binascii import a2b_base64, unhexlify

from classbook import Entry, Fault
from classbook.book import Book, new_mark
from classbook.merging import blank_record, is_at_home
from classbook.reading import DAMAGED, TOO_NEW, Reading, child_from, opened
from rainbow.classroom.child import MARK, STEP, Child
from rainbow.classroom.on_path import move, place_at, place_of
from rainbow.storage import lines
from rainbow.words import translatable
from rules.path import STEPS

TITLE = "Pocket Rainbow changes"
REFUSALS = {
    "changed": translatable(
        "A child has worked since this device was last read, so their record was left as it is. "
        "Read it or hand in its results, and then send again."
    ),
    "full": translatable("The device has no room to save it all. Open its teacher's screen."),
    "unknown": translatable("The device cannot use one of the settings or steps that were sent."),
}
_CLOSE = lines.write({"do": "close"})  # beside a lesson, a long line may find no room
_NOT_CHANGES = translatable("It is not a file of changes from a class book.")
_NOT_OURS = translatable("It is for device {number} of a class, and this is another device.")


def is_waiting(book: Book, number: int) -> bool:
    """Whether anything is still to be sent to that device."""
    device, seats = book.device(number), book.seated(number)
    pupils = [each for each in seats if each]
    return (
        not device["edition"]
        or any(each["orders"] or not is_at_home(book, each) for each in pupils)
        or any(
            _is_left_behind(book, held[0]) for each, held in zip(seats, device["held"]) if not each
        )
        or bool(pupils)
        and device["children"] != _children(seats)
        or (book.contents["settings"] or {}).get("edition", 0) > device["edition"]
    )


def orders(book: Book, number: int) -> "list[Entry]":
    """The book must be kept before they are sent, since it notes the marks of new records.

    Each has the edition in which it was called for, so that a device obeys it only once.
    """
    device, seats, edition = book.device(number), book.seated(number), book.next_edition()
    found: list[Entry] = []
    for animal, pupil in enumerate(seats):
        mark, checksum = device["held"][animal]
        order = {"do": "child", "animal": animal, "was": checksum, "edition": edition}
        if pupil and not is_at_home(book, pupil):
            asked = max(pupil["since"], (pupil["orders"] or {}).get("edition", 0))
            found.append(dict(order, edition=asked, **_new_record(pupil, edition)))
        elif pupil and pupil["orders"]:
            letters = lines.in_letters(unhexlify(mark))
            found.append(dict(pupil["orders"], do="guide", animal=animal, mark=letters))
        elif not pupil and _is_left_behind(book, mark):
            found.append(dict(order, record=""))
    if settings := book.contents["settings"]:
        found.append(dict(settings_order(settings["values"]), edition=settings["edition"]))
    if any(seats):
        found.append(dict(settings_order({"children": _children(seats)}), edition=edition))
    label = struct.pack("<4sBI", unhexlify(book.contents["mark"]), number, edition)
    return found + [{"do": "label", "label": lines.in_letters(label), "edition": edition}]


def settings_order(values: Entry) -> Entry:
    return {"do": "set", "settings": values}


def requests(every: "list[Entry]", obeyed: int) -> "list[str]":
    """The lines for a device that has had all the orders up to that edition."""
    due = [lines.write(order) for order in every if order["edition"] > obeyed]
    return due and [_CLOSE] + due


def as_a_file(book: Book, number: int) -> str:
    every, hardware = orders(book, number), book.device(number)["hardware"]
    head = {"format": lines.FORMAT, "class": book.contents["mark"], "number": number}
    head.update({"hardware": hardware, "orders": len(every)})
    return "\n".join([TITLE] + [lines.write(each) for each in [head] + every]) + "\n"


def from_a_file(data: bytes, station: Reading) -> "tuple[int, list[str]]":
    """The station's number, and the lines that it is still to obey."""
    head, rest = opened(data, TITLE, _NOT_CHANGES)
    if head["format"] > lines.FORMAT:
        raise Fault(TOO_NEW)
    every = list(filter(None, map(lines.read, rest.split("\n"))))
    if len(every) != head["orders"]:
        raise Fault(DAMAGED)
    labelled = (station.class_mark, station.number) == (head["class"], head["number"])
    if head["hardware"] != station.hardware and (
        head["hardware"] or station.number and not labelled
    ):
        raise Fault(_NOT_OURS, number=head["number"])
    obeyed = station.edition if labelled else 0
    for order in every:  # all or none, so that no child is left half moved
        replaces = order["do"] == "child" and order["edition"] > obeyed
        if replaces and order["was"] != station.checksums[order["animal"]]:
            raise Fault(REFUSALS["changed"])
    return head["number"], requests(every, obeyed)


def _children(seats: "list[Entry | None]") -> int:
    return max([animal + 1 for animal, pupil in enumerate(seats) if pupil])


def _is_left_behind(book: Book, mark: str) -> bool:
    """By a pupil who has moved, or has been erased."""
    keys = [key for pupil in book.pupils for key in pupil["records"]] if mark else []
    return mark in book.contents["forgotten"] or any(key.endswith(mark) for key in keys)


def _new_record(pupil: Entry, edition: int) -> Entry:
    """It has a mark of its own, so that work on the old one can still be told from it."""
    child, since = (
        _stored(pupil, pupil["moving"] or pupil["current"]),
        _stored(pupil, pupil["current"]),
    )
    if since.mark != child.mark:  # they went on at their new seat, without it
        for lesson in filter(None, since.lessons):
            for level, best in enumerate(since.bests(lesson), 1):
                child.note_best(lesson, level, best)
        if since.step(STEP) and place_of(since).step >= place_of(child).step:
            move(child, place_of(since))
    if wanted := pupil["orders"]:
        if wanted["step"]:
            place_at(child, STEPS.index(tuple(wanted["step"])))
        if wanted["check_up"]:
            child.give_check_up()
    mark = new_mark()
    child.data[MARK:STEP] = unhexlify(mark)
    pupil["records"][mark], pupil["coming"][mark] = blank_record(child), edition
    return {"record": lines.in_letters(child.data), "lessons": "/".join(child.lessons)}


def _stored(pupil: Entry, key: str) -> Child:
    record = pupil["records"].get(key, {})
    return child_from(a2b_base64(record.get("data", "")), record.get("lessons", ""))
