"""The teacher's pages about one child: their work, and then what she can change."""

from rainbow import words
from rainbow.classroom import reports
from rainbow.classroom.child import ASKED, STEP, Child
from rainbow.classroom.on_path import place_at, place_of
from rainbow.classroom.record import CHECK_UP, UNREADABLE, animal
from rainbow.classroom.teacher_pages import Ask, Choices, Lists
from rainbow.font import SMALL
from rainbow.menu import Entry
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.settings import CHOICES, PERSONAL
from rainbow.words import Text, translatable, translate, translate_in
from rules.path import STEPS
from rules.type_names import Any

ACCESS = {  # the icon and the caption for each value of a preference
    "standard": ("colours", translatable("Standard", "menu")),
    "aid": ("colours", translatable("Aid", "menu")),
    "letters": ("letters", translatable("Letters", "menu")),
    "shapes": ("shapes", translatable("Shapes", "menu")),
    "full": ("lively", translatable("Lively", "menu")),
    "reduced": ("calm", translatable("Calm", "menu")),
    True: ("speech_on", translatable("Speech", "menu")),
    False: ("speech_off", translatable("Silent", "menu")),
}


def show_work(teacher: Scene, number: int) -> None:
    app, name = teacher.app, translate(reports.NAMES[number])
    child = Child(app.saves, number)
    lists = [
        (name, reports.summary(child)),
        (translate("{name}: latest sets", name=name), reports.sets(child)),
        (translate("{name}: latest misses", name=name), reports.misses(child)),
    ]
    if child.unreadable:
        lists = [(name, [(line, "") for line in SMALL.wrap(translate(UNREADABLE), 128)])]
    app.push(Lists(teacher, lists, lambda: app.swap(Changes(teacher, number))))


class AboutChild(Choices):
    def __init__(self, teacher: Scene, number: int) -> None:
        super().__init__(teacher)
        self.number, self.name = number, translate(reports.NAMES[number])

    def shown(self) -> None:
        self.child = Child(self.app.saves, self.number)

    @property
    def step(self) -> int:
        return min(place_of(self.child).step, len(STEPS) - 1)


class Changes(AboutChild):
    def entries(self) -> "list[Entry]":
        app, teacher, number = self.app, self.teacher, self.number
        step = translate_in("menu", "Step {number}", number=self.step + 1)
        return [
            (animal(number), translate_in("menu", "Done"), app.back),
            ("path", step, lambda: app.push(Overrule(teacher, number))),
            ("trophy", "Bests", self._show_bests),
            ("settings", "Access", lambda: app.push(Access(teacher, number))),
            ("cross", "Clear", self._ask_to_clear),
            (CHECK_UP, "Check", lambda: app.push(GiveCheckUp(teacher, number))),
        ]

    def _show_bests(self) -> None:
        heading = translate("{name}: best, by level", name=self.name)
        self.app.push(Lists(self.teacher, [(heading, reports.bests(self.child))], self.app.back))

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

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if not self.leaving:
            screen.picture(animal(self.number), 13, 50)
            step = translate("Step {number} of {count}", number=self.step + 1, count=len(STEPS))
            screen.text(step, 34, 40)
            screen.text(reports.at_level(*STEPS[self.step]), 34, 51)


class GiveCheckUp(AboutChild):
    """It comes at the child's next turn on the path."""

    def entries(self) -> "list[Entry]":
        everyone = range(self.app.settings.children)
        entries: list[Entry] = [(animal(self.number), "Check", lambda: self._give([self.number]))]
        if len(everyone) > 1:
            entries.append(("children/everyone", "All", lambda: self._give(list(everyone))))
        return entries + [("cross", "Cancel", self._cancel)] * bool(self.child.step(ASKED))

    def _give(self, numbers: "list[int]") -> None:
        for number in numbers:
            child = Child(self.app.saves, number)
            child.give_check_up()
            child.save()
        self.shown()

    def _cancel(self) -> None:
        self.child.set_step(ASKED, None)
        self.child.save()
        self.highlight = 0

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if not self.leaving:
            due = self.child.step(ASKED)
            news = translate(
                "It comes at their next turn on the path" if due else "Give a check-up?"
            )
            screen.picture("tick" if due else CHECK_UP, 16, 50)
            screen.text("\n".join(SMALL.wrap(news, 90)[:3]), 37, 35)


class Access(AboutChild):
    """A child's own preferences. An only child's are the device's settings."""

    def entries(self) -> "list[Entry]":
        return [self._entry(name) for name in PERSONAL]

    def _entry(self, name: str) -> Entry:
        value = self._value(name)
        code = Text(SMALL.wrap(str(value).upper(), 40)[0]), translatable("Language", "menu")
        icon, caption = code if name == "language" else ACCESS[value]
        return icon, caption, lambda: self._cycle(name)

    def _value(self, name: str) -> Any:
        own = self.child.preferences if self.app.settings.children > 1 else {}
        return own.get(name, getattr(self.app.settings, name))

    def _cycle(self, name: str) -> None:
        choices, value = CHOICES.get(name) or words.on_drive(), self._value(name)
        value = choices[(choices.index(value) + 1) % len(choices) if value in choices else 0]
        if self.app.settings.children > 1:
            self.child.prefer(name, value)
        else:
            self.app.change(name, value)
