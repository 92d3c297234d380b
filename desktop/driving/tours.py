"""How each activity and level is played, in four pictures. One that is not here gets DEFAULT."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from desktop.driving.settings import SAMPLE_QUESTIONS
from desktop.driving.visitor import Activity, Shot, Visitor, catalogue


class Step(NamedTuple):
    caption: str
    press: str = ""  # words for a Visitor; the picture is taken first, and these keys are marked
    after: str = "still"  # words that come before the picture


class Tour(NamedTuple):
    aim: str  # for its card
    steps: tuple[Step, ...]
    seed: int = 1
    answer: int | None = None  # passes over seeds until a lesson opens with this right answer
    way_on: tuple[str, ...] = ()  # keys for any menus between the opening and the first step


class Visit(NamedTuple):
    activity: Activity
    tour: Tour
    way_in: list[Shot]
    steps: list[Shot]


SEEDS_TO_TRY = 50
LEVEL = Step("Choose a level", "1")
WELL_DONE = Step("Well done!", after="wait 300 shows:tick")
NOT_YET = Step("Not yet? Look, then Roll", "roll", "still asked wrong still")
DEFAULT = Tour(
    "Press the keys that are lit. Menu goes back.",
    (Step("Press Roll", "roll", "wait 400"), Step("See what happens", after="wait 2000")),
)


def asks(aim: str, *steps: Step, answer: int | None = None) -> Tour:
    """These steps, the praise, and as far as there is room a miss and a hasty press."""
    hasty = Step("A hand? Wait for the lights", after="roll shows:wait")
    return Tour(aim, (*steps, WELL_DONE, NOT_YET, hasty)[:4], answer=answer)


def answering(caption: str) -> Step:
    return Step(caption, "right", "still asked still")


def _free_dice(aim: str, last: str) -> Tour:
    steps = Step("How many? Then Roll", "6 roll"), Step("Hold some", "1 2 3"), Step(last, "roll")
    return Tour(aim, steps)


READY = Step("Ready? Roll", "roll")
COUNT = Step("Press each light", "lit"), answering("How many?")
LOOK = READY, Step("Look!", after="wait 800"), answering("How many?")
ROLL, LANDING = Step("Roll for the frog", "roll"), answering("Where will it land?")
GUESS = Step("Guess a colour. Then Roll", "4 roll")
BUILD = answering("Add blocks. Then Roll")
DIGITS = " Top keys count up, and lower keys down."
BLOCKS = " Top keys add, and lower keys take away."
PRESS = Step("Press each light", "move")
IN_ALL, LEFT = answering("How many in all?"), answering("How many are left?")
SET_IT = answering("Set the number. Then Roll")
FIND = answering("Find the missing number")
WHERE = answering("Where is the frog?")
TRADE = Step("Move the blocks", "move"), Step("Trade them: Bank", "bank", "still shows:bank")
LEVELS = {
    "free_dice": (
        _free_dice("Colour dice to roll, hold and count.", "Count them. Roll the rest"),
        _free_dice("Spotted dice to roll, hold and add.", "Add them. Roll the rest"),
        _free_dice("Numbered dice to roll, hold and add.", "Add them. Roll the rest"),
    ),
    "count": (
        asks("Touch each thing once, then say how many there are.", *COUNT, answer=3),
        asks("Light exactly so many keys.", answering("Light that many. Then Roll"), answer=3),
        asks("Count up to ten, five keys at a time.", *COUNT),
        asks("Count up to twenty, five keys at a time.", *COUNT),
        asks("Make a number up to twenty." + BLOCKS, answering("Make that many. Then Roll")),
    ),
    "quick_look": (
        asks("See up to four at a glance. Roll gives another look.", *LOOK, answer=4),
        asks("See up to six at a glance. Roll gives another look.", *LOOK),
        Tour(
            "See how many there are, then how many of each colour.",
            (*LOOK, answering("How many of this colour?")),
        ),
        asks("See up to ten on a ten-frame. Roll gives another look.", *LOOK),
    ),
    "make_ten": (
        asks("Find the part that is missing from 5.", answering("How many are missing?"), answer=2),
        asks("Find the part that is missing from 10.", answering("How many are missing?")),
        asks("Make 10, from numerals alone." + DIGITS, answering("Set the number. Then Roll")),
        asks("Make 20, from numerals alone." + DIGITS, answering("Set the number. Then Roll")),
    ),
    "which_is_more": (
        asks("Pick the die that has more spots.", answering("Which has more?")),
        asks("Pick the frame that has more. They may be equal.", answering("Which has more?")),
        asks("Compare numbers up to 10 with <, = and >.", answering("Which sign fits?")),
        asks("Compare numbers up to 99 with <, = and >.", answering("Which sign fits?")),
    ),
    "number_race": (
        asks("Count on one or two along a track.", ROLL, LANDING, answer=2),
        asks("Count on up to six along a track.", ROLL, LANDING),
        asks("Count on over blank squares." + DIGITS, ROLL, answering("Where to? Then Roll")),
        asks("Count on from 20 and beyond." + DIGITS, ROLL, answering("Where to? Then Roll")),
    ),
    "build_number": (
        asks("Build 10 to 20 from tens and ones." + BLOCKS, BUILD, answer=13),
        asks("Build up to 99 from tens and ones." + BLOCKS, BUILD),
        asks("Build up to 999 from hundreds, tens and ones." + BLOCKS, BUILD),
        asks("Read a number from its blocks." + DIGITS, answering("Set the number. Then Roll")),
    ),
    "mix_colours": (
        asks("Mix two primary colours as paint does.", answering("What do they make?")),
        asks("Sort primary colours from secondary ones.", answering("From a tube, or mixed?")),
        asks("Find the primary colour that is missing.", answering("What else went in?")),
    ),
    "tally": (
        asks("Find the tallest bar.", GUESS, answering("Which is tallest? Then Roll")),
        asks("Count the wide bar." + DIGITS, GUESS, answering("How many? Then Roll")),
        asks("Compare two bars." + DIGITS, GUESS, answering("How many more? Then Roll")),
    ),
    "add": (
        asks("Join two colours of keys, and say how many in all.", PRESS, IN_ALL, answer=5),
        asks("Count on from the number in the box.", PRESS, IN_ALL),
        asks("Add up to 10, from numerals alone.", IN_ALL),
        asks("Fill the ten, then add the rest.", Step("Fill the ten", "move"), IN_ALL),
        asks("Add across ten, from numerals alone." + DIGITS, SET_IT),
    ),
    "take_away": (
        asks(
            "Put some keys out, and say how many are left.",
            Step("Put one out for each cross", "move"),
            LEFT,
            answer=3,
        ),
        asks("Take away within 10. Each key puts one counter out.", PRESS, LEFT),
        asks("Take away within 20. Each key puts one counter out.", PRESS, LEFT),
        asks("Take away within 20, from numerals alone." + DIGITS, SET_IT),
        asks("Find the difference between two bars." + DIGITS, SET_IT),
    ),
    "stories": (
        asks(
            "Land the ducks or send them off, and say how many are on the water.",
            Step("Press a light for each duck", "move"),
            answering("How many are on the water?"),
        ),
        asks("Ducks arrive or leave: how many now? Roll tells it again.", READY, FIND),
        asks("Some ducks hide: how many? Roll tells it again.", READY, FIND),
        asks("How many ducks arrived or left? Roll tells it again.", READY, FIND),
        asks("How many more ducks than frogs? Roll tells it again.", READY, FIND),
        asks("How many ducks were there at the start? Roll tells it again.", READY, FIND),
    ),
    "trade": (
        asks("Add ones with the keys, and trade ten of them for a ten.", *TRADE, IN_ALL),
        asks("Add two-digit numbers with blocks." + DIGITS, *TRADE, SET_IT),
        asks("Subtract two-digit numbers with blocks." + DIGITS, *TRADE, SET_IT),
        asks("Add and subtract within 100, from numerals alone." + DIGITS, SET_IT),
        asks("Add three-digit numbers with blocks." + DIGITS, *TRADE, SET_IT),
        asks("Subtract three-digit numbers with blocks." + DIGITS, *TRADE, SET_IT),
    ),
    "multiply": (
        asks("Fill equal plates, and say how many in all.", PRESS, IN_ALL, answer=6),
        asks("Double a number, up to 10 + 10.", IN_ALL),
        asks("Count in twos, fives and tens." + DIGITS, SET_IT),
        asks("Read an array: each column is a group.", IN_ALL),
        asks("Multiply by 2, 5 and 10." + DIGITS, SET_IT),
        asks("The tables, up to 10 × 10." + DIGITS, SET_IT),
    ),
    "divide": (
        asks(
            "Share things out fairly with the keys.",
            Step("Give one to each, in turn", "move"),
            answering("How many on each plate?"),
            answer=3,
        ),
        asks("Find half of a number, up to 20.", FIND),
        asks("Count the equal groups in an array.", answering("How many groups?")),
        asks("Find the missing factor." + DIGITS, SET_IT),
        asks("Divide, within the tables." + DIGITS, SET_IT),
    ),
    "number_line": (
        asks("Hop along a line to 10, a key for each hop.", PRESS, WHERE, answer=7),
        asks("Find a number on a line to 20.", WHERE),
        asks("Find a number on a line to 100, marked in fives.", WHERE),
        asks("Hop on and back by ones and tens." + DIGITS, SET_IT),
        asks("Find a number on a line to 1,000, marked in fifties." + DIGITS, SET_IT),
        asks("Hop on and back by tens and hundreds." + DIGITS, SET_IT),
    ),
}


def _from_the_levels(lesson: str, *steps: Step) -> Tour:
    """The choice of level, and then those steps, or else the first level's card."""
    card = LEVELS[lesson][0]
    return card._replace(steps=(LEVEL, *(steps or card.steps))[:4])


