"""The chip's trial fails on each thing that it is there to find."""

from functools import partial

import pytest

from desktop.chip.twin import Twin
from tests.support.menus import ONLY_DROP_IN
from tests.support.outside_files import needs_outside_files
from trials.chip.run import Run
from trials.chip.tours import touring

RESTARTER = b"""\
import supervisor
from rainbow.scene import Scene

class Restarter(Scene):
    def press(self, key):
        self.app.save(b"so that it resumes")
        if key == 1:
            supervisor.reload()

def start(app):
    return Restarter(app)
"""


@pytest.mark.parametrize(
    ("kind", "most"), [("menus", 2500), ("keys", 50), ("openings", 500), ("restarts", 3500)]
)
def test_a_time_over_its_target_is_named_with_the_margin_taken(kind, most):
    times = {kind: [(most, "in time"), (most + 1, "late")]}
    [miss] = Run("any", "pcb", 8, "en", **times).misses()
    assert miss.endswith(f"over {most} ms: late {most + 1}")
    assert Run("any", "pcb", 4, "en", **times).misses() == []


@pytest.mark.parametrize(
    ("taken", "others", "missed"), [(0, 9, False), (0, 8, True), (8, 0, False)]
)
def test_one_opening_in_ten_may_restart_with_nothing_taken(taken, others, missed):
    run = Run("any", "pcb", taken, "en", openings=[(1, "add")] * others, restarts=[(1, "trade")])
    assert bool(run.misses()) == missed


@needs_outside_files
def test_a_restart_in_play_is_a_miss_though_the_screens_agree(monkeypatch):
    files = {"lib/rainbow/activities/restarter.py": RESTARTER}
    monkeypatch.setattr("trials.chip.run.Twin", partial(Twin, files=files))
    run = Run("any", "pico", 8, "en")
    with touring(run) as tourist:
        tourist.press(*ONLY_DROP_IN, "1")
        assert run.misses() == []
        tourist.press("2")
        tourist.twin.chip.wait(3000)
    [miss] = run.misses()
    assert miss.startswith("a restart fell in play") and 10_000 < run.lowest_heap < 100_000
