"""A tour for each printed card: every level of every lesson, and You add in both games."""

from collections.abc import Iterator, Mapping

from desktop.driving.tours import DEFAULT, LEVELS, TOURS, Step, Tour, Visit, answering, asks, visit
from desktop.driving.visitor import Activity, catalogue
from desktop.languages import ENGLISH, Language

GAMES = ("roll_a_rainbow", "rainbow_dice")
YOU_ADD = asks(
    "The child adds up, and the device checks. Press the player's key twice to enter digits.",
    Step("Press a player. Menu twice", "1 menu menu"),
    answering("Play, and add it up"),
)._replace(way_on=("bank", "3"))


def visit_cards(
    board: str, files: Mapping[str, bytes] | None = None, words: Language = ENGLISH
) -> list[Visit]:
    """`files` are put on the drive, on top of the firmware's. `words` are for the titles."""
    return [
        visit(activity._replace(title=title), files, tour, board)
        for activity in catalogue(files)
        for title, tour in _cards(activity, words)
    ]


def _cards(activity: Activity, words: Language) -> Iterator[tuple[str, Tour]]:
    title = words.translate_in("title", activity.title)
    if activity.name not in LEVELS:
        yield title, TOURS.get(activity.name, DEFAULT)
    if activity.name in GAMES:
        yield words.translate("{title}: You add", title=title), YOU_ADD
    for level, tour in enumerate(LEVELS.get(activity.name, ()), 1):
        tour = tour._replace(way_on=(str(level),))
        yield words.translate("{title} (level {level})", title=title, level=level), tour
