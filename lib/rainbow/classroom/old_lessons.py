"""Lessons that have been taken off the drive make way for a new one."""

from rainbow.classroom.child import Child
from rainbow.classroom.record import ANIMALS
from rainbow.saves import Saves
from rainbow.system.finder import installed


def make_way(saves: Saves) -> None:
    """Their names go last, so that no record ever mentions a number that is free."""
    on_drive = installed()
    gone = [name for name in Child(saves, 0).lessons if name and name not in on_drive]
    for number in range(len(ANIMALS)):
        child = Child(saves, number)
        if saves.get(child.name):
            for name in gone:
                child.forget(name)
            if child.save():
                return
    child.lessons = ["" if name in gone else name for name in child.lessons]
    child.save_lessons()
