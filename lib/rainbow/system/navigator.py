"""Opens an activity, Home or the teacher's pages, if need be by reloading code.py first.

CircuitPython never frees a name, so each place leaves some behind. A reload clears them, and a
short note brings the device back to where it was.
"""

from rainbow.app import ACTIVITY, DOOR, HOME, HOW_MANY, App, Opening
from rainbow.drivers.reload import Reload
from rainbow.saves import GAMES
from rainbow.scene import Scene
from rainbow.system.gestures import Gestures
from rainbow.words import translate

# An activity would take over half a second to open, so these come in while a child looks at a menu.
_FOR_GAMES = ("rules.seats", "rainbow.games", "rainbow.games.table")
_FOR_LESSONS = (
    "rules.lessons", "rainbow.answers", "rainbow.question", "rainbow.classroom",
    "rainbow.classroom.record", "rainbow.classroom.bests", "rainbow.classroom.child",
    "rainbow.classroom.sitting", "rainbow.classroom.course", "rainbow.classroom.retrace",
    "rainbow.lesson", "rainbow.classroom.holder", "rainbow.classroom.levels",
    "rainbow.activities.path", "rainbow.classroom.bands",
)  # fmt: skip
_FOR_SUMS = ("rainbow.digits", "rainbow.lesson_pictures", "rainbow.classroom.sum_lesson")


def _shared_by(place: int, activity: str) -> "tuple[str, ...]":
    """What that place has a use for, of all that may have been loaded ahead."""
    if place == HOME or place == ACTIVITY and activity in GAMES:
        return _FOR_GAMES
    return _FOR_LESSONS + _FOR_SUMS if place in (ACTIVITY, DOOR) else ()


class Navigator:
    def __init__(self, app: App, gestures: Gestures, reload: Reload) -> None:
        self._app, self._gestures, self._reload = app, gestures, reload
        app.loader.for_games, app.loader.for_lessons = _FOR_GAMES, _FOR_LESSONS
        app.loader.for_sums = _FOR_SUMS
        self._fresh = True  # until a place has been opened, a reload would free nothing
        self._failures = 0  # of memory, since the place was last in use
        self._forgiving = True

    def arrive(self, opening: Opening) -> None:
        app, fresh = self._app, self._fresh
        self._fresh, self._forgiving = False, True
        app.loader.keep_only(_shared_by(opening.place, opening.activity))
        if opening.place != HOME:
            app.sound.load_voice()  # it stays, so it goes below what does not
        if opening.place == ACTIVITY:
            scenes = [self._start(opening.activity)] + app.scenes[1:]  # it may have put up a notice
        elif opening.place == HOME:
            scenes = app.module("rainbow.system.home").menus(app, opening.activity)
        elif opening.place == DOOR:
            scenes = [app.module("rainbow.classroom.station").door(app, None)]
        else:
            overview = app.module("rainbow.classroom.overview")
            scenes = overview.menus(app, self._gestures, opening.place == HOW_MANY)
        app.loader.place_opened(lesson=scenes[0].asks_who)
        if not fresh and not app.loader.has_room(scenes[0].reserve):
            self._reload_for(opening.activity, opening.place)  # better now than during play
        app.show(scenes)

    def retry(self) -> bool:
        """Memory has run out. Every move is saved, so the place is opened again, but only once."""
        app = self._app
        self._failures += 1
        if self._failures == 1:
            self._reload_for(app.activity, app.place)
            app.leave_for(app.place, app.activity)
            return True
        if self._failures > 2:  # there was no room even to say so
            self._failures = 1
            self._reload_for("", HOME)
        return False

    def note_hands(self) -> None:
        """The place has come back and is being used, so it may be retried again."""
        self._failures = 0 if self._forgiving else self._failures

    def come_back(self) -> bool:
        """After a reload, to the same place with the same child. False after a power cut."""
        app, note = self._app, self._reload.note
        if note:
            self._failures, app.passed_round = note[1], bool(note[2])
            if note[3]:
                app.child = note[3] - 1
                app.module("rainbow.classroom.holder").follow(app, app.child)
            app.leave_for(note[0], note[4:].decode())
        return bool(note)

    def _reload_for(self, activity: str, place: int) -> None:
        """Returns only on a board that cannot."""
        app = self._app
        child = 0 if app.child is None else app.child + 1
        note = bytes((place, self._failures, app.passed_round, child))
        try:
            app.saves.write()
        finally:
            self._reload.now(note + activity.encode())

    def _start(self, activity: str) -> Scene:
        app = self._app
        try:
            module = app.module("rainbow.activities." + activity)
        except (ImportError, SyntaxError, NameError) as error:
            app.module("rainbow.system.apology").give_advice(error, activity)
            raise
        if self._failures:  # a maker needs to hear of it, if theirs keeps running out
            self._forgiving = not app.module("rainbow.system.finder").makers_file(activity)
        scene = module.start(app)
        if not isinstance(scene, Scene):
            raise TypeError(translate("start(app) must return a scene"))
        if not scene.asks_who and activity != "settings":
            app.passed_round = True
        return scene
