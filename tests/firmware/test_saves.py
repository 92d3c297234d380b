import random
import struct
from binascii import crc32

import pytest

from desktop.simulator.flash import ERASE_STEPS, Nvm, PowerCut
from rainbow.saves import Saves
from rainbow.storage.log import DAMAGED, NEWER
from tests.support import DATA

NAMES = ("game", "dice", "set.sound")


def contents(saves):
    return {name: saves.get(name) for name in NAMES}


def moves(count, seed=0):
    """(name, data) for mostly small changes, with some new records and some erased (None)."""
    chance = random.Random(seed)
    held = {}
    for _ in range(count):
        name = chance.choices(NAMES, (10, 3, 1))[0]
        if held.get(name) is None or chance.random() < 0.05:
            held[name] = chance.randbytes(chance.randint(30, 90))
        elif chance.random() < 0.05:
            held[name] = None
        else:
            data = bytearray(held[name])
            for index in chance.sample(range(len(data)), chance.randint(4, 7)):
                data[index] ^= chance.randint(1, 255)
            held[name] = bytes(data)
        yield name, held[name]


def make(saves, name, data):
    saves.erase(name) if data is None else saves.put(name, data)


def played(count):
    """The flash after that many moves, and every value that each name has had."""
    nvm = Nvm()
    saves = Saves(nvm)
    history = {name: {None} for name in NAMES}
    for name, data in moves(count):
        make(saves, name, data)
        history[name].add(data)
    return nvm, history


def used(nvm):
    return len(nvm.data.rstrip(b"\xff"))


def test_every_move_is_there_after_power_on():
    nvm = Nvm()
    saves = Saves(nvm)
    expected = dict.fromkeys(NAMES)
    for number, (name, data) in enumerate(moves(500)):
        make(saves, name, data)
        expected[name] = data
        reopened = Saves(nvm)
        assert (contents(reopened), reopened.problem) == (expected, None)
        saves = reopened if number % 7 == 0 else saves
    assert 2 <= nvm.erases <= 4


def test_opening_and_saving_the_same_data_write_nothing():
    nvm, _ = played(20)
    steps = nvm.steps
    saves = Saves(nvm)
    saves.put("game", saves.get("game"))
    saves.erase("never saved")
    assert nvm.steps == steps


def test_a_move_takes_seven_bytes_and_two_for_each_change():
    nvm = Nvm()
    saves = Saves(nvm)
    saves.put("game", bytes(90))
    before = nvm.steps
    saves.put("game", b"12345" + bytes(85))
    assert nvm.steps - before == 17


def test_whoever_tidies_when_crowded_never_has_put_erase():
    nvm = Nvm()
    saves = Saves(nvm)
    for name, data in moves(1000):
        erases = nvm.erases
        make(saves, name, data)
        assert nvm.erases == erases
        if saves.crowded:
            saves.tidy()
            assert not saves.crowded
    assert nvm.erases


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [("game", bytes(241), "240 at most"), ("", b"1", "name"), ("n" * 33, b"1", "name")],
)
def test_a_record_past_the_limits_is_refused(name, data, message):
    saves = Saves(Nvm())
    saves.put("game", b"kept")
    with pytest.raises(ValueError, match=message):
        saves.put(name, data)
    assert saves.get("game") == b"kept"


def test_a_full_store_refuses_more_and_keeps_working():
    nvm = Nvm()
    saves = Saves(nvm)
    for number in range(12):
        saves.put(f"r{number}", bytes(240))
    with pytest.raises(ValueError, match="full"):
        saves.put("more", bytes(240))
    for value in range(20):
        saves.put("r0", bytes([value]) * 240)
    saves.erase("r1")
    saves.put("more", b"\xff" * 240)
    assert [Saves(nvm).get(name) for name in ("r0", "r1", "r11", "more")] == [
        bytes([19]) * 240,
        None,
        bytes(240),
        b"\xff" * 240,
    ]


def cuts(image, action):
    """The flash as a cut at each step of the action would leave it."""
    whole = Nvm(image)
    action(Saves(whole))
    for step in range(whole.steps):
        nvm = Nvm(image)
        nvm.cut_after(step, seed=step)
        with pytest.raises(PowerCut):
            action(Saves(nvm))
        yield step, nvm


def test_a_cut_at_any_step_of_an_append_silently_loses_that_move_at_most():
    nvm = Nvm()
    saves = Saves(nvm)
    for name, data in moves(45, seed=3):
        image, before = bytes(nvm.data), contents(saves)
        make(saves, name, data)
        for step, cut in cuts(image, lambda saves: make(saves, name, data)):  # noqa: B023
            resumed = Saves(cut)
            assert contents(resumed) in (before, contents(saves))
            assert resumed.problem is None
            if step % 5 == 0:
                make(resumed, name, data)
                assert contents(Saves(cut)) == contents(saves)
    assert None in [data for _, data in moves(45, seed=3)]  # an erase was among them


