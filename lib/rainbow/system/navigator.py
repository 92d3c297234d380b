"""Opens an activity, Home or the teacher's pages, if need be by reloading code.py first.

CircuitPython never frees a name, so each place leaves some behind. A reload clears them, and a
short note brings the device back to where it was.
"""

from rainbow.app import ACTIVITY, HOME, HOW_MANY, App, Opening
from rainbow.drivers.reload import Reload
from rainbow.scene import Scene
from rainbow.system.gestures import Gestures
from rainbow.words import translate


class Navigator:
    def __init__(self, app: App, gestures: Gestures, reload: Reload) -> None:
        self._app, self._gestures, self._reload = app, gestures, reload
        self._place = HOME
        self._fresh = True  # until a place has been opened, a reload would free nothing
        self.retrying = False  # since memory ran out. If it does so again, the device says so
        self._forgiving = True

    def arrive(self, opening: Opening) -> None:
        app, fresh = self._app, self._fresh
        self._place, self._fresh, self._forgiving = opening.place, False, True
        if opening.place == ACTIVITY:
            scenes = [self._start(opening.activity)] + app.scenes[1:]  # it may have put up a notice
        elif opening.place == HOME:
            scenes = app.module("rainbow.system.home").menus(app, opening.activity)
        else:
            overview = app.module("rainbow.classroom.overview")
            scenes = overview.menus(app, self._gestures, opening.place == HOW_MANY)
        app.loader.place_opened(lesson=scenes[0].asks_who)
        if not fresh and not app.loader.has_reserve():
            self.reload_for(opening.activity, opening.place)  # better now than during play
        app.show(scenes)

    def retry(self) -> None:
        """Memory has run out. Every move is saved, so the place can be opened again."""
        self.retrying = True
        self.reload_for(self._app.activity, self._place)
        self._app.leave_for(self._place, self._app.activity)

    def note_hands(self) -> None:
        """The place has come back and is being used, so it may be retried again."""
        self.retrying = self.retrying and not self._forgiving

    def come_back(self) -> bool:
        """After a reload, to the same place with the same child. False after a power cut."""
        app, note = self._app, self._reload.note
        if note:
            self.retrying, app.passed_round = bool(note[1]), bool(note[2])
            if note[3]:
                app.child = note[3] - 1
                app.module("rainbow.classroom.holder").follow(app, app.child)
            app.leave_for(note[0], note[4:].decode())
        return bool(note)

    def reload_for(self, activity: str, place: int) -> None:
        """Returns only on a board that cannot."""
        app = self._app
        child = 0 if app.child is None else app.child + 1
        note = bytes((place, self.retrying, app.passed_round, child))
        self._reload.now(note + activity.encode())

    def _start(self, activity: str) -> Scene:
        app = self._app
        if "." in activity:
            raise ImportError(translate("its name must end in .py, with no other dot"))
        try:
            module = app.module("rainbow.activities." + activity)
        except (SyntaxError, NameError) as error:  # CircuitPython raises either for that mark
            advice = translate("Mend it, or save it as UTF-8 without a byte-order mark")
            raise type(error)(f"{error}. {advice}") from error
        if self.retrying:  # a maker needs to hear of it, if theirs keeps running out
            self._forgiving = not app.module("rainbow.system.finder").makers_file(activity)
        scene = module.start(app)
        if not isinstance(scene, Scene):
            raise TypeError(translate("start(app) must return a scene"))
        if not scene.asks_who and activity != "settings":
            app.passed_round = True
        return scene
