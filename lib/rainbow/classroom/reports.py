"""A child's work, in words for the teacher. Each list is rows with a left part and a right."""

from rainbow.catalogue import LISTED
from rainbow.classroom.child import Child
from rainbow.font import SMALL
from rainbow.words import translatable, translate, translate_in

NAMES = (
    translatable("Crab"), translatable("Cat"), translatable("Giraffe"),
    translatable("Turtle"), translatable("Whale"), translatable("Butterfly"),
)  # fmt: skip
# What the characters from \1 up stand for in a missed question, as in rainbow.lesson.COLOUR_SIGNS.
WORDS = (
    translatable("red"), translatable("orange"), translatable("yellow"),
    translatable("green"), translatable("blue"), translatable("purple"),
    translatable("primary"), translatable("secondary"),
)  # fmt: skip


def caption(lesson: str) -> str:
    listed = [translate_in("menu", each[1]) for each in LISTED if each[0] == lesson]
    title = lesson[:1].upper() + lesson[1:].replace("_", " ")
    return listed[0] if listed else SMALL.wrap(title, 48)[0]


def at_level(lesson: str, level: int) -> str:
    return f"{caption(lesson)} ({level})"


def spelt_out(written: str) -> str:
    """7+?=10 becomes 7 + ? = 10."""
    text = ""
    for each in written:
        word = translate(WORDS[ord(each) - 1]) if ord(each) <= len(WORDS) else each
        text += f" {word} " if word != each or each in "+-=<>?" else each
    return " ".join(text.split())


def sets(child: Child) -> "list[tuple[str, str]]":
    """Those that they are in the middle of come first."""
    begun = [
        (each.lesson, each.level) + each.progress.score for each in child.kept if each.half_done
    ]
    return [
        (at_level(lesson, level), translate("{right} of {asked}", right=right, asked=asked))
        for lesson, level, right, asked in begun + child.sets
    ]


def misses(child: Child) -> "list[tuple[str, str]]":
    rows: list[tuple[str, str]] = []
    for lesson, _, question, _, said in child.misses:
        line = translate("{name}, said {number}", name=spelt_out(question), number=spelt_out(said))
        titled = f"{caption(lesson)}: {line}"
        speaks_for_itself = "=" in question and not SMALL.fits(titled, 128)
        lines = SMALL.wrap(line if speaks_for_itself else titled, 128)
        rows += [(lines[0], "")] + [("", each) for each in lines[1:]]
    return rows


def bests(child: Child) -> "list[tuple[str, str]]":
    rows = []
    for lesson in child.lessons[1:]:
        if scores := " ".join([str(each or "-") for each in child.bests(lesson)]).rstrip(" -"):
            lines = SMALL.wrap(scores, 84)
            rows += [(caption(lesson), lines[0])] + [("", each) for each in lines[1:]]
    return rows
