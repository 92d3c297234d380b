"""`rainbow uf2`: what its file does to a board, and what it refuses."""

import os
from binascii import crc32
from pathlib import Path

import pytest

from desktop import chip, firmware
from desktop.cli import main
from desktop.installer import drives
from desktop.simulator.flash import Nvm
from desktop.uf2 import TARGETS, blocks
from desktop.uf2.settings_check import Reading
from rainbow.saves import Saves
from tests.support import boot_rom, locked_set, released
from tests.support.boot_rom import BLOCK, DRIVE, FLASH, dragged, used_flash, wrong_pages
from tests.support.drives import contents, new_drive, put
from tests.support.outside_files import BOOTROM, UF2, needs_outside_files
from trials.bench import BOARDS
from trials.onlooker import at_home, hold

LOCKED = b'RAINBOW_LOCK = "make_ten"\nRAINBOW_LEVEL = 2\n'
WRONG = boot_rom.wrong_circuitpythons()


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*words, board="pico", **files):
    """Each keyword is an option, with the bytes of the file that it names."""
    put(Path(), files)
    options = [f"--{name}={name}" for name in files]
    assert main(["uf2", "out.uf2", "--board", board, *options, *words]) == 0
    return Path("out.uf2").read_bytes()


def refusal(capsys, *words, name="out.uf2"):
    before = contents(Path())
    assert main(["uf2", name, "--board=pico", *words]) == 2
    assert contents(Path()) == before
    return capsys.readouterr().err


@pytest.mark.parametrize("board", TARGETS)
@pytest.mark.parametrize("whole", [False, True])
def test_the_rom_writes_every_file_and_leaves_the_saves(board, whole):
    extra = {"circuitpython": boot_rom.circuitpython(board)} if whole else {}
    uf2 = make(board=board, settings=LOCKED, **extra)
    files = locked_set.passes_the_rom(uf2, board)
    expected = firmware.compiled(firmware.files())
    assert {name for name in expected if files[name] != expected[name]} == {"settings.toml"}
    assert Reading(files).in_file().items() >= Reading({"settings.toml": LOCKED}).in_file().items()
    flash = dragged(uf2, used_flash(board))
    assert wrong_pages(extra["circuitpython"], flash) == [] if whole else not any(flash[:4096])
    sectors = int.from_bytes(flash[DRIVE + 19 : DRIVE + 21], "little")
    assert DRIVE + sectors * 512 == len(flash)


def test_the_two_files_simply_joined_would_spoil_the_drive():
    parts = boot_rom.circuitpython() + make()
    naive = boot_rom.uf2_of([(each[3] - FLASH, each[8]) for each in BLOCK.iter_unpack(parts)])
    assert DRIVE in wrong_pages(naive, dragged(naive, used_flash("pico")))


def test_blocks_may_come_in_any_order():
    uf2 = make(circuitpython=boot_rom.circuitpython())
    backwards = b"".join(uf2[at - 512 : at] for at in range(len(uf2), 0, -512))
    assert dragged(backwards, used_flash("pico")) == dragged(uf2, used_flash("pico"))


def test_the_largest_circuitpython_stops_short_of_the_saves():
    locked_set.passes_the_rom(make(circuitpython=boot_rom.circuitpython(size=0xFF000)), "pico")


def test_the_same_input_gives_the_same_file_and_the_warnings(capsys):
    assert make() == make()
    said = capsys.readouterr().out
    assert "not for a Pico W" in said and "replaces everything on the drive" in said


class Classroom:
    """One device, whose saves last while UF2 files replace its drive."""

    def __init__(self, power_on):
        self._power_on, self._nvm = power_on, Nvm(locked_set.earlier_saves("pico"))

    def drag(self, uf2):
        files = locked_set.passes_the_rom(uf2, "pico")
        device = self._power_on("pico", files=files, parts={"nvm": self._nvm})
        device.files["boot_out.txt"] = b"Adafruit CircuitPython"  # as it writes after boot.py
        device.wait(1500)
        return device


def toggle_lock(device):
    hold(device, "1", "3")
    device.press("4")
    device.power()
    device.wait(1500)


def test_a_drag_replaces_a_lock_set_on_the_device_and_keeps_the_result(power_on):
    device = Classroom(power_on).drag(make(settings=LOCKED))
    assert (device.app.activity, device.app.scene.level) == ("make_ten", 2)
    assert device.app.locked and "drive" not in device.circuit.usb
    hold(device, "1", "3")
    assert "1 of 1" in device.text


def test_the_same_file_again_locks_a_device_that_was_unlocked_by_hand(power_on):
    room, uf2 = Classroom(power_on), make(settings=LOCKED)
    device = room.drag(uf2)
    toggle_lock(device)
    assert not device.app.locked and "drive" in device.circuit.usb
    device = room.drag(uf2)
    assert device.app.locked and "drive" not in device.circuit.usb


def test_a_file_with_no_lock_unlocks_even_with_the_settings_that_were_there(power_on):
    device = Classroom(power_on).drag(make())
    assert not device.app.locked and "drive" in device.circuit.usb


def test_saves_from_a_later_version_are_not_touched(power_on):
    later = bytearray(locked_set.earlier_saves("pico"))
    later[4] += 1
    later[7:11] = crc32(later[:7]).to_bytes(4, "little")
    assert Saves(later).problem
    files = locked_set.passes_the_rom(make(), "pico")
    device = power_on("pico", files=files, parts={"nvm": Nvm(bytes(later))})
    device.wait(500)
    assert device.nvm.data == later


