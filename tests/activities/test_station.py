"""Several children at one device: who is next, what follows each, the path and the reports."""

import random
import re

import pytest

from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.classroom.on_path import place_of
from rainbow.classroom.record import ANIMALS
from rules.path import STEPS
from tests.support import ROOT
from tests.support.classroom import (
    CHORD,
    Classmate,
    answer,
    asks_who,
    at_steps,
    child,
    read_child,
    read_class,
)
from tests.support.sums_on_screen import is_true
from trials import power_cuts, station
from trials.bench import Saves
from trials.onlooker import at_home

REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
DOUBLES = re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1]


@pytest.fixture
def visit(visit):
    def past_the_check_up(nvm=None, **settings):
        return visit(nvm=nvm or at_steps(), **{"motion": "reduced"} | settings)

    return past_the_check_up


def test_four_pupils_take_turns_through_power_cuts_and_the_teacher_sees_what_each_did(power_on):
    device, chance = power_on("pico", parts={"nvm": at_steps()}, children=4), random.Random(1)
    pupils = [
        Classmate(device, key, skill, chance)
        for key, skill in zip("1234", (1, 0.9, 0.6, 0.1), strict=True)
    ]
    for questions in (10, 4, 10, 3):
        for pupil in pupils:
            pupil.take_turn(questions)
            if not asks_who(device) or chance.random() < 0.5:
                device.power()
    assert len({str(pupil.sets) for pupil in pupils}) == 4
    assert [each[0] for each in pupils[0].sets] == ["Count (1)", "Look (1)", "Count (2)"]
    assert {each[0] for each in pupils[3].sets} == {"Count (1)"} and len(pupils[3].misses) > 6
    assert read_class(device) == [pupil.total for pupil in pupils]
    for pupil in pupils:
        sets = [f"{title}  {right} of {asked}" for title, right, asked in reversed(pupil.sets)]
        assert read_child(device, pupil.key) == (sets, pupil.misses[::-1][:6] or ["None yet"])


def test_a_cut_during_the_last_answer_keeps_all_of_it_or_none(visit):
    recorder = power_cuts.Recorder()
    visitor = visit(nvm=at_steps(nvm=recorder), children=2)
    visitor.do("2 roll")
    answer(visitor, *[1] * 9)
    recorder.writes.clear()
    answer(visitor, 1)
    ends = set()
    for nvm in (nvm for write in recorder.writes for nvm in power_cuts.cuts(write)):
        cat = Child(Saves(nvm), 1)
        done = cat.kept[0].progress.done
        ends.add((done, cat.total[1], len(cat.sets), place_of(cat).step, cat.mastered))
    assert ends == {(9, 9, 0, 0, 0), (10, 10, 1, 1, 1)}


def test_an_only_child_is_asked_nothing(visit):
    visitor = visit()
    assert at_home(visitor.device)
    visitor.do("4 3 1 still")
    answer(visitor, 0, *[1] * 9)
    visitor.do("still roll wait 130000 roll still")
    assert visitor.app.scene.number == 0 and child(visitor, 0).sets == [("make_ten", 1, 9, 10)]


def test_an_only_childs_path_comes_back_to_its_question_and_moves_on(visit):
    visitor = visit(lock="path", level=3)
    visitor.do("roll")
    answer(visitor, 1, 1, 1)
    visitor.do("power wait 500")
    answer(visitor, *[1] * 7)
    visitor.do("still roll roll")
    assert (visitor.app.scene.course.name, visitor.app.scene.level) == ("quick_look", 1)
    visitor.do(CHORD)
    assert "10 of 10" in visitor.device.text and "Level" not in visitor.device.text


@pytest.mark.parametrize("undo", ["menu", "bank", "still still 5", "roll menu menu"])
def test_a_wrong_pick_is_undone_and_leaves_no_trace(visit, undo):
    visitor = visit(children=3, lock="path")
    visitor.do(f"roll roll 4 still 2 {undo} still")
    assert asks_who(visitor.device) and child(visitor, 1).sets == []


def test_a_stutter_on_an_animals_key_does_nothing_more_and_two_keys_are_enough(visit):
    visitor = visit(children=6)
    visitor.do("6 6")
    assert {"children/butterfly", "back"} <= set(visitor.device.icons)
    visitor.do("bank bank bank roll roll")
    assert visitor.app.child == 1 and visitor.app.scene.number == 0


