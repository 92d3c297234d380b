"""The Pico 2 has no `alarm`, and its pull-downs cannot hold a key's pin low."""

import pytest

from desktop.simulator import keypad
from tests.support import released

PICO_FILE = "lib/rainbow/boards/raspberry_pi_pico.py"
ECHO = b"""\
import time
from rainbow import boards
from rainbow.drivers.keys import Keys

keys = Keys(boards.find())
while True:
    if keys.changed() and keys.pressed:
        print(keys.key)
    time.sleep(0.005)
"""


@pytest.fixture(autouse=True)
def pull_ups_only(monkeypatch):
    key_matrix = keypad.key_matrix

    def with_pull_ups_only(circuit, rows, columns, columns_to_anodes=True, **options):
        assert columns_to_anodes
        return key_matrix(circuit, rows, columns, **options)

    monkeypatch.setattr(keypad, "key_matrix", with_pull_ups_only)


def test_every_key_is_itself(power_on):
    device = power_on("pico2", files={"code.py": ECHO})
    device.press(*"123456", "roll", "menu", "bank")
    assert device.console == list("012345678")


def test_a_released_board_file_with_more_columns_than_rows_is_read_row_by_row(power_on):
    board = released.drive()[PICO_FILE] + b"KEY_PINS = KEY_PINS[:2]\n"
    device = power_on("pico2", files={"code.py": ECHO, PICO_FILE: board})
    device.press(*"123456")
    assert device.console == list("012345")


def test_a_hard_fault_starts_no_endless_restarts_and_power_brings_the_game_back(power_on):
    device = power_on("pico2")
    device.press("roll", "roll")
    device.wait(30_000)  # a first game explains itself
    before = device.text
    device.hard_fault()
    device.wait(5000)
    assert not device.running
    device.power()
    device.wait(5000)
    assert device.text == before


def test_it_cannot_sleep_so_it_goes_dark_and_a_press_only_wakes_it(power_on):
    device = power_on("pico2", idle_minutes=1)
    device.press("roll")
    device.wait(3000)
    before = device.text
    device.wait(62_000)
    device.stall(3_600_000)
    device.wait(1000)
    assert device.running and not device.pixels.any() and not any(map(any, device.colours.values()))
    device.press("roll")
    device.wait(1000)
    assert device.text == before


def test_short_of_memory_it_opens_a_place_with_no_reload(power_on):
    devices = [power_on(board) for board in ("pcb", "pico2")]
    for device in devices:
        for keys in (("1",), ("menu", "2")):
            device.wait(1500)
            device.press(*keys)
            device.free_heap = 1000
        device.wait(3000)
    with_pico, with_pico_2 = devices
    assert with_pico.reloads and not with_pico_2.reloads
    assert with_pico_2.app.activity == with_pico.app.activity == "rainbow_dice"
