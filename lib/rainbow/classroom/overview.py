"""The teacher's page of all the children. It takes the activity's place, being as large."""

from rainbow.app import App
from rainbow.classroom import changes, reports
from rainbow.classroom.child import ASKED, Child
from rainbow.classroom.holder import ask_who, give_to
from rainbow.classroom.on_path import add_makers_steps, topic
from rainbow.classroom.record import CHECK_UP, PATH, animal
from rainbow.classroom.teacher import Teacher
from rainbow.classroom.teacher_pages import Choices
from rainbow.controls import DICE
from rainbow.menu import Entry
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate_in
from rules.lessons import SET
from rules.type_names import Any


def menus(app: App, gestures: Any, how_many: bool) -> "list[Scene]":
    add_makers_steps()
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
        if app.settings.children > 1 and app.activity in ("", PATH):
            ask_who(app)
        elif app.activity:
            app.open(app.activity)
        else:
            app.go_home()


class Children(Choices):
    """Each child's topic, and the score of their last whole set. One who is stuck stands out."""

    def shown(self) -> None:
        saves, count = self.app.saves, self.app.settings.children
        self._cells = [_cell(Child(saves, number)) for number in range(count)]

    def entries(self) -> "list[Entry]":
        entries = [self._entry(number) for number in range(len(self._cells))]
        if len(entries) == 1:
            caption = translate_in("menu", "How many")
            entries.append(("1", caption, lambda: self.app.push(HowMany(self.teacher))))
        return entries

    def _entry(self, number: int) -> Entry:
        return animal(number), "", lambda: changes.show_work(self.teacher, number)

    def draw(self, screen: Screen) -> None:
        if self.leaving:
            super().draw(screen)
            return
        for key, (caption, score, stuck) in enumerate(self._cells):
            x, y = key % 3 * 43, key // 3 * 32
            if stuck:
                screen.box(x, y, 28, 22, True)
                screen.text("!!", x + 34, y + 12, CENTRE)
            screen.picture(animal(key), x + 14, y + 11, stuck)
            screen.text(score, x + 35, y + 2, CENTRE)
            screen.text(caption, x + 21, y + 22, CENTRE)
            if key == self.highlight:
                screen.fill(x + 2, y + 31, 38, 1)
        for entry in self.entries()[len(self._cells) :]:
            screen.entry(1, entry, self.highlight == 1)


def _cell(child: Child) -> "tuple[str, str, bool]":
    if child.unreadable:
        return "?", "", False
    step, stuck = topic(child)
    lesson = CHECK_UP if child.step(ASKED) and not stuck else step and step[0]
    scores = [str(each[2]) for each in child.sets if each[3] == SET]
    return reports.caption(lesson, 42) if lesson else "-", "".join(scores[:1]), stuck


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
