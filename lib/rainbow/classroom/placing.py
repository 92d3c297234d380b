"""What an answer in a check-up leads to: the next question, or a place on the path."""

from rainbow.classroom import makers_steps
from rainbow.classroom.child import ANSWERS, ASKED, FIRST_CHECK_UP, LATEST_CHECK_UP, STEP, Child
from rainbow.classroom.on_path import GIVEN, mastered_steps, move, place_of
from rainbow.classroom.record import PATH
from rules.check_up import Check
from rules.path import STEPS, first_from


def note_answer(child: Child, right: bool) -> None:
    makers_steps.add()
    asked, given = divmod(child.data[ANSWERS + 3], 2)
    answers = int.from_bytes(child.data[ANSWERS : ANSWERS + 3], "little") | right << asked
    child.data[ANSWERS : ANSWERS + 4] = answers.to_bytes(3, "little") + bytes(
        (2 * asked + 2 + given,)
    )
    check = Check()
    while check.step is not None and check.asked <= asked:
        check.answer(bool(answers >> check.asked & 1))
    child.set_step(ASKED, None if check.step is None else STEPS[check.step])
    if check.step is None:
        _place(child, check.result, given == GIVEN)


def _place(child: Child, result: int, given: bool) -> None:
    child.set_step(FIRST_CHECK_UP, child.step(FIRST_CHECK_UP) or STEPS[result])
    child.set_step(LATEST_CHECK_UP, STEPS[result])
    place, before = first_from(result, mastered_steps(child)), place_of(child).step
    if child.step(STEP) not in STEPS or place.step > before or given and place.step < before:
        move(child, place)
        child.give_up(PATH)
