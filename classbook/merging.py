"""Takes a reading into the book. A record is known by its marks, so twice adds nothing."""

from binascii import hexlify

from classbook import Entry, Fault, history
from classbook.book import Book
from classbook.reading import Reading
from rainbow.classroom.child import FIRST_CHECK_UP, LATEST_CHECK_UP, STEP, Child
from rainbow.classroom.on_path import place_of, topic
from rainbow.storage.lines import in_letters
from rainbow.words import translatable
from rules.path import STEPS

OTHER_CLASS = translatable("This device belongs to another class, so it was not read.")


def number_of(book: Book, reading: Reading) -> int:
    """Which of the class's devices it is, or 0 if the teacher must say."""
    if reading.class_mark not in ("", book.contents["mark"]):
        raise Fault(OTHER_CLASS)
    hardware = [device["hardware"] for device in book.devices]
    if reading.hardware in hardware:
        return hardware.index(reading.hardware) + 1
    return reading.number if hardware[reading.number - 1 : reading.number] == [""] else 0


def has_strangers(book: Book, reading: Reading) -> bool:
    """Whether it has work that the book cannot put a name to."""
    return any(_has_worked(each) and not _owner(book, _mark(each)) for each in reading.seats)


def take(book: Book, reading: Reading, number: int, by_seat: bool = True) -> Entry:
    """As that device, in place of any other. Returns how many sets are new, and how many lost.

    Unless `by_seat`, a record that the book does not know is not its seat's pupil's.
    """
    device = book.device(number)
    if reading.class_mark not in ("", book.contents["mark"]):  # the teacher is taking it over
        book.forget([_mark(child) for child in reading.seats if any(child.mark)])
    if device["hardware"] != reading.hardware:
        _change_hardware(book, reading, number)
    seats, outcome = book.seated(number), {"device": number, "sets": 0, "dropped": 0}
    for animal, child in enumerate(reading.seats):
        mark, seated = _mark(child), seats[animal]
        if not any(child.mark) or mark in book.contents["forgotten"]:
            continue
        pupil = _owner(book, mark) or (seated if by_seat else None)
        if not pupil and _has_worked(child):
            pupil = book.add("")
            pupil["device"], pupil["animal"] = 0 if seated else number, animal
        if pupil:
            sets, dropped = _merge(pupil, reading, animal)
            outcome["sets"] += sets
            outcome["dropped"] += dropped
    if reading.when >= device.get("when", 0):
        _note_state(book, reading, number)
    return outcome


def _change_hardware(book: Book, reading: Reading, number: int) -> None:
    """The children of a lost device are to be put on this one."""
    for at, device in enumerate(book.devices, 1):
        if device["hardware"] and (at == number or device["hardware"] == reading.hardware):
            device.update({"hardware": "", "edition": 0, "when": 0, "held": [["", 0]] * 6})
            for pupil in filter(None, book.seated(at)):
                book.reseat(pupil, at, pupil["animal"])
    book.device(number)["hardware"] = reading.hardware


def _note_state(book: Book, reading: Reading, number: int) -> None:
    device = book.device(number)
    labelled = (reading.class_mark, reading.number) == (book.contents["mark"], number)
    device["edition"] = reading.edition if labelled else 0
    device.update({"read": reading.date, "when": reading.when, "children": reading.children})
    marks = [_mark(child) if any(child.mark) else "" for child in reading.seats]
    device["held"] = [[mark, checksum] for mark, checksum in zip(marks, reading.checksums)]
    edition = book.next_edition(reading.edition)
    for pupil, mark in zip(book.seated(number), marks):
        if not pupil:
            continue
        done = pupil["coming"].get(mark, 0)
        if done:
            pupil["moving"], pupil["coming"] = "", {}
        if is_at_home(book, pupil):
            done = max(done, device["edition"])
        else:
            pupil["since"] = edition  # whatever was sent for them has not arrived
        if pupil["orders"] and pupil["orders"]["edition"] <= done:
            pupil["orders"] = None


def is_at_home(book: Book, pupil: Entry) -> bool:
    """Whether their seat has their record, as far as the book knows."""
    device = book.device(pupil["device"])
    mark = device["held"][pupil["animal"]][0]
    return bool(mark) and not pupil["moving"] and device["hardware"] + mark in pupil["records"]


def _mark(child: Child) -> str:
    return hexlify(child.mark).decode()


def _has_worked(child: Child) -> bool:
    return bool(child.set_count or child.total[1] or child.step(STEP))


def _owner(book: Book, mark: str) -> "Entry | None":
    for pupil in book.pupils:
        if any(key.endswith(mark) for key in pupil["records"]):
            return pupil
    return None


def blank_record(child: "Child | None" = None) -> Entry:
    """What the book knows of one that it has not read: nothing, or what it sent."""
    latest = child and child.step(LATEST_CHECK_UP)
    count = child.set_count if child else 0
    return {"count": count, "gaps": [], "misses": 0, "when": 0, "check_up": list(latest or ())}


def _merge(pupil: Entry, reading: Reading, animal: int) -> "tuple[int, int]":
    child, records, date = reading.seats[animal], pupil["records"], reading.date
    key = reading.hardware + _mark(child)
    is_new = key not in records
    if is_new:
        records[key] = dict(records.get(_mark(child)) or blank_record())
    record = records[key]
    sets, dropped = _merge_sets(pupil, record, child, date)
    if reading.when < record["when"]:
        return sets, dropped
    unseen = max(0, reading.miss_counts[animal] - record["misses"])
    for miss in reversed(child.misses[:unseen]):
        history.add(pupil, "misses", [date] + list(miss))
    for which in (FIRST_CHECK_UP, LATEST_CHECK_UP)[bool(record["check_up"]) :]:
        if (result := list(child.step(which) or ())) and result != record["check_up"]:
            record["check_up"] = result
            history.add(pupil, "check_ups", [date] + result)
    working_on, stuck = topic(child)
    record.update({"count": child.set_count, "misses": reading.miss_counts[animal]})
    record.update({"when": reading.when, "topic": working_on and list(working_on), "stuck": stuck})
    record.update({"data": in_letters(child.data), "lessons": "/".join(child.lessons[1:] + [""])})
    if sets or is_new and (_has_worked(child) or not pupil["current"]):
        pupil["current"] = key
    if pupil["current"] == key and child.step(STEP) in STEPS:
        step = STEPS[min(place_of(child).step, len(STEPS) - 1)]
        history.drop_last_of(pupil, "steps", date)
        history.add(pupil, "steps", [date] + list(step))
    return sets, dropped


def _merge_sets(pupil: Entry, record: Entry, child: Child, date: str) -> "tuple[int, int]":
    """Each set has a number in its record. A gap is a run of those that no reading has had."""
    held, end = child.sets, child.set_count
    start, added = end - len(held), 0
    wanted = record["gaps"] + [[record["count"], end]]
    for number in range(start, end):
        if any(first <= number < last for first, last in wanted):
            lesson, level, right, asked = held[end - 1 - number]
            history.add(pupil, "sets", [date, lesson, level, right, asked])
            pupil["right"] += right
            pupil["asked"] += asked
            added += 1
    left = [[first, min(last, start)] for first, last in wanted]
    left += [[max(first, end), last] for first, last in wanted]
    record["gaps"] = [gap for gap in left if gap[0] < gap[1]]
    return added, max(0, start - record["count"])
