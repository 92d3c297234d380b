"""Between sets: who is next, and then that child's next step.

Both scenes belong to a lesson's course, or with None to the path or the check-up.
"""

from rainbow import sound
from rainbow.app import App
from rainbow.classroom.bands import draw_rainbow
from rainbow.classroom.child import ASKED, Child, Kept, new_set
from rainbow.classroom.holder import give_to
from rainbow.classroom.record import CHECK_UP, PATH, animal
from rainbow.classroom.sitting import Sitting
from rainbow.controls import BANK, DICE, MENU, ROLL
from rainbow.drivers import clock
from rainbow.font import MEDIUM, SMALL
from rainbow.lights import FAINT, GO, WHITE, Lights
from rainbow.menu import Entry, Menu, icon_of
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.storage import LABEL
from rainbow.words import translate, translate_in

_THE_PATHS_RULE = "rainbow.classroom.on_path", "rules.path"
_STUTTER_MS = 600  # a dice key this soon after the pick is the same finger again
_OWN_KEY_MS = 1500  # and so is the animal's own key, until it has been left alone for this long


def door(app: App, course: "Sitting | None") -> Scene:
    """An only child is never asked who they are."""
    asking = app.settings.children > 1 and (app.child is None or app.passed_round)
    return Who(app, course) if asking else Greeting(app, course)


