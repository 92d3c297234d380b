"""The installer, with a small firmware that is installed as source."""

import errno
import os
import platform
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from desktop import firmware, voice
from desktop.cli import main
from desktop.firmware import spare
from desktop.installer import drives, manifest
from tests.support.drives import contents, new_drive, put

RELEASE = {
    "code.py": b'"""Pocket Rainbow."""\n',
    "boot.py": b"# ours\n",
    "safemode.py": b"# ours too\n",
    "settings.toml": b"# RAINBOW_PLAYERS = 2\n",
    "rules/dice.py": b"SIDES = 6\n",
    "lib/neopixel.py": b"# a library\n",
    "lib/rainbow/art/sun.txt": b"#.#\n",
    "lib/rainbow/activities/old/__init__.py": b"# dropped later\n",
    "lib/rainbow/boards/__init__.py": b"",
    "lib/rainbow/boards/adafruit_macropad_rp2040.py": b"# pins\n",
    "lib/rainbow/boards/raspberry_pi_pico.py": b"# other pins\n",
}


@pytest.fixture(autouse=True)
def release(monkeypatch, tmp_path):
    """A small firmware, and a computer whose only drives are under tmp_path."""
    files = dict(RELEASE)
    monkeypatch.setattr(firmware, "files", lambda: dict(files))
    monkeypatch.setattr(voice, "shipped", dict)
    monkeypatch.setattr(drives, "MOUNT_PATTERNS", ())
    monkeypatch.setattr(drives, "CHROME_OS_DRIVES", f"{tmp_path}/removable/*")
    monkeypatch.setattr(drives, "MOUNT_TABLE", tmp_path / "mounts")
    monkeypatch.setattr(drives, "_windows_drives", lambda: [])
    return files


@pytest.fixture
def drive(tmp_path):
    return new_drive(tmp_path / "CIRCUITPY")


def mount(*paths):
    places = [str(path).replace(" ", "\\040") for path in paths]
    drives.MOUNT_TABLE.write_text("".join(f"/dev/x {place} vfat rw 0 0\n" for place in places))


def install(*arguments):
    return main(["install", "--source", *map(str, arguments)])


def assert_refused(drive, capsys, cause):
    before = contents(drive)
    assert install(drive) == 2
    assert cause in capsys.readouterr().err
    assert contents(drive) == before


def test_code_is_written_last_and_every_file_is_flushed(drive, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(contents(drive)))
    install(drive)
    assert len(flushed) > len(RELEASE)
    assert all(seen == contents(drive) for seen in flushed if "code.py" in seen)


def test_a_second_install_writes_nothing(drive, capsys):
    install(drive)
    before = contents(drive)
    assert install(drive) == 0
    assert "Already up to date" in capsys.readouterr().out
    assert contents(drive) == before


@pytest.mark.parametrize(
    "name",
    [
        *("code.py", "code.txt", "boot.py", "safemode.py", "lib/neopixel.py", "lib/neopixel/a.py"),
        *("rainbow.py", "rainbow/a.py", "neopixel.mpy", "rules", "code.py/a.py"),
    ],
)
def test_whatever_is_in_the_way_is_backed_up(drive, name, capsys):
    put(drive, {name: b"mine"})
    assert install(drive) == 0
    found = contents(drive)
    assert found[f"backup-1/{name}"] == b"mine"
    assert found.get(name) == RELEASE.get(name)
    assert found.items() >= RELEASE.items()
    assert "backup-1" in capsys.readouterr().out


def test_an_earlier_backup_is_never_overwritten(drive):
    for text in (b"first", b"second"):
        put(drive, {"code.py": text})
        install(drive)
    found = contents(drive)
    assert (found["backup-1/code.py"], found["backup-2/code.py"]) == (b"first", b"second")


def test_an_upgrade_clears_our_old_files_and_spares_the_makers(drive, release):
    install(drive)
    added = {"lib/rainbow/activities/mine.py": b"1", "lib/rainbow/art/cat.txt": b"2", "a.txt": b"3"}
    put(drive, added | {"lib/rainbow/art/sun.txt": b"redrawn"})
    del release["lib/rainbow/activities/old/__init__.py"]
    release["code.py"] += b"# newer\n"
    install(drive)
    found = contents(drive)
    del found["boot_out.txt"], found[manifest.NAME], found[spare.NAME]
    assert found == release | added | {"backup-1/lib/rainbow/art/sun.txt": b"redrawn"}
    assert not (drive / "lib/rainbow/activities/old").exists()


def test_a_damaged_list_removes_nothing_outside_the_drive(drive, tmp_path):
    put(tmp_path, {"letter.txt": b"dear"})
    mark = manifest.fingerprint(b"dear")
    listing = f"{mark} ../letter.txt\n{mark} {tmp_path}/letter.txt\n".encode() + b"\xff\0"
    put(drive, {manifest.NAME: listing})
    assert install(drive) == 0
    assert (tmp_path / "letter.txt").read_bytes() == b"dear"


