"""No command destroys a file that it did not write, or reads one of any size."""

import io
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from desktop import node
from desktop.cli import main
from desktop.driving.visitor import Shot
from desktop.simulator.boards import PICO
from desktop.uf2 import FROM_UF2, blocks
from tests.support.drives import new_drive

SHOT = Shot("Home", np.zeros((64, 128), bool), dict.fromkeys(PICO.switches, (0, 0, 0)))
WRITERS = {
    "web index.html": "index.html",
    "bundle out.zip": "out.zip",
    "uf2 out.uf2 --board pico": "out.uf2",
    "solve .": "strategy_table.bin",
    "play --script keys.txt --shots .": "002.png",
    "play --script keys.txt --drive .": "nvm.bin",
    "translate fr.po --pack .": "lib/rainbow/languages/fr.pack",
    "translate fr.po --screens .": "fr_menus.png",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Without the slow work, which has tests of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("desktop.gallery.in_words.screens", lambda *_: ({"menus": [SHOT]}, []))
    monkeypatch.setattr("desktop.solver.duel", lambda need: np.zeros((need, need)))
    monkeypatch.setattr("desktop.solver.table.contents", lambda wins: bytes(100))
    Path("keys.txt").write_text("show 1 roll show")


def put(name, data):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(("words", "name"), WRITERS.items())
def test_someones_file_is_kept_and_earlier_output_is_replaced(words, name, capsys):
    if words.startswith("web") and node.problems():
        pytest.skip("it needs Node")
    path = put(name, mine := b"mine\n" * 1000)
    assert main(words.split()) == 2 and path.read_bytes() == mine
    assert f"{path} was not made by this command" in capsys.readouterr().err
    path.unlink()
    assert main(words.split()) == 0
    os.utime(path, (0, 0))
    assert main(words.split()) == 0 and path.stat().st_mtime > 0


def test_the_zip_of_1_1_0_is_replaced():
    old = (Path(__file__).parents[1] / "data/released/drive.zip").read_bytes()
    path = put("out.zip", old)
    assert main(["bundle", "out.zip"]) == 0 and path.read_bytes() != old


def zip_of_a_drive():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("lib/rainbow/installed.txt", "")
    return file.getvalue()


def painted_screenshot():
    Image.new("RGB", (512, 256)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("words", "make"),
    [
        ("web index.html", lambda: b"<!doctype html><title>Pocket Rainbow</title>"),
        ("bundle out.zip", zip_of_a_drive),
        ("uf2 out.uf2 --board pico", lambda: blocks.joined(b"CircuitPython", b"")),
        ("uf2 out.uf2 --board pico", lambda: blocks.joined(bytes(blocks.DRIVE), FROM_UF2)),
        ("play --script keys.txt --shots .", painted_screenshot),
    ],
    ids=["a page about it", "a backup", "CircuitPython", "a whole board", "a picture"],
)
def test_a_file_of_the_same_kind_is_kept(words, make):
    path = put(WRITERS[words], mine := make())
    assert main(words.split()) == 2 and path.read_bytes() == mine
    assert sorted(os.listdir()) == sorted([path.name, "keys.txt"])


def huge(name):
    """It takes no room on a disk that allows holes."""
    os.truncate(put(name, b""), 2 << 30)


@pytest.mark.skipif(os.name == "nt", reason="the files would take 2 GB each")
@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("play --script big.txt", "big.txt"),
        ("play --script keys.txt --drive mine", "mine/settings.toml"),
        ("play --script keys.txt --drive mine", "mine/fr.po"),
        ("play --script keys.txt --drive mine", "mine/lib/rainbow/art/big.txt"),
        ("play --script keys.txt --drive mine", "mine/nvm.bin"),
        ("translate fr.po", "fr.po"),
        ("translate fr.po --drive mine", "mine/lib/rainbow/activities/big.py"),
        ("translate fr.po --drive mine", "mine/lib/rainbow/art/font_small.txt"),
        ("chip --uf2 a --bootrom b --script big.txt", "big.txt"),
        ("chip --uf2 a --bootrom b --settings big.toml", "big.toml"),
        ("uf2 out.uf2 --board pico --settings big.toml", "big.toml"),
        ("uf2 out.uf2 --board pico --circuitpython big.uf2", "big.uf2"),
        ("uf2 out.uf2 --board pico --drive mine", "mine/settings.toml"),
        ("web index.html --drive mine", "mine/fr.po"),
        ("web index.html", "index.html"),
        ("print --drive mine", "mine/fr.po"),
        ("install CIRCUITPY --source", "CIRCUITPY/settings.toml"),
        ("install CIRCUITPY --source", "CIRCUITPY/lib/rainbow/installed.txt"),
    ],
)
def test_a_huge_file_is_refused_by_name_before_it_is_read(words, name, capsys):
    new_drive(Path("CIRCUITPY"))
    huge(name)
    assert main(words.split()) == 2
    error = capsys.readouterr().err
    assert Path(name).name in error
    assert any(cause in error for cause in ("the limit is", "does not fit", "was not made"))


@pytest.mark.skipif(os.name == "nt", reason="the file would take 2 GB")
def test_a_huge_file_that_the_device_has_no_use_for_is_no_obstacle():
    huge("mine/sunset.mp4")
    assert main(["play", "--script", "keys.txt", "--drive", "mine"]) == 0


def test_a_script_that_never_ends_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"show " * 500_000)))
    assert main(["play", "--script", "-"]) == 2
    assert "the script is too large: the limit is 2 MB" in capsys.readouterr().err
