"""`rainbow book`."""

import csv
import os
import random
import threading
from pathlib import Path

import pytest

from classbook import reading
from desktop.book import cable
from desktop.cli import main
from desktop.simulator.flash import Nvm
from tests.support.school import used, work


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("drive").mkdir()
    Path("list.csv").write_text("Surname;First name\r\nO’Neil;Zoë\r\n;=1+1\r\n", "utf-8-sig")


def book(*words):
    return main(["book", "class.json", *words])


def table():
    with open("sets.csv", encoding="utf-8-sig", newline="") as file:
        return [[*row.values()] for row in csv.DictReader(file)]


def test_a_simulators_folder_is_read_twice_untouched_and_listed_by_device_and_animal():
    nvm = Nvm()
    done = work(nvm, 1, 3, random.Random(1))
    Path("drive/nvm.bin").write_bytes(nvm.data)
    for _ in "12":
        assert book("--pupils=list.csv", "--read=drive", "--csv=sets.csv") == 0
    assert [(row[0], *row[2:]) for row in table()] == [
        ("Device 1 cat", *map(str, each)) for each in done
    ]
    assert [*Path("drive").iterdir()] == [Path("drive/nvm.bin")]
    assert Path("drive/nvm.bin").read_bytes() == nvm.data


def test_pupils_are_shared_out_sent_and_then_known_by_name(capsys):
    Path("drive/nvm.bin").write_bytes(used(1, 2).data)
    assert book("--pupils=list.csv", "--devices=1", "--read=drive", "--as-device=1", "--send") == 0
    assert book("--read=drive", "--csv=sets.csv") == 0
    assert [row[0] for row in table()] == ["Zoë O’Neil", "'=1+1", "'=1+1"]
    assert main(["book", "other.json", "--read=drive"]) == 2
    assert "another class" in capsys.readouterr().err and not Path("other.json").exists()


def test_a_handed_in_file_is_dated_by_its_own_reading(power_on):
    heard, _ = cable.ask(cable.Console(power_on(parts={"nvm": used(1)})), reading.REQUEST)
    Path("results.txt").write_text(reading.as_a_file(heard, "2026-09-04", 1))
    assert book("--read=results.txt", "--csv=sets.csv") == 0 and table()[0][1] == "2026-09-04"


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="it needs a pseudo-terminal")
def test_a_serial_port_is_read(power_on):
    console, (ours, theirs) = cable.Console(power_on(parts={"nvm": used(4)})), os.openpty()

    def relay():
        console.write(os.read(ours, 999).decode())
        os.write(ours, "".join(console.listen() for _ in range(9)).replace("\n", "\r\n").encode())

    threading.Thread(target=relay, daemon=True).start()
    assert book("--read", os.ttyname(theirs), "--csv=sets.csv") == 0 and len(table()) == 4


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--read=nowhere", "no such file, folder or serial port"),
        ("--read=drive", "no saves"),
        ("--read=list.csv", "not a file of Pocket Rainbow results"),
        ("--pupils=unclear.txt", "1. Reed Bo; Paz Kit (2 in all)\n  2. Bo Reed"),
        ("--csv=list.csv", "not made by this command"),
        ("--csv=class.json", "a name of its own"),
        ("--devices=0", "1 to 40"),
        ("--send", "needs --read"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(words, cause, capsys):
    Path("unclear.txt").write_text("Reed, Bo\nPaz, Kit")
    book("--pupils=list.csv")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert book(words) == 2 and cause in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in Path().glob("*.*")}


def test_someone_elses_file_is_not_taken_for_a_book(capsys):
    Path("class.json").write_text("{}")
    assert book("--pupils=list.csv") == 2 and "not a class book" in capsys.readouterr().err
    assert Path("class.json").read_text() == "{}"
