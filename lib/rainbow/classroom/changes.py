"""The teacher's pages about one child: their work, and then what she can change."""

from rainbow.classroom import reports
from rainbow.classroom.about_child import AboutChild
from rainbow.classroom.child import STEP, Child
from rainbow.classroom.on_path import place_at
from rainbow.classroom.record import CHECK_UP, UNREADABLE, animal
from rainbow.classroom.teacher_pages import Ask, Lists
from rainbow.font import SMALL
from rainbow.menu import Entry
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.words import translate, translate_in
from rules.path import STEPS


def show_work(teacher: Scene, number: int) -> None:
    app, name = teacher.app, translate(reports.NAMES[number])
    child = Child(app.saves, number)
    lists = [
        (name, lambda: reports.summary(child)),
        (translate("{name}: latest sets", name=name), lambda: reports.sets(child)),
        (translate("{name}: latest misses", name=name), lambda: reports.misses(child)),
    ]
    if child.unreadable:
        lists = [(name, lambda: [(line, "") for line in SMALL.wrap(translate(UNREADABLE), 128)])]
    app.push(Lists(teacher, lists, lambda: app.swap(Changes(teacher, number))))


class Changes(AboutChild):
    def entries(self) -> "list[Entry]":
        app, teacher, number = self.app, self.teacher, self.number
        step = translate_in("menu", "Step {number}", number=self.step + 1)
        return [
            (animal(number), translate_in("menu", "Done"), app.back),
            ("path", step, lambda: app.push(Overrule(teacher, number))),
            ("trophy", "Bests", self._show_bests),
            ("settings", "Access", self._show_access),
            ("cross", "Clear", self._ask_to_clear),
            (CHECK_UP, "Check", self._offer_a_check_up),
        ]

    def _show_access(self) -> None:
        self.app.push(self.app.module("rainbow.classroom.access").Access(self.teacher, self.number))

    def _offer_a_check_up(self) -> None:
        page = self.app.module("rainbow.classroom.give_check_up").GiveCheckUp
        self.app.push(page(self.teacher, self.number))

    def _show_bests(self) -> None:
        heading = translate("{name}: best, by level", name=self.name)
        lists = [(heading, lambda: reports.bests(self.child))]
        self.app.push(Lists(self.teacher, lists, self.app.back))

    def _ask_to_clear(self) -> None:
        question = translate("Erase {name}'s record?", name=self.name)
        self.app.push(Ask(self.teacher, animal(self.number), question, self._clear))

    def _clear(self) -> None:
        self.child.erase()
        if not self.number:  # an earlier release may have left sets waiting in the lessons' records
            for name in self.child.lessons + [each[0] for each in STEPS]:
                self.app.saves.erase(name)
        self.app.back()


class Overrule(AboutChild):
    """Moves the child along the path."""

    def entries(self) -> "list[Entry]":
        return [
            ("-1", translate_in("menu", "Easier"), lambda: self._move(-1)),
            ("+1", translate_in("menu", "Harder"), lambda: self._move(1)),
            ("+5", translate_in("menu", "Harder"), lambda: self._move(5)),
        ]

    def _move(self, steps: int) -> None:
        step = max(0, min(self.step + steps, len(STEPS) - 1))
        if step != self.step or not self.child.step(STEP):
            place_at(self.child, step)
            self.child.save()
            self.shown()

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if not self.leaving:
            screen.picture(animal(self.number), 13, 50)
            step = translate("Step {number} of {count}", number=self.step + 1, count=len(STEPS))
            screen.text(step, 34, 40)
            screen.text(reports.at_level(*STEPS[self.step]), 34, 51)