@pytest.mark.parametrize(
    "way",
    [
        "1 roll wait 61000 2 still",  # the waking press picks nobody
        "1 still still 6 wait 61000 2 still",
        "1 still still 6 4 3 1 wait 61000 2 still",
        "2 wait 700 6 6 wait 61000 1",  # and changes nothing in Settings
        "2 wait 700 6 1 roll wait 500 menu menu 4 1",  # a shared game, and then a lesson
        "2 wait 700 6 1 roll wait 500 menu menu 4 1 2 roll power wait 300",
    ],
)
def test_it_asks_who_after_sleep_a_game_or_power_off(visit, way):
    assert asks_who(visit(children=4, idle_minutes=1).do(way).device)


def test_a_game_carries_on_after_sleep_and_the_next_lesson_asks(visit):
    visitor = visit(children=2, idle_minutes=1)
    visitor.do("1 still still 6 3 1 wait 61000 2 still")
    assert visitor.app.activity == "free_dice" and not asks_who(visitor.device)
    visitor.do("menu menu 4 1 still")
    assert asks_who(visitor.device)


def test_a_set_of_their_own_choice_waits_for_them_and_the_oldest_of_four_is_given_up(visit):
    visitor = visit(children=2)
    visitor.do("2 still still 6 4 3 2")
    answer(visitor, 1, 0)
    visitor.do("power wait 300 2 roll still")
    scene = visitor.app.scene
    assert (visitor.app.activity, scene.level, scene.number) == ("make_ten", 2, 2)
    visitor.do("menu 1 menu 3 menu 4 menu 2 still")  # a look at other levels costs nothing
    assert visitor.app.scene.number == 2
    for level in "134":
        assert child(visitor, 1).sets == []
        answer(visitor.do(f"menu {level}"), 1)
    assert child(visitor, 1).sets == [("make_ten", 2, 1, 2)]
    assert read_class(visitor.device) == ["0/0", "4/5"]


def test_levels_follow_the_child_and_never_change_by_themselves(visit):
    visitor = visit(children=3, lock="make_ten")
    visitor.do(f"{CHORD} 5 roll still 3 {CHORD} 5 roll still 1 roll")
    answer(visitor, *[1] * 10)
    levels = []
    for key in "123":
        visitor.do(f"power wait 300 {key} roll")
        levels.append(visitor.app.scene.level)
    assert levels == [2, 2, 3] and place_of(child(visitor, 0)).step == 0


def test_preferences_follow_the_child_and_the_teacher_keeps_the_devices(visit):
    visitor = visit(children=2, speech=False)
    device, names = visitor.device, ("colours", "marks", "motion", "speech", "language")

    def in_use():
        return [getattr(visitor.app.settings, name) for name in names]

    plain, own = in_use(), ["aid", "shapes", "full", True, "es"]
    visitor.do(f"{CHORD} 3 2 until:Clear 4 1 2 3 4 5 power wait 300 2 still")
    assert in_use() == own and "Inicio" in device.text
    visitor.do(CHORD)
    assert "Children" in device.text
    visitor.do("roll")
    assert in_use() == own
    visitor.do("menu 1 still still 6 6 4")  # the crab chooses shapes in Settings
    assert child(visitor, 0).preferences == {"marks": "shapes"}
    visitor.do("power wait 300")
    assert in_use() == plain


def test_changing_the_number_of_children_loses_nothing(visit):
    visitor = visit(lock="make_ten")
    answer(visitor, 1, 0, 1)
    visitor.do(f"{CHORD} 3 2 4 menu still 4 roll")
    answer(visitor, 0, 1)
    visitor.do(f"{CHORD} 2 1 still")
    assert visitor.app.scene.number == 3
    visitor.do(f"{CHORD} 3 2 6 menu power wait 300 4 roll")
    assert visitor.app.scene.number == 2
    assert [len(child(visitor, number).misses) for number in range(4)] == [1, 0, 0, 1]


def test_clearing_asks_first_and_touches_nobody_else(visit):
    visitor = visit(nvm=station.full_flash(), children=6)
    visitor.do(f"{CHORD} 3 2 until:Clear 5 roll")
    assert child(visitor, 1).mastered == 15
    visitor.do("5 6 still")
    assert [child(visitor, number).mastered for number in range(3)] == [15, 0, 15]
    assert "0 of 0" in visitor.do("2").device.text


