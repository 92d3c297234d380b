"""The path. It starts the lesson of the child's set under way, or the door that sets them one."""

from rainbow.app import App
from rainbow.classroom.child import Child
from rainbow.scene import Scene


def start(app: App) -> Scene:
    alone = app.settings.children == 1
    inside = app.in_progress if alone else app.child is not None and not app.passed_round
    if inside and (kept := Child(app.saves, app.child or 0).kept_in(app.activity)):
        return app.module("rainbow.activities." + kept.lesson).start(app)
    return app.module("rainbow.classroom.station").door(app, None)
