"""Adafruit MacroPad RP2040."""

import board
import busdisplay

from rainbow.controls import BANK, HELP, MENU, MUTE, ROLL, SHEET

# fmt: off
KEYS = (
    0,    1,     2,
    3,    4,     5,
    HELP, SHEET, MUTE,
    ROLL, MENU,  BANK,
    ROLL,  # pressing the knob
)
PIXELS = (
    0, 1,  2,
    3, 4,  5,
    6, 7,  8,
    9, 10, 11,
)
KEY_PINS = (
    board.KEY1,  board.KEY2,  board.KEY3,
    board.KEY4,  board.KEY5,  board.KEY6,
    board.KEY7,  board.KEY8,  board.KEY9,
    board.KEY10, board.KEY11, board.KEY12,
    board.BUTTON,
)
# fmt: on
COLUMN_PINS = ()
KNOB_PINS = (board.ROTB, board.ROTA)  # in this order, clockwise counts up
PIXEL_PIN = board.NEOPIXEL
PIXEL_MILLIAMPS = 250
SPEAKER_PIN = board.SPEAKER
AMPLIFIER_PIN = board.SPEAKER_ENABLE
BATTERY_PIN = None
LOW_VOLTS = 0.0


def open_display() -> busdisplay.BusDisplay:
    return board.DISPLAY
