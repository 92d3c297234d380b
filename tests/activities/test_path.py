"""The check-up and the path on the device, and what the teacher sees of them."""

import re

import pytest

from desktop.driving.settings import SAMPLE_QUESTIONS
from rainbow.classroom.child import FIRST_CHECK_UP, LATEST_CHECK_UP, STEP
from rules.check_up import Check
from rules.path import STEPS
from tests.support import ROOT
from tests.support.classroom import CHORD, answer, asks_who, at_steps, child, read_child, read_class
from tests.support.sums_on_screen import is_true

REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
DOUBLES = re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1]
[PATH_LINE] = re.findall(r"`(ON_THE_PATH = .*?)`", REFERENCE)


def step_on_show(visitor):
    return visitor.app.scene.course.name, visitor.app.scene.level


def take_check_up(visitor, knows, between=""):
    """From its first question to its end. Returns the steps that were asked from."""
    asked, last = [], None
    while "stones" not in visitor.do("still").device.icons:
        asked.append(STEPS.index(step_on_show(visitor)))
        scene, right = visitor.app.scene, asked[-1] < knows
        assert last != (last := (asked[-1], [*scene.given], scene.right))
        for _ in scene.course.question.answers if right else "1":
            visitor.do("asked right still" if right else "asked wrong wait 200")
        assert right or "stones" in visitor.device.icons  # and so no worked answer
        visitor.do(between)
    return asked


def by_the_rule(knows):
    check, asked = Check(), []
    while check.step is not None:
        asked.append(check.step)
        check.answer(check.step < knows)
    return asked, STEPS[check.result]


@pytest.mark.parametrize("knows", [0, 15, 45])
def test_a_new_child_is_placed_by_the_check_up_which_counts_for_nothing_else(visit, knows):
    visitor = visit(children=2, lock="path", motion="reduced").do("2 roll")
    asked, result = by_the_rule(knows)
    assert take_check_up(visitor, knows) == asked and not visitor.device.text
    cat = child(visitor, 1)
    assert [cat.step(each) for each in (STEP, FIRST_CHECK_UP, LATEST_CHECK_UP)] == [result] * 3
    assert (cat.total[:2], cat.sets, cat.misses, cat.mastered) == ((0, 0), [], [], 0)
    assert asks_who(visitor.do("roll").device)
    assert step_on_show(visitor.do("2 roll")) == result


def test_a_cut_after_any_answer_of_a_check_up_loses_nothing(visit):
    visitor = visit(lock="path", motion="reduced").do("roll")
    asked, result = by_the_rule(20)
    for step in asked:
        before = visitor.do("still").device.pixels
        assert (visitor.do("power wait 300 still").device.pixels == before).all()
        assert step_on_show(visitor) == STEPS[step]
        for _ in visitor.app.scene.course.question.answers[1:] * (step < 20):
            visitor.do("asked right still")
        visitor.do(f"asked {'right' if step < 20 else 'wrong'} power wait 300")
    assert child(visitor, 0).step(STEP) == result


def test_the_teacher_gives_it_again_to_one_or_to_all_and_sees_the_first_and_the_latest(visit):
    visitor = visit(nvm=at_steps(*[("add", 3)] * 3), children=3, lock="path", motion="reduced")
    assert step_on_show(visitor.do("2 roll")) == ("add", 3)
    for way, knows in (("1", 0), ("2", 12)):
        visitor.do(f"{CHORD} 3 2 until:Clear 6 {way} menu menu still")
        assert visitor.device.text.count("Check") == (1 if way == "1" else 3)
        take_check_up(visitor.do("menu still 2 roll"), knows)
    latest = STEPS.index(by_the_rule(12)[1]) + 1
    report = " ".join(visitor.do(f"{CHORD} 3 2 still").device.text.split())
    assert f"First check-up Step 1 Latest check-up Step {latest}" in report
    assert child(visitor, 1).step(STEP) == STEPS[latest - 1]


def test_a_check_up_that_a_child_opens_cannot_cost_them_their_step(visit):
    visitor = visit(nvm=at_steps(("trade", 2))).do("5 6 3 roll beginner")
    assert child(visitor, 0).step(STEP) == ("trade", 2)


def test_a_child_who_is_stuck_is_marked_with_their_topic_until_they_master_it(visit):
    visitor = visit(nvm=at_steps(("add", 3), ("make_ten", 2)), children=2, motion="reduced")
    given, marked = [], []
    for right in (6, 6, 6, 10, 10, 9):
        given.append(step_on_show(visitor.do("2 roll")))
        answer(visitor, *[0] * (10 - right), *[1] * right)
        text = visitor.do(f"still roll {CHORD} 3 still").device.text
        marked.append("!!" in text)
        assert "Add" in text and ("Make 10" in text) == (right != 9)
        visitor.do("menu still")
    assert marked == [False, False, True, True, True, False]
    assert [step == ("make_ten", 2) for step in given] == [True] * 3 + [False, False, True]


