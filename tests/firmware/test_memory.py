"""Saves in our own board's EEPROM: power cuts, damage, and a chip that fails."""

import pytest

from desktop.simulator.flash import Nvm
from desktop.simulator.memory import Memory
from trials import memory_cuts
from trials.bench import Saves
from trials.memory_cuts import FAULT, Bench, apply, random_changes, records
from trials.onlooker import hold, settle

OWN = {"game": b"under way" * 5, "set.lock": b"count"}


def flash_with(saved=OWN):
    saves = Saves(nvm := Nvm())
    for name, data in saved.items():
        saves.put(name, data)
    return nvm


def full_flash():
    return flash_with({f"{number:09}": bytes([number]) * 240 for number in range(12)})


@pytest.fixture(scope="module")
def switch_on():
    return Bench().power_on


def test_a_cut_at_any_byte_of_carrying_over_saving_or_rewriting_loses_the_last_move_at_most():
    ends = memory_cuts.trial(flash_with(), random_changes(45, 20), 1, every_damage=False)
    assert ends[FAULT] == 0 and ends["rewrites"] > 1 and ends[memory_cuts.LAST_MOVE] > 1000


@pytest.mark.parametrize("slices", [0, 1, 7])
def test_every_change_is_kept_however_it_falls_in_a_rewrite_of_nearly_full_saves(switch_on, slices):
    nvm, memory = memory_cuts.flash_holding(2200), Memory()
    saves, wanted = switch_on(nvm, memory), records(Saves(nvm))
    for name, data in random_changes(60, 240, slices):
        apply(saves, (name, data))
        wanted = {key: kept for key, kept in (wanted | {name: data}).items() if kept is not None}
        for _ in range(slices):
            saves.work()
        assert records(switch_on(nvm, memory)) == wanted
    assert saves.generation > 3 and not saves.news


def test_saves_that_are_full_to_the_last_byte_are_carried_over_once(switch_on):
    nvm, memory = full_flash(), Memory()
    assert Saves(nvm).room() == 0
    switch_on(nvm, memory).put("000000001", bytes(240))
    again = switch_on(nvm, memory)
    assert again.get("000000001") == bytes(240) and len(again.names()) == 12 and not again.news


def test_a_write_protected_memory_is_not_used(switch_on):
    memory = Memory()
    memory.protected = True
    saves = switch_on(flash_with(), memory)
    assert "does not work" in saves.news[0] and records(saves) == OWN


def test_a_newer_versions_saves_are_not_touched_in_either_place(switch_on):
    from rainbow.saves import sealed

    memory = Memory()
    memory.data[0xB00:0xB0B] = sealed(b"RBOW\x02\x20\x00", 0xB00)
    assert "newer version" in switch_on(flash_with(), memory).news[0] and not memory.wear
    nvm, memory = Nvm(sealed(b"RBOW\x02\x0b\x00", 0).ljust(4096, b"\xff")), Memory()
    assert "newer" in switch_on(nvm, memory).problem and memory.steps == nvm.steps == 0


