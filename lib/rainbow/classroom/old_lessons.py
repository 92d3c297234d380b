"""A record knows each lesson by a number. These change as lessons go, or as a child moves."""

import struct

from rainbow.classroom.bests import BESTS
from rainbow.classroom.child import ANSWERS, KEPT, MISS, SETS, STEP, Child
from rainbow.classroom.record import ANIMALS
from rainbow.saves import Saves
from rainbow.system.finder import installed


def renumber(child: Child, names: "list[str]") -> None:
    """From those names' places to this device's. With no name, a lesson loses its bests."""
    data, bests, at = child.data[:BESTS], child.data[BESTS:], 0
    places = list(range(STEP, ANSWERS, 2)) + list(range(KEPT, SETS, 10))
    places += list(range(SETS + 2, BESTS, 3))
    while at + 3 <= len(bests):
        end = at + 3 + bests[at + 1]
        if any(names[bests[at] :][:1]):
            places.append(len(data))
            data += bests[at:end]
        at = end
    in_misses = range(2, len(child._misses), struct.calcsize(MISS))
    for record, numbers in ((data, places), (child._misses, in_misses)):
        for at in numbers:
            name = names[record[at]] if record[at] < len(names) else ""
            record[at] = child.number_of(name)
    child.data = data


def make_way(saves: Saves) -> None:
    """For a new lesson. The names go last, so that no record ever has a number that is free."""
    on_drive = installed()
    names = [name * (name in on_drive) for name in Child(saves, 0).lessons]
    for number in range(len(ANIMALS)):
        child = Child(saves, number)
        if saves.get(child.name):
            renumber(child, names)
            if child.save():
                return
    child.lessons = names
    for name, data in child.lessons_to_save():
        saves.put(name, data)
