"""What release 1.1.0 kept in a plug-in EEPROM moves into the flash."""

import pytest

from desktop.simulator.flash import Nvm
from desktop.simulator.memory import Memory
from desktop.simulator.spare_file import SpareFile
from rainbow.saves import sealed
from tests.support import released
from trials.bench import Saves
from trials.memory_cuts import records
from trials.onlooker import settle
from trials.power_cuts import Recording

SAMPLE = "station"


def left_by_the_release(size=8192):
    """A larger chip had the same pages, spread out."""
    pages, data = released.stored(f"{SAMPLE}/eeprom/eeprom.bin"), bytearray(b"\xff" * size)
    for page in range(256):
        at, to = (0xB00 + page * 32) % 8192, (0xB00 + page * size // 256) % size
        data[to : to + 32] = pages[at : at + 32]
    data[0xAE0:0xAE8] = pages[0xAE0:0xAE8]
    data[0xB00:0xB0B] = sealed(b"RBOW\x01" + (size // 256).to_bytes(2, "little"), 0xB00)
    nvm = Nvm(released.stored(f"{SAMPLE}/eeprom/nvm.bin"))
    return {"nvm": nvm, "memory": Memory(size, data)}


def said(device):
    device.wait(700)
    settle(device)
    return " ".join(device.text.split())


def children(device):
    said(device)
    saved = records(device.app.saves)
    return {name: saved[name][:22] for name in saved if "@child" in name}  # no set's random seed


@pytest.fixture
def wanted(power_on):
    found = children(power_on("pcb", parts=left_by_the_release()))
    assert found
    return found


@pytest.mark.parametrize(
    ("board", "size"), [("macropad", 8192), ("macropad", 32768), ("pico", 8192)]
)
def test_the_saves_move_once_and_it_can_be_unplugged(power_on, wanted, board, size):
    device = power_on(board, parts=left_by_the_release(size))
    assert "You can unplug the memory" in said(device) and not device.memory.wear
    assert children(device) == wanted and not {20, 21} & device.circuit.claimed
    device.close()
    Saves(device.nvm).put("later", b"moves")
    for device.memory.plugged in (False, True):
        device.power()
        assert "memory" not in said(device) and device.app.saves.get("later")
        assert children(device) == wanted


def test_a_cut_as_they_move_loses_nothing(power_on, wanted):
    parts = left_by_the_release()
    recording = Recording(parts["nvm"], SpareFile())
    power_on(parts=parts | {"nvm": recording.nvm, "spare": recording.spare}).close()
    erases_nvm = [which == 0 and erasing for _, which, _, _, erasing in recording.writes]
    del recording.writes[erases_nvm.index(True) + 1 :]
    for cut in list(recording.cuts(2000))[::4]:
        nvm, spare = cut.parts()
        assert children(power_on(parts=parts | {"nvm": nvm, "spare": spare})) == wanted


@pytest.mark.parametrize("played", [False, True])
def test_a_missing_one_is_awaited_until_the_device_is_played_without_it(power_on, wanted, played):
    parts = left_by_the_release()
    parts["memory"].plugged = False
    device = power_on(parts=parts)
    assert "Plug the memory in" in said(device)
    device.press(*["roll"] * played)
    without, device.memory.plugged = children(device), True
    device.power()
    assert children(device) == (without if played else wanted) and without != wanted