def test_a_lesson_off_the_path_moves_a_child_on_and_shows_who_is_stuck(visit):
    visitor = visit(nvm=at_steps(("add", 3)), children=2, lock="add", level=3, motion="reduced")
    for key, right in (("1", 9), ("2", 4), ("2", 6), ("2", 5)):
        answer(visitor.do(f"{key} roll"), *[0] * (10 - right), *[1] * right)
        visitor.do("still roll")
    text = visitor.do(f"{CHORD} 3 still").device.text
    assert "Stories" in text and text.count("!!") == 1
    assert "Stuck on Add (3)" in " ".join(visitor.do("2").device.text.split())


def test_the_path_fills_the_rainbow(visit):
    visitor = visit(children=2)
    assert sum(visitor.device.module("rainbow.classroom.bands").BANDS) == len(STEPS)


def test_a_makers_lesson_joins_the_path_by_the_manuals_line_and_moves_nobody(visit):
    files = {"lib/rainbow/activities/doubles.py": f"{DOUBLES}\n{PATH_LINE}\n".encode()}
    nvm = at_steps(("add", 3), ("stories", 3))
    visitor = visit(files=files, nvm=nvm, children=2, lock="path", motion="reduced")
    given = []
    for key in "1112":
        given.append(step_on_show(visitor.do(f"{key} roll")))
        answer(visitor, *[1] * 10)
        visitor.do("still roll")
    assert given == [("add", 3), ("doubles", 1), ("stories", 3), ("stories", 3)]


@pytest.mark.parametrize("place", ["1 after adding 3", "after add", "0 after add 3"])
def test_a_wrong_place_is_named_and_the_path_goes_on(visit, place):
    files = {"lib/rainbow/activities/doubles.py": f'{DOUBLES}\nON_THE_PATH = "{place}"'.encode()}
    visitor = visit(files=files, nvm=at_steps()).do("5 3 still")
    assert "doubles.py" in visitor.device.text
    assert step_on_show(visitor.do("roll roll")) == STEPS[0]


def test_the_teachers_questions_make_a_set_with_worked_misses_and_a_report(visit):
    typed = f"{SAMPLE_QUESTIONS}, 7 / 2, 5 - 5"
    visitor = visit(lock="own_questions", questions=typed, motion="reduced").do("still")
    assert "QUESTIONS: 7 / 2 has no single" in " ".join(visitor.device.text.split())
    asked = []
    visitor.do("until:spinner")
    for _ in range(10):
        scene = visitor.app.scene
        asked.append(visitor.do("still").device.text.split("\n")[0])
        assert is_true(asked[-1].replace("?", str(scene.right)))
        visitor.do("wrong still")
        assert str(scene.right) in visitor.device.text
        visitor.do("roll still right still")
    assert len(set(asked[:7])) == 7 and "0 of 10" in visitor.device.text
    assert read_class(visitor.device) == ["0/10"]
    sets, misses = read_child(visitor.device, "1")
    assert sets == ["Class (1)  0 of 10"] and len(misses) == 6
    assert any("×" in each or "÷" in each for each in misses)


def test_twenty_long_questions_outlast_a_cut_from_the_file_or_set_on_the_device(visit):
    texts = [f"{n}00 {n}10 ? {n}30" for n in range(1, 10)]
    texts += [f"{n}99-{n}00=?" for n in range(1, 12)]
    visitor = visit(questions=", ".join(texts)).do("power wait 300")
    assert visitor.app.settings.questions == ",".join(texts) and not visitor.app.settings.problems
    for chosen in (texts[::-1], texts[:1], []):
        visitor.app.change("questions", ", ".join(chosen))
        assert visitor.do("wait 50 power wait 300").app.settings.questions == ",".join(chosen)


def test_one_question_is_dealt_ten_times_and_none_is_explained(visit):
    visitor = visit(lock="own_questions", questions="2 + 2", motion="reduced")
    answer(visitor, *[1] * 10)
    assert child(visitor, 0).sets == [("own_questions", 1, 10, 10)]
    assert "no questions yet" in visit().do("5 6 2 still").device.text


@pytest.mark.parametrize("lesson", ["number_line", "multiply", "divide"])
def test_the_first_level_is_done_on_the_keys_before_any_sum_is_shown(visit, lesson):
    visitor = visit(lock=lesson, level=1).do("still")
    scene = visitor.app.scene
    assert not re.search("[+×÷=]", visitor.device.text)
    visitor.do("move")
    assert len(scene.pressed) == scene.given[1 if lesson == "number_line" else 0]
    if lesson == "divide":
        assert {scene.pressed.count(key) for key in scene.pressed} == {scene.right}


def test_a_child_at_a_lessons_door_can_take_the_path_instead(visit):
    visitor = visit(children=2, nvm=at_steps(("add", 2), ("add", 2)), motion="reduced")
    visitor.do("menu still 4 1 still 2 wait 1600 3 still")
    assert visitor.app.activity == "path" and step_on_show(visitor) == ("add", 2)


def test_next_starts_an_only_childs_check_up_again(visit):
    visitor = visit(lock="path", motion="reduced").do("roll still")
    first = step_on_show(visitor)
    visitor.do("asked right wait 1500 still")
    assert step_on_show(visitor) != first
    assert step_on_show(visitor.do(f"{CHORD} 6 still")) == first
