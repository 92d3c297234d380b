"""The emulator's own checks. Those that run it need the three outside files."""

import random
import shutil

import pytest

from desktop import chip, firmware
from desktop.chip import flash
from desktop.chip.prelude import SharedDice
from desktop.chip.twin import Twin
from desktop.errors import CommandError
from desktop.simulator.device import Device
from tests.support import released
from tests.support.menus import ONLY_DROP_IN
from tests.support.outside_files import BOOTROM, UF2, needs_outside_files
from tests.support.toml_documents import document

LIGHT_AT_ONCE = b"""\
import os, time, neopixel
from rainbow import boards

neopixel.NeoPixel(boards.find().PIXEL_PIN, 1)[0] = tuple(os.urandom(3))
time.sleep(9)
"""
LIGHT_ON_PRESS = b"""\
import os, time, keypad, neopixel, terminalio
from adafruit_display_text.label import Label
from rainbow import boards

wired = boards.find()
display = wired.open_display()
display.auto_refresh = True
display.root_group = label = Label(terminalio.FONT, y=20)
if wired.COLUMN_PINS:
    keys = keypad.KeyMatrix(wired.KEY_PINS, wired.COLUMN_PINS, columns_to_anodes=False)
else:
    keys = keypad.Keys(wired.KEY_PINS, value_when_pressed=False)
pixels = neopixel.NeoPixel(wired.PIXEL_PIN, len(wired.PIXELS))
while True:
    event = keys.events.get()
    if event and event.pressed:
        pixels[wired.PIXELS[event.key_number]] = tuple(os.urandom(3))
        label.text = str(3**30 // -7)
        print(label.text)
    time.sleep(0.005)
"""
RELOAD_TWICE = b"""\
import alarm, board, rotaryio, supervisor, time

if hasattr(board, "ROTA"):
    knob = rotaryio.IncrementalEncoder(board.ROTB, board.ROTA)
alarm.sleep_memory[1] += 1
print("run", alarm.sleep_memory[1])
time.sleep(0.3)
if alarm.sleep_memory[1] < 3:
    supervisor.reload()
time.sleep(1.5)
"""


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda program: None)
    with pytest.raises(CommandError, match="Node is missing"):
        chip.Chip({}, "pico", "no.uf2", "no.ts")


@pytest.mark.parametrize(
    ("script", "cause"), [("roll jump", "'jump'"), ("wait soon", "'soon'"), ("down 1+help", "help")]
)
def test_a_slip_in_the_script_is_found_before_starting(script, cause):
    with pytest.raises(CommandError, match=cause):
        chip.run({}, "pico", "no.uf2", "no.ts", script)


def test_a_move_that_a_reload_repeats_in_part_draws_no_more_than_the_simulator():
    dice, simulator = SharedDice("1"), random.Random("1")
    _, seed, following = (simulator.randbytes(size) for size in (4, 3, 3))
    dice.draw(4)  # for something that is saved, and so is not drawn again
    assert dice.draw(3) == seed
    dice.draw(0)
    assert [dice.draw(3), dice.draw(3)] == [seed, following]


def test_the_wrong_outside_files_are_refused(tmp_path):
    page = tmp_path / "download"
    with pytest.raises(CommandError, match="cannot read"):
        flash.boot_rom(page)
    page.write_text("<html>")
    with pytest.raises(CommandError, match="not an RP2040 boot ROM"):
        flash.boot_rom(page)
    with pytest.raises(CommandError, match="not a whole UF2"):
        flash.image(page, "raspberry_pi_pico", {})
    page.write_bytes(b"UF2\nWQ]\x9e".ljust(512, b"\0"))
    with pytest.raises(CommandError, match="not CircuitPython for raspberry_pi_pico"):
        flash.image(page, "raspberry_pi_pico", {})


