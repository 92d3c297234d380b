"""The teacher's screen: the total, the lock, the level, the hand-over, and the way to reports."""

from rainbow import sound
from rainbow.app import CHILDREN, HOW_MANY, App, Opening
from rainbow.classroom.holder import ask_who, follow, give_to
from rainbow.classroom.record import animal, scorer
from rainbow.controls import BANK, DICE, ROLL
from rainbow.drivers import clock
from rainbow.font import MEDIUM, SMALL
from rainbow.lights import GO, WHITE, Lights
from rainbow.menu import Entry
from rainbow.scene import Scene
from rainbow.screen import CENTRE, LINE, Screen
from rainbow.words import translate, translate_in
from rules.type_names import Any

_CLOSE_AFTER_MS = 45_000  # before the screen blanks, which would hide that it is open
_SHORT_OF_ROOM = 300  # bytes of the saves: about one more record
_BANK_ORDER = (3, 4, 5, 2, 1)


def call(app: App, gestures: Any) -> None:
    if not any([isinstance(scene, Teacher) for scene in app.scenes]):
        follow(app, None)  # the teacher may not read the child's language
        teacher = Teacher(app, gestures)
        app.push(teacher)
        app.sound.play(sound.UP)
        if app.saves.room() < _SHORT_OF_ROOM:
            app.module("rainbow.classroom.teacher_pages").offer_to_erase(teacher)


class Teacher(Scene):
    """Whatever changes anything at one press is on the lower dice keys, away from the chord.

    Bank and Roll reach every action too, in case the key that is needed is stuck.
    """

    def __init__(self, app: App, gestures: Any) -> None:
        super().__init__(app)
        self._gestures = gestures
        self._used_at = clock.now()
        self.highlight = -1
        self.chosen_level = app.first_scene.level
        self._level_pressed = False

    @property
    def _per_child(self) -> bool:
        return self.app.settings.children > 1 and self.app.first_scene.asks_who

    def may_interrupt(self) -> bool:
        return False

    def note_touch(self) -> None:
        self._used_at = clock.now()

    def work(self) -> bool:
        """Closes the screen if it is left open, or was opened by a stuck key."""
        if clock.since(self._used_at) < _CLOSE_AFTER_MS and not self._gestures.was_false_call():
            return False
        while self.app.scene is not self:
            self.app.back()
        self.back()
        return True

    def entries(self) -> "dict[int, Entry]":
        app = self.app
        entries: dict[int, Entry] = {
            DICE[2]: ("children/everyone", "Children", lambda: self._report(CHILDREN)),
            DICE[5]: ("next_child", "Next", self._next_child),
        }
        if app.settings.children > 1:
            caption = translate_in("menu", "How many")
            entries[DICE[1]] = str(app.settings.children), caption, lambda: self._report(HOW_MANY)
        if app.locked:
            entries[DICE[3]] = ("unlock", translate_in("menu", "Unlock"), self._unlock)
        elif app.activity not in ("", "settings"):
            entries[DICE[3]] = ("lock", translate_in("menu", "Lock"), self._lock)
        if app.first_scene.levels:
            caption = translate_in("menu", "Level")
            entries[DICE[4]] = str(self.chosen_level), caption, self._next_level
        return entries

    def press(self, key: int) -> None:
        entries = self.entries()
        entry = entries.get(self.highlight if key == ROLL else key)
        order = [each for each in _BANK_ORDER if each in entries] + [-1]
        following = order[(order.index(self.highlight) + 1) % len(order)]
        self.highlight = following if key == BANK else -1
        if entry:
            entry[2]()
            self.app.sound.play(sound.CLICK)
        elif key == ROLL:
            self.back()

    def back(self) -> None:
        app = self.app
        if self.chosen_level != app.first_scene.level or self._level_pressed:
            self._reopen()
        else:
            app.back()
            follow(app, app.child)

    def light(self, lights: Lights) -> None:
        for key in self.entries():
            lights[key] = WHITE
        lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        app = self.app
        right, asked, *earlier = scorer(app.saves, app.settings.children).total
        if app.settings.children == 1:
            # Translators: it is on the top edge, where an accent does not fit.
            screen.text(translate("Right first time"), 0, -1)
            result = translate("{right} of {asked}", right=right, asked=asked)
            screen.text(result, 0, 9, font=MEDIUM if MEDIUM.fits(result, 84) else SMALL)
            if earlier[1]:
                before = translate("Before: {right} of {asked}", right=earlier[0], asked=earlier[1])
                if not SMALL.fits(before, 84):
                    before = translate("{right} of {asked}", right=earlier[0], asked=earlier[1])
                screen.text(before, 0, 23)
        elif self._per_child and app.child is not None:
            screen.picture(animal(app.child), 21, 13)
        elif asked and not self._per_child:  # the sums of a game, which are nobody's own
            screen.text(str(right), 21, 4, CENTRE)
            screen.text(f"/{asked}", 21, 13, CENTRE)
        for key, entry in self.entries().items():
            screen.entry(key, entry, key == self.highlight)
        if not app.activity:
            lines = SMALL.wrap(translate("To lock, open an activity first"), 80)
            for row, line in enumerate(lines[:3]):
                screen.text(line, 42, 37 + row * LINE, CENTRE)

    def _report(self, place: int) -> None:
        if self.chosen_level != self.app.first_scene.level or self._level_pressed:
            self._keep_level()
        self.app.leave_for(place, self.app.activity)

    def _lock(self) -> None:
        app = self.app
        app.change("lock", app.activity)
        if app.child is not None and app.first_scene.levels and self._per_child:
            give_to(app, None)  # the level on show becomes everyone's
            self._level_pressed = True
        self._reopen()

    def _unlock(self) -> None:
        app = self.app
        app.change("lock", "")
        if isinstance(app.first_scene, Opening):  # it has not started, and perhaps cannot
            app.go_home()

    def _next_level(self) -> None:
        self.chosen_level = self.chosen_level % self.app.first_scene.levels + 1
        self._level_pressed = self._per_child  # the others may be at any level

    def _next_child(self) -> None:
        app = self.app
        if not self._per_child:  # each of several keeps their set for later
            app.first_scene.hand_over()
        scorer(app.saves, app.settings.children).hand_over()
        if app.activity:
            self._reopen()
        if app.settings.children > 1:
            ask_who(app)

    def _reopen(self) -> None:
        app = self.app
        self._keep_level()
        if self._per_child:
            give_to(app, None)  # their set may have ended, and the next must not start by itself
        follow(app, app.child)
        app.open(app.activity)

    def _keep_level(self) -> None:
        if self.app.first_scene.levels:
            choice = self.app.module("rainbow.classroom.level_choice")
            choice.keep(self.app, self.chosen_level, self._level_pressed, self._per_child)
