"""What the two games share.

Each is a package that opens either its `set_up` or its `table`, which has its `views`. Both have
the side pages `options` (Options), `pages` (HowToPlay and Scoresheet) and `teaching` (Teaching).
"""

from rainbow.app import App
from rainbow.menu import Entry
from rainbow.screen import Screen
from rainbow.sound import spoken
from rainbow.words import translate, translate_in
from rules.seats import COMPUTERS
from rules.type_names import Callable, Item, Sequence

# Colours belong to the dice, so a player is a shape.
# Messages in context "name"
SHAPES = (
    spoken("circle"),
    spoken("triangle"),
    spoken("square"),
    spoken("star"),
    spoken("diamond"),
    spoken("moon"),
)
# Messages in context "name"
_ROBOT = (spoken("robot"),)


def names_in_play(app: App) -> "Sequence[str]":
    """Against the computer, the class's first two names belong to neither player."""
    return () if app.activity == "computer" else app.settings.names


def called(roles: "Sequence[str]", seat: int) -> str:
    """By its shape, or else as the only computer."""
    robots = [each for each, role in enumerate(roles) if role in COMPUTERS]
    return _ROBOT[0] if robots == [seat] else SHAPES[seat]


def player_name(names: "Sequence[str]", roles: "Sequence[str]", seat: int) -> str:
    given = names[seat] if seat < len(names) else ""
    shape = given or translate_in("name", called(roles, seat))
    return given or shape[0].upper() + shape[1:]


def draw_player(screen: Screen, roles: "Sequence[str]", seat: int, x: int, y: int) -> None:
    """A computer is a robot that wears its shape."""
    if roles[seat] in COMPUTERS:
        screen.picture("robot_player", x, y)
        screen.picture(SHAPES[seat] + "_small", x, y + 4)
    else:
        screen.picture(SHAPES[seat], x, y)


def small_mark(roles: "Sequence[str]", seat: int) -> str:
    return ("robot" if roles[seat] in COMPUTERS else SHAPES[seat]) + "_small"


def saved_game(app: App, unpack: "Callable[[bytes], Item]") -> "Item | None":
    """The record of a game that cannot be read stays until a new game takes its place."""
    record = app.load()
    if record is None:
        return None
    try:
        return unpack(record)
    except ValueError:
        app.save(record, in_progress=False)
        app.tell("oops", translate("The saved game is damaged, or from a newer version"))
        return None


def last_game(app: App) -> "list[Entry]":
    """Before a game: the way back to the winner of the last one, if there is one."""

    def show() -> None:
        app.resume_here()
        app.open(app.activity)

    return [("sheet", "Last game", show)] if app.load() else []
