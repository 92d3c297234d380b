"""run.py installs what a command needs, and no more."""

import runpy
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    return runpy.run_path(str(ROOT / "run.py"))["main"].__globals__


def names(pins):
    return {canonicalize_name(Requirement(pin).name) for pin in pins}


def test_playing_installs_no_test_tool_compiler_or_linux_driver(run):
    playing = {name for name in names(run["pins_for"]("play")) if "circuitpython" not in name}
    libraries = "av babel filelock numpy pillow platformdirs polib pygame-ce"
    assert " ".join(sorted(playing)) == libraries
    assert not names(run["pins_for"]("test")) & {"adafruit-blinka", "sysv-ipc"}


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_python_gets_one_fitting_version_of_every_dependency(run, python):
    pins = map(Requirement, run["pins_for"]("test"))
    pins = [
        pin for pin in pins if not pin.marker or pin.marker.evaluate({"python_version": python})
    ]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        (pin,) = [pin for pin in pins if names([pin.name]) == names([needed.name])]
        assert str(pin.specifier).removeprefix("==") in needed.specifier


def test_a_missing_wheel_costs_only_itself_and_nothing_is_installed_twice(
    run, tmp_path, monkeypatch
):
    installed = []

    def install(*pins):
        available = not any(pin.startswith("mpy") for pin in pins)
        installed.extend(pins if available and pins[0] != "--editable" else ())
        return available

    monkeypatch.setattr("subprocess.call", lambda *words, **options: 0)
    run.update(install=install, STAMP=Path(tmp_path, "stamp"), PYTHON=sys.executable)
    for command in ("play", "install", "test", "play"):
        run["set_up"](command)
    assert sorted(installed) == sorted(pin for pin in run["pins_for"]("test") if "mpy_" not in pin)
