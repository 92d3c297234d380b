"""The book and a simulated device, over its console."""

import json
import random
from collections import Counter

import pytest

from classbook import Fault, file, history, merging, reading, sending, views
from classbook.book import Book
from desktop.book import cable
from desktop.simulator.flash import Nvm
from rainbow.classroom.child import ASKED, Child
from rainbow.saves import Saves
from rainbow.storage import lines
from rules.path import STEPS
from tests.support import released
from tests.support.classroom import answer, at_steps
from tests.support.school import NAMES, read, send, sets_of, step_of, used, work
from trials import book_cuts, station


@pytest.fixture
def device_with(power_on):
    def make(nvm=None, seed=1, **settings):
        device = power_on("macropad", seed, parts={"nvm": nvm or Nvm()}, **settings)
        device.wait(300)
        return device

    return make


def class_of(count, devices=1):
    book = Book()
    book.enrol(NAMES[:count])
    book.share_out(devices)
    return book


def go_on(device, animal, sets, seed=0):
    done = work(device.nvm, animal, sets, random.Random(seed))
    device.power()
    device.wait(300)
    return done


def seen(book, name):
    return next(each for each in views.of_the_class(book)["pupils"] if each["name"] == name)


def test_a_set_done_by_the_keys_is_read_in_the_middle_of_the_next_and_nothing_changes(visit):
    visitor, book = visit("path", nvm=at_steps(("make_ten", 3))), class_of(1)
    answer(visitor.do("roll"), 0, *[1] * 9)
    answer(visitor.do("still roll roll"), 1, 1)
    device = visitor.do("asked still").device
    before = bytes(device.nvm.data), device.pixels.tobytes(), device.colours, device.app.scene
    assert [read(book, device)["sets"] for _ in "12"] == [1, 0]
    assert before == (
        bytes(device.nvm.data),
        device.pixels.tobytes(),
        device.colours,
        device.app.scene,
    )
    assert "rainbow.system.link" not in device.interpreter.modules
    assert sets_of(book) == {NAMES[0]: {("make_ten", 3, 9, 10): 1}}
    [[_, _, _, question, right, said]] = views.of_one(book.pupils[0])["misses"]
    assert eval(question.replace("?", right).replace("=", "==")) and said != right


def test_a_device_that_was_saved_by_the_last_release_is_read_whole(power_on):
    book = Book()
    assert read(book, released.switched_on(power_on, "station", "eeprom"))["sets"] == 15
    assert [views.name_of(each) for each in book.pupils[:2]] == ["Device 1 crab", "Device 1 cat"]


def test_sets_that_dropped_off_are_counted_until_an_older_file_brings_them(device_with):
    book, device = class_of(1), device_with()
    tally = go_on(device, 0, 3)
    read(book, device)
    tally += go_on(device, 0, 10)
    older = cable.read(cable.Console(device))
    older.when -= 10
    tally += go_on(device, 0, 15)
    assert read(book, device) == {"device": 1, "sets": 20, "dropped": 5}
    step = seen(book, NAMES[0])["step"]
    assert seen(book, NAMES[0])["dropped"] == 5
    assert merging.take(book, older, 1)["sets"] == 5
    assert sets_of(book)[NAMES[0]] == Counter(tally)
    assert (seen(book, NAMES[0])["dropped"], seen(book, NAMES[0])["step"]) == (0, step)


def test_a_new_device_is_given_its_number_and_its_children_and_no_name(device_with):
    book, device = class_of(9, 2), device_with()
    assert send(book, device, 2) == [] and not sending.is_waiting(book, 2)
    device.wait(500)
    assert device.text == "2" and len(device.icons) == 4
    assert b"Made-up" not in bytes(device.nvm.data) and sending.is_waiting(book, 1)


