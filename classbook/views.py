"""What the teacher is shown. A step is counted from 1, and 0 is none."""

from classbook import Entry, history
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
        "growth": [[row[0], _number(row)] for row in history.rows(pupil, "steps")],
        "checkUps": [[row[0], _number(row)] for row in history.rows(pupil, "check_ups")],
        "sets": history.latest(pupil, "sets", _SETS_SHOWN)[::-1],
        "misses": [_in_words(row) for row in history.latest(pupil, "misses", _SETS_SHOWN)[::-1]],
        "right": pupil["right"],
        "asked": pupil["asked"],
    }


def _urgency(group: "list[Entry]") -> "tuple[int, int]":
    return -len(group), _NUMBERS.get(tuple(group[0]["topic"]), len(STEPS))


def _number(row: "list[Any]") -> int:
    return _NUMBERS.get((row[-2], row[-1]), 0)


def _in_words(miss: "list[Any]") -> "list[Any]":
    return miss[:3] + [spelt_out(each) for each in miss[3:]]


def _summary(book: Book, pupil: Entry) -> Entry:
    record = pupil["records"].get(pupil["current"], {})
    topic, stuck = record.get("topic"), bool(record.get("stuck"))
    read = book.device(pupil["device"])["read"] if pupil["device"] else ""
    sets, steps = (
        history.latest(pupil, "sets", 20 if stuck else 1),
        history.latest(pupil, "steps", 1),
    )
    first = history.earliest(pupil, "check_ups") or history.earliest(pupil, "steps")
    gaps = [gap for each in pupil["records"].values() for gap in each["gaps"]]
    misses = [row for row in history.latest(pupil, "misses", 24 * stuck) if row[1:3] == topic]
    scores = [row[3] for row in sets if stuck and row[1:3] == topic and row[4] == 10]
    orders = pupil["orders"] or {}
    return {
        "id": pupil["id"],
        "name": pupil["name"],
        "device": pupil["device"],
        "animal": pupil["animal"],
        "step": _number(steps[0]) if steps else 0,
        "first": _number(first[0]) if first else 0,
        "topic": topic,
        "stuck": stuck,
        "scores": scores[-4:],
        "misses": [_in_words(row) for row in misses[-_MISSES_SHOWN:][::-1]],
        "sets": history.count(pupil, "sets"),
        "idle": bool(read) and (not sets or sets[-1][0] < read),
        "dropped": sum([last - start for start, last in gaps]),
        "orderedStep": _number(orders["step"]) if orders.get("step") else 0,
        "orderedCheckUp": bool(orders.get("check_up")),
    }
