"""The SH1106 screen of our own board."""

import busdisplay

from rules.type_names import Any

# CircuitPython waits 10 ms after each entry of a set-up, so these go as one. Adafruit's driver
# has seventeen.
_COMMANDS = (
    b"\xae"  # off, until there is a picture
    b"\xd5\x80\xa8\x3f\xd3\x00\x40"  # the clock; 64 rows, starting from the first
    b"\xad\x8b\x33"  # its own converter, at 9 V
    b"\xa1\xc8\xda\x12"  # the way up, and the wiring of the rows
    b"\xd9\x1f\xdb\x40"  # pre-charge, and the level of a row at rest
    b"\xa6\xa4"  # show what is in its memory, light on dark
)


def open_sh1106(bus: Any) -> busdisplay.BusDisplay:
    return busdisplay.BusDisplay(
        bus,
        _COMMANDS[:1] + bytes((len(_COMMANDS) - 1,)) + _COMMANDS[1:],
        width=128,
        height=64,
        colstart=2,  # it has 132 columns
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        brightness_command=0x81,
        single_byte_bounds=True,
        SH1107_addressing=True,
        auto_refresh=False,
    )