@pytest.mark.parametrize(
    ("theirs", "example"),
    [
        (b"RAINBOW_PLAYERS = 3\r\n", False),
        ("RAINBOW_PLAYERS = 3".encode("utf-16"), True),
        (b'CIRCUITPY_WIFI_SSID = "school"\n', True),
    ],
)
def test_settings_are_kept(drive, theirs, example):
    put(drive, {"settings.toml": theirs})
    install(drive)
    install(drive)
    assert (drive / "settings.toml").read_bytes() == theirs
    assert (drive / "settings-example.toml").exists() == example
    assert not (drive / "backup-1").exists()


@pytest.mark.parametrize(
    ("board", "version"),
    [
        ("raspberry_pi_pico", "10.0.0"),
        ("raspberry_pi_pico_w", "9.2.5"),
        ("raspberry_pi_pico2", "10.2.1"),
        ("raspberry_pi_pico2_w", "11.0.0-alpha.1-5-gabc"),
    ],
)
def test_boards_that_will_do(tmp_path, board, version):
    assert install(new_drive(tmp_path, board, version)) == 0
    assert contents(tmp_path).items() >= RELEASE.items()


def test_an_unknown_format_of_compiled_files_is_refused_with_the_reason(tmp_path, capsys):
    before = contents(new_drive(tmp_path, version="11.0.0-alpha.1"))
    assert main(["install", str(tmp_path)]) == 2
    assert re.search(r"11.0.0-alpha.1.*format for compiled.*--source", capsys.readouterr().err)
    assert contents(tmp_path) == before


def test_the_spare_is_left_while_it_is_usable_and_else_replaced(drive):
    install(drive)
    assert contents(drive)[spare.NAME] == spare.BLANK
    in_use = spare.BLANK[:4096] + bytes(len(spare.BLANK) - 4096)
    for there, wanted in ((in_use, in_use), (b"mine", spare.BLANK)):
        put(drive, {spare.NAME: there})
        install(drive)
        assert contents(drive)[spare.NAME] == wanted
    assert contents(drive)[f"backup-1/{spare.NAME}"] == b"mine"


def test_boot_out_saved_by_an_editor(drive):
    path = drive / "boot_out.txt"
    path.write_text(path.read_text(), "utf-8-sig")
    assert install(drive) == 0


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": b""}, "no boot_out.txt"),
        ({"INFO_UF2.TXT": b""}, "waiting for CircuitPython"),
        ({"boot_out.txt": b"\0\xff"}, "no CircuitPython version"),
        ({"boot_out.txt": b"Adafruit CircuitPython 6.3.0 on"}, "9.2.5 or later"),
        ({"boot_out.txt": b"CircuitPython 9.2.4\nBoard ID:raspberry_pi_pico"}, "9.2.5 or later"),
        ({"boot_out.txt": b"CircuitPython 9.2.8"}, "no Board ID"),
        ({"boot_out.txt": b"CircuitPython 9.2.8\nBoard ID:pyportal"}, "pyportal"),
    ],
)
def test_other_folders_are_refused(tmp_path, capsys, files, cause):
    put(tmp_path, files)
    assert_refused(tmp_path, capsys, cause)


def test_a_missing_folder_is_refused(tmp_path, capsys):
    assert_refused(tmp_path / "nowhere", capsys, "not a folder")


def test_a_makers_own_board_file_counts(tmp_path):
    put(new_drive(tmp_path, "pyportal"), {"lib/rainbow/boards/pyportal.py": b"# pins"})
    assert install(tmp_path) == 0


def test_a_read_only_drive_is_refused(drive, capsys, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert_refused(drive, capsys, "read-only")


def test_room_is_counted_in_whole_clusters(drive, capsys, monkeypatch):
    put(drive, {"code.py": b"mine"})
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(free=60_000, total=10**6)
    )
    monkeypatch.setattr(drives, "cluster_size", lambda path: 4096)
    assert_refused(drive, capsys, "move some files")
    monkeypatch.setattr(drives, "cluster_size", lambda path: 512)
    assert install(drive) == 0


def test_an_upgrade_needs_room_only_for_what_grows(drive, release, monkeypatch):
    release["rules/dice.py"] = b"1" * 300_000
    install(drive)
    release["rules/dice.py"] = b"2" * 300_000
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=20_000))
    assert install(drive) == 0


def test_a_drive_that_could_never_hold_it_is_not_called_full(drive, capsys, monkeypatch, release):
    release["rules/dice.py"] = b"1" * 600_000
    pico_w = SimpleNamespace(free=486 * 1024, total=490 * 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: pico_w)
    assert_refused(drive, capsys, "holds only 490 KB, so try without --source")


