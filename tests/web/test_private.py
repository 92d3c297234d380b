"""What is made to be passed round holds only what was asked for."""

import base64
import re
import zipfile
import zlib

import pytest

from desktop import firmware
from desktop.cli import main
from desktop.uf2.settings_check import Reading
from tests.support import locked_set
from tests.support.drives import put

SECRET = b"Bassett"
SETTINGS = """\ufeff# For Mrs Bassett
CIRCUITPY_WIFI_PASSWORD = "Bassett"
# CIRCUITPY_WEB_API_PASSWORD = "Bassett"
NOTES = '''
RAINBOW_STAKE = "Bassett"
'''
rainbow_names = “Zoë”  # Bassett
RAINBOW_SEATS = [
    "child",  # Bassett
    "easy",
]
RAINBOW_SPEECH = no
RAINBOW_LOCK = "off.py"
""".replace("\n", "\r\n")
WANTED = {"names": ("Zoë",), "seats": ("child", "easy"), "speech": False, "lock": "off"}
PRIVATE = ["Amy Bassett report.txt", "settings.toml.bak", "old settings.toml"]
PRIVATE += ["lib/a.py~", "lib/a.py.bak", "lib/.git/config"]


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"Settings.toml": SETTINGS.encode(), "lib/rainbow/activities/off.py": b"# wanted"}
    put(tmp_path / "mine", dict.fromkeys(PRIVATE, SECRET) | files)
    return tmp_path / "mine"


@pytest.mark.parametrize("also", [[], ["--settings=mine/Settings.toml"]])
def test_a_uf2_has_only_the_documented_files_and_our_settings(mine, also):
    assert main(["uf2", "a.uf2", "--board=pico", "--drive=mine", *also]) == 0
    files = locked_set.passes_the_rom((mine.parent / "a.uf2").read_bytes(), "pico")
    assert not [name for name, data in files.items() if SECRET in name.encode() + data]
    assert Reading(files).in_file() == Reading(firmware.files()).in_file() | WANTED
    assert Reading(files).problems() == ([], [])


def test_so_has_a_page(chromium, mine):
    assert main(["web", "a.html", "--drive=mine"]) == 0
    page = (mine.parent / "a.html").read_bytes()
    data = zlib.decompress(base64.b64decode(re.search(rb'id="data".*?>(.*?)<', page)[1]))
    drives = [
        zlib.decompress(data.partition(b"\n")[2][int(start) : int(end)])
        for start, end in re.findall(rb'"zipped": {"<bytes>": \[(\d+), (\d+)', data)
    ]
    assert len(drives) == 3 and all(b"# wanted" in each for each in (data, *drives))
    assert not any(SECRET in each or bytes(mine) in each for each in (page, data, *drives))


def test_a_stray_file_among_the_recordings_is_refused_by_name(mine, capsys):
    put(mine, {"my_voice/en/Amy Bassett.wav": SECRET})
    assert main(["uf2", "a.uf2", "--board=pico", "--drive=mine"]) == 2
    assert 'Nothing says "Amy Bassett"' in capsys.readouterr().err
    assert not (mine.parent / "a.uf2").exists()


def test_a_misnamed_settings_file_is_named_rather_than_left_out(mine, capsys):
    (mine / "Settings.toml").rename(mine / "settings.toml.txt")
    assert main(["web", "a.html", "--drive=mine"]) == 2
    assert "settings.toml.txt is not read" in capsys.readouterr().err


def test_a_password_in_a_checkouts_own_settings_stays_out_of_the_zip(tmp_path, monkeypatch):
    ours, paths = firmware.files()["settings.toml"], firmware.own_paths()
    assert ours == paths["settings.toml"].read_bytes()
    (edited := tmp_path / "settings.toml").write_bytes(ours + b'CIRCUITPY_WIFI_PASSWORD = "B"\n')
    monkeypatch.setattr(firmware, "own_paths", lambda: paths | {"settings.toml": edited})
    assert main(["bundle", str(tmp_path / "a.zip")]) == 0
    assert zipfile.ZipFile(tmp_path / "a.zip").read("settings.toml") == ours