def test_damage_to_any_page_is_harmless_or_reported_but_for_the_last_move(switch_on):
    nvm, memory = flash_with(), Memory()
    saves = switch_on(nvm, memory)
    saves.tidy()
    for move in range(3):
        before_the_last = records(saves)
        saves.put("game", bytes([move]) * 45)
    silent, reported = set(), 0
    for page in {group // 8 for group in memory.wear}:
        copy = Memory(data=memory.data)
        copy.data[page * 32 + 3] ^= 0x10
        found = switch_on(Nvm(nvm.data), copy)
        reported += bool(found.problem or found.news)
        if not (found.problem or found.news):
            assert records(found) in (records(saves), before_the_last)
            silent.add(records(found)["game"][0])
    assert silent == {1, 2} and reported > 5


def test_a_new_pico_takes_up_the_boards_saves_and_a_new_eeprom_says_that_its_are_older(switch_on):
    nvm, usual = flash_with(), Memory()
    switch_on(nvm, usual).put("game", b"later")
    assert switch_on(Nvm(), usual).get("game") == b"later"
    assert "older saves" in switch_on(nvm, Memory()).news[0]


def test_power_on_reads_a_fraction_of_a_bank(switch_on):
    nvm, memory = flash_with(), Memory()
    saves = switch_on(nvm, memory)
    for move in range(100):
        saves.put("game", bytes([move]) + bytes(44))
        for _ in range(10):
            saves.work()
        before = memory.bytes_read
        switch_on(nvm, memory)
        assert memory.bytes_read - before < 2000


def in_a_game(power_on, board="pcb", **settings):
    device = power_on(board, players=1, target=100, **settings)
    for key in ("1", "roll", "roll"):
        move(device, key)
    return device


def move(device, key="roll"):
    device.press(key)
    settle(device)
    return device.text


def restarted(device):
    device.power()
    device.wait(300)
    settle(device)
    return device.text


def said(device):
    return " ".join(device.text.split())


def test_its_driver_is_loaded_once(power_on):
    device = power_on("pcb")
    saves = device.app.saves
    assert type(saves).work.__globals__["Eeprom"] is type(saves.eeprom)


def test_a_roll_is_in_the_memory_before_it_is_shown(power_on):
    device = in_a_game(power_on)
    before, pixels = device.text, device.pixels
    device.memory.cut_after(0)
    device.press("roll")
    assert not device.running and (device.pixels == pixels).all()
    assert restarted(device) == before


def test_an_eeprom_that_is_dead_at_power_on_is_reported_and_keeps_its_saves(power_on):
    device = in_a_game(power_on)
    game, device.memory.plugged = device.text, False
    restarted(device)
    assert "The memory does not work" in said(device)
    device.memory.plugged = True
    assert restarted(device) == game


def test_moves_wait_for_an_eeprom_that_stops_answering_in_play(power_on):
    device = in_a_game(power_on, motion="reduced")
    device.memory.plugged = False
    reminders = sum("moves are not saved" in " ".join(move(device).split()) for _ in range(30))
    assert reminders == 2
    game, device.memory.plugged = move(device), True
    device.wait(3000)
    assert "The memory is back" in said(device)
    assert restarted(device) == game


def test_the_drive_follows_a_lock_that_is_kept_in_the_memory(power_on):
    device = in_a_game(power_on)
    for locked in (True, False):
        hold(device, "1", "3")
        move(device, "4")
        restarted(device)
        assert device.app.locked == locked == ("drive" not in device.circuit.usb)
    assert b"set.lock" not in device.nvm.data


def test_a_new_uf2_undoes_a_lock_that_is_kept_in_the_memory_and_keeps_the_game(power_on):
    device = in_a_game(power_on, "pcb")
    game = device.text
    hold(device, "1", "3")
    move(device, "4")
    device.files |= {"lib/from_uf2.txt": b"", "boot_out.txt": b""}
    assert restarted(device) == game and "drive" not in device.circuit.usb
    del device.files["boot_out.txt"]
    assert restarted(device) == game and "drive" in device.circuit.usb and not device.app.locked


def test_a_rewrite_never_keeps_a_key_dark(power_on):
    nvm = memory_cuts.flash_holding(2800)
    device = power_on("pcb", parts={"nvm": nvm}, players=1, motion="reduced")
    move(device, "1")
    lags = []
    while device.app.saves.generation < 2:
        device.press("roll")
        steps, before, start = device.memory.steps, device.colours["menu"], device.millis
        device.hold(["menu", "2"])  # a chord glows, and does nothing else
        while device.colours["menu"] == before:
            device.wait(1)
        lag = device.millis - start
        hold(device, "menu", "2", millis=450)  # until the glow is over
        if device.memory.steps > steps:
            lags.append(lag)
    assert lags and max(lags) < 30
