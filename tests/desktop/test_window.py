import colorsys

import numpy as np
import pygame
import pytest

from desktop import window
from desktop.simulator.circuit import Clip
from desktop.simulator.device import Device
from desktop.window import keycaps, speaker
from desktop.window.window import Window
from trials.onlooker import HUES

# Prints each press and release, and lights a pressed key orange.
ECHO = b"""\
import time, keypad, neopixel, pwmio
from rainbow import boards

wired = boards.find()
if wired.COLUMN_PINS:
    keys = keypad.KeyMatrix(wired.KEY_PINS, wired.COLUMN_PINS, columns_to_anodes=False)
else:
    keys = keypad.Keys(wired.KEY_PINS, value_when_pressed=False)
pixels = neopixel.NeoPixel(wired.PIXEL_PIN, len(wired.PIXELS))
while True:
    event = keys.events.get()
    if event:
        print(("+" if event.pressed else "-") + str(event.key_number))
        pixels[wired.PIXELS[event.key_number]] = (48, 8, 0)
    time.sleep(0.005)
"""


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    devices = []

    def open_window(board="macropad"):
        devices.append(Device(board, files={"code.py": ECHO}))
        return devices[-1], Window(devices[-1])

    yield open_window
    pygame.quit()
    for device in devices:
        device.close()
        assert device.errors == []


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, {"mod": 0} | details))


def click(position, button=pygame.BUTTON_LEFT):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=position, button=button)


def hue(colour):
    return colorsys.rgb_to_hsv(*colour[:3])[0] * 360


@pytest.mark.parametrize("size", [(1280, 720), (400, 800)])
@pytest.mark.parametrize("board", ["macropad", "pico"])
def test_the_quickest_click_presses_and_lights_each_key_at_any_size(opened, board, size):
    device, shown = opened(board)
    surface = pygame.display.set_mode(size, pygame.RESIZABLE)
    shown.frame(16)
    for number, name in enumerate(name for row in device.board.layout for name in row):
        x, y = shown.position_of(name)
        beside_the_legend = x, y - size[1] // 40
        assert max(surface.get_at(beside_the_legend)[:3]) < 90
        click((x, y))
        shown.frame(60)
        assert device.console[-2:] == [f"+{number}", f"-{number}"]
        assert surface.get_at(beside_the_legend).r > 220


def test_typed_keys_make_chords_and_holds(opened):
    device, shown = opened("pico")
    for key in (pygame.K_1, pygame.K_3, pygame.K_h):  # this board has no Help key
        post(pygame.KEYDOWN, key=key)
    shown.frame(3000)
    assert device.console == ["+0", "+2"]
    post(pygame.WINDOWFOCUSLOST)
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        post(kind, key=pygame.K_SPACE)
    shown.frame(100)
    assert device.console[2:] == ["-0", "-2", "+6", "-6", "+6", "-6"]


def tap(key, **details):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=key, **details)


def presses(device):
    """The keys that went down, all of which must have come up again."""
    down = [int(line[1:]) for line in device.console if line[0] == "+"]
    assert len(device.console) == 2 * len(down)
    return down


def test_ctrl_that_is_wrongly_reported_as_held_stops_no_key(opened):
    device, shown = opened("pico")
    for key in (pygame.K_SPACE, pygame.K_b):
        tap(key, mod=pygame.KMOD_LCTRL)
    shown.frame(100)
    assert presses(device) == [6, 8]


def test_a_shortcut_presses_nothing_but_a_lost_release_of_ctrl_stops_only_letters(opened):
    device, shown = opened("pico")
    post(pygame.KEYDOWN, key=pygame.K_LCTRL)
    for key in (pygame.K_r, pygame.K_p, pygame.K_RETURN):
        tap(key, mod=pygame.KMOD_LCTRL)
    post(pygame.WINDOWFOCUSLOST)
    tap(pygame.K_m, mod=pygame.KMOD_LCTRL)
    shown.frame(100)
    assert (presses(device), device.boots) == ([8, 7], 1)


def test_another_alphabets_keys_go_by_position_and_latin_ones_by_letter(opened):
    device, shown = opened()
    tap(ord("к"), scancode=pygame.KSCAN_R)
    tap(ord("р"), scancode=pygame.KSCAN_H)
    tap(pygame.K_m, scancode=pygame.KSCAN_SEMICOLON)  # French
    tap(pygame.K_COMMA, scancode=pygame.KSCAN_M)
    shown.frame(100)
    assert presses(device) == [9, 6, 10]
    tap(ord("з"), scancode=pygame.KSCAN_P)
    shown.frame(16)
    assert device.boots == 2


def test_a_right_click_holds_a_key_until_the_next_click(opened):
    device, shown = opened()
    click(shown.position_of("1"), pygame.BUTTON_RIGHT)
    click((0, 0))
    shown.frame(500)
    assert device.console == ["+0"]
    click(shown.position_of("1"))
    shown.frame(100)
    assert device.console == ["+0", "-0"]


def test_the_knob_the_power_key_and_closing(opened):
    device, shown = opened()
    post(pygame.MOUSEWHEEL, y=-3)
    post(pygame.KEYDOWN, key=pygame.K_LEFT)
    assert shown.frame(16)
    assert device.circuit.knob == 2
    post(pygame.KEYDOWN, key=pygame.K_p)
    post(pygame.QUIT)
    assert not shown.frame(16)
    assert device.boots == 2


def test_dim_leds_look_bright_and_apart():
    seen = [keycaps.as_seen(raw) for raw in HUES]
    assert min(map(max, seen)) > 220
    assert min(np.diff([hue(colour) for colour in seen])) > 20


def test_a_picture_shows_the_screen():
    with Device(files={"code.py": ECHO}) as device:
        dark = window.picture(device, 300)
    with Device() as device:
        device.wait(3000)
        assert device.pixels.any()
        lit = window.picture(device, 300)
    assert lit.height == 300
    assert np.asarray(lit)[:90].sum() > np.asarray(dark)[:90].sum()


def test_a_tone_has_its_pitch():
    wave = np.frombuffer(speaker.square_wave(440), np.int16)
    assert np.abs(np.fft.rfft(wave)).argmax() == 440


def test_a_clip_keeps_its_pitch_and_length_and_loses_its_offset():
    samples = 128 + 50 * np.sin(np.arange(11025) * 2 * np.pi * 440 / 11025)
    clip = Clip("la", samples.astype(np.uint8).tobytes(), 11025, 0)
    wave = np.frombuffer(speaker.resampled(clip), np.int16)
    assert len(wave) == speaker.RATE and np.abs(np.fft.rfft(wave)).argmax() == 440
