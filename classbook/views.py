"""What the teacher is shown. A step is counted from 1, and 0 is none."""

from classbook import Entry
from classbook.book import Book
from classbook.sending import is_waiting
from rainbow.classroom.record import ANIMALS
from rainbow.classroom.signs import spelt_out
from rainbow.words import translatable
from rules.path import STEPS
from rules.type_names import Any

# The parts of the path, each by its first step.
_STAGES = (
    (("count", 1), translatable("To six")),
    (("count", 3), translatable("To ten")),
    (("which_is_more", 3), translatable("Numerals")),
    (("count", 4), translatable("To twenty")),
    (("build_number", 2), translatable("Tens and ones")),
    (("build_number", 3), translatable("Hundreds")),
    (("multiply", 5), translatable("Tables")),
)
_MISSES_SHOWN, _SETS_SHOWN = 4, 20
_NUMBERS = {step: number for number, step in enumerate(STEPS, 1)}


def name_of(pupil: Entry) -> str:
    """In English, if they have none yet."""
    animal = ANIMALS[pupil["animal"]]
    unnamed = f"Device {pupil['device']} {animal}" if pupil["device"] else f"An earlier {animal}"
    return str(pupil["name"] or unnamed)


def of_the_class(book: Book) -> Entry:
    pupils = [_summary(book, pupil) for pupil in book.pupils]
    topics = sorted({tuple(each["topic"]) for each in pupils if each["stuck"]})
    groups = [
        [each for each in pupils if each["stuck"] and tuple(each["topic"]) == at] for at in topics
    ]
    devices = [
        {"read": device["read"], "known": bool(device["hardware"]), "waiting": is_waiting(book, at)}
        for at, device in enumerate(book.devices, 1)
    ]
    return {
        "pupils": pupils,
        "devices": devices,
        "groups": [[each["id"] for each in group] for group in sorted(groups, key=_urgency)],
        "steps": STEPS,
        "stages": [[_NUMBERS[step], name] for step, name in _STAGES],
    }


def of_one(pupil: Entry) -> Entry:
    """Their growth, and their latest sets and misses."""
    return {
        "growth": [[row[0], _number(row)] for row in pupil["steps"]],
        "checkUps": [[row[0], _number(row)] for row in pupil["check_ups"]],
        "sets": pupil["sets"][-_SETS_SHOWN:][::-1],
        "misses": [_in_words(row) for row in pupil["misses"][-_SETS_SHOWN:][::-1]],
        "right": sum([row[3] for row in pupil["sets"]]),
        "asked": sum([row[4] for row in pupil["sets"]]),
    }


def _urgency(group: "list[Entry]") -> "tuple[int, int]":
    return -len(group), _NUMBERS.get(tuple(group[0]["topic"]), len(STEPS))


def _number(row: "list[Any]") -> int:
    return _NUMBERS.get((row[-2], row[-1]), 0)


def _in_words(miss: "list[Any]") -> "list[Any]":
    return miss[:3] + [spelt_out(each) for each in miss[3:]]


def _summary(book: Book, pupil: Entry) -> Entry:
    record, sets = pupil["records"].get(pupil["current"], {}), pupil["sets"]
    topic, stuck = record.get("topic"), bool(record.get("stuck"))
    read = book.device(pupil["device"])["read"] if pupil["device"] else ""
    first = (pupil["check_ups"] or pupil["steps"])[:1]
    gaps = [gap for each in pupil["records"].values() for gap in each["gaps"]]
    misses = [row for row in pupil["misses"][-24:] if stuck and row[1:3] == topic]
    scores = [row[3] for row in sets[-20:] if stuck and row[1:3] == topic and row[4] == 10]
    orders = pupil["orders"] or {}
    return {
        "id": pupil["id"],
        "name": pupil["name"],
        "device": pupil["device"],
        "animal": pupil["animal"],
        "step": _number(pupil["steps"][-1]) if pupil["steps"] else 0,
        "first": _number(first[0]) if first else 0,
        "topic": topic,
        "stuck": stuck,
        "scores": scores[-4:],
        "misses": [_in_words(row) for row in misses[-_MISSES_SHOWN:][::-1]],
        "sets": len(sets),
        "idle": bool(read) and (not sets or sets[-1][0] < read),
        "dropped": sum([last - start for start, last in gaps]),
        "orderedStep": _number(orders["step"]) if orders.get("step") else 0,
        "orderedCheckUp": bool(orders.get("check_up")),
    }
