"""What the device does around its activities: power, USB, the self-test, sound and trouble."""

import struct
from binascii import crc32

import pytest

from desktop.simulator.flash import SIZE, Nvm
from tests.support import DATA
from tests.support.players import cut_the_power, off_and_on, phrases, play
from tests.support.saved_games import taught
from trials.bench import BOARDS, Saves
from trials.long_play import nearly_full_flash
from trials.onlooker import at_home, dice_on_keys, hold, lit, settle

MINUTE = 60_000
FLOOD = b"""
from rainbow.scene import Scene

def start(app):
    return Flood(app)

class Flood(Scene):
    def light(self, lights):
        for key in range(12):
            lights[key] = 0xFF8040
"""


def is_dark(device):
    return not device.pixels.any() and not any(map(any, device.colours.values()))


def in_a_game(power_on, board="pico", **settings):
    device = power_on(board, players=1, **settings)
    play(device, "roll", "roll", "roll")
    return device


def with_saves(**records):
    nvm = Nvm()
    saves = Saves(nvm)
    for name, record in records.items():
        saves.put(name.replace("resume", "@resume"), record)
    return nvm


def tones_while(device, key, millis=2000):
    device.hold([key])
    heard = set()
    for _ in range(millis // 10):
        device.wait(10)
        heard.add(device.tone)
    device.hold(())
    device.wait(50)
    return heard - {0}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("minutes", "asleep"), [(2.1, False), (7.1, True)])
def test_it_blanks_then_sleeps_and_the_waking_press_does_nothing_else(
    power_on, board, minutes, asleep
):
    device = in_a_game(power_on, board)
    before = (device.text, dice_on_keys(device))
    device.wait(1.9 * MINUTE)
    assert not is_dark(device)
    device.wait((minutes - 1.9) * MINUTE)
    assert is_dark(device) and device.circuit.asleep == asleep
    hold(device, "bank", millis=500)
    assert (device.text, dice_on_keys(device)) == before
    play(device, "bank")
    assert "Turn 2" in device.text


def test_every_key_wakes_it(power_on):
    device = power_on("pico", idle_minutes=1)
    for key in ("1", "5", "bank"):  # one in each row and each column
        device.wait(6.1 * MINUTE)
        assert device.circuit.asleep
        device.press(key)
        assert at_home(device)


def test_squashed_in_a_bag_it_stays_dark(power_on):
    device = power_on("pico", idle_minutes=1)
    device.hold(["2", "5"])
    device.wait(1.2 * MINUTE)
    for _ in range(7):
        assert is_dark(device)
        device.wait(MINUTE)


def test_a_low_battery_is_announced_and_play_goes_on_by_the_screen(power_on):
    device = in_a_game(power_on)
    before = device.text
    device.circuit.volts = 3.4
    device.wait(4000)
    assert "battery" in device.icons
    play(device, "roll")
    red, green, blue = device.colours["menu"]
    assert device.text == before and not dice_on_keys(device) and red and not green and not blue
    play(device, "bank")
    device.circuit.volts = 3.55  # the lighter load lets it creep up
    device.wait(4000)
    assert "Turn 2" in device.text and device.colours["menu"][1] == 0
    device.circuit.volts = 4.5
    device.wait(2000)
    play(device, "roll")
    assert len(dice_on_keys(device)) == 6


def test_low_battery_notices_do_not_pile_up(power_on):
    device = power_on("pico", idle_minutes=1)
    device.circuit.volts = 3.4
    for _ in range(3):
        device.wait(1.2 * MINUTE)
        device.press("roll")
    device.press("roll")
    assert at_home(device)


def test_a_brief_dip_is_not_a_low_battery_and_the_macropad_has_none(power_on):
    for board, millis in (("pico", 1500), ("macropad", 9000)):
        device = power_on(board)
        device.circuit.volts = 3.0
        device.wait(millis)
        device.circuit.volts = 4.2
        device.wait(3000)
        assert at_home(device)


def test_a_hard_fault_restarts_into_the_game_but_not_for_ever(power_on):
    device = in_a_game(power_on)
    before = device.text
    for _ in range(3):
        device.hard_fault()
        settle(device)
        assert device.text == before
    device.hard_fault()
    assert not device.running and "drive" in device.circuit.usb
    device.power()
    device.hard_fault()
    settle(device)
    assert device.text == before


