"""Three devices that release 1.1.0 left in mid-use open whole, from flash and from the EEPROM.

STATION has six children, both games half played, and settings chosen on the device.
ONLY has an only child, who gave up two sets and has five half done. Next was pressed once.
GROWN had an only child with three sets half done, and was then made a station of three.
"""

import pytest

from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.classroom.format_1 import convert
from rainbow.classroom.on_path import next_step
from rainbow.saves import Saves
from tests.support import released
from tests.support.by_sight import answer, go_home, press, record_of, stars
from trials.onlooker import face, hold, settle

STATION, ONLY, GROWN = "station", "only child", "only child made a station"

PATH_OF_1_1_0 = (
    ("count", 1), ("quick_look", 1), ("count", 2), ("add", 1), ("take_away", 1),
    ("quick_look", 2), ("stories", 1),
    ("count", 3), ("which_is_more", 2), ("make_ten", 1), ("add", 2),
    ("take_away", 2), ("stories", 2), ("quick_look", 3), ("quick_look", 4),
    ("which_is_more", 3), ("add", 3), ("stories", 3), ("make_ten", 2), ("stories", 4),
    ("stories", 5), ("make_ten", 3), ("stories", 6),
    ("count", 4), ("number_race", 1), ("count", 5), ("build_number", 1), ("add", 4),
    ("take_away", 3), ("add", 5), ("take_away", 4), ("make_ten", 4), ("take_away", 5),
    ("build_number", 2), ("number_race", 2), ("which_is_more", 4), ("number_race", 3),
    ("number_race", 4), ("trade", 1), ("trade", 2), ("trade", 3), ("trade", 4),
    ("build_number", 3), ("build_number", 4), ("trade", 5), ("trade", 6),
)  # fmt: skip

# A child at a station has the total of the sets that were listed. An only child has the one from
# the teacher's first screen, of every answer since Next: 1.1.0's Children page had 47/54 instead.
RECORDS = {
    (STATION, "1"): {  # played ten sets, of which eight were kept
        "total": "72/80",
        "step": 5,
        "sets": [
            *("Count (2)  9 of 10", "Add (1)  10 of 10", "Count (2)  8 of 10"),
            *("Count (2)  10 of 10", "Count (2)  7 of 10", "Look (1)  10 of 10"),
            *("Count (2)  9 of 10", "Look (1)  9 of 10"),
        ],
        "misses": [f"Count answer {right} said {right - 1}" for right in (5, 2, 3, 3, 2, 5)],
        "bests": ["Count  10 10", "Look  10", "Add  10"],
    },
    (STATION, "2"): {
        "total": "14/17",
        "step": 10,
        "sets": ["Make 10 (1)  6 of 7", "Make 10 (1)  8 of 10"],
        "misses": [f"Make 10 {a} + ? = 5 said {b}" for a, b in ((3, 3), (4, 2), (3, 1))],
        "bests": ["Make 10  8"],
    },
    (STATION, "3"): {
        "total": "16/18",
        "step": 23,
        "sets": ["Make 10 (3)  7 of 8", "Make 10 (3)  9 of 10"],
        "misses": ["Make 10 7 + ? = 10 said 2", "Make 10 2 + ? = 10 said 7"],
        "bests": ["Make 10  - - 9"],
    },
    (STATION, "4"): {
        "total": "15/18",
        "step": 1,
        "sets": ["Make 10 (4)  5 of 8", "Make 10 (4)  10 of 10"],
        "misses": [f"Make 10 {a} + ? = 20 said {b}" for a, b in ((11, 8), (8, 11), (12, 7))],
        "bests": ["Make 10  - - - 10"],
    },
    (STATION, "5"): {  # the teacher moved them back in the middle of a set
        "total": "5/13",
        "step": 54,
        "sets": ["Trade (5)  2 of 3", "Trade (6)  3 of 10"],
        "misses": [
            *("Trade 411 + 288 = ? said 698", "Trade 391 - 238 = ? said 152"),
            *("Trade 374 - 235 = ? said 138", "Trade 733 - 339 = ? said 393"),
            *("Trade 689 - 353 = ? said 335", "Trade 559 - 373 = ? said 185"),
        ],
        "bests": ["Trade  - - - - - 3"],
    },
    (STATION, "6"): {
        "total": "24/28",
        "step": 1,
        "sets": ["Doubles (2)  7 of 8", "More? (3)  9 of 10", "Mix (1)  8 of 10"],
        "misses": [
            *("Doubles answer 10 said 4", "More? 7 ? 0 said ="),
            *("Mix blue + yellow = ? said orange", "Mix blue + yellow = ? said orange"),
        ],
        "bests": ["Mix  8", "More?  - - 9"],
    },
    (ONLY, "1"): {  # of the half-done sets, only the path's is listed
        "total": "59/71",
        "step": 20,
        "sets": [
            *("Make 10 (2)  6 of 7", "Make 10 (2)  9 of 10", "Count (1)  2 of 3"),
            *("Doubles (1)  8 of 10", "Make 10 (2)  10 of 10", "Add (2)  3 of 4"),
            "Count (1)  9 of 10",
        ],
        "misses": [
            *("Build answer 88 said 87", "Build answer 64 said 63", "Doubles answer 12 said 6"),
            *("Make 10 8 + ? = 10 said 1", "Make 10 5 + ? = 10 said 4"),
            "Make 10 2 + ? = 5 said 1",
        ],
        "bests": ["Count  9", "Make 10  - 10", "Doubles  8"],
    },
    (GROWN, "1"): {  # likewise
        "total": "15/18",
        "step": 23,
        "sets": ["Make 10 (3)  6 of 8", "Look (1)  9 of 10"],
        "misses": [
            *("Make 10 7 + ? = 10 said 2", "Make 10 4 + ? = 10 said 5", "Build answer 59 said 58"),
            *("Make 10 4 + ? = 10 said 4", "Look answer 2 said 1"),
        ],
        "bests": ["Look  9"],
    },
    (GROWN, "2"): {
        "total": "7/8",
        "step": 1,
        "sets": ["Make 10 (1)  7 of 8"],
        "misses": ["Make 10 1 + ? = 5 said 2"],
        "bests": ["None yet"],
    },
}

