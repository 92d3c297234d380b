"""A Pico on our own board, which is in hardware/, or in a hand-wired unit."""

import board
import busdisplay
import busio
import digitalio
import displayio
import i2cdisplaybus

from rainbow.controls import BANK, MENU, ROLL

# Our board ties this pin to ground.
with digitalio.DigitalInOut(board.GP22) as strap:  # type: ignore[call-arg]
    strap.switch_to_input(digitalio.Pull.UP)
    OUR_BOARD = not strap.value

# fmt: off
KEYS = (
    0,    1,    2,
    3,    4,    5,
    ROLL, MENU, BANK,
)
PIXELS = (  # each key's place in the chain, which snakes from row to row
    0, 1, 2,
    5, 4, 3,
    6, 7, 8,
)
# fmt: on
KEY_PINS = (board.GP6, board.GP7, board.GP8)  # the rows, on the diodes' anode side
COLUMN_PINS = (board.GP10, board.GP11, board.GP12)
KNOB_PINS = ()
PIXEL_PIN = board.GP16
PIXEL_MILLIAMPS = 100  # keeps a hand-wired unit inside its power switch's 200 mA
SPEAKER_PIN = board.GP18
SCL_PIN, SDA_PIN = board.GP5, board.GP4  # of the screen, and of our board's EEPROM
AMPLIFIER_PIN = board.GP19 if OUR_BOARD else None
if OUR_BOARD:
    BATTERY_PIN = board.GP26  # a third of the four cells
    LOW_VOLTS = 4.2  # alkaline or NiMH, they are nearly spent, and the pixels' 4 V still holds
else:
    BATTERY_PIN = board.VOLTAGE_MONITOR  # a third of VSYS
    LOW_VOLTS = 3.5  # below this the pixels show wrong colours


def open_i2c() -> busio.I2C:
    displayio.release_displays()  # a display outlives a reload, and keeps its pins
    return busio.I2C(SCL_PIN, SDA_PIN, frequency=400_000)


def open_display(i2c: "busio.I2C | None" = None) -> busdisplay.BusDisplay:
    i2c = i2c or open_i2c()
    try:
        bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
    except ValueError:  # Adafruit's screens answer at the other address
        bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3D)
    if OUR_BOARD:
        from rainbow.drivers.sh1106 import open_sh1106  # noqa: PLC0415 - one or the other

        return open_sh1106(bus)
    from adafruit_displayio_ssd1306 import SSD1306  # noqa: PLC0415

    return SSD1306(bus, width=128, height=64, auto_refresh=False)
