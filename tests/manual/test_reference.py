"""The makers' reference is true: its examples play, and its calls take what it says."""

import ast
import inspect
import re

import pytest

from desktop.driving.visitor import Visitor
from tests.support import ROOT
from tests.support.menus import ONLY_DROP_IN

PAGE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
COIN_JAR, DOUBLES = (text.encode() for text in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
SECTIONS = dict(re.findall(r"### `([\w.]+)`\n(.*?)(?=\n##|\Z)", PAGE, re.DOTALL))


def test_the_example_activity_works_and_keeps_its_count(power_on):
    device = power_on(files={"lib/rainbow/activities/coin_jar.py": COIN_JAR})
    device.press(*ONLY_DROP_IN[:-1])
    assert "Coin jar" in device.text
    device.press(ONLY_DROP_IN[-1], "roll", "roll")
    device.power()
    device.wait(200)
    assert device.text == "2"


@pytest.mark.parametrize("level", [1, 2])
def test_the_example_lesson_can_be_played_to_its_end(visit, level):
    files = {"lib/rainbow/activities/doubles.py": DOUBLES}
    visitor = visit(files=files, lock="doubles", level=level)
    device = visitor.device
    visitor.do("wrong still roll still")
    for _ in range(10):
        half = int(re.match(r"(\d+)\+\1\n", device.text)[1])
        assert visitor.app.scene.right == 2 * half
        visitor.do("power wait 200 right still")
    assert "9 of 10" in device.text


@pytest.fixture(scope="module")
def device():
    with Visitor() as visitor:
        yield visitor.device


def names_in(section):
    """What the first column of its tables has."""
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return [name for cell in cells for name in re.findall("`(.*?)`", cell)]


@pytest.mark.parametrize("path", SECTIONS)
def test_each_name_is_there_and_takes_the_arguments_given(device, path):
    module, _, kind = path.rpartition(".")
    owner = getattr(device.module(module), kind) if kind[0].isupper() else device.module(path)
    for entry in names_in(SECTIONS[path]):
        name, bracket, arguments = entry.partition("(")
        if bracket:
            real = inspect.signature(owner if name == kind else getattr(owner, name)).parameters
            said = ast.parse(f"def call({arguments}: pass").body[0].args
            taken = [each.arg for each in said.args + [said.vararg, said.kwarg] if each]
            assert taken == [each for each in real if each != "self"], entry
            optional = [each for each in real.values() if each.default is not each.empty]
            assert len(said.defaults) == len(optional), entry
        else:
            assert hasattr(owner, name) or name in attributes_used_by(owner), entry


def attributes_used_by(kind):
    members = [each for base in kind.__mro__ for each in vars(base).values()]
    codes = [each.__code__ for each in members if inspect.isfunction(each)]
    return {name for code in codes for name in code.co_names} | set(kind.__annotations__)
