"""The teacher's page of all the children. It takes the activity's place, being as large."""

from rainbow.app import App
from rainbow.classroom.child import Child
from rainbow.classroom.holder import ask_who, give_to
from rainbow.classroom.record import animal
from rainbow.classroom.teacher import Teacher
from rainbow.classroom.teacher_pages import Choices
from rainbow.controls import DICE
from rainbow.font import SMALL
from rainbow.menu import Entry
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate_in
from rules.lessons import SET
from rules.path import STRUGGLE
from rules.type_names import Any


def menus(app: App, gestures: Any, how_many: bool) -> "list[Scene]":
    desk = Desk(app, gestures)
    return [desk, HowMany(desk) if how_many else Children(desk)]


class Desk(Teacher):
    """What these pages lie on. When the last one closes, the activity opens again."""

    draws = False

    def work(self) -> bool:
        if self.app.scene is not self:
            return super().work()
        self.back()
        return True

    def press(self, key: int) -> None:
        pass

    def back(self) -> None:
        app = self.app
        give_to(app, None)
        if app.activity:
            app.open(app.activity)
        elif app.settings.children > 1:
            ask_who(app)
        else:
            app.go_home()


class Children(Choices):
    """Each child's total, and the score of the last set that they finished."""

    def shown(self) -> None:
        saves, count = self.app.saves, self.app.settings.children
        self.children = [Child(saves, number) for number in range(count)]

    def entries(self) -> "list[Entry]":
        entries = [self._entry(child) for child in self.children]
        if len(entries) == 1:
            caption = translate_in("menu", "How many")
            entries.append(("1", caption, lambda: self.app.push(HowMany(self.teacher))))
        return entries

    def _entry(self, child: Child) -> Entry:
        def show() -> None:
            self.app.module("rainbow.classroom.changes").show_work(self.teacher, child)

        right, asked = child.total[:2]
        total = "?" if child.unreadable else f"{right}/{asked}"
        fitting = total if SMALL.fits(total, 42) else f"{100 * right // asked}%"
        return animal(child.number), fitting, show

    def draw(self, screen: Screen) -> None:
        if self.leaving or len(self.children) == 1:
            super().draw(screen)
            return
        for key, (picture, total, _) in enumerate(self.entries()):
            x, y = key % 3 * 43, key // 3 * 32
            screen.picture(str(picture), x + 13, y + 11)
            screen.text(total, x + 19, y + 22, CENTRE)
            if key == self.highlight:
                screen.picture("right", x + 2, y + 27)
            if scores := [each[2] for each in self.children[key].sets if each[3] == SET]:
                screen.text(str(scores[0]), x + 34, y + 2, CENTRE)
                if scores[0] <= STRUGGLE:
                    screen.text("!!", x + 34, y + 11, CENTRE)


class HowMany(Choices):
    """The records of children who are left out are kept."""

    def __init__(self, teacher: Scene) -> None:
        super().__init__(teacher)
        self.highlight = self.app.settings.children - 1

    def entries(self) -> "list[Entry]":
        return [(animal(key), str(key + 1), self._choose) for key in DICE]

    def _choose(self) -> None:
        app = self.app
        if app.settings.children != self.highlight + 1:
            app.change("children", self.highlight + 1)
            if not app.locked:  # it was one child's level, not everyone's
                app.change("level", app.settings.in_file("level"))
        app.back()