TOURS = {
    "roll_a_rainbow": Tour(
        "Roll, keep the dice that score, then bank or roll again. A thunderstorm takes the turn.",
        (
            Step("How many players? Then Roll", "2 roll"),
            Step("Your turn: Roll", "roll", "choice bank still"),
            Step("Bank it, or Roll again", "bank"),
            Step("A storm! Pass it on", "roll", "still dare:storm still"),
        ),
        seed=7,
    ),
    "rainbow_dice": Tour(
        "Two red dice against two green. The higher Value earns a point.",
        (
            Step("How long? Then Roll", "1 roll"),
            Step("Red against green: Roll", "roll"),
            Step("Who has more? Roll again", "roll"),
            Step("The Winner!", after="dare:trophy still"),
        ),
    ),
    **{lesson: _from_the_levels(lesson) for lesson in LEVELS},
    "free_dice": Tour("", (Step("Choose your dice", "1"), *LEVELS["free_dice"][0].steps)),
    "quick_look": LEVELS["quick_look"][0]._replace(way_on=("1",)),
    "number_race": _from_the_levels("number_race", ROLL, LANDING, Step("Hop!", after="wait 760")),
    "build_number": _from_the_levels(
        "build_number", answering("Add tens and ones. Then Roll"), WELL_DONE, NOT_YET
    ),
    "stories": LEVELS["stories"][1]._replace(
        steps=(READY, Step("Watch the ducks", after="wait 600 shows:duck_flying"), FIND, WELL_DONE),
        way_on=("2",),
    ),
    "trade": LEVELS["trade"][1]._replace(way_on=("2",)),
    "path": Tour(
        "The device picks each child's next lesson and level, from counting to dividing.",
        (
            Step("Your next step: Roll", "roll", "roll beginner roll still"),
            Step("Press each light", "lit"),
            Step("How many?", "right"),
            Step("Your rainbow grows", after="still" + " lit still right still" * 9),
        ),
        seed=3,
    ),
    "check_up": Tour(
        "About five minutes of questions find a child's step on the path. There is no score.",
        (
            Step("Ready? Roll", "roll"),
            answering("Answer each question"),
            Step("Too hard? Just guess", after="still asked wrong wait 400 shows:stones"),
            Step("All done!", after="beginner"),
        ),
        seed=3,
    ),
    "own_questions": asks("The questions that the teacher typed." + DIGITS, SET_IT)._replace(
        way_on=("1",)
    ),
    "computer": Tour(
        "Play Roll a Rainbow against the computer. A saved game of the class's is left alone.",
        (
            Step("Choose a level", "1"),
            Step("Who starts? Roll", "roll"),
            Step("Bank it, or Roll again", "bank", "choice"),
            Step("The Winner!", after="until:trophy still"),
        ),
    ),
    "settings": Tour(
        "Each key changes the setting in its place. The device remembers.",
        (
            Step("Sound on or off", "1"),
            Step("Letters or shapes", "4"),
            Step("See the colours", "3"),
            Step("Roll: colours. Bank: light", "roll bank"),
        ),
    ),
}


