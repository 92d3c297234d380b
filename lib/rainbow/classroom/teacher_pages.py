"""The kinds of page that lie on top of the teacher's screen, and close with it."""

from rainbow import sound
from rainbow.controls import BANK, ROLL
from rainbow.font import SMALL
from rainbow.lights import FAINT, GO, Lights
from rainbow.menu import Menu
from rainbow.notice import Confirm
from rainbow.scene import Scene
from rainbow.screen import LINE, RIGHT, Screen
from rainbow.system.finder import installed, makers_file
from rainbow.words import translate, translate_plural
from rules.type_names import Callable, Sequence

ROWS = 6


def offer_to_erase(teacher: Scene) -> None:
    """The records of activities that have been taken off the drive, if there are any."""
    saves, ours = teacher.app.saves, installed()  # each of ours has one record, under its own name
    starts = ["@", "set."] + [name for name in ours if makers_file(name)]
    names = [name for name in saves.names() if not any(map(name.startswith, starts))]
    names = [name for name in names if name not in ours]

    def erase() -> None:
        for name in names:
            saves.erase(name)

    if names:
        question = translate_plural(
            "Erase {count} unused save?", "Erase {count} unused saves?", len(names)
        )
        teacher.app.push(Ask(teacher, "oops", question, erase))


class Page:
    teacher: Scene

    def may_interrupt(self) -> bool:
        return False

    def note_touch(self) -> None:
        self.teacher.note_touch()

    def work(self) -> bool:
        return self.teacher.work()


class Choices(Page, Menu):
    def __init__(self, teacher: Scene) -> None:
        Menu.__init__(self, teacher.app)
        self.teacher = teacher


class Ask(Page, Confirm):
    def __init__(
        self, teacher: Scene, icon: str, question: str, then: "Callable[[], None]"
    ) -> None:
        Confirm.__init__(self, teacher.app, icon, question, then)
        self.teacher = teacher


class Lists(Page, Scene):
    """Headed lists, a screenful at a time. A row has a left part and a right. Any key goes on.

    A list's rows are made only when it is reached, since there may be no room for them all.
    """

    def __init__(
        self,
        teacher: Scene,
        lists: "Sequence[tuple[str, Callable[[], list[tuple[str, str]]]]]",
        then: "Callable[[], None]",
    ) -> None:
        Scene.__init__(self, teacher.app)
        self.teacher, self.then, self._lists = teacher, then, list(lists)
        self._begin_a_list()

    def _begin_a_list(self) -> None:
        self._heading, rows = self._lists.pop(0)
        self._rows = rows() or [(translate("None yet"), "")]

    def press(self, key: int) -> None:
        self.app.sound.play(sound.CLICK)
        del self._rows[:ROWS]
        if not self._rows:
            (self._begin_a_list if self._lists else self.then)()

    def light(self, lights: Lights) -> None:
        lights[ROLL], lights[BANK] = GO, FAINT

    def draw(self, screen: Screen) -> None:
        heading = SMALL.wrap(self._heading, 118)[0]
        end = SMALL.width(heading) + 2
        screen.text(heading, 0, 0)
        screen.fill(end, 3, 124 - end, 1)  # seven lines leave no room for a rule beneath
        screen.picture("right", 125, 3)
        for row, (left, right) in enumerate(self._rows[:ROWS]):
            screen.text(left, 0, 9 + row * LINE)
            screen.text(right, 128, 9 + row * LINE, RIGHT)
