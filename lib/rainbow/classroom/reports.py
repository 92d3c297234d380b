"""A child's work, in words for the teacher. Each list is rows with a left part and a right."""

from rainbow.catalogue import LISTED
from rainbow.classroom.child import FIRST_CHECK_UP, LATEST_CHECK_UP, STEP, Child, Step
from rainbow.classroom.on_path import place_of, topic
from rainbow.classroom.signs import spelt_out
from rainbow.classroom.teacher_pages import ROWS
from rainbow.font import SMALL
from rainbow.words import translatable, translate, translate_in
from rules.path import STEPS

NAMES = (
    translatable("Crab"), translatable("Cat"), translatable("Giraffe"),
    translatable("Turtle"), translatable("Whale"), translatable("Butterfly"),
)  # fmt: skip


def caption(lesson: str, room: int = 48) -> str:
    listed = [translate_in("menu", each[1]) for each in LISTED if each[0] == lesson]
    title = lesson[:1].upper() + lesson[1:].replace("_", " ") or "?"
    return listed[0] if listed else SMALL.wrap(title, room)[0]


def at_level(lesson: str, level: int) -> str:
    return f"{caption(lesson)} ({level})" if level else caption(lesson)


def summary(child: Child) -> "list[tuple[str, str]]":
    right, asked = child.total[:2]
    total = translate("{right} of {asked}", right=right, asked=asked)
    rows = _side_by_side(translate("Right first time"), total)
    if child.step(STEP) in STEPS:
        at = min(place_of(child).step, len(STEPS) - 1)
        rows += _side_by_side(translate("Step {number}", number=at + 1), at_level(*STEPS[at]))
    step, stuck = topic(child)
    if step and stuck:
        rows += _side_by_side(translate("Stuck on"), at_level(*step))
    for which, label in (
        (FIRST_CHECK_UP, translate("First check-up")),
        (LATEST_CHECK_UP, translate("Latest check-up")),
    ):
        rows += _check_up(label, child.step(which))
    return rows


def _check_up(label: str, step: "Step | None") -> "list[tuple[str, str]]":
    if step not in STEPS:
        return []
    return _side_by_side(label, translate("Step {number}", number=STEPS.index(step) + 1))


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
    """For each, the lesson and the question, and then the right answer and theirs."""
    rows: list[tuple[str, str]] = []
    for lesson, level, question, right, said in child.misses:
        known = right != "?"  # format 1 did not keep that of a sum
        answer = "  " + translate("answer {text}", text=spelt_out(right)) if known else ""
        miss = _side_by_side(at_level(lesson, level), spelt_out(question))
        miss += _side_by_side(answer, translate("said {text}", text=spelt_out(said)))
        left_on_page = -len(rows) % ROWS
        rows += [("", "")] * left_on_page * (left_on_page < len(miss)) + miss
    return rows


def _side_by_side(left: str, right: str) -> "list[tuple[str, str]]":
    right = SMALL.wrap(right, 128)[0]
    return [(left, right)] if SMALL.fits(left + right, 122) else [(left, ""), ("", right)]


def bests(child: Child) -> "list[tuple[str, str]]":
    rows = []
    for lesson in filter(None, child.lessons):
        if scores := " ".join([str(each or "-") for each in child.bests(lesson)]).rstrip(" -"):
            lines = SMALL.wrap(scores, 84)
            rows += [(caption(lesson), lines[0])] + [("", each) for each in lines[1:]]
    return rows