def test_the_teacher_overrules_the_path_with_a_key_stuck(visit):
    visitor = visit(children=2, lock="path")
    visitor.do("2 roll")
    answer(visitor, 1)
    visitor.device.hold(["3"])
    visitor.do("wait 16000")
    visitor.device.hold(["3", "menu"])
    visitor.do("power wait 3200")
    visitor.device.hold(["3"])
    visitor.do("bank bank bank roll bank roll roll roll roll bank roll bank bank roll roll")
    assert "Step 11 of" in visitor.device.text
    visitor.do("up wait 46000 2 roll")  # left open, it closes by itself
    assert (visitor.app.scene.course.name, visitor.app.scene.level) == STEPS[10]
    assert child(visitor, 1).sets == [("count", 1, 1, 1)]


def test_every_step_opens_with_one_press_and_its_miss_reads_as_the_question(visit):
    for first in range(0, len(STEPS), 6):
        steps = STEPS[first : first + 6]
        visitor = visit(nvm=at_steps(*steps), children=6)
        for number, step in enumerate(steps):
            visitor.do(f"{number + 1} roll")
            scene = visitor.app.scene
            assert (scene.course.name, scene.level) == step
            visitor.do("asked wrong menu menu")
            [(lesson, level, question, right, said)] = child(visitor, number).misses
            assert (lesson, level) == step and question and said != right
            assert right == str(scene.right) or lesson == "which_is_more"
            if "=" in question:
                assert is_true(question.replace("?", right))


@pytest.mark.parametrize(
    ("lock", "level", "reads"),
    [
        ("count", 1, "Count (1) How many? answer 1 said 2"),
        ("count", 2, "Count (2) Make 1 answer 1 said 2"),
        ("make_ten", 3, "Make 10 (3) 6 + ? = 10 answer 4 said 3"),
        ("which_is_more", 1, "More? (1) Most? 6 or 4 answer 6 said 4"),
        ("which_is_more", 4, "More? (4) 48 ? 48 answer = said >"),
        ("quick_look", 3, "Look (3) How many? blue answer 3 said 2"),
        ("build_number", 4, "Build (4) How many? answer 146 said 145"),
        ("mix_colours", 1, "Mix (1) red + yellow = ? answer orange said green"),
        ("mix_colours", 2, "Mix (2) red answer primary said secondary"),
        ("tally", 1, "Tally (1) Most? answer purple said blue"),
        ("tally", 2, "Tally (2) How many? blue answer 3 said 2"),
        ("tally", 3, "Tally (3) 9 - 2 = ? answer 7 said 6"),
        ("trade", 5, "Trade (5) 455 + 269 = ? answer 724 said 723"),
        ("doubles", 1, "Doubles (1) 1 + 1 = ? answer 2 said 1"),
    ],
)
def test_a_miss_as_the_teacher_reads_it(visit, lock, level, reads):
    files = {"lib/rainbow/activities/doubles.py": DOUBLES.encode()}
    visitor = visit(files=files, children=2, lock=lock, level=level)
    visitor.do("2 roll")
    answer(visitor, 0)
    assert read_class(visitor.device) == ["0/0", "0/1"]
    assert read_child(visitor.device, "2")[1][0] == reads


def test_the_end_of_a_set_differs_and_the_best_and_the_rainbow_are_kept(visit):
    visitor = visit(lock="make_ten")
    seen = []
    for right in (3, 10, 7):
        answer(visitor, *[1] * right, *[0] * (10 - right))
        visitor.do("power wait 300 still")
        pictures = {each[9:] for each in visitor.device.icons if each.startswith("children/")}
        seen.append((pictures - {"bands_to_come", "band_1"}, visitor.device.text.split()[-1]))
        visitor.do("roll still")
        if not hasattr(visitor.app.scene, "number"):
            visitor.do("roll")
    assert seen == [({"sprout"}, "3"), ({"sun", "band_2"}, "10"), ({"flower", "band_2"}, "10")]


def test_a_restart_for_room_comes_back_to_the_same_childs_step(visit):
    visitor = visit(nvm=at_steps(("add", 3), ("trade", 4)), children=2)
    visitor.device.free_heap = 1000
    visitor.do("1 roll menu menu 2 roll wait 300")
    assert visitor.device.reloads
    assert (visitor.app.child, visitor.app.scene.course.name) == (1, "trade")


