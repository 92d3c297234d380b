"""Keeps the level that was chosen on the teacher's screen."""

from rainbow.app import App
from rainbow.classroom.record import ANIMALS


def keep(app: App, level: int, pressed: bool, per_child: bool) -> None:
    if pressed:  # for the child who has picked their animal, or else for all
        children, of_class = app.module("rainbow.classroom.child"), app.settings.level
        for number in range(len(ANIMALS)):  # more may join later
            child = children.Child(app.saves, number)
            if app.child in (None, number):
                child.set_level(app.activity, level)
            elif of_class and (app.locked or not child.level(app.activity)):
                child.set_level(app.activity, of_class)
            child.save()
        app.change("level", 0)
    elif not per_child:
        app.change("level", level)
        if level != app.first_scene.level:
            app.first_scene.set_level(level)
