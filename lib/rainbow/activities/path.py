"""The path, which chooses each child's next lesson. It opens where the child has got to."""

from rainbow.app import App
from rainbow.classroom.child import ASKED, NEW_ANSWER, TALLY, Child
from rainbow.scene import Scene


def start(app: App) -> Scene:
    """The lesson of their set or their check-up's question, or else the door that sets them one."""
    alone = app.settings.children == 1
    if app.in_progress if alone else app.child is not None and not app.passed_round:
        child = Child(app.saves, app.child or 0)
        asked, kept = child.step(ASKED), child.kept_in(app.activity)
        if asked and child.data[TALLY] >= NEW_ANSWER:
            return app.module("rainbow.classroom.stones").Stones(app, child)
        if lesson := asked[0] if asked else kept and kept.lesson:
            return app.module("rainbow.activities." + lesson).start(app)
    return app.module("rainbow.classroom.station").door(app, None)