# The keys from Home, the question that is due, the answers to come, and the stars at the end.
HALF_DONE = [
    (STATION, "5 3 2 roll", "2+?=5", (3, 4, 3), "*o********"),
    (STATION, "5 3 3 roll", "4+?=10", (6, 2), "**o*******"),
    (STATION, "4 3 4 roll", "11+?=20", (9, 14, 15), "o**o***o**"),  # already missed once
    (STATION, "5 drop_in 6 roll", "7+7", (14, 8), "***o******"),
    (ONLY, "5 3 roll", "6+?=10", (4, 7, 5), "***o******"),
    (ONLY, "4 3 1", "1+?=5", (4, 3), "*o****o***"),
    (ONLY, "4 3 3", "8+?=10", (2, 3, 1), "o******o**"),  # likewise
    (ONLY, "4 6 2", "95", (95, 58), "****oo****"),
    (ONLY, "5 drop_in 2", "5+5", (10, 8, 14), "**o*******"),
    (GROWN, "5 3 1 roll", "5+?=10", (5, 8), "o***o*****"),
    (GROWN, "4 3 2 roll", "1+?=5", (4, 3), "******o***"),
]
ALONE_AGAIN = [  # GROWN's first child, whose sets off the path wait until they are an only child
    ("4 3 2", "5+?=10", (5, 2, 6), "*o********"),
    ("4 6 2", "91", (91, 33), "*****o****"),
]


@pytest.fixture(params=["flash", "eeprom"])
def opened(request, power_on):
    return lambda sample: released.switched_on(power_on, sample, request.param)


def finish(device, keys, question, answers):
    go_home(device)
    press(device, keys)
    assert device.text.split("\n")[0] == question
    for number in answers:
        answer(device, number)
    return stars(device)


@pytest.mark.parametrize(("sample", "key"), RECORDS)
def test_the_teacher_sees_all_of_a_childs_record(opened, sample, key):
    assert record_of(opened(sample), key) == RECORDS[sample, key]


