"""How each board is wired. This is kept apart from the firmware's board files, to check them."""

from collections import ChainMap
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Board:
    name: str  # of the install that it takes
    board_id: str
    version: tuple[int, int, int]  # of CircuitPython
    pins: dict[str, int]  # the names in `board`, and their GPIO numbers
    layout: tuple[tuple[str, ...], ...]  # the keys, as the player sees them
    switches: dict[str, tuple[int, int | None]]  # anode and cathode; None is ground
    chain: tuple[str, ...]  # the keys, in the order of their pixels
    pixel_pin: int
    speaker_pin: int
    amplifier_pin: int | None = None
    knob_pins: tuple[int, int] | None = None  # in the order that counts up when turned clockwise
    screen_pins: tuple[int, int] | None = None  # SCL and SDA; None if the screen is built in
    battery_pin: int | None = None
    volts: float = 4.2  # of its supply, as that pin's divider sees it
    memory_pins: tuple[int, int] = (5, 4)  # SCL and SDA of `board.STEMMA_I2C`
    memory_bytes: int = 0  # of the I2C memory that is built in
    strap_pin: int | None = None  # tied to ground
    paged_screen: bool = False  # whether the screen on I2C is an SH1106, and not an SSD1306
    chip: str = "rp2040"


_DICE = (("1", "2", "3"), ("4", "5", "6"))
_BUTTONS = ("roll", "menu", "bank")
_SHORTCUTS = ("help", "sheet", "mute")
_MACROPAD_KEYS = (*_DICE[0], *_DICE[1], *_SHORTCUTS, *_BUTTONS)

MACROPAD = Board(
    name="macropad",
    board_id="adafruit_macropad_rp2040",
    version=(9, 2, 8),
    pins={f"KEY{number}": number for number in range(1, 13)}
    | {"BUTTON": 0, "ENCODER_SWITCH": 0, "LED": 13, "SPEAKER_ENABLE": 14, "SPEAKER": 16}
    | {"ROTA": 17, "ENCODER_A": 17, "ROTB": 18, "ENCODER_B": 18, "NEOPIXEL": 19}
    | {"SDA": 20, "SCL": 21},
    layout=(*_DICE, _SHORTCUTS, _BUTTONS),
    switches={key: (pin, None) for pin, key in enumerate(("knob", *_MACROPAD_KEYS))},
    chain=_MACROPAD_KEYS,
    pixel_pin=19,
    speaker_pin=16,
    amplifier_pin=14,
    knob_pins=(18, 17),
    memory_pins=(21, 20),
)

PICO = Board(
    name="pico",
    board_id="raspberry_pi_pico",
    version=(10, 0, 0),
    pins={f"GP{number}": number for number in range(29)}
    | {"LED": 25, "VBUS_SENSE": 24, "A0": 26, "A1": 27, "A2": 28, "A3": 29, "VOLTAGE_MONITOR": 29},
    layout=(*_DICE, _BUTTONS),
    switches={
        key: (6 + row, 10 + column)
        for row, keys in enumerate((*_DICE, _BUTTONS))
        for column, key in enumerate(keys)
    },
    chain=("1", "2", "3", "6", "5", "4", *_BUTTONS),
    pixel_pin=16,
    speaker_pin=18,
    screen_pins=(5, 4),
    battery_pin=29,
)

BOARDS = {board.name: board for board in (MACROPAD, PICO)}

PCB = replace(
    PICO,
    amplifier_pin=19,
    battery_pin=26,
    volts=5.4,
    memory_bytes=8192,
    strap_pin=22,
    paged_screen=True,
)
PICO_2 = replace(PCB, name="pico2", board_id="raspberry_pi_pico2", chip="rp2350")
BUILDS = ChainMap({"pico2": PICO_2, "pcb": PCB}, BOARDS)
BUILDS_HELP = "pico2 is our own board, pcb the same with a Pico, and pico a hand-wired unit"
