"""The spare copy on the drive, which covers each rewrite of nvm."""

import pytest

from desktop.firmware.spare import BLANK
from desktop.simulator.flash import ERASE_STEPS, SIZE, Nvm, PowerCut
from desktop.simulator.spare_file import SpareFile
from tests.support.saved_games import resumed, rolled
from trials import long_play, spare_cuts, station
from trials.bench import Saves
from trials.memory_cuts import FAULT, LAST_MOVE, NOTHING, records
from trials.onlooker import hold, settle
from trials.power_cuts import Bench, Recording

KEPT = {"game": b"under way", "set.lock": b"count"}
UNUSABLE = {
    "missing": None,
    "cut short": BLANK[:12288],
    "grown": BLANK + b"!",
    "someone else's": b"My own notes".ljust(len(BLANK)),
}


@pytest.fixture(scope="module")
def switch_on():
    return Bench().power_on


def in_use(switch_on, spare):
    saves = switch_on(nvm := Nvm(), spare)
    for name, data in KEPT.items():
        saves.put(name, data)
    return nvm, saves


def cut_with_nvm_erased(nvm, saves):
    nvm.cut_after(1 + ERASE_STEPS + 1)
    with pytest.raises(PowerCut):
        saves.tidy()
    assert not Saves(nvm).names()


@pytest.mark.parametrize(
    ("skew", "flash"), [(0, station.full_flash), (7, long_play.nearly_full_flash)]
)
def test_a_cut_in_a_rewrite_and_another_in_the_recovery_lose_one_move_at_most(skew, flash):
    ends = spare_cuts.trial(flash(), skew, apart=801)
    assert not ends[FAULT] and ends[LAST_MOVE] and ends[NOTHING] and ends[spare_cuts.SECOND_CUTS]


@pytest.mark.parametrize("skew", range(8))
def test_wherever_the_file_starts_no_shared_block_is_erased_and_nothing_is_left(switch_on, skew):
    _, saves = in_use(switch_on, spare := SpareFile(skew=skew))
    for move in range(8):
        saves.put("game", bytes([move]))
        saves.tidy()
    assert sum(bool(block.erases) for block in spare.blocks) == (4 if skew else 2)
    assert not spare.shared_erases and spare.data == BLANK


@pytest.mark.parametrize("when", ["at power-on", "while it is open"])
@pytest.mark.parametrize("kind", UNUSABLE)
def test_a_file_that_is_not_ours_is_left_alone_and_reported_once(switch_on, kind, when):
    spare = SpareFile(UNUSABLE[kind] if when == "at power-on" else BLANK)
    nvm, saves = in_use(switch_on, spare)
    saves.tidy()
    spare.replace(UNUSABLE[kind])
    erases = sum(block.erases for block in spare.blocks)
    saves.tidy()
    saves.tidy()
    assert sum(block.erases for block in spare.blocks) == erases and spare.data == UNUSABLE[kind]
    assert len(saves.news) == 1 and "spare.bin" in saves.news[0]
    assert records(switch_on(nvm, spare)) == KEPT


@pytest.mark.parametrize("binned", [False, True])
def test_a_file_that_is_replaced_while_it_is_open_takes_over(switch_on, binned):
    nvm, saves = in_use(switch_on, spare := SpareFile())
    saves.tidy()
    spare.replace(BLANK, binned)
    saves.put("game", b"later")
    cut_with_nvm_erased(nvm, saves)
    assert records(switch_on(nvm, spare)) == KEPT | {"game": b"later"} and not spare.shared_erases


@pytest.mark.parametrize("afterwards", [None, BLANK, BLANK[:600] + bytes(len(BLANK) - 600)])
def test_with_the_file_lost_after_a_cut_nvm_keeps_all_that_it_could(switch_on, afterwards):
    recording = Recording(long_play.nearly_full_flash(), SpareFile())
    switch_on(recording.nvm, recording.spare).tidy()
    for cut in recording.cuts(1021):
        nvm, spare = cut.parts()
        spare.replace(afterwards)
        alone = records(Saves(Nvm(nvm.data)))
        assert records(switch_on(nvm, spare)) == alone


