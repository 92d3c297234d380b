"""The real firmware's two forms, onto drives that hold either, or release 1.1.0."""

import math
import os
import shutil
import zipfile
from pathlib import PurePosixPath
from types import SimpleNamespace

import pytest

from desktop import firmware, voice
from desktop.cli import main
from desktop.installer import drives, manifest
from tests.support import released
from tests.support.drives import contents, new_drive, put

pytest.importorskip("mpy_cross", reason="it has no wheel for some computers")

FORMS = {"compiled": [], "source": ["--source"]}
PICO = "lib/rainbow/boards/raspberry_pi_pico.py"
ADDED = {
    "settings.toml": b"RAINBOW_PLAYERS = 3\r\n",
    "lib/rainbow/activities/coin_jar.py": b"# mine\n",
    "lib/rainbow/activities/zoo/__init__.py": b"# mine too\n",
    "lib/rainbow/art/coin_jar.txt": b"##\n",
    "lib/rainbow/boards/pyportal.py": b"# my pins\n",
    "lib/their_library.mpy": b"C\x06",
}
LASTING_EDITS = {
    "lib/rainbow/art/duck.txt": b"\xef\xbb\xbf#.#\r\n.#.\r\n",
    PICO: released.drive()[PICO].replace(b"GP18", b"GP19"),
}
OTHER_EDITS = {
    "lib/rainbow/catalogue.py": b"# my menus\n",
    "lib/rainbow/dice.py": b"# loaded dice\n",
    "lib/rainbow/art/font_small.txt": b"A\n#\n",
    "lib/rainbow/boards/adafruit_macropad_rp2040.py": b"KEYS = (\n",
    "rules/rainbow_dice/terms.py": b"# my terms\n",
    "rules/rainbow_dice/notes.txt": b"in a folder that would hide a module",
}


@pytest.fixture(autouse=True)
def no_voice(monkeypatch):
    """How much of it is installed has tests of its own."""
    monkeypatch.setattr(voice, "shipped", dict)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)


def install(drive, form):
    assert main(["install", str(drive), *FORMS[form]]) == 0


def shipped(form):
    files = firmware.files()
    return manifest.added_to(files if form == "source" else firmware.compiled(files))


def holding(start, path):
    """A drive as release 1.1.0's installer left it, or in one of today's forms."""
    files = shipped(start) if start in FORMS else released.drive()
    put(new_drive(path), files)
    return path


def folders(names):
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def test_the_bundle_is_the_compiled_drive_that_install_writes(tmp_path):
    drive = new_drive(tmp_path / "drive")
    install(drive, "compiled")
    assert main(["bundle", str(tmp_path / "new/game.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "new/game.zip") as archive:
        bundled = {name: archive.read(name) for name in archive.namelist()}
    (drive / "boot_out.txt").unlink()
    assert bundled == contents(drive)
    assert {"rules/scoring.mpy", "lib/neopixel.mpy", "lib/rainbow/catalogue.py", PICO} < {*bundled}
    assert "rules/scoring.py" not in bundled
    assert not [name for name in bundled if "__pycache__" in name or "/." in name]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("start", [*FORMS, "1.1.0"])
def test_nothing_stale_is_left_and_nothing_of_the_owners_is_lost(tmp_path, start, form, capsys):
    drive = holding(start, tmp_path)
    put(drive, ADDED | LASTING_EDITS | OTHER_EDITS | {"rules/roll_a_rainbow/.DS_Store": b"x"})
    install(drive, form)
    said = capsys.readouterr().out
    assert all(name in said for name in LASTING_EDITS | OTHER_EDITS)

    expected = shipped(form) | ADDED | LASTING_EDITS
    expected |= {f"backup-1/{name}": data for name, data in OTHER_EDITS.items()}
    found = contents(drive)
    del found["boot_out.txt"], found[manifest.NAME], expected[manifest.NAME]
    assert found == expected
    found_folders = {path for path in drive.rglob("*") if path.is_dir()}
    assert found_folders == {drive / name for name in folders(expected)}

    install(drive, form)
    assert "Already up to date" in capsys.readouterr().out


def test_compiled_files_with_no_list_make_way_for_source(tmp_path):
    drive = holding("compiled", tmp_path)
    (drive / manifest.NAME).unlink()
    install(drive, "source")
    left = {name for name in contents(drive) if not name.startswith("backup-1/")}
    assert left == {*shipped("source"), "boot_out.txt"}


def test_an_upgrade_never_leaves_a_mix_that_could_start(tmp_path, monkeypatch):
    drive = holding("1.1.0", tmp_path)
    seen = []
    gone = released.drive().keys() - shipped("compiled").keys()
    assert "lib/rainbow/leftovers.mpy" in gone
    watched = [drive / name for name in ("code.py", *gone)]
    monkeypatch.setattr(os, "fsync", lambda handle: seen.append([*map(os.path.exists, watched)]))
    install(drive, "compiled")
    assert all(seen[0])  # the spare goes on before any file has left a gap
    assert seen[1:-2] and not any(map(any, seen[1:-2]))


def clusters(files):
    """The bytes that these take on a drive with 512-byte clusters, their folders included."""
    paths = [PurePosixPath(name) for name in {*files, *folders(files)}]
    listings = dict.fromkeys(folders(files), 64)
    for path in (path for path in paths if path.parent.name):
        listings[str(path.parent)] += 32 * (1 + math.ceil(len(path.name) / 13))
    sizes = [*map(len, files.values()), *listings.values()]
    return sum(math.ceil(size / 512) * 512 for size in sizes)


def test_the_drive_takes_at_most_460_kb():
    assert clusters(shipped("compiled")) <= 460 * 1024


def test_it_fits_a_pico_w(tmp_path, monkeypatch):
    room = SimpleNamespace(total=490 * 1024, free=486 * 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: room)
    monkeypatch.setattr(drives, "cluster_size", lambda path: 512)
    install(new_drive(tmp_path, "raspberry_pi_pico_w", "10.2.1"), "compiled")
    assert contents(tmp_path).items() >= shipped("compiled").items()
