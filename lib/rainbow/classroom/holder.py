"""Which of several children is holding the device."""

from rainbow.app import DOOR, RESUME, App
from rainbow.classroom.record import PATH, Record


def give_to(app: App, child: "int | None") -> None:
    """To that child, or to nobody yet."""
    app.child, app.passed_round = child, False
    follow(app, child)
    if child is not None:
        app.saves.erase(RESUME)  # a game that was left is no longer where power-on belongs


def follow(app: App, child: "int | None") -> None:
    """Uses that child's preferences, or else the device's."""
    app.settings.follow({} if child is None else Record(app.saves, child).preferences)
    app.apply_settings()


def ask_who(app: App) -> None:
    """A game belongs to everyone, so it carries on, and the next lesson asks."""
    if app.activity in ("", "settings", PATH):  # in a menu, one's choice would become everyone's
        give_to(app, None)
        app.leave_for(DOOR, PATH)
    elif app.first_scene.asks_who:
        give_to(app, None)
        app.open(app.activity)
