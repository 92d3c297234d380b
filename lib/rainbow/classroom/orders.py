"""What the class book can change on a device. Each order is one save, so a cut spoils none."""

from binascii import a2b_base64, crc32

from rainbow.app import App
from rainbow.classroom.child import MARK, STEP, Child
from rainbow.classroom.holder import give_to
from rainbow.classroom.old_lessons import renumber
from rainbow.classroom.on_path import place_at
from rainbow.classroom.record import PATH
from rainbow.saves import Saves
from rainbow.storage import LABEL
from rainbow.system.finder import find
from rules.path import STEPS
from rules.type_names import Any


def obey(app: App, order: "dict[str, Any]") -> str:
    """Returns "", or else why not: the record has "changed", the saves are "full", or "unknown"."""
    try:
        if order["do"] == "child":
            return _replace(app.saves, order)
        if order["do"] == "guide":
            return _guide(app.saves, order)
        if order["do"] == "set":
            for name, value in order["settings"].items():
                app.settings.change(name, value)
        elif order["do"] == "label":
            app.saves.put(LABEL, a2b_base64(order["label"]))
        elif order["do"] != "close":  # the activity, which any order does
            return "unknown"
    except (ValueError, KeyError, TypeError, IndexError):
        return "unknown"
    return "full" * app.saves.behind


def start_afresh(app: App) -> None:
    """As at power-on."""
    give_to(app, None)
    locked = app.settings.lock and find(app.settings.lock)
    if locked or app.settings.children > 1:
        app.open(locked or PATH)


def _replace(saves: Saves, order: "dict[str, Any]") -> str:
    """Only a record that the book has read, exactly as it now is, may be replaced."""
    child, record = Child(saves, order["animal"]), a2b_base64(order["record"])
    if record and record[MARK:STEP] == child.mark:
        return ""
    if child.unreadable or crc32(saves.get(child.name) or b"") != order["was"]:
        return "changed"
    if record:
        child.data, child._misses = bytearray(record), bytearray()
        renumber(child, order["lessons"].split("/"))
        if child.save():
            return "full"
        saves.erase(child.name + ".misses")
    else:
        child.erase()
    if not child.number:  # an earlier release may have left sets waiting in the lessons' records
        for lesson, _ in STEPS:
            saves.erase(lesson)
    return ""


def _guide(saves: Saves, order: "dict[str, Any]") -> str:
    """It is done to the record as it now is, so any work since the last reading stays."""
    child = Child(saves, order["animal"])
    if child.mark != a2b_base64(order["mark"]):
        return "changed"
    if order["step"]:
        place_at(child, STEPS.index(tuple(order["step"])))
    if order["check_up"]:
        child.give_check_up()
    return "full" * bool(child.save())
