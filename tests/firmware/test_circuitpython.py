"""The firmware keeps to what CircuitPython has, and each layer to its own imports."""

import ast
from pathlib import PurePosixPath

import pytest

from desktop import firmware
from tests.support import circuitpython_lint as lint

DRIVE = firmware.files()
SOURCES = {name: data.decode() for name, data in DRIVE.items() if name.endswith(".py")}
OURS = {name: SOURCES[name] for name in firmware.own_paths() if name in SOURCES}
PLAIN_MODULES = {"rules", "array", "binascii", "collections", "math", "struct"}


def test_every_import_is_built_in_or_on_the_drive():
    assert {"code.py", "lib/neopixel.py"} < SOURCES.keys()
    found = {name: [*lint.missing_imports(source, DRIVE)] for name, source in SOURCES.items()}
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_no_folder_hides_a_module():
    """Given both art.py and art/, CPython imports the file and CircuitPython the folder."""
    folders = {str(folder) for name in DRIVE for folder in PurePosixPath(name).parents}
    assert [name for name in SOURCES if name.removesuffix(".py") in folders] == []


def test_the_firmware_uses_no_python_that_circuitpython_lacks():
    own_names = set().union(*map(lint.defined_names, OURS.values()))
    found = {name: [*lint.missing_python(source, own_names)] for name, source in OURS.items()}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", [name for name in OURS if name.startswith("rules/")])
def test_the_rules_import_no_hardware_clock_or_firmware(name):
    nodes = list(ast.walk(ast.parse(OURS[name])))
    modules = [node.module or "rules" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    assert {module.split(".")[0] for module in modules} <= PLAIN_MODULES | {"typing"}


@pytest.mark.parametrize(
    "source",
    [
        "import itertools",
        "def f():\n from desktop import cli",
        "import adafruit_display_text.bitmap_label",
        "from collections import Counter",
        "import random as r\nr.shuffle(a)",
        "import os\nos.path.exists(a)",
        "from displayio import FourWire",
    ],
)
def test_a_missing_import_is_caught(source):
    assert [*lint.missing_imports(source, DRIVE)]


@pytest.mark.parametrize(
    "source",
    [
        *('(f"{a}"  # note\n f"{b}")', 'f"{a}" "{}"', "f\"{f'{a}'}\"", 'rf"{a}"'),
        *("next(a, None)", "a.zfill(2)", "a.bit_count()", "zip(a, b, strict=True)", "a[::-1]"),
        *("raise FileNotFoundError", "format(a)", "a.endswith((b, c))", "a.split(maxsplit=1)"),
    ],
)
def test_missing_python_is_caught(source):
    assert [*lint.missing_python(source)]


def test_what_circuitpython_has_is_let_through():
    source = """
if TYPE_CHECKING:
    from typing import Any
try:
    import types
except ImportError:
    from rules import scoring
a, *b = f(*c, *d), next(e), f"{g:>{h}}" " more", f"{i!r}".center(9), j[1:]
"""
    assert [*lint.missing_imports(source, DRIVE), *lint.missing_python(source)] == []
