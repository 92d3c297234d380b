"""Where a child is on the path. Their record has a lesson and a level, so steps can be added."""

from rainbow.classroom.child import ANSWERS, ASKED, PACE, STEP, Child, Step
from rainbow.classroom.record import PATH
from rules.lessons import MASTERY, SET
from rules.path import PATIENCE, STEPS, Place, is_stuck

GIVEN = 1  # a check-up that the teacher gave can move a child down as well as up


def place_of(child: Child, mastered: "tuple[int, ...]" = ()) -> Place:
    """Only the choice of their next set needs to know what is `mastered`."""
    step = child.step(STEP)
    if step not in STEPS:
        return Place(*Place().pack() + bytes(mastered))
    at = STEPS.index(step) + child.data[PACE]
    return Place(at, *child.data[PACE + 1 : PACE + 5] + bytes(mastered))


def mastered_steps(child: Child) -> "tuple[int, ...]":
    bests = {lesson: child.bests(lesson) for lesson in child.lessons if lesson}
    scores = [bests.get(lesson, [])[level - 1 : level] for lesson, level in STEPS]
    return tuple([at for at, best in enumerate(scores) if best >= [MASTERY]])


def next_step(child: Child) -> Step:
    """That of their set under way, if they have one."""
    kept = child.kept_in(PATH)
    if kept and not kept.progress.finished:
        return kept.lesson, kept.level
    return STEPS[place_of(child, mastered_steps(child)).next_step]


def move(child: Child, place: Place) -> None:
    """One who is past the last step has passed that one, and goes on when the path does."""
    passed = place.step == len(STEPS)
    child.set_step(STEP, STEPS[place.step - passed])
    child.data[PACE : PACE + 5] = bytes((passed,)) + place.pack()[1:5]


def place_at(child: Child, step: int) -> None:
    """The teacher's choice, which ends any set or check-up that the path gave them."""
    move(child, Place(step))
    child.give_up(PATH)
    child.set_step(ASKED, None)


def note_score(child: Child, step: Step, right: int) -> None:
    """Of a whole set, on the path or off it, before it counts towards their bests."""
    if step in STEPS:
        move(child, place_of(child, mastered_steps(child)).after(right, STEPS.index(step)))


def is_due_a_check_up(child: Child) -> bool:
    is_new = child.step(STEP) not in STEPS and not child.kept_in(PATH)
    return is_new or bool(child.step(ASKED))


def give_check_up(child: Child, given: bool = True) -> None:
    """It comes at their next turn on the path. docs/formats.md has the four bytes."""
    child.set_step(ASKED, STEPS[0])
    child.data[ANSWERS : ANSWERS + 4] = bytes((0, 0, 0, GIVEN * given))


def topic(child: Child) -> "tuple[Step | None, bool]":
    """What they are working on, and whether they are stuck on it. It may be off the path."""
    place, own = place_of(child), child.step(STEP)
    if place.stuck:
        return STEPS[place.step], True
    sets = [each for each in child.sets if each[3] == SET]
    latest = sets[0][:2] if sets else None
    scores = [each[2] for each in sets if each[:2] == latest][:PATIENCE]
    if latest != own and is_stuck(len(scores), sum(scores)) and max(scores) < MASTERY:
        return latest, True
    return STEPS[min(place.step, len(STEPS) - 1)] if own in STEPS else latest, False