@pytest.mark.parametrize("cut", [*RELEASE, manifest.NAME])
@pytest.mark.parametrize(
    ("error", "status", "cause"),
    [
        (OSError(errno.EIO, "Input/output error"), 2, "Check the cable"),
        (OSError(errno.ENOSPC, "No space left on device"), 2, "too full"),
        (KeyboardInterrupt, 130, "stopped"),
    ],
    ids=["unplugged", "full", "ctrl-c"],
)
def test_an_install_that_is_cut_short_is_finished_by_the_next(
    drive, cut, error, status, cause, monkeypatch, capsys
):
    put(drive, {"code.py": b"mine"})

    def fsync(handle):
        if (drive / cut).exists() and os.path.samestat(os.fstat(handle), (drive / cut).stat()):
            os.ftruncate(handle, os.fstat(handle).st_size // 2)
            raise error

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        assert install(drive) == status
    said = capsys.readouterr().err
    assert cause in said and "install again" in said and str(drive / "backup-1/code.py") in said
    assert install(drive) == 0
    assert contents(drive).items() >= (RELEASE | {"backup-1/code.py": b"mine"}).items()


def test_a_read_only_drive_that_windows_calls_writable_is_named(drive, capsys, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EACCES, "The media is write protected")

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert_refused(drive, capsys, "read-only. If its boot.py")


def test_the_wrong_uf2_is_suggested_before_a_board_file(tmp_path, capsys):
    assert install(new_drive(tmp_path, "adafruit_feather_rp2040")) == 2
    assert re.search("wrong UF2.*boards/adafruit_feather_rp2040.py", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("version", "mac_os", "warning"),
    [
        ("9.2.8", "14.0", "delays its writes"),
        ("9.2.8", "14.3.1", "delays its writes"),
        ("9.2.8", "14.4", None),
        ("9.2.8", "10.14.3", None),
    ],
)
def test_known_faults_are_warned_of(tmp_path, capsys, monkeypatch, version, mac_os, warning):
    monkeypatch.setattr(platform, "mac_ver", lambda: (mac_os, ("", "", ""), ""))
    assert install(new_drive(tmp_path, version=version)) == 0
    warnings = re.findall("Warning: .*", capsys.readouterr().out)
    assert [warning in each for each in warnings] == ([True] if warning else [])


def test_each_near_miss_of_the_settings_name_gets_a_hint_and_is_left_alone(drive, capsys):
    near = {"settings.toml.txt", "Settings.txt", "setting.toml", "settings (1).toml", "settings"}
    near |= {"setings.toml", "settigns.toml", "settings.toml.rtf", "Copy of settings.toml"}
    others = {"settings-example.toml", "settings.py", "._settings.toml", "strings.txt", "notes.txt"}
    put(drive, dict.fromkeys(near | others, b"RAINBOW_PLAYERS = 3"))
    assert install(drive) == 0
    assert set(re.findall(r"  (.*) is not read", capsys.readouterr().out)) == near
    assert contents(drive).keys() > near


def test_macos_companion_files_are_cleared(drive):
    put(drive, {"._code.py": b"x", "lib/._rainbow": b"x", "lib/rainbow/boards/._a.py": b"x"})
    install(drive)
    assert [name for name in contents(drive) if "._" in name] == ["lib/rainbow/boards/._a.py"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mount table")
class TestFindingTheDrive:
    def test_one_renamed_drive_beside_a_memory_stick(self, tmp_path):
        put(tmp_path / "STICK", {"photo.jpg": b""})
        mount(tmp_path / "STICK", new_drive(tmp_path / "TABLE 3"))
        assert install() == install("") == 0
        assert (tmp_path / "TABLE 3/code.py").exists()
        assert contents(tmp_path / "STICK") == {"photo.jpg": b""}

    def test_a_mac_volume_counts_but_a_copy_of_one_does_not(self, tmp_path, drive, monkeypatch):
        new_drive(tmp_path / "copy")
        monkeypatch.setattr(drives, "MOUNT_PATTERNS", (f"{tmp_path}/*",))
        monkeypatch.setattr(os.path, "ismount", lambda path: Path(path) == drive)
        assert drives.find() == [drive]

    def test_a_drive_that_a_chromebook_shares_is_a_plain_folder(self, tmp_path):
        shared = new_drive(tmp_path / "removable/CIRCUITPY")
        assert drives.find() == [shared]

    def test_none(self, capsys):
        assert install() == 2
        assert re.search("(?s)teacher's lock.*Share with Linux", capsys.readouterr().err)

    def test_several_need_a_choice(self, tmp_path, capsys):
        both = [new_drive(tmp_path / name) for name in ("CIRCUITPY", "CIRCUITPY1")]
        mount(*both)
        assert install() == 2
        assert "CIRCUITPY1" in capsys.readouterr().err
        assert not list(tmp_path.rglob("code.py"))
        assert install("--all") == 0
        assert all((drive / "code.py").exists() for drive in both)


@pytest.mark.parametrize("name", ["essay.txt", "essay.txt/game.zip"])
def test_a_bundle_that_cannot_be_written_harms_nothing(tmp_path, name, capsys):
    put(tmp_path, {"essay.txt": b"mine"})
    assert main(["bundle", str(tmp_path / name)]) == 2
    assert "essay.txt" in capsys.readouterr().err
    assert contents(tmp_path) == {"essay.txt": b"mine"}
