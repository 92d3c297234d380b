"""Every tour in one language, and the screens at which its words have the least room."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from desktop.driving.card_tours import visit_cards
from desktop.driving.tours import visit_all
from desktop.driving.visitor import Shot, Visitor, catalogue, in_language
from desktop.gallery import moments
from desktop.gallery.moments import CHORD
from desktop.simulator.boards import BOARDS

# No letters are wider, and no name or stake may be longer.
NAMES, STAKE = ["W" * 8] * 6, "W" * 20


def roll_a_rainbow() -> Iterator[Shot]:
    with Visitor(names=NAMES, times=100, target=100, final_round=True) as visitor:
        see = visitor.see
        yield see("Options", "1 bank shows:10000")
        yield see("Who plays", "3 1 1 1 1 1 2 2 2 2 shows:Strong")
        yield see("Names", "1 2 2 menu 6 2 shows:WWWW")
        yield see("Spelling", "1 shows:Rub")
        yield see("How to play", "menu menu 3 2 shows:Keep")
        for page in range(10):
            yield see(f"How to play, page {page + 2}", "roll")
        yield see("Roll-off", "shows:2000 roll menu roll shows:rolls")
        yield see("Roll-off: rolled", "roll still roll still shows:starts")
        yield see("Keeping", "choice")
        yield see("Coach", "menu 4 wait 1000 shows:Guess")
        yield see("Keeping other dice", "menu menu 1 2 3 4 5 6 shows:cross")
    with Visitor(names=NAMES, times=100, target=10) as visitor:
        yield visitor.see("Winner", "1 roll until:trophy_small still bank still shows:wins")
    with Visitor(players=1, times=100, target=10) as visitor:
        yield visitor.see("Winner, alone", "1 roll until:trophy_small still bank still shows:Done")
    with Visitor(players=6) as visitor:
        yield visitor.see("Nobody is named", "1 bank 6 2 shows:Triangle")
    with Visitor(seats="perfect") as visitor:
        yield visitor.see("The perfect player", "1 bank 3 shows:Perfect")
        visitor.do("menu menu roll")
        visitor.device.files["settings.toml"] += b"\nRAINBOW_PLAYERS = 3"
        yield visitor.see("New settings", "power wait 400 shows:changed")


def rainbow_dice() -> Iterator[Shot]:
    with Visitor(
        names=NAMES, stake=STAKE, name_loser=True, dice_target=1_000_000, colour_choice="throw"
    ) as visitor:
        see = visitor.see
        yield see("Options", "2 bank shows:Throw")
        yield see("More options", "6 shows:Our")
        yield see("How to play: a point", "menu 6 shows:higher")
        yield see("How to play: a tie", "roll shows:Equal")
        yield see("How to play: the end", "roll shows:1,000,000")
        yield see("Throwing for red", "roll roll still roll still shows:throws")
        yield see("Red is taken", "roll still shows:takes")
        yield see("Fast-forward", "roll still menu 4 3 wait 1400 shows:Round")
        yield see("Winner", "still shows:Stake")
        yield see("Scoresheet", "menu 2 shows:Fast-forward")
        yield see("The Loser is remembered", "menu 1 roll shows:Loser")
    with Visitor(faces="pictures") as visitor:
        yield visitor.see("A tie, with monkeys", "2 roll dare:= shows:Tie")


def teacher() -> Iterator[Shot]:
    with Visitor() as visitor:
        yield visitor.see("At Home", f"{CHORD} still shows:first")
        yield visitor.see("Language and speech", "roll 6" + " bank" * 6 + " shows:language")
        yield visitor.see("Against the computer", "menu 5 5 shows:Perfect")
    with Visitor(children=6, lock="mix_colours") as visitor:
        see = visitor.see
        yield see("A child's greeting", "6 still shows:Not")
        yield see("With six children", f"roll still wrong still {CHORD} still shows:Unlock")
        yield see("Every child", "3 shows:-")
        yield see("Their total", "6 shows:first")
        yield see("Sets", "roll shows:sets")
        yield see("Misses", "roll shows:said")
        yield see("One child", "roll shows:Bests")
        yield see("The path", "2 shows:Easier")
        yield see("Bests", "menu 3 shows:best")
        yield see("Access", "menu 4 shows:Language")
        yield see("Clearing", "menu 5 shows:Erase")
    with Visitor(lock="make_ten", motion="reduced") as visitor:
        visitor.do("asked wrong still roll right still " * 6)
        yield visitor.see("A full page of misses", f"{CHORD} still 3 1 roll roll shows:said")
    for board in (*BOARDS, "pcb"):
        with Visitor(board=board) as visitor:
            yield visitor.see(f"Self-test: {board}", "6 6 still")
            every_key = " ".join(key for row in visitor.device.board.layout for key in row)
            yield visitor.see("… every key pressed", every_key)


TIGHTEST: dict[str, Callable[[], Iterable[Shot]]] = {
    "roll_a_rainbow_widest": roll_a_rainbow,
    "rainbow_dice_widest": rainbow_dice,
    "teacher": teacher,
}


EVERY = TIGHTEST | {
    "roll_a_rainbow": moments.roll_a_rainbow,
    "rainbow_dice": moments.rainbow_dice,
    "station": moments.station,
    "menus": moments.around_the_activities,
    "activities": lambda: (shot for each in visit_all() for shot in each.steps),
    "levels": lambda: (shot for each in catalogue() for shot in moments.levels(each)),
    "cards": lambda: (shot for each in visit_cards("pico") for shot in each.way_in + each.steps),
}


def screens(
    code: str, files: Mapping[str, bytes] | None = None, names: Iterable[str] = EVERY
) -> tuple[dict[str, list[Shot]], list[str]]:
    """Those tours' screens, and any text that was clipped or drawn over on the way to them."""
    with in_language(code, files) as faults:
        sheets = {name: list(EVERY[name]()) for name in names}
    return sheets, list(dict.fromkeys(faults))