def test_a_restart_for_room_does_not_bring_back_the_child_from_before_power_off(visit):
    visitor = visit(children=2)
    visitor.do("2 power wait 300 menu 3 menu")
    visitor.device.free_heap = 1000
    visitor.do("4 1 wait 300")
    assert visitor.device.reloads == 1 and asks_who(visitor.device)


def test_a_restart_for_room_comes_back_to_the_reports_and_they_to_the_activity(visit):
    visitor = visit(children=2, lock="make_ten")
    visitor.device.free_heap = 1000
    assert read_class(visitor.device) == ["0/0", "0/0"] and visitor.device.reloads == 1
    visitor.do("menu")
    assert asks_who(visitor.device) and visitor.app.activity == "make_ten"


def test_six_full_histories_and_the_largest_games_fit_beside_all_else():
    nvm = station.full_flash()
    saves = Saves(nvm)
    for number in range(len(ANIMALS)):
        record = Child(saves, number)
        assert (len(record.sets), len(record.misses), record.mastered) == (20, 6, 15)
    assert saves.room("@") > 1000  # for the choices made on the device


def test_an_only_child_plays_on_when_the_saves_have_no_room_for_a_history(visit):
    visitor = visit(lock="make_ten")
    answer(visitor, 1)
    saves = Saves(visitor.device.nvm)
    while (room := saves.room("@")) > 20:
        saves.put(f"@{room}", bytes(min(240, room - 12)))
    visitor.do("power wait 300")
    assert "no room" in visitor.do("wrong still roll right still").device.text
    answer(visitor.do("roll"), 1)
    assert visitor.do("power wait 300").app.scene.number == 3


@pytest.mark.parametrize("record", [b"\1" * 50, b"\3" * 161], ids=["short", "newer"])
@pytest.mark.parametrize("lock", ["path", "make_ten"])
def test_a_record_that_this_version_cannot_read_is_left_alone_and_it_says_so(visit, record, lock):
    Saves(nvm := Nvm()).put("@child2", record)
    visitor = visit(nvm=nvm, children=2, lock=lock).do("2 roll")
    assert "newer version" in visitor.device.text.replace("\n", " ")
    if lock != "path":
        answer(visitor.do("roll"), 0, 1)
    assert read_class(visitor.device) == ["0/0"] and "?" in visitor.device.text
    assert Saves(nvm).get("@child2") == record and not Saves(nvm).get("@child2.misses")
    answer(visitor.do("2 roll 5 6 menu menu 2 roll"), 1)  # the teacher clears it
    assert read_class(visitor.device) == ["0/0", "0/0" if lock == "path" else "1/1"]  # a check-up
    assert Saves(nvm).get("@child2")[0] == 2


def test_twenty_sets_are_kept_with_a_count_of_all_and_a_mark_for_each_child(visit):
    visitor = visit(lock="make_ten")
    for _ in range(23):
        answer(visitor, 1)
        visitor.do(f"{CHORD} 6 still")
    assert (len(child(visitor, 0).sets), child(visitor, 0).set_count) == (20, 23)
    other = visit(Nvm(), seed=2, children=2, lock="make_ten").do("1 roll menu menu 2 roll")
    marks = [child(visitor, 0).mark, child(other, 0).mark, child(other, 1).mark]
    marks += [Saves(each.device.nvm).get("@device") for each in (visitor, other)]
    assert len(set(marks)) == 5


def test_a_best_is_kept_at_any_level_and_a_name_for_any_number_of_lessons():
    record = Child(Saves(nvm := Nvm()), 0)
    names = [f"a_long_lesson_{number:02}" for number in range(20)]
    for name in names:
        record.note_best(name, 1, 9)
    record.note_best(names[7], 13, 10)
    record.save()
    again = Child(Saves(nvm), 0)
    assert (again.lessons[1:], again.mastered, again.best(names[7], 13)) == (names, 21, 10)


def test_a_best_that_finds_no_room_is_told_of(visit):
    record = Child(Saves(nvm := Nvm()), 0)
    record.note_best("huge", 202, 1)
    record.save()
    assert "no room" in visit(nvm=nvm, lock="make_ten").device.text