def test_a_copy_is_no_use_on_another_device_or_once_nvm_has_moved_on(switch_on):
    nvm, saves = in_use(switch_on, spare := SpareFile())
    saves.tidy()
    saves.put("game", b"moved on!")
    cut_with_nvm_erased(nvm, saves)
    backup = spare.data
    assert not switch_on(Nvm(), SpareFile(backup, uid=b"another")).names()
    saves = switch_on(nvm, spare)
    assert saves.get("game") == b"moved on!" and not switch_on(Nvm(), spare).names()
    saves.put("game", b"the last.")
    saves.tidy()
    spare.replace(backup)
    assert switch_on(nvm, spare).get("game") == b"the last." and spare.data == BLANK


def test_on_flat_batteries_the_copy_is_used_and_nothing_is_erased(switch_on):
    nvm, saves = in_use(switch_on, spare := SpareFile())
    cut_with_nvm_erased(nvm, saves)
    erases = nvm.erases
    assert records(switch_on(nvm, spare, may_erase=False)) == KEPT and nvm.erases == erases


def test_the_spare_wears_about_as_fast_as_nvm():
    assert spare_cuts.wear(station.full_flash(), 60) < 1.3


@pytest.mark.parametrize("step", [0, 5, ERASE_STEPS, ERASE_STEPS + 15])
def test_a_lock_that_only_the_copy_has_still_hides_the_drive(power_on, switch_on, step):
    device = power_on(players=1)
    for key in ("1", "roll", "roll"):
        device.press(key)
        settle(device)
    game = device.text
    hold(device, "1", "3")
    device.press("4")
    device.close()
    saves = switch_on(device.nvm, device.spare)
    while not saves.crowded:
        saves.put("filler", device.nvm.steps.to_bytes(4) * 20)
    device.nvm.cut_after(step)
    with pytest.raises(PowerCut):
        saves.tidy()
    device.power()
    settle(device)
    assert device.app.locked and "drive" not in device.circuit.usb and device.text == game


def fill_the_log(device):
    """Returns a list of what is on show at each rewrite that follows."""
    shown = []
    device.app.saves._end = SIZE
    device.nvm.on_write = lambda: shown.append(device.pixels.tobytes())
    return shown


def test_a_rewrite_waits_for_an_openings_first_frame(within_the_call_stack, power_on):
    device = power_on(motion="reduced")
    for key in "43":
        device.wait(600)
        device.press(key)
    shown = fill_the_log(device)
    device.press("roll")
    assert shown[:1] == [device.pixels.tobytes()] and device.nvm.erases == 1
    device.power()
    device.wait(200)
    assert device.pixels.tobytes() == shown[0]


def test_a_rewrite_comes_before_a_roll_is_shown(within_the_call_stack, power_on):
    device = resumed(power_on, rolled("ROYGBP", players=1), players=1, motion="reduced")
    before, shown = device.pixels.tobytes(), fill_the_log(device)
    device.press("roll")
    assert shown[:1] == [before] and device.pixels.tobytes() != before


def test_a_restart_for_memory_leaves_the_directory_alone(power_on):
    device = power_on(parts={"nvm": long_play.nearly_full_flash()}, players=1, motion="reduced")
    device.press("1")
    while not device.nvm.erases:
        device.press("roll")
        settle(device)
    assert device.spare.written and "rainbow.storage.rewrite" not in device.interpreter.modules
    game, device.free_heap = device.text, 0
    device.module("rainbow.start").loop._failure = MemoryError()
    device.wait(1000)
    settle(device)
    assert device.reloads == 1 and device.text == game and not device.spare.shared_erases


def test_the_usual_power_on_loads_no_code_for_the_spare_or_an_eeprom(power_on):
    used = power_on(lock="count")
    used.wait(300)
    names = ("rewrite", "eeprom_saves", "plug_in", "change_over")
    broken = {f"lib/rainbow/storage/{name}.py": b"1 / 0" for name in names}
    device = power_on(files=broken, parts={"nvm": Nvm(used.nvm.data)}, lock="count")
    device.wait(300)
    assert device.app.locked and "drive" not in device.circuit.usb