def visit_all(files: Mapping[str, bytes] | None = None) -> list[Visit]:
    """Every activity in the catalogue. `files` are put on the drive, on top of the firmware's."""
    return [visit(activity, files) for activity in catalogue(files)]


def visit(
    activity: Activity,
    files: Mapping[str, bytes] | None = None,
    tour: Tour | None = None,
    board: str = "pico",
) -> Visit:
    tour = tour or TOURS.get(activity.name, DEFAULT)
    with Visitor(_seed(activity, tour), board, files, questions=SAMPLE_QUESTIONS) as visitor:
        way_in = [visitor.see("Menu", "still", key) for key in activity.route + tour.way_on]
        steps = [visitor.see(step.caption, step.after, step.press) for step in tour.steps]
    return Visit(activity, tour, way_in, steps)


@cache
def _seed(activity: Activity, tour: Tour) -> int:
    """One that deals a telling example: a card that counts to one would teach nothing."""
    moves = tour.steps[0].press == "move"  # in Trade, a question may open with nothing to move
    if tour.answer is not None or moves:
        level = int(tour.way_on[0]) if tour.way_on else 1
        for seed in range(tour.seed, tour.seed + SEEDS_TO_TRY):
            with Visitor(seed, lock=activity.name, level=level) as visitor:
                scene = visitor.app.scene
                if tour.answer in (None, scene.right) and (not moves or scene.waiting()):
                    return seed
    return tour.seed