def test_a_step_a_check_up_and_settings_arrive_once_and_keep_the_work_since(device_with):
    book, device = class_of(2), device_with(used(5, 5), children=2)
    read(book, device)
    book.guide([book.pupils[0]["id"]], 40)
    book.guide([book.pupils[1]["id"]], 0, True)
    book.choose_settings({"lock": "own_questions", "questions": "6+6=?", "sound": False})
    go_on(device, 0, 2)
    assert send(book, device) == [] and not sending.is_waiting(book, 1)
    assert step_of(device.nvm, 0) == 40 and Child(Saves(device.nvm), 0).set_count == 7
    assert Child(Saves(device.nvm), 1).step(ASKED) == STEPS[0]
    device.wait(500)
    device.press("2", "roll")
    assert device.text.startswith("6+6=?") and not device.app.settings.sound
    go_on(device, 0, 9)
    assert "drive" not in device.circuit.usb
    later = step_of(device.nvm, 0)
    assert send(book, device) == [] and step_of(device.nvm, 0) == later != 40


def test_a_child_who_is_moved_takes_their_record_and_loses_no_set_on_the_way(device_with):
    book, old, new = class_of(4, 2), device_with(), device_with(used(0), 2)
    send(book, old, 1), send(book, new, 2)
    go_on(new, 0, 6, seed=5)  # so that the two devices number their lessons differently
    tally = go_on(old, 1, 12)
    read(book, old, 1)
    before = Child(Saves(old.nvm), 1)
    book.move(book.pupils[1]["id"], 2)
    assert send(book, new, 2) == []
    after = Child(Saves(new.nvm), 2)
    assert (after.sets, after.mastered) == (before.sets, before.mastered)
    assert step_of(new.nvm, 2) == step_of(old.nvm, 1) and after.lessons != before.lessons
    tally += go_on(old, 1, 2, seed=1) + go_on(new, 2, 3, seed=2)  # once more at the old one
    send(book, old, 1), send(book, new, 2)
    assert sets_of(book)[NAMES[1]] == Counter(tally) and not Saves(old.nvm).get("@child2")
    assert not any(sending.is_waiting(book, number) for number in (1, 2))


def test_a_lost_devices_children_go_onto_a_spare_whose_own_work_is_kept_apart(device_with):
    book, lost, spare = class_of(3), device_with(used(4, 4, 4)), device_with(used(2, seed=2), 2)
    read(book, lost)
    assert merging.number_of(book, found := cable.read(cable.Console(spare))) == 0
    merging.take(book, found, 1, by_seat=False)
    assert send(book, spare) == []
    for animal in range(3):
        assert Child(Saves(spare.nvm), animal).sets == Child(Saves(lost.nvm), animal).sets
    assert [(views.name_of(each), history.count(each, "sets")) for each in book.pupils[2:]] == [
        (NAMES[2], 4),
        ("An earlier crab", 2),
    ]


def test_a_child_who_was_found_can_be_named_and_one_who_is_erased_never_comes_back(device_with):
    book, device = Book(), device_with(used(3, 3))
    read(book, device)
    book.enrol(NAMES[:1])
    crab, cat, named = (each["id"] for each in book.pupils)
    book.recognise(cat, named)
    book.erase(crab)
    assert read(book, device)["sets"] == 0 and len(book.pupils) == 1
    assert (seen(book, NAMES[0])["sets"], seen(book, NAMES[0])["animal"]) == (3, 1)
    send(book, device)
    assert not Saves(device.nvm).get("@child1") and Child(Saves(device.nvm), 1).set_count == 3


def test_a_file_of_changes_leaves_a_record_that_has_changed_and_is_obeyed_once(device_with):
    book, device = class_of(2), device_with(used(3, 3))
    read(book, device)
    book.move(book.pupils[0]["id"], 1, 1)
    changes = sending.as_a_file(book, 1).replace("\n", "\r\n").encode("utf-8-sig")
    tally = go_on(device, 0, 1)
    wire = cable.Console(device)
    with pytest.raises(Fault, match="has worked since"):
        sending.from_a_file(changes, cable.read(wire))
    assert cable.send(wire, changes.decode().split("\r\n")[2:3]) == [sending.REFUSALS["changed"]]
    read(book, device)
    changes = sending.as_a_file(book, 1).encode()
    with pytest.raises(Fault, match="another device"):
        sending.from_a_file(changes, cable.read(cable.Console(device_with(seed=2))))
    with pytest.raises(Fault, match="damaged"):
        sending.from_a_file(changes[:-20], cable.read(wire))
    assert cable.send(wire, sending.from_a_file(changes, cable.read(wire))[1]) == []
    assert sending.from_a_file(changes, cable.read(wire)) == (1, [])
    assert Child(Saves(device.nvm), 1).sets[0] == tally[0]
    read(book, device)
    assert [history.count(each, "sets") for each in book.pupils] == [4, 3]