def test_an_only_child_has_one_total_which_includes_a_set_that_was_given_up(visit):
    visitor = visit().do("4 3")
    for level in "1234":
        answer(visitor.do(level), 1, 0)
        visitor.do("menu")
    assert child(visitor, 0).sets == [("make_ten", 1, 1, 2)]
    assert "4 of 8" in visitor.do(CHORD).device.text and "4 of 8" in visitor.do("3 1").device.text


def test_a_lesson_that_was_only_opened_does_not_stand_before_the_path(visit):
    visitor = visit(children=4).do("2 wait 700 6 4 3 1 menu menu menu 5 3 roll")
    assert (visitor.app.activity, visitor.app.scene.course.name) == ("path", STEPS[0][0])


def test_the_computer_takes_no_childs_name(visit):
    visitor = visit(names=["Ana", "Ben"]).do("5 5 1 wait 500 menu 2")
    assert visitor.app.activity == "computer" and "Ben" not in visitor.device.text


@pytest.mark.parametrize("key", "456")
def test_a_child_who_keeps_pressing_one_key_gets_no_further_than_that_animal(visit, key):
    visitor = visit(children=6).do(f"1 roll wait 130000 {f'{key} wait 900 ' * 5}")
    assert {f"children/{ANIMALS[int(key) - 1]}", "back"} <= set(visitor.device.icons)
    assert child(visitor, int(key) - 1).kept == []
    assert "Not me" not in visitor.do(f"wait 700 {key} still").device.text


def test_overruling_stops_at_each_end_of_the_path(visit):
    visitor = visit(children=2).do(f"{CHORD} 3 1 until:Clear 2 1")
    assert "Step 1 of" in visitor.device.text
    assert f"Step {len(STEPS)} of" in visitor.do("3 " * 13).device.text


@pytest.mark.parametrize(
    ("settings", "way", "cats", "crabs"),
    [
        ({"children": 4, "lock": "add", "level": 3}, f"1 roll {CHORD} 5 menu", 3, 4),
        ({}, f"5 4 1 3 {CHORD} 4 {CHORD} 3 2 4 menu", 3, 3),
        ({"children": 4}, f"1 wait 700 6 5 4 1 3 {CHORD} 4", 3, 3),
        ({"children": 4}, f"1 wait 700 6 5 4 1 3 wait 130000 roll {CHORD} 4", 1, 3),
    ],
    ids=["set for one child", "more children join", "locked in a turn", "locked between turns"],
)
def test_which_level_each_child_has_under_a_lock(visit, settings, way, cats, crabs):
    visitor = visit(**settings).do(f"{way} 2 roll")
    assert (visitor.app.locked, visitor.app.child, visitor.app.scene.level) == (True, 1, cats)
    assert visitor.do("power wait 300 1 roll").app.scene.level == crabs


@pytest.mark.parametrize(
    ("lock", "begin", "stop", "lesson"),
    [("add", "", "", "add"), ("path", "roll", "", "count"), ("path", "roll", "menu", "count")],
)
def test_next_lists_an_only_childs_set_once_and_deals_another(visit, lock, begin, stop, lesson):
    visitor = visit(lock=lock).do(begin)
    answer(visitor, 1, 0)
    visitor.do(f"{stop} {CHORD} 6 still {'roll' if stop else ''}")
    assert visitor.app.scene.number == 0 and child(visitor, 0).sets == [(lesson, 1, 1, 2)]


def test_clearing_an_only_child_takes_their_total_and_their_set_under_way(visit):
    visitor = visit(lock="add", level=3)
    answer(visitor, 0, 1)
    visitor.do(f"{CHORD} 3 1 until:Clear 5 6 menu menu still")
    assert (visitor.app.scene.level, visitor.app.scene.number) == (3, 0)
    assert "0 of 0" in visitor.do(CHORD).device.text


def test_the_crabs_set_goes_on_when_the_crab_becomes_an_only_child(visit):
    visitor = visit(children=4, lock="make_ten").do("1 roll")
    answer(visitor, 1, 0)
    assert visitor.do(f"{CHORD} 2 1 still").app.scene.number == 2


def test_a_setting_that_is_changed_after_a_game_is_still_that_childs(visit):
    visitor = visit(children=4).do("1 wait 700 6 1 menu 6 4")
    assert child(visitor, 0).preferences == {"marks": "shapes"}
    assert visitor.do("power wait 300 2").app.settings.marks == "letters"
