"""Checks of a UF2 that holds CircuitPython and locks a device in Make 10, at level 2."""

from functools import cache

import numpy as np

from desktop import chip
from desktop.driving.visitor import Visitor
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm
from rainbow.classroom.child import Child
from rainbow.saves import Saves
from tests.support.boot_rom import DRIVE, SAVES, dragged, drive_files, used_flash, wrong_pages
from tests.support.classroom import CHORD
from tests.support.outside_files import BOOTROM, UF2
from trials.onlooker import hold


@cache
def earlier_saves(board):
    """A game under way, one right answer, and a lock on Count that was set on the device."""
    with Visitor(board=board) as visitor:
        visitor.do("1 roll roll still menu still menu")
        visitor.do(f"still 4 1 1 {CHORD} 4 still lit still right still")
        assert visitor.app.settings.lock == "count"
        return bytes(visitor.device.nvm.data)


def records(sector):
    saves = Saves(bytearray(sector))
    return {name: saves.get(name) for name in saves.names()}


def passes_the_rom(uf2, board):
    """Returns the drive's files."""
    before = used_flash(board)
    after = dragged(uf2, before)
    assert wrong_pages(uf2, after) == []
    assert after[SAVES:DRIVE] == before[SAVES:DRIVE]
    return drive_files(after)


def boots_to_the_lesson(uf2, board):
    """On a chip that holds nothing else that works, so all that runs came from the file."""
    saves, flashes = earlier_saves(board), []

    def drag(flash):
        return dragged(uf2, used_flash(board, saves))[: len(flash)]

    def look(flash):
        flashes.append(flash)
        return flash

    with chip.Chip({"code.py": b""}, board, UF2[board], BOOTROM) as real:
        real.reflash(drag)
        real.wait(6000)
        assert not real.offers_drive and not real.failed, real.console
        lesson = real.pixels
        real.reflash(look)
    files, now = drive_files(flashes[0]), flashes[0][SAVES:DRIVE]
    assert b"Traceback" not in files["BOOT_OUT.TXT"]
    assert "set.lock" in records(saves) and "set.lock" not in records(now)
    assert records(now)["roll_a_rainbow"] == records(saves)["roll_a_rainbow"]
    assert Child(Saves(bytearray(now)), 0).kept_in("count", 1).progress.score == (1, 1)
    with Device(board, files=files, nvm=Nvm(now)) as twin:
        twin.wait(3000)
        assert (twin.app.activity, twin.app.locked, twin.app.scene.level) == ("make_ten", True, 2)
        assert np.array_equal(lesson, twin.pixels)
        hold(twin, "1", "3")
        assert "1 of 1" in twin.text
