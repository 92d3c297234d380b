"""The path. It starts the lesson of the child's set or check-up, or the door that sets them one."""

from rainbow.app import App
from rainbow.classroom.child import ASKED, Child
from rainbow.classroom.sitting import is_under_way
from rainbow.scene import Scene


def start(app: App) -> Scene:
    if is_under_way(app):
        child = Child(app.saves, app.child or 0)
        asked, kept = child.step(ASKED), child.kept_in(app.activity)
        if lesson := asked[0] if asked else kept and kept.lesson:
            return app.module("rainbow.activities." + lesson).start(app)
    return app.module("rainbow.classroom.station").door(app, None)