@needs_outside_files
@pytest.mark.parametrize("board", UF2)
def test_translated_code_behaves_exactly_like_interpreted_code(board):
    files = chip.installed_files(board) | {"code.py": LIGHT_ON_PRESS}
    with Device(board, 0, files={"code.py": LIGHT_AT_ONCE}) as device:
        simulated = device.colours["1"]
    seen = []
    for interpret in (False, True):
        with chip.Chip(
            files, board, UF2[board], BOOTROM, same_dice=True, interpret=interpret
        ) as pad:
            pad.wait(5000)
            assert 0 < pad.press("4") < 40
            assert pad.colours["4"] == simulated
            assert pad.console[-1] == str(3**30 // -7)
            assert pad.pixels[14:26].any() and not pad.pixels[30:].any()
            seen.append((pad.light_times, pad.screen_times, pad.pixels.tobytes(), pad.millis))
            assert pad.finish() == []
    assert seen[0] == seen[1]


@needs_outside_files
@pytest.mark.parametrize(
    ("files", "ballast", "cause"),
    [
        ({"code.py": b"import time\ntime.sleep(1)\n1 / 0"}, 0, "ZeroDivisionError"),
        ({"code.py": b"import time\ntime.sleep(99)", "boot.py": b"1 / 0"}, 0, "boot.py failed"),
        ({"code.py": b"import time\ntime.sleep(1)\nbytearray(99_000)"}, 99_000, "MemoryError"),
    ],
)
def test_a_fault_fails_the_run(files, ballast, cause):
    log, ok = chip.run(files, "pico", UF2["pico"], BOOTROM, "wait 4500", ballast=ballast)
    assert not ok
    assert cause in log


@needs_outside_files
@pytest.mark.parametrize("board", UF2)
def test_a_reload_keeps_sleep_memory_and_is_no_fault_but_the_end_is(board):
    with chip.Chip({"code.py": RELOAD_TWICE}, board, UF2[board], BOOTROM) as pad:
        pad.wait(4000)
        assert (pad.reloads, pad.console[-1], pad.failed) == (2, "run 3", False)
        pad.wait(2000)
        assert pad.failed


@needs_outside_files
def test_a_makers_source_wins_over_one_compiled_module():
    files = chip.installed_files("pico")
    mine = firmware.files()["lib/rainbow/menu.py"] + b"\nprint('mine')\n"
    with chip.Chip(files | {"lib/rainbow/menu.py": mine}, "pico", UF2["pico"], BOOTROM) as pad:
        pad.wait(5500)
        assert pad.console == ["mine"] and any(pad.colours["roll"])


@needs_outside_files
@pytest.mark.parametrize(("settings", "offered"), [(None, True), (b'RAINBOW_LOCK="count"', False)])
def test_the_teachers_lock_hides_a_compiled_drive(settings, offered):
    with chip.Chip(chip.installed_files("pico", settings), "pico", UF2["pico"], BOOTROM) as pad:
        with pytest.raises(ValueError, match="USB has not started"):
            _ = pad.offers_drive
        pad.wait(4000)
        assert pad.offers_drive == offered


READ_SETTINGS = """\
import time
from rainbow.saves import Saves
from rainbow.settings import NAMES, Settings

saves = Saves(bytearray(b"\\xff" * 4096))
time.sleep(2)
for number in range({count}):
    read = Settings(saves, "/cases/%d/settings.toml" % number)
    print("read", "|".join([str(getattr(read, name)) for name in NAMES[:-4]]), *read.names)
    print("read", read.stake, read.lock, *(read.seats + tuple(read.problems)))
print("done")
time.sleep(9)
"""


@needs_outside_files
def test_the_chip_reads_awkward_settings_as_the_simulator_does():
    typed = (
        'RAINBOW_NAMES = [\n“Zoë”, # ours\n"Nguy\\u1ec5n"\n]\nRAINBOW_TARGET = 0x19\nPLAYERS = 3\n'
        "RAINBOW_LOCK = Münzen\nRAINBOW_DICE_TARGET = 700.000\nRAINBOW_SEATS = easy, hard\n"
    )
    cases = [typed.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]
    cases += [b"{\\rtf1 RAINBOW_STAKE = \\ldblquote Ol\\'e9\\u8221?}", bytes(range(256))]
    cases += [document(random.Random(seed)).encode() for seed in range(10)]
    files = {f"cases/{number}/settings.toml": case for number, case in enumerate(cases)}
    files |= {"code.py": READ_SETTINGS.format(count=len(cases)).encode(), "boot.py": b""}
    with chip.Chip(chip.installed_files("pico") | files, "pico", UF2["pico"], BOOTROM) as real:
        while "done" not in real.console and not real.failed:
            real.wait(500)
    with Device("pico", files=files) as device:
        device.wait(3000)
        expected = [line.rstrip() for line in device.console if line.startswith("read")]
    assert len(expected) == 2 * len(cases)
    assert [line.rstrip() for line in real.console if line.startswith("read")] == expected


@needs_outside_files
@pytest.mark.parametrize("board", UF2)
def test_a_drop_in_is_listed_played_locked_and_resumed(board):
    mine = {
        "lib/rainbow/activities/Münz Jar.PY": (released.FOLDER / "coin_jar.py").read_bytes(),
        "lib/rainbow/art/münz jar.txt": b"\xef\xbb\xbf#.#\r\n.#.\r\n",
    }
    with Twin(board, UF2[board], BOOTROM, ballast=8192, files=mine) as twin:
        twin.press(*ONLY_DROP_IN[:-1])
        assert "münz jar" in twin.simulator.icons
        twin.press(ONLY_DROP_IN[-1], "roll", "roll")
        twin.power()
        assert twin.simulator.text == "2" and twin.chip.offers_drive
        twin.hold("1+3", 3200)
        twin.press("4")
        twin.power()
        twin.press("menu", "roll")
        assert twin.simulator.text == "3" and not twin.chip.offers_drive


HOG = b"""\
import gc
from rainbow.scene import Scene

class Hog(Scene):
    def press(self, key):
        gc.collect()
        self.app.never_freed = [bytearray(400) for _ in range((gc.mem_free() - 12_000) // 420)]

    def back(self):
        self.app.open("free_dice")

def start(app):
    return Hog(app)
"""


@needs_outside_files
@pytest.mark.parametrize("board", UF2)
def test_a_planned_restart_shows_nothing_but_the_place_and_takes_under_three_seconds(board):
    with Twin(board, UF2[board], BOOTROM, files={"lib/rainbow/activities/hog.py": HOG}) as twin:
        pad = twin.chip
        twin.press(*ONLY_DROP_IN, "roll")
        twin.simulator.press("menu")
        twin.simulator.wait(200)
        start, glimpse_ms = pad.millis, 0
        pad.press("menu")
        while (pad.pixels != twin.simulator.pixels).any() and pad.millis - start < 3000:
            glimpse_ms += 5 * bool(pad.reloads and pad.pixels.any())
            pad.wait(5)
        assert pad.reloads == 1 and pad.millis - start < 3000 and not pad.failed
        assert glimpse_ms <= 15  # the SSD1306's driver switches it on as it starts