class Who(Menu):
    """Each animal is on the key of its own colour."""

    asks_who = True

    def __init__(self, app: App, course: "Sitting | None") -> None:
        super().__init__(app)
        self.course = course
        give_to(app, None)
        if course:
            course.load()
            self.levels, self.level = course.levels, course.level
        self.highlight = -1  # so that a hand still tapping Roll picks nobody

    def shown(self) -> None:
        self.app.do_not_resume()
        self.note_waking()

    def note_waking(self) -> None:
        self.app.sound.say("Who is next?")

    def entries(self) -> "list[Entry]":
        return [(animal(each), "", self._pick) for each in range(self.app.settings.children)]

    def _pick(self) -> None:
        give_to(self.app, self.highlight)
        self.app.restart(Greeting(self.app, self.course))

    def press(self, key: int) -> None:
        if key != ROLL or self.highlight >= 0:
            super().press(key)

    def back(self) -> None:
        if not self.app.locked:
            self.app.go_home()

    def light(self, lights: Lights) -> None:
        super().light(lights)
        if self.highlight < 0:
            lights[ROLL] = 0

    def draw(self, screen: Screen) -> None:
        if self.leaving:
            super().draw(screen)
            return
        for key, (picture, _, _) in enumerate(self.entries()):
            x, y = key % 3 * 43, key // 3 * 32
            screen.box(x, y, 42, 31, key == self.highlight)
            screen.picture(str(picture), x + 21, y + 15, key == self.highlight)
        if label := self.app.saves.get(LABEL):  # its number in the class book
            screen.fill(34, 23, 17, 17, False)
            screen.box(34, 23, 17, 17)
            font = MEDIUM if label[4] < 10 else SMALL
            screen.text(str(label[4]), 43, 32 - font.height // 2, CENTRE, font)


class Greeting(Scene):
    """The child's animal and rainbow. Roll starts their set, and Menu or Bank undoes the pick."""

    asks_who = True

    def __init__(self, app: App, course: "Sitting | None") -> None:
        super().__init__(app)
        self.course, self._since = course, clock.now()
        self.child = child = Child(app.saves, app.child or 0)
        self.mastered, self._problem = child.mastered, ""
        if course:
            course.load()
            self.levels, self.level = course.levels, course.level
        self._step = None if course else self._find_step(app.activity)
        lesson = self._step and self._step[0]
        self.icon = course.lesson.icon_of(self.level) if course else icon_of(str(lesson))
        self.elsewhere = ""  # the activity that has their set under way, if it is another
        for latest in (
            child.kept[:1]
            if app.child is not None and not (app.locked or self.icon == CHECK_UP)
            else ()
        ):
            if latest.half_done and latest.activity != app.activity:
                self.elsewhere = app.module("rainbow.system.finder").find(latest.activity)
                self.icon = icon_of(self.elsewhere) if self.elsewhere else self.icon

    def shown(self) -> None:
        self.app.do_not_resume()
        self.app.sound.say("Press Roll.")
        problem, self._problem = self._problem, ""
        if problem and not self.app.locked:
            self.app.tell("oops", problem)

    def work(self) -> bool:
        """Clears the path's rule away, to load what lessons share in its place."""
        loader = self.app.loader
        if self.course:
            return loader.load_ahead(loader.for_lessons)
        return loader.load_ahead(loader.for_lessons + loader.for_sums, _THE_PATHS_RULE)

    def entries(self) -> "dict[int, Entry]":
        app = self.app
        entries: dict[int, Entry] = {DICE[3]: (self.icon, translate_in("menu", "Go"), self._go)}
        if app.child is not None:
            entries[DICE[4]] = ("back", translate_in("menu", "Not me"), self.back)
        if not app.locked:
            entries[DICE[5]] = ("home", translate_in("menu", "Home"), app.go_home)
            if app.activity != PATH or self.elsewhere:
                entries[DICE[2]] = (PATH, translate_in("menu", "Path"), self._take_path)
        return entries

    def _go(self) -> None:
        if self.elsewhere:
            self.app.open(self.elsewhere)
        elif self.course:
            self.course.play(self.level)
            self.app.restart(self.course.scene())
        elif self._step:
            self._set_out(self.app.activity, *self._step)

    def _take_path(self) -> None:
        self._set_out(PATH, *self._find_step(PATH))

    def _find_step(self, activity: str) -> "tuple[str, int]":
        """What the path or the check-up has for them next."""
        on_path = self.app.module("rainbow.classroom.on_path")
        self._problem = on_path.add_makers_steps()
        if activity == CHECK_UP or on_path.is_due_a_check_up(self.child):
            return CHECK_UP, 0
        return on_path.next_step(self.child)

    def _set_out(self, activity: str, lesson: str, level: int) -> None:
        app, child, kept = self.app, self.child, self.child.kept_in(PATH)
        if lesson != CHECK_UP:
            if not kept or kept.progress.finished:
                kept = Kept(lesson, level, True, new_set(app.random_bytes))
            child.keep(kept)
        elif not child.step(ASKED):
            child.give_check_up(by_teacher=app.locked)
        if problem := child.save():
            app.tell("oops", translate(problem))
            return
        if app.child is None:
            app.resume_here()
        app.open(activity)

    def press(self, key: int) -> None:
        entry = self.entries().get(DICE[3] if key == ROLL else DICE[4] if key == BANK else key)
        if key == self.app.child and clock.since(self._since) < _OWN_KEY_MS:
            self._since = clock.now()
            self.app.sound.say("Press Roll.")
        elif entry and (key not in DICE or clock.since(self._since) >= _STUTTER_MS):
            self.app.sound.play(sound.CLICK)
            entry[2]()

    def back(self) -> None:
        if self.app.child is None:
            self.app.back()
        else:
            self.app.restart(Who(self.app, self.course))

    def hand_over(self) -> None:
        self.child.give_up(PATH)
        if self.child.step(ASKED):
            self.child.give_check_up()
        self.child.save()

    def light(self, lights: Lights) -> None:
        for key in self.entries():
            lights[key] = GO if key == DICE[3] else WHITE
        lights[ROLL] = GO
        if self.app.child is not None:
            lights[MENU] = lights[BANK] = FAINT

    def draw(self, screen: Screen) -> None:
        draw_rainbow(screen, self.mastered, 59)
        if self.app.child is not None:
            screen.picture(animal(self.app.child), 13, 15)
        for key, entry in self.entries().items():
            screen.entry(key, entry)
        screen.picture("roll_small", 4, 59)
