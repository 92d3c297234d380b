"""The menu that a game steps back to."""

from rainbow.menu import Entry, Menu
from rainbow.screen import Screen
from rainbow.words import translate
from rules.type_names import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from rainbow.games.table import Table


class Pause(Menu):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self.table = table

    def entries(self) -> "list[Entry]":
        app, table = self.app, self.table
        entries: list[Entry] = [
            ("play", "Play on", app.back),
            ("sheet", "Scores", table.scoresheet),
            ("help", "How to", lambda: app.push(HowTo(table))),
            table.extra(),
            ("new_game", "New", self.give_up),
        ]
        return entries if app.locked else entries + [("home", "Home", self.back)]

    def back(self) -> None:
        if self.app.locked:
            self.app.back()
            return
        if self.table.game.winner is not None:
            self.app.do_not_resume()  # the next players start at the set-up
        self.app.go_home()

    def give_up(self) -> None:
        app = self.app
        if self.table.game.winner is None:
            question = translate("Give up this game?")
            notice = app.module("rainbow.notice")
            app.push(notice.Confirm(app, "new_game", question, self.table.start_again))
        else:
            self.table.start_again()


class HowTo(Menu):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self.table = table

    def entries(self) -> "list[Entry]":
        return [("help", "Rules", self._rules), ("teach", "Teach me", self.table.teach_again)]

    def _rules(self) -> None:
        self.app.back()
        self.table.how_to_play()


class NewSettings(Pause):
    """Offers a new game in place of a saved one that the settings no longer describe."""

    def __init__(self, table: "Table", declined: "Callable[[], None]") -> None:
        super().__init__(table)
        self._declined = declined

    def entries(self) -> "list[Entry]":
        return [("play", "Play on", self._play_on), ("new_game", "New", self.give_up)]

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if not self.leaving:
            screen.picture("settings", 12, 50)
            screen.text(translate("The settings changed."), 27, 40)
            screen.text(translate("Start a new game?"), 27, 50)

    def _play_on(self) -> None:
        self._declined()
        self.app.back()
