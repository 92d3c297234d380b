"""A faultless settings.toml is read once, and what it says is kept for later power-ons."""

import pytest

from desktop.simulator.flash import Nvm
from rainbow.saves import Saves
from rainbow.settings import Settings

FILE = 'RAINBOW_NAMES = "Zoë, Bo"\nRAINBOW_SOUND = false\n'


@pytest.fixture
def start(tmp_path):
    def start(text):
        (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
        return Settings(Saves(start.nvm), str(tmp_path / "settings.toml"))

    start.nvm = Nvm()
    return start


def test_the_second_power_on_needs_no_reader_and_keeps_the_choices(start, monkeypatch):
    start(FILE).change("players", 4)
    monkeypatch.delattr("rainbow.system.settings_file.reader.Reader")
    settings = start(FILE)
    assert (settings.names, settings.sound, settings.players) == (("Zoë", "Bo"), False, 4)


def test_an_edit_is_noticed(start):
    start(FILE)
    assert start(FILE.replace("Bo", "Al")).names == ("Zoë", "Al")
    assert start("").names == ()


def test_a_misnamed_copy_is_noticed(start, tmp_path):
    start(FILE)
    (tmp_path / "settings.toml.txt").write_text(FILE, encoding="utf-8")
    assert "settings.toml.txt" in start(FILE).problems[0]


def test_a_mistake_is_told_every_time(start):
    for _ in range(2):
        assert start("RAINBOW_PLAYERS = 7").problems == ["Line 1: PLAYERS is 1 to 6"]