def test_another_classs_device_and_a_newer_record_are_refused(device_with):
    send(class_of(1), device := device_with())
    with pytest.raises(Fault, match="another class"):
        merging.number_of(class_of(1), cable.read(cable.Console(device)))
    Saves(nvm := Nvm()).put("@child2", b"\3" * 161)
    with pytest.raises(Fault, match="newer"):
        cable.read(cable.Console(device_with(nvm)))


class Faulty(cable.Console):
    def __init__(self, device, spoil):
        super().__init__(device)
        self.spoil = spoil

    def listen(self):
        return self.spoil(super().listen())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda heard: "", "older than this book"),
        (lambda heard: heard[:400], "half-way"),
        (lambda heard: heard[:30] + heard[31:], "half-way"),
        (lambda _: lines.write({"to": lines.tag(reading.REQUEST), "format": 2}) + "\n", "newer"),
    ],
)
def test_a_reading_that_fails_says_why(device_with, spoil, message):
    with pytest.raises(Fault, match=message):
        cable.read(Faulty(device_with(used(3, 3)), spoil))


def test_noise_on_the_console_and_orders_that_make_no_sense_do_no_harm(device_with):
    device = device_with(used(3), lock="make_ten")
    record, wire = Saves(device.nvm).get("@child1"), cable.Console(device)
    device.type("AT\r\n~RB00\n" + "x" * 5000)
    device.wait(2000)
    orders = [{"do": "dance"}, {"do": "child"}, sending.settings_order({"players": 9})]
    assert cable.send(wire, [*map(lines.write, orders)]) == [sending.REFUSALS["unknown"]]
    device.wait(4000)
    assert Saves(device.nvm).get("@child1") == record and "=5" in device.text


def test_a_short_line_closes_the_lesson_before_a_long_one_needs_its_memory(device_with):
    device = device_with(station.full_flash(), children=6, lock="make_ten")
    device.press("2")
    device.wait(1000)
    wire = cable.Console(device)
    _, (first, second, *_) = book_cuts.six_to_move(wire)
    assert len(first) < 50 < len(second)
    lesson = device.app.first_scene
    assert cable.send(wire, [first]) == []
    assert lesson not in device.app.scenes


def test_the_players_names_are_not_in_a_reading(device_with):
    heard, _ = cable.ask(
        cable.Console(device_with(station.full_flash(), names="Ana")), reading.REQUEST
    )
    names = [each.get("record", "") for each in map(lines.read, heard.split())]
    assert all(name.startswith(("@child", "@device")) for name in names[:-1])
    assert "Ana" not in json.dumps([*map(lines.read, heard.split())])


@pytest.mark.parametrize("board", ["macropad", "pcb"])
def test_a_cut_or_a_pulled_cable_while_sending_leaves_each_old_record_or_its_new_one(board):
    outcome = book_cuts.trial(board, every=97)
    assert outcome.faults == [] and len(outcome.mixtures) > 4


def test_the_file_opens_as_it_was_and_a_bad_one_is_refused_with_the_cause(device_with):
    book = class_of(2)
    book.rename(book.pupils[0]["id"], '=1+1, "Zoë"')
    read(book, device_with(used(2, 1)))
    data = file.pack(book)
    for saved in (data, b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")):
        assert file.unpack(saved).contents == json.loads(data)["book"]
    assert file.as_csv(book).decode().split("\r\n")[1].startswith('"\'=1+1, ""Zoë""",20')
    for bad, cause in (
        (data[:-50], "damaged"),
        (data.replace(b'"device": 1', b'"device": 2', 1), "damaged"),
        (file.pack(Book({"pupils": [1], "devices": []})), "damaged"),
        (data.replace(b'book": 1', b'book": 2'), "newer"),
        (data + b" " * file.LARGEST, "too large"),
        (b"name\nAna", "not a class book"),
    ):
        with pytest.raises(Fault, match=cause):
            file.unpack(bad)
