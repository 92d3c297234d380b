"""The teacher's page that gives a check-up to one child, or to all."""

from rainbow.classroom.about_child import AboutChild
from rainbow.classroom.child import ASKED, Child
from rainbow.classroom.record import CHECK_UP, animal
from rainbow.font import SMALL
from rainbow.menu import Entry
from rainbow.screen import Screen
from rainbow.words import translate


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
