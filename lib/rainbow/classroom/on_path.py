"""Where a child is on the path. Their record has a lesson and a level, so steps can be added."""

from rainbow.classroom.child import PACE, STEP, STUCK, Child
from rules.path import STEPS, STRUGGLE, Place


def place_of(child: Child) -> Place:
    step = child.step(STEP)
    if step not in STEPS:
        return Place()
    passed, last, count = child.data[PACE : PACE + 3]
    return Place(STEPS.index(step) + passed, last, count)


def move(child: Child, place: Place) -> None:
    """One who is past the last step has passed that one, and goes on when the path does."""
    passed = place.step == len(STEPS)
    child.set_step(STEP, STEPS[place.step - passed])
    child.data[PACE : PACE + 3] = bytes((passed, place.last, place.count))


def note_score(child: Child, right: int) -> None:
    """Of the set that the path gave them. A struggle is remembered until they pass that step."""
    before = place_of(child)
    step, after = STEPS[before.next_step], before.after(right)
    if right <= STRUGGLE and not before.revisiting:
        child.set_step(STUCK, child.step(STUCK) or step)
    elif after.step > before.step and child.step(STUCK) == step:
        child.set_step(STUCK, None)
    move(child, after)