def test_install_takes_the_files_for_its_own(capsys):
    put(Path("drive"), locked_set.passes_the_rom(make(), "pico"))
    assert main(["install", str(new_drive(Path("drive"), "raspberry_pi_pico"))]) == 0
    assert "Moved" not in capsys.readouterr().out


@pytest.mark.parametrize("reason", WRONG)
def test_a_wrong_circuitpython_is_refused_with_the_reason(reason, capsys):
    Path("theirs.uf2").write_bytes(WRONG[reason])
    said = refusal(capsys, "--circuitpython=theirs.uf2")
    assert reason in said and "theirs.uf2" in said


def test_the_installer_knows_the_same_versions():
    assert (blocks.OLDEST, blocks.NEWEST) == (drives.OLDEST, drives.NEWEST_KNOWN)


@pytest.mark.parametrize(
    "settings",
    [b"\nRAINBOW_PLAYERS = 9", b'RAINBOW_LOCK = "cownt"', b'RAINBOW_STAKE = "$5"']
    + [b'RAINBOW_NAMES = "Charlotte"', bytes(range(256)), b"#" * 100_000],
    ids=lambda settings: repr(settings[:20]),
)
def test_a_mistake_is_named_as_the_device_names_it(settings, capsys, power_on):
    Path("class.toml").write_bytes(settings)
    (problem,) = refusal(capsys, "--settings=class.toml").splitlines()[1:]
    device = power_on("pico", files={"settings.toml": settings})
    device.wait(1000)
    assert "".join(problem.split()) in "".join(device.text.split())


def test_a_setting_that_may_be_another_programs_is_only_a_warning(capsys):
    make(settings=b"RAINBOW_PLAYRS = 3")
    assert "settings.toml: Line 1: there is no setting PLAYRS" in capsys.readouterr().out


def test_a_makers_folder_goes_on_top(power_on):
    lesson = firmware.files()["lib/rainbow/activities/make_ten.py"]
    mine = {
        "lib/rainbow/activities/münzen.py": lesson,
        "settings.toml": "RAINBOW_LOCK = 'Münzen'".encode(),
    }
    clutter = ["nvm.bin", "lib/.DS_Store", "lib/rainbow/activities/._a.py", "lib/__pycache__/a.pyc"]
    put(Path("mine"), mine | dict.fromkeys(clutter, b"x") | {"lib/Rainbow/a.txt": b"a"})
    files = locked_set.passes_the_rom(make("--drive=mine"), "pico")
    assert files["lib/rainbow/activities/münzen.py"] == lesson and not files.keys() & clutter
    assert Reading(files).settings.lock == "münzen"
    assert files["lib/rainbow/a.txt"] == b"a"
    files = locked_set.passes_the_rom(make("--drive=mine", settings=b""), "pico")
    device = power_on("pico", files=files)
    device.wait(500)
    assert at_home(device)


@pytest.mark.parametrize("size", [800_000, 2_000_000])
def test_a_drive_too_large_for_the_pico_still_fits_the_macropad(size, capsys):
    put(Path("mine"), {"lib/song.wav": bytes(size)})
    said = refusal(capsys, "--drive=mine")
    assert "not fit in" in said and "1024 KB" in said
    uf2 = make("--drive=mine", board="macropad")
    assert len(locked_set.passes_the_rom(uf2, "macropad")["lib/song.wav"]) == size


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot make the first")
@pytest.mark.parametrize(
    ("name", "reason"), [("lib/why?.py", "rename it"), ("lib/rainbow", "a file and a folder")]
)
def test_a_file_that_cannot_be_on_the_drive_is_named(name, reason, capsys):
    put(Path("mine"), {name: b""})
    assert reason in refusal(capsys, "--drive=mine")


def test_wrong_paths_cost_nothing(capsys):
    put(Path(), {"cp.uf2": boot_rom.circuitpython(), "RPI-RP2/INFO_UF2.TXT": b""})
    assert "end in .uf2" in refusal(capsys, name="notes.txt")
    assert "another name" in refusal(capsys, "--circuitpython=cp.uf2", name="cp.uf2")
    assert "is the board" in refusal(capsys, name="RPI-RP2/a.uf2")
    assert "none is not a folder" in refusal(capsys, "--drive=none")
    assert "none.toml: No such file" in refusal(capsys, "--settings=none.toml")


@needs_outside_files
@pytest.mark.parametrize("board", BOARDS)
def test_the_chip_boots_to_the_locked_lesson_with_its_saves(board):
    uf2 = make(f"--circuitpython={UF2[board]}", board=board, settings=LOCKED)
    locked_set.passes_the_rom(uf2, board)
    locked_set.boots_to_the_lesson(uf2, board)


@needs_outside_files
def test_the_chip_keeps_an_unlock_until_the_same_file_is_dragged_again():
    uf2 = make(settings=LOCKED)
    with chip.Chip({"code.py": b""}, "pico", UF2["pico"], BOOTROM) as real:
        real.reflash(lambda flash: dragged(uf2, flash))
        real.wait(5000)
        real.press("1+3", 3200)
        real.press("4", 300)
        real.power()
        real.wait(2500)
        assert real.offers_drive
        real.reflash(lambda flash: dragged(uf2, flash))
        real.wait(4000)
        assert not real.offers_drive


def test_a_copy_of_a_whole_drive_is_refused_as_a_makers_folder(capsys):
    put(Path("old"), released.drive())
    assert "Put only your own files" in refusal(capsys, "--drive=old")


def test_a_makers_folder_that_adds_nothing_gets_a_warning(capsys):
    put(Path("mine"), {"coins.py": b""})
    make("--drive=mine")
    assert "Warning: mine has no lib" in capsys.readouterr().err
