"""A pupil's sets, misses, steps or check-ups: rows that start with a date, in order of date.

Each is one text, with a line for a row and tabs between its cells. As lists, a large book would
be so many objects that MicroPython would take many seconds to open it.
"""

from classbook import Entry
from rules.type_names import Any

_NUMBERS = {"sets": (2, 3, 4), "misses": (2,), "steps": (2,), "check_ups": (2,)}  # which cells are
KINDS = tuple(_NUMBERS)


def count(pupil: Entry, kind: str) -> int:
    return int(pupil[kind].count("\n"))


def rows(pupil: Entry, kind: str) -> "list[list[Any]]":
    return _parsed(pupil[kind], kind)


def earliest(pupil: Entry, kind: str) -> "list[list[Any]]":
    """One, if there is any."""
    return _parsed(pupil[kind][: pupil[kind].find("\n") + 1], kind)


def latest(pupil: Entry, kind: str, most: int) -> "list[list[Any]]":
    """The oldest of them first."""
    return _parsed("\n".join(pupil[kind].rsplit("\n", most + 1)[-most - 1 :]), kind)


def add(pupil: Entry, kind: str, row: "list[Any]") -> None:
    """After the others of its day. A file may be handed in after a later one."""
    line = "\t".join([str(cell).replace("\t", " ").replace("\n", " ") for cell in row]) + "\n"
    if all(last[0] <= row[0] for last in latest(pupil, kind, 1)):
        pupil[kind] += line
    else:
        lines = [each + "\n" for each in pupil[kind].split("\n")[:-1]]
        lines.insert(len([each for each in lines if each.split("\t")[0] <= row[0]]), line)
        pupil[kind] = "".join(lines)


def drop_last_of(pupil: Entry, kind: str, date: str) -> None:
    if [last[0] for last in latest(pupil, kind, 1)] == [date]:
        pupil[kind] = pupil[kind][: pupil[kind].rfind(date)]


def _parsed(text: str, kind: str) -> "list[list[Any]]":
    found: list[list[Any]] = [list(line.split("\t")) for line in text.split("\n")[:-1]]
    for row in found:
        for at in _NUMBERS[kind]:
            row[at] = int(row[at])
    return found