def test_with_no_spare_a_cut_at_any_step_of_tidying_is_noticed_unless_it_leaves_no_trace():
    nvm, history = played(25)
    before = contents(Saves(nvm))
    for step, cut in cuts(bytes(nvm.data), Saves.tidy):
        resumed = Saves(cut)
        assert all(data in history[name] for name, data in contents(resumed).items())
        if contents(resumed) != before and not 0 <= step - ERASE_STEPS < 11:
            assert resumed.problem == DAMAGED, step
        if step % 50 == 0 or step < 30:
            resumed.put("game", b"on we go")
            assert (Saves(cut).get("game"), Saves(cut).problem) == (b"on we go", None)


def test_any_damaged_byte_before_the_last_record_is_reported_and_invents_nothing():
    nvm, history = played(30)
    end = used(nvm)
    Saves(nvm).put("last", b"!")
    for at in range(end):
        damaged = Nvm(nvm.data)
        damaged.data[at] ^= 1 << at % 8
        saves = Saves(damaged)
        assert (saves.problem, saves.get("last")) == (DAMAGED, b"!")
        assert all(data in history[name] for name, data in contents(saves).items())


def test_damage_is_reported_only_until_the_next_tidy():
    nvm, _ = played(30)
    nvm.data[40] ^= 1
    saves = Saves(nvm)
    assert saves.crowded
    saves.tidy()
    assert (Saves(nvm).problem, contents(Saves(nvm))) == (None, contents(saves))


def test_a_write_that_does_not_read_back_is_made_again():
    nvm = Nvm()
    saves = Saves(nvm)
    saves.put("game", b"one")

    def stick_a_bit():
        nvm.on_write = None
        nvm.data[used(nvm) - 5] ^= 1

    nvm.on_write = stick_a_bit
    saves.put("game", b"other")
    assert Saves(nvm).get("game") == b"other"


def test_a_newer_format_is_left_alone_until_something_is_saved():
    start = b"RBOW\x02\x0b\x00"
    image = (start + struct.pack("<I", crc32(start)) + b"anything").ljust(4096, b"\xff")
    nvm = Nvm(image)
    saves = Saves(nvm)
    assert (saves.problem, saves.crowded, nvm.data) == (NEWER, False, image)
    saves.put("game", b"new")
    assert (Saves(nvm).problem, Saves(nvm).get("game")) == (None, b"new")


@pytest.mark.parametrize("image", [bytes(4096), random.Random(1).randbytes(4096), b"hi" * 2048])
def test_another_programs_bytes_are_an_empty_store(image):
    nvm = Nvm(image)
    saves = Saves(nvm)
    assert saves.problem is None
    saves.put("game", b"new")
    assert Saves(nvm).get("game") == b"new"


def test_arbitrary_bytes_never_crash_the_reader_or_invent_a_state():
    nvm, history = played(120)
    chance = random.Random(2)
    for _ in range(300):
        image = bytearray(nvm.data)
        for _ in range(chance.randint(1, 4)):
            size = chance.choice((1, 3, 20, 300, 4096))
            at, source = chance.randint(0, 4096 - size), chance.randint(0, 4096 - size)
            noise = (chance.randbytes(size), b"\xff" * size, image[source : source + size])
            image[at : at + size] = chance.choice(noise)
        fuzzed = Nvm(image)
        saves = Saves(fuzzed)
        assert all(data in history[name] for name, data in contents(saves).items())
        saves.put("game", b"new")
        assert (contents(Saves(fuzzed)), Saves(fuzzed).problem) == (contents(saves), None)


def test_the_stored_sample_of_version_1_opens():
    saves = Saves(Nvm((DATA / "saves_v1.bin").read_bytes()))
    assert saves.problem is None
    assert [saves.get(name) for name in ("packed", "patched", "erased", "empty")] == [
        b"from before a tidy",
        b"red 12, green 10",
        None,
        b"",
    ]


def test_a_new_record_can_change_while_a_full_log_may_not_be_erased():
    power = []
    saves = Saves(nvm := Nvm(), lambda: bool(power))
    while not saves.behind:
        saves.put("filler", nvm.steps.to_bytes(4) * 50)
    saves.put("new", b"first move")
    saves.put("new", b"first mova")
    power.append("back")
    saves.tidy()
    assert Saves(nvm).get("new") == b"first mova"


def test_patient_saves_write_every_change_in_order_when_they_are_asked():
    saves, states = Saves(nvm := Nvm()), []
    saves.put("game", b"move 1")
    saves.patient, nvm.on_write = True, lambda: states.append(Saves(Nvm(nvm.data)))
    saves.put("game", b"move 2")
    saves.put("@resume", b"game")
    saves.erase("game")
    assert saves.names() == ["@resume"] and not states
    saves.write()
    assert [(each.get("game"), each.get("@resume")) for each in states] == [
        (b"move 2", None),
        (b"move 2", b"game"),
        (None, b"game"),
    ]
