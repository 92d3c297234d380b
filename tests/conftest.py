import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# The firmware's code.py would hide the standard module of that name, which pytest imports.
sys.path[:] = [entry for entry in sys.path if Path(entry or ".").resolve() != ROOT] + [str(ROOT)]
sys.path.append(str(ROOT / "lib"))


def pytest_addoption(parser):
    parser.addoption("--call-stack", action="store_true", help="hold every test to the chip's")


@pytest.fixture
def within_the_call_stack():
    from trials import call_stack

    with call_stack.measuring() as deepest:
        yield deepest
    assert deepest.size <= call_stack.LIMIT, deepest


@pytest.fixture(autouse=True)
def _call_stack_if_asked(request):
    if request.config.getoption("--call-stack"):
        request.getfixturevalue("within_the_call_stack")


@pytest.fixture
def power_on():
    """Makes simulated devices. The test fails if one raises an error or hides any of its text."""
    from desktop.driving.settings import settings_toml
    from desktop.simulator.device import Device

    devices = []

    def make(
        board="macropad", seed=1, *, files=None, errors_expected=False, parts=None, **settings
    ):
        files = dict(files or {})
        if settings:
            files["settings.toml"] = settings_toml(**settings)
        device = Device(board, seed, files=files, **(parts or {}))
        devices.append((device, errors_expected))
        return device

    yield make
    for device, errors_expected in devices:
        device.close()
        assert bool(device.errors) == errors_expected, device.errors[:1]
        assert device.layout_faults == []


@pytest.fixture
def visit():
    """The same for a Visitor, which takes words such as "asked right still"."""
    from desktop.driving.visitor import Visitor

    visitors = []

    def make(lock="", level=0, seed=1, **others):
        chosen = {name: value for name, value in (("lock", lock), ("level", level)) if value}
        visitors.append(Visitor(seed, **chosen, **others))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.device.close()
        assert visitor.device.errors == visitor.device.layout_faults == []
