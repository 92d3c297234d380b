"""The check-up by itself. It starts the lesson of the next question, or else the door."""

from rainbow.app import App
from rainbow.classroom.child import ASKED, Child
from rainbow.classroom.sitting import is_under_way
from rainbow.scene import Scene


def start(app: App) -> Scene:
    if asked := is_under_way(app) and Child(app.saves, app.child or 0).step(ASKED):
        return app.module("rainbow.activities." + asked[0]).start(app)
    return app.module("rainbow.classroom.station").door(app, None)
