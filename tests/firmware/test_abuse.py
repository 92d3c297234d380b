"""Short runs of the trials in trials/abuse.py, and proof that each can fail."""

from itertools import islice

import pytest

from desktop import firmware
from desktop.simulator import device as simulator
from desktop.simulator.flash import Nvm
from trials import flashes, long_play, masher, power_cuts
from trials.bench import activities, switch_on
from trials.long_play import PASTIMES, Pastime
from trials.onlooker import dice_on_keys, settle

every_activity = pytest.mark.parametrize("activity", activities(), ids=lambda each: each.name)
GAME = activities()[0]
HOARDER = b"""
from rainbow.scene import Scene

def start(app):
    return Hoarder(app)

class Hoarder(Scene):
    kept = ()

    def press(self, key):
        self.kept += (bytearray(100),)

    def light(self, lights):
        lights[6] = 0x002000
"""


@pytest.fixture
def sabotage(monkeypatch):
    """Puts a fault into the firmware of every device that this test switches on."""

    def replace(path, old, new):
        files = firmware.files()
        assert old.encode() in files[path]
        files[path] = files[path].replace(old.encode(), new.encode())
        monkeypatch.setattr(simulator, "_firmware", lambda: files)

    return replace


@every_activity
def test_random_keys_cause_no_crash_dead_end_or_illegal_score(activity):
    sitting = masher.Sitting(activity, 1)
    assert sitting.run(400) == []
    assert sitting.seen["events"] >= 400 and sitting.seen["ways home"]


@pytest.mark.parametrize(
    ("path", "old", "new", "finding"),
    [
        (
            "rules/roll_a_rainbow.py",
            "seat] += points",
            "seat] += points + 1",
            "illegal score",
        ),
        ("rules/roll_a_rainbow.py", "self.turns += 1", "1 / 0", "ZeroDivisionError"),
        ("lib/rainbow/system/loop.py", "scene.back()", "pass", "dead end"),
        (
            "lib/rainbow/system/gestures.py",
            "not keys & keys - 1",
            "not keys",
            "no teacher's screen",
        ),
    ],
)
def test_random_keys_would_find_one(sabotage, path, old, new, finding):
    sabotage(path, old, new)
    assert any(
        finding in fault for seed in range(9) for fault in masher.Sitting(GAME, seed).run(400)
    )


@pytest.mark.parametrize("name", ["Roll a Rainbow", "Rainbow Dice"])
def test_power_on_after_any_move_shows_that_move(name):
    pastime = PASTIMES[name]
    with switch_on("pico", 1, pastime.settings) as device:
        for _ in islice(long_play.moves(device, pastime), 12):
            settle(device)
            with switch_on("pico", 2, pastime.settings, nvm=Nvm(device.nvm.data)) as again:
                settle(again)
                assert (again.text, dice_on_keys(again)) == (device.text, dice_on_keys(device))


@pytest.mark.parametrize("name", PASTIMES)
def test_a_cut_at_any_step_comes_back_to_that_move_or_the_one_before(name):
    tidy = name == "Roll a Rainbow"
    ends = power_cuts.trial(
        PASTIMES[name], 4, long_play.nearly_full_flash() if tidy else Nvm(), apart=61 if tidy else 1
    )
    assert ends[power_cuts.LAST_MOVE] > (5 if tidy else 30) and not ends[power_cuts.FAULT]
    assert ends["tidy-ups"] == tidy


def test_the_cuts_would_find_a_reader_that_ignores_checksums(sabotage):
    sabotage(
        "lib/rainbow/storage/log.py", "if sector[end : end + 4] !=", "if end > SIZE and b'' !="
    )
    pastime = PASTIMES["Rainbow Dice"]
    with switch_on("pico", 1, pastime.settings) as device:
        flash = device.nvm  # past the first power-on's writes
    try:
        ends = power_cuts.trial(pastime, 1, flash, remember=False)
    except AssertionError as error:
        assert "Traceback" in str(error)
    else:
        assert ends[power_cuts.FAULT]


@pytest.mark.parametrize("name", ["Roll a Rainbow", "Rainbow Dice"])
def test_a_move_is_small_enough_for_ten_years_of_flash(name):
    pastime = PASTIMES[name]
    with switch_on("pico", 1, pastime.settings) as device:
        list(islice(long_play.moves(device, pastime, skipping=True), 60))
    presses_in_ten_years = 10 * 365 * 2 * 1200
    free_bytes = 3000  # in the sector, after a tidy-up
    assert device.nvm.erases == 0
    assert device.nvm.steps / 60 * presses_in_ten_years / free_bytes < long_play.ENDURANCE


def test_nothing_grows_and_a_hoard_would_be_seen():
    early, late = long_play.growth(PASTIMES["Rainbow Dice"], 100, samples=10)
    assert late < early + 3000
    hoarding = Pastime({"lock": "hoarder"}, long_play.dice_move, ("roll",))
    files = {"lib/rainbow/activities/hoarder.py": HOARDER}
    early, late = long_play.growth(hoarding, 100, files, samples=10)
    assert late > early + 3000


@every_activity
@pytest.mark.parametrize(
    ("style", "presses", "colours"),
    [
        ("at leisure", 10, "aid"),
        ("hammering Roll", 40, "standard"),
        ("hammering every key", 40, "aid"),
    ],
)
def test_no_light_flashes_more_than_three_times_a_second(activity, style, presses, colours):
    frames = flashes.record(activity, style, presses, colours=colours)
    assert 0 < flashes.flashes_a_second(frames) <= 3


def test_without_its_limit_a_hammered_game_would_flash(sabotage):
    sabotage("lib/rainbow/lights.py", "SIX_SWINGS_MS = 1010", "SIX_SWINGS_MS = 0")
    assert flashes.flashes_a_second(flashes.record(GAME, "hammering Roll", 60)) > 3


def test_the_animations_that_ran_are_told_from_those_that_did_not():
    started = set()
    flashes.record(GAME, "Roll alone", 5, started=started)
    assert started and started < flashes.animations()


def test_a_light_that_was_held_back_catches_up(power_on):
    device = power_on()
    device.wait(100)
    for colour in ((0, 0, 0), (6, 6, 6)):
        for keys in (["mute"], []) * 11:
            device.hold(keys)
            device.wait(50)
        device.wait(1100)
        assert device.colours["mute"] == colour


@pytest.mark.parametrize(
    ("one", "other", "half_period_ms", "count"),
    [
        ((40, 40, 40), (0, 0, 0), 125, 4),
        ((40, 40, 40), (0, 0, 0), 167, 3),
        ((40, 40, 40), (38, 38, 38), 125, 0),  # too slight
        ((48, 0, 0), (0, 14, 0), 125, 4),  # as bright as each other, but one is red
    ],
)
def test_how_flashes_are_counted(one, other, half_period_ms, count):
    frames = [(step * half_period_ms, (other if step % 2 else one,)) for step in range(30)]
    assert flashes.flashes_a_second(frames) == count