@pytest.mark.parametrize(("sample", "count"), [(STATION, 6), (GROWN, 3)])
def test_a_station_starts_by_asking_who_is_next(opened, sample, count):
    device = opened(sample)
    assert device.icons[0] == "children/crab" and len(device.icons) == count


def test_an_only_child_starts_at_the_question_that_was_on_show(opened):
    assert opened(ONLY).text.split("\n")[0] == "95"


@pytest.mark.parametrize(("sample", "keys", "question", "answers", "earned"), HALF_DONE)
def test_a_half_done_set_goes_on(opened, sample, keys, question, answers, earned):
    assert finish(opened(sample), keys, question, answers) == earned


def test_an_only_childs_sets_all_outlast_each_other_and_the_power(opened):
    device = opened(ONLY)
    for _, keys, question, answers, earned in (each for each in HALF_DONE if each[0] == ONLY):
        assert finish(device, keys, question, answers) == earned
        device.power()
        device.wait(700)


def test_a_station_made_an_only_child_again_has_the_sets_from_before(opened):
    device = opened(GROWN)
    go_home(device)
    hold(device, "1", "3")
    press(device, "2 1")
    for keys, question, answers, earned in ALONE_AGAIN:
        assert finish(device, keys, question, answers) == earned


@pytest.mark.parametrize("place", range(len(PATH_OF_1_1_0) + 1))
def test_every_child_is_at_the_same_lesson_and_level(place):
    saves = Saves(Nvm())
    saves.put("@child1", bytes([1, *[0] * 13, place, 8, 4, *[0] * 108]))
    convert(saves, only_child=False)
    assert next_step(Child(saves, 0)) == [*PATH_OF_1_1_0, ("multiply", 5)][place]


@pytest.mark.parametrize(
    ("sample", "key", "step"), [(STATION, "2", 11), (STATION, "3", 24), (ONLY, "1", 21)]
)
def test_a_half_done_set_still_counts_towards_the_next_step(opened, sample, key, step):
    device, keys = opened(sample), "5 3 roll" if sample == ONLY else f"5 3 {key} roll"
    [(question, answers)] = [each[2:4] for each in HALF_DONE if each[:2] == (sample, keys)]
    finish(device, keys, question, answers)
    assert record_of(device, key)["step"] == step


def test_a_child_keeps_the_level_that_the_teacher_gave_them(opened):
    device = opened(STATION)
    finish(device, "5 drop_in 6 roll", "7+7", (14, 8))
    device.power()
    device.wait(700)
    go_home(device)
    press(device, "4 4 6")
    assert "levels/more_signs" in device.icons


@pytest.mark.parametrize(
    ("key", "choices"),
    [
        ("1", "Standard Shapes Lively EN"),
        ("2", "Aid Letters Calm ES"),
        ("6", "Standard Shapes Calm EN"),
    ],
)
def test_a_child_keeps_their_own_settings(opened, key, choices):
    record_of(device := opened(STATION), key)
    assert set(choices.split()) <= set(device.text.split())


def test_a_child_is_greeted_in_their_own_language(opened):
    press(device := opened(STATION), "2")
    assert "Inicio" in device.text


def test_the_devices_settings_stand(opened):
    go_home(device := opened(STATION))
    press(device, "6")
    assert "Light 4" in device.text and "Shapes" in device.text


def test_roll_a_rainbow_goes_on_with_its_dice_and_scores(opened):
    go_home(device := opened(STATION))
    press(device, "1")
    settle(device)
    assert "Medium band RRRR  10" in device.text and "Rainbow end P  +2" in device.text
    assert [face(device.colours[key]) for key in "123456"] == [0, 0, 0, 2, 0, 5]
    press(device, "menu 2")
    assert device.text.split("\n")[1:] == ["12  12", "9  6  15", "12  12  24"]


def test_rainbow_dice_goes_on_with_its_dice_and_scores(opened):
    go_home(device := opened(STATION))
    press(device, "2")
    settle(device)
    assert device.text.split() == ["10", "9", ">", "+1", "2½", "1½", "25"]
