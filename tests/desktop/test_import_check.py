"""CI's check of the imports fails on each kind of fault that it is there for."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def check(tmp_path):
    """Runs it on a copy of the checkout, with a line added to each of these files."""
    for folder in ("lib", "rules", "desktop", "trials"):
        skipped = shutil.ignore_patterns("*.txt", "__pycache__", "node_modules")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    shutil.copy(ROOT / ".importlinter", tmp_path)

    def run(lines):
        for path, line in lines.items():
            with (tmp_path / path).open("a", encoding="utf-8") as file:
                file.write(line + "\n")
        command = [sys.executable, "-P", "-X", "utf8", ROOT / ".ci/imports.py"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 1
        return " ".join((done.stdout + done.stderr).split())

    return run


def test_an_import_that_breaks_a_layer_is_named(check):
    report = check(
        {
            "lib/rainbow/controls.py": "import rainbow.words, board",
            "lib/rainbow/activities/make_ten.py": "import rainbow.activities.tally",
            "lib/rainbow/activities/tally.py": "import rainbow.drivers.speaker",
            "lib/rainbow/stray.py": "",
            "desktop/errors.py": "import desktop.driving.settings, trials.bench",
            "trials/bench.py": "import tests.support",
        }
    )
    for fault in (
        "rainbow.controls -> board",
        "rainbow.controls -> rainbow.words",
        "rainbow.activities.make_ten -> rainbow.activities.tally",
        "rainbow.activities.tally -> rainbow.drivers.speaker",
        "rainbow.stray",
        "desktop.errors -> desktop.driving.settings",
        "desktop.errors -> trials.bench",
        "trials.bench -> tests",
    ):
        assert fault in report


def test_a_circle_within_a_layer_is_named_even_through_an_init_file(check):
    report = check(
        {
            "rules/lessons/__init__.py": "import rules.lessons.echo",
            "rules/lessons/echo.py": "from rules.lessons import SET",
        }
    )
    assert "rules.lessons.echo" in report.partition("A circle of imports:")[2]


def test_a_circle_through_a_load_by_name_is_named_and_so_is_a_misspelt_name(check):
    report = check(
        {
            "lib/rainbow/classroom/record.py": "app.module('rainbow.classroom.teacher')",
            "lib/rainbow/dice.py": "app.module('rainbow.activities.' + name)",
            "lib/rainbow/menu.py": "app.module('rainbow.notise')",
        }
    )
    assert "rainbow.classroom.record -> rainbow.classroom.teacher" in report
    assert "rainbow.dice -> rainbow.activities." in report
    assert "rainbow.menu loads rainbow.notise, which does not exist" in report


def test_letting_a_module_go_is_no_import_of_it_but_its_name_is_checked(check):
    report = check(
        {
            "lib/rainbow/classroom/record.py": "loader.let_go('rainbow.classroom.teacher')",
            "lib/rainbow/dice.py": "OLD = 'rainbow.games.table', 'rainbow.notise'\nx.let_go(*OLD)",
        }
    )
    assert "A circle of imports" not in report
    assert "rainbow.dice loads rainbow.notise, which does not exist" in report
