"""What a device said when it was read, over the cable or into a file that was handed in."""

import struct
from binascii import a2b_base64, crc32, hexlify

from classbook import Entry, Fault
from rainbow.classroom.child import DEVICE, Child
from rainbow.storage import LABEL, lines
from rainbow.words import translatable
from rules.type_names import Any

REQUEST = lines.write({"do": "read"})
TITLE = "Pocket Rainbow results"
LARGEST = 100_000  # bytes of a file for the book or from it, which are far smaller
SILENT = translatable(
    "The device did not answer. Press a key to wake it, and try again. If its Pocket Rainbow is "
    "older than this book, drag on a new class's file first: its results will stay."
)
CUT_OFF = translatable("The device stopped answering half-way. Plug it in, and try again.")
TOO_NEW = translatable("It is from a newer Pocket Rainbow than this one. Use that version's book.")
DAMAGED = translatable("It is damaged or cut short. Save or copy it again.")
_NOT_RESULTS = translatable("It is not a file of Pocket Rainbow results.")


class Shelf:
    """Stands in for a device's saves, so that the firmware's Child can work on a copy."""

    def __init__(self, records: "dict[str, bytes]") -> None:
        self.records = records

    def get(self, name: str) -> "bytes | None":
        return self.records.get(name)

    def put(self, name: str, data: "bytes | bytearray") -> None:
        self.records[name] = bytes(data)


def child_from(data: bytes, lessons: str) -> Child:
    """`lessons` has their names, as the device's own record of them does."""
    shelf: Any = Shelf({"@child1": data, "@child.lessons": lessons.encode()})
    return Child(shelf, 0)


class Reading:
    """`when` is in seconds, and tells which of two readings of one device is the later."""

    def __init__(self, records: "dict[str, bytes]", children: int, date: str, when: int) -> None:
        self.date, self.when, self.children = date, when, children
        self.hardware = hexlify(records.get(DEVICE, b"")).decode()
        mark, self.number, self.edition = struct.unpack("<4sBI", records.get(LABEL, bytes(9)))
        self.class_mark = hexlify(mark).decode() if self.number else ""
        shelf: Any = Shelf(records)
        self.seats = [Child(shelf, animal) for animal in range(6)]
        self.checksums = [crc32(records.get(child.name, b"")) for child in self.seats]
        self.miss_counts = [int.from_bytes(child._misses[:2], "little") for child in self.seats]
        if any(child.unreadable for child in self.seats) or not self.hardware:
            raise Fault(TOO_NEW)


def answer_to(request: str, heard: str) -> "list[Entry] | None":
    """The messages of the answer, or None if it is not all there yet."""
    messages: list[Entry] = []
    for message in map(lines.read, heard.split("\n")[:-1]):
        messages.append(message)
        if message.get("to") == lines.tag(request):
            if message["format"] > lines.FORMAT:
                raise Fault(TOO_NEW)
            return messages
        if "to" in message:  # it was for an earlier request
            messages = []
    return None


def over_the_cable(heard: str, date: str, when: int) -> Reading:
    messages = answer_to(REQUEST, heard) or [{}]
    records = {each["record"]: a2b_base64(each["data"]) for each in messages if "record" in each}
    if len(records) != messages[-1].get("records"):
        raise Fault(CUT_OFF)
    return Reading(records, messages[-1]["children"], date, when)


def as_a_file(heard: str, date: str, when: int) -> str:
    return TITLE + "\n" + lines.write({"date": date, "when": when}) + "\n" + heard


def from_a_file(data: bytes) -> Reading:
    first, rest = opened(data, TITLE, _NOT_RESULTS)
    try:
        return over_the_cable(rest, first["date"], first["when"])
    except (Fault, KeyError) as fault:
        raise Fault(TOO_NEW if fault.args[0] == TOO_NEW else DAMAGED) from None


def opened(data: bytes, title: str, otherwise: str) -> "tuple[Entry, str]":
    """The first message of a file that has that title, and the lines after it."""
    if len(data) > LARGEST or title.encode() not in data[:40]:
        raise Fault(otherwise)
    try:
        _, first, rest = (data.decode().strip() + "\n").split("\n", 2)
    except ValueError:
        raise Fault(DAMAGED) from None
    if not (message := lines.read(first)):
        raise Fault(DAMAGED)
    return message, rest
