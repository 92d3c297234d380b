"""What makers' activities keep, and leave behind, never costs the children their records."""

import pytest

from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.saves import MAKERS_SHARE
from tests.support import released
from tests.support.classroom import CHORD, read_child, read_class
from trials import station
from trials.bench import Saves

ACTIVITIES = "lib/rainbow/activities/"
DOUBLES = (released.FOLDER / "doubles.py").read_bytes()
HOARDER = b"""
from rainbow.scene import Scene

def start(app):
    for size in (240, 60, 10, 1):
        try:
            for number in range(99):
                app.saves.put(f"hoarder{size}.{number}", bytes(size))
        except ValueError:
            pass
    return Scene(app)
"""


def hoarded(visit, nvm):
    visit("hoarder", files={ACTIVITIES + "hoarder.py": HOARDER}, nvm=nvm)
    saves = Saves(nvm)
    return sum(7 + len(name) + len(saves.get(name)) for name in saves.names() if "hoarder" in name)


def play_a_set(visitor, right):
    for number in range(10):
        visitor.do("right still" if number < right else "wrong still roll right still")


@pytest.mark.parametrize("children", [1, 6])
def test_a_set_is_listed_when_drop_ins_have_taken_all_that_they_can(visit, children):
    assert 490 < hoarded(visit, nvm := Nvm()) <= 512
    visitor = visit("make_ten", nvm=nvm, children=children, motion="reduced")
    play_a_set(visitor.do("1 roll" * (children > 1)), 7)
    visitor.do(f"{CHORD} roll 3")
    assert read_child(visitor.device, "1")[0] == ["Make 10 (1)  7 of 10"]


def test_their_share_fits_beside_six_full_histories_and_every_game_in_play(visit):
    nvm = station.full_flash()
    for lock in ("roll_a_rainbow", "rainbow_dice"):
        visit(lock, nvm=nvm, seats="digits, digits")
    assert hoarded(visit, nvm) > 490
    assert Saves(nvm).room("@") > 300  # for choices made on the device, and a move under way


def test_records_from_when_the_share_was_larger_still_change_and_shrink():
    saves = Saves(nvm := Nvm())
    for number in range(6):
        saves.put(f"jar{number}", bytes(240))
    saves.share = MAKERS_SHARE
    saves.put("jar0", b"1" * 240)
    saves.put("jar1", b"less")
    with pytest.raises(ValueError, match="saves are full"):
        saves.put("jar1", b"more again")
    assert (Saves(nvm).get("jar0"), Saves(nvm).get("jar1")) == (b"1" * 240, b"less")


def test_a_record_whose_name_starts_like_one_of_our_lessons_is_offered_for_erasing(visit):
    Saves(nvm := Nvm()).put("count_coins", bytes(240))
    visitor = visit(nvm=nvm).do(CHORD)
    assert "Erase 1 unused save?" in visitor.device.text
    visitor.do("6")
    assert Saves(nvm).get("count_coins") is None


def test_lessons_that_were_deleted_make_way_for_new_ones(visit):
    nvm = Nvm()
    visit("make_ten", nvm=nvm).do("right still")
    for letter in "abcdefghijklmnopqrstuvwxyzABCDEF":  # more names than both their records hold
        name = f"doubles_{letter.lower()}{letter.isupper():d}_again"
        visitor = visit(name, files={f"{ACTIVITIES}{name}.py": DOUBLES}, nvm=nvm)
        assert visitor.do("right still power wait 300").app.scene.number == 1
        visitor.device.close()
    visitor = visit(name, files={f"{ACTIVITIES}{name}.py": DOUBLES}, nvm=nvm)
    assert read_class(visitor.device) == ["33/33"]
    assert read_child(visitor.device, "1")[0][0] == "Doubles f1 (1)  1 of 1"
    assert Child(Saves(nvm), 0).level("make_ten") == 1
