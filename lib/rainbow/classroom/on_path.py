"""Where a child is on the path. Their record has a lesson and a level, so steps can be added.

A lesson only lists each set. The path takes the new ones into account when it is next asked, so
its rule and a lesson are never in the memory together.
"""

import os

from rainbow.classroom.child import ASKED, PACE, STEP, Child, Step
from rainbow.classroom.record import PATH
from rules.lessons import MASTERY, SET
from rules.path import PATIENCE, STEPS, Place, is_stuck

_ACTIVITIES = "/lib/rainbow/activities/"


def add_makers_steps() -> str:
    """Returns what is wrong with any. Ours are compiled, so most drives have no source to read."""
    if sources := [file for file in os.listdir(_ACTIVITIES) if file.endswith(".py")]:
        from rainbow.classroom.makers_steps import add_from  # noqa: PLC0415

        return add_from(_ACTIVITIES, sources)
    return ""


def place_of(child: Child) -> Place:
    step, mastered = child.step(STEP), bytes(mastered_steps(child))
    if step not in STEPS:
        return Place(*Place().pack() + mastered)
    passed, listed = child.data[PACE : PACE + 2]
    place = Place(STEPS.index(step) + passed, *bytes(child.data[PACE + 2 : PACE + 6]) + mastered)
    for lesson, level, right, asked in reversed(child.sets[: (child.set_count - listed) % 256]):
        if asked == SET and (lesson, level) in STEPS:
            place = place.after(right, STEPS.index((lesson, level)))
    return place


def mastered_steps(child: Child) -> "tuple[int, ...]":
    bests = {lesson: child.bests(lesson) for lesson in child.lessons if lesson}
    return tuple(
        at
        for at, (lesson, level) in enumerate(STEPS)
        if level <= len(bests.get(lesson, ())) and bests[lesson][level - 1] >= MASTERY
    )


def next_step(child: Child) -> Step:
    """That of their set under way, if they have one. It brings their record up to date."""
    kept, place = child.kept_in(PATH), place_of(child)
    move(child, place)
    if kept and not kept.progress.finished:
        return kept.lesson, kept.level
    return STEPS[place.next_step]


def move(child: Child, place: Place) -> None:
    """One who is past the last step has passed that one, and goes on when the path does."""
    passed = place.step == len(STEPS)
    child.set_step(STEP, STEPS[place.step - passed])
    child.data[PACE : PACE + 6] = bytes((passed, child.set_count % 256)) + place.pack()[1:5]


def place_at(child: Child, step: int) -> None:
    """The teacher's choice, which ends any set or check-up that the path gave them."""
    child.give_up(PATH)
    move(child, Place(step))
    child.set_step(ASKED, None)


def is_due_a_check_up(child: Child) -> bool:
    is_new = child.step(STEP) not in STEPS and not child.kept_in(PATH)
    return is_new or bool(child.step(ASKED))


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
