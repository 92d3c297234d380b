"""What the two games share.

Each is a package that opens either its `set_up` or its `table`, which has its `views`. Both have
the side pages `options` (Options) and `pages` (HowToPlay and Scoresheet).
"""

from rainbow.app import App
from rainbow.menu import Entry
from rainbow.sound import spoken
from rainbow.words import translate, translate_in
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


def names_in_play(app: App) -> "Sequence[str]":
    """Against the computer, the class's first two names belong to neither player."""
    return () if app.activity == "computer" else app.settings.names


def player_name(names: "Sequence[str]", seat: int) -> str:
    given = names[seat] if seat < len(names) else ""
    shape = given or translate_in("name", SHAPES[seat])
    return given or shape[0].upper() + shape[1:]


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
