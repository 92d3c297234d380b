"""`rainbow release`. The page and the PDFs have tests of their own, so here they are stand-ins."""

import hashlib
import io
import zipfile

import pytest

from desktop import firmware, licences, release, web
from desktop.cli import main
from tests.support import locked_set
from tests.support.drives import contents, put


@pytest.fixture
def make(tmp_path, monkeypatch):
    def run(page=b"page"):
        monkeypatch.setattr(web, "build", lambda: page)
        return main(["release", str(tmp_path)])

    def pdfs(papers, board, words):
        return {"chart-A4.pdf": words.code.encode(), "cards-A4.pdf": board.encode()}

    monkeypatch.setattr(release, "pdfs", pdfs)
    return run


def test_the_folder_has_everything_and_its_checksums(make, tmp_path):
    assert make() == 0
    files = contents(tmp_path)
    sums = [line.split("  ") for line in files.pop("SHA256SUMS.txt").decode().splitlines()]
    assert {name: digest for digest, name in sums} == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    assert files["pocket-rainbow.html"] == files["site/index.html"] == b"page"
    assert files["printables/pico-cards-A4.pdf"] == b"pico"
    assert "printables/pico-chart-A4.pdf" not in files
    assert files["printables/es/chart-A4.pdf"] == b"es"
    code = firmware.files()["code.py"]
    assert zipfile.ZipFile(io.BytesIO(files["pocket-rainbow.zip"])).read("code.py") == code
    for board in ("macropad", "pico2", "pico"):
        drive = locked_set.passes_the_rom(files[f"pocket-rainbow-{board}.uf2"], board)
        assert drive["code.py"] == code
    assert b"Pico W or a Pico 2 W" in files["README.txt"]
    assert files["LICENCES.txt"].decode() == licences.text()


def test_the_licences_name_each_owner():
    text = licences.text()
    for owner in ("Pocket Rainbow authors", "Adafruit", "Damien P. George", "Milena B", "Adobe"):
        assert owner in text
    assert "SIL OPEN FONT LICENSE" in text and "Press Start" not in text
    assert text.count("Permission is hereby granted") == 6


def test_a_later_release_replaces_its_own_files_and_keeps_the_rest(make, tmp_path):
    theirs = {"notes.txt": b"mine", "printables/mine.pdf": b"mine"}
    put(tmp_path, theirs)
    assert make() == make(b"newer") == 0
    assert (theirs | {"pocket-rainbow.html": b"newer"}).items() <= contents(tmp_path).items()


@pytest.mark.parametrize(
    ("again", "name"),
    [(False, "README.txt"), (False, "SHA256SUMS.txt"), (False, "printables")]
    + [
        (False, "pocket-rainbow.zip/a"),
        (True, "printables/chart-A4.pdf"),
        (True, "SHA256SUMS.txt"),
    ],
)
def test_someones_file_in_the_way_stops_it_before_anything_is_written(
    make, tmp_path, again, name, capsys
):
    if again:
        make()
    put(tmp_path, {name: contents(tmp_path).get(name, b"") + b"0" * 64 + b"  mine\n"})
    before = contents(tmp_path)
    assert make(b"newer") == 2
    assert "Nothing was written" in capsys.readouterr().err and contents(tmp_path) == before