@pytest.mark.parametrize("board", BOARDS)
def test_usb_offers_the_drive_but_no_keyboard_or_midi_and_boot_prints_nothing(power_on, board):
    device = power_on(board)
    assert device.circuit.usb == {"drive"} and device.console == []


@pytest.mark.parametrize("board", BOARDS)
def test_bank_at_power_on_tests_every_pixel_light_note_and_key(power_on, board):
    device = power_on(board, sound=False, parts={"held": ["bank"]})
    device.wait(100)
    device.hold(())
    assert device.pixels.sum() >= 128 * 64 - 4  # but for the rounded corners
    notes = set()
    for channel in range(3):
        device.wait(1200)
        notes.add(device.tone)
        assert {tuple(map(bool, colour)) for colour in device.colours.values()} == {
            tuple(each == channel for each in range(3))
        }
    assert len(notes - {0}) == 3
    device.wait(1200)
    for key in device.colours:
        assert "Press every key" in device.text and device.colours[key][2]
        device.press(key)
        assert device.colours[key][1] and not device.colours[key][2]
    assert "All keys work" in device.text
    assert ("Supply 4.2 V" if board == "pico" else "Knob 0") in device.text
    device.press("roll")
    assert at_home(device)


def test_the_self_test_leaves_a_game_in_progress_alone(power_on):
    device = in_a_game(power_on)
    before = device.text
    device.hold(["bank"])
    device.power()
    hold(device, millis=1500)
    assert "Red keys" in device.text
    cut_the_power(device)
    assert device.text == before


def test_a_missing_screen_is_reported_by_red_keys(power_on):
    device = power_on("pico", parts={"screen_fitted": False, "record_lights": True})
    device.wait(5000)
    shown = {colour for _, frame in device.frames for colour in frame}
    assert len(shown) > 9 and not any(green or blue for _, green, blue in shown)
    assert "No screen" in device.console[0]


@pytest.mark.parametrize(("board", "milliamps"), [("macropad", 250), ("pico", 100)])
def test_the_lights_keep_to_the_boards_current_and_their_hue(power_on, board, milliamps):
    files = {"lib/rainbow/activities/flood.py": FLOOD}
    device = power_on(board, files=files, lock="flood", brightness=5, parts={"record_lights": True})
    device.press("roll", "1")
    drawn = [sum(map(sum, frame)) * 20 / 255 for _, frame in device.frames]
    assert 0.9 * milliamps < max(drawn) <= milliamps
    red, green, blue = device.colours["5"]
    assert (red / blue, green / blue) == pytest.approx((4, 2), rel=0.1)


@pytest.mark.parametrize(("board", "keys"), [("macropad", ["mute"]), ("pico", ["6", "1", "menu"])])
def test_mute_is_remembered(power_on, board, keys):
    device = power_on(board, players=1, parts={"nvm": taught()})
    device.wait(100)
    assert tones_while(device, "4", 200)
    off_and_on(device)
    device.press(*keys)
    off_and_on(device)
    assert not any(tones_while(device, key) for key in ("1", "roll", "roll", "bank"))
    assert "Turn 2" in device.text


def test_mute_cuts_a_tune_short_and_spoils_no_roll(power_on):
    device = power_on(players=1, parts={"nvm": taught()})
    device.press("roll", "roll", "roll")
    assert not tones_while(device, "mute", 500) and not lit(device, "roll")
    settle(device)
    device.press("mute")
    assert tones_while(device, "bank")


def test_each_bad_line_of_the_settings_is_shown_and_the_rest_applies(power_on):
    toml = "RAINBOW_TIMES = 10\nRAINBOW_PLAYERS = 9\nRAINBOW_☃ = 1\n".encode()
    device = power_on(files={"settings.toml": toml})
    for number in (2, 3):
        settle(device)
        assert f"Line {number}" in device.text.replace("\n", " ")
        device.press("roll")
    play(device, "roll")
    assert "500" in device.text


@pytest.mark.parametrize(
    ("toml", "cause"),
    [(b"#" * 17_000, "16 KB"), (b'RAINBOW_LOCK = "chess"', "chess")],
    ids=range(2),
)
def test_settings_that_cannot_be_used_say_why_and_leave_the_drive_in_view(power_on, toml, cause):
    device = power_on(files={"settings.toml": toml})
    device.wait(100)
    assert cause in device.text.replace("\n", " ") and "drive" in device.circuit.usb
    device.press("roll")
    assert at_home(device)


def test_a_damaged_save_gets_a_message_and_an_earlier_true_position(power_on):
    device = in_a_game(power_on)
    earlier = device.text
    end = len(device.nvm.data.rstrip(b"\xff"))
    play(device, "bank", "roll", "bank")
    device.nvm.data[end + 4] ^= 1
    off_and_on(device)
    assert "damaged" in device.text
    play(device, "roll")
    assert device.text == earlier
    play(device, "bank")
    off_and_on(device)
    assert "Turn 2" in device.text


@pytest.mark.parametrize("lock", ["", "roll_a_rainbow", "rainbow_dice", "count", "free_dice"])
def test_saves_from_a_newer_version_get_a_message_and_are_not_erased_by_looking(power_on, lock):
    header = b"RBOW\2\x0b\0"
    image = (header + struct.pack("<I", crc32(header)) + b"tomorrow").ljust(SIZE, b"\xff")
    device = power_on(lock=lock, parts={"nvm": Nvm(image)})
    device.wait(500)
    assert "newer version" in device.text.replace("\n", " ")
    play(device, "roll")
    assert device.nvm.data == image


@pytest.mark.parametrize("game", ["roll_a_rainbow", "rainbow_dice"])
@pytest.mark.parametrize("record", [b"\2" + bytes(117), b"\1" * 118, b"\1"], ids=range(3))
def test_a_game_that_cannot_be_read_gets_a_message_and_a_new_one_can_start(power_on, game, record):
    device = power_on(parts={"nvm": with_saves(**{game: record}, resume=game.encode())})
    device.wait(100)
    assert "damaged" in device.text
    play(device, "roll")
    assert "Options" in device.text and Saves(device.nvm).get(game) == record
    play(device, "roll", "roll")
    assert all(lit(device, key) for key in "1346")


@pytest.mark.parametrize("name", [b"\xff\xfe", b"chess", b""])
def test_an_activity_to_resume_that_is_not_there_leads_home(power_on, name):
    device = power_on(parts={"nvm": with_saves(resume=name)})
    device.wait(100)
    assert at_home(device)


def test_the_stored_flash_of_version_1_opens_with_its_games_settings_and_results(power_on):
    image = (DATA / "device_v1.bin").read_bytes()
    device = power_on("pico", files={"settings.toml": b""}, parts={"nvm": Nvm(image)})
    settle(device)
    assert list(dice_on_keys(device).values()) == [3, 0, 5, 4, 3, 2]
    assert "red_shape" in device.icons and not tones_while(device, "bank")
    settle(device)
    assert "39" in phrases(device) and "20" in phrases(device)
    hold(device, "1", "3")
    assert "2 of 3" in device.text
    play(device, "menu", "menu", "menu", "2")
    assert "9  10\n<" in device.text and "1  2" in device.text


def test_a_failing_supply_never_erases_the_saves_and_nothing_is_lost_if_it_recovers(power_on):
    nvm = nearly_full_flash()
    device = power_on("pico", players=1, target=100, parts={"nvm": nvm})
    device.circuit.volts, erases, notices = 2.0, nvm.erases, set()
    device.press("1", "roll")
    for _ in range(40):
        device.press("bank" if lit(device, "bank") else "roll")
        device.wait(300)
        notices.add(device.text.replace("\n", " ") if "oops" in device.icons else "")
    assert nvm.erases == erases and any("too flat to save" in each for each in notices)
    device.circuit.volts = 4.2
    settle(device)
    device.wait(2000)
    device.press("2+5")  # a hand on the keys, which presses nothing
    before = device.text
    cut_the_power(device)
    assert nvm.erases == erases + 1 and device.text == before
