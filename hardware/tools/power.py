"""The power budget: what a simulated game lights and sounds, and how long the cells then last."""

from typing import NamedTuple

import numpy as np

from desktop import voice
from desktop.simulator.device import Device
from desktop.voice.voice_file import unpack
from hardware.tools import HARDWARE

PAGE = HARDWARE / "power.md"
MARK = "<!-- Written by: python -m hardware power -->\n"

PLAY_MS = 3 * 60_000
THINK_MS, LISTEN_MS = 3000, 50
DEFAULT_BRIGHTNESS, FULL_BRIGHTNESS = 3, 5
SPEECH_SHARE = 0.5  # of the time

REGULATED_VOLTS = 4.0
SENSE_MA = 0.24  # the divider on GP26, and the power switch's resistor
DARK_PIXELS_MA = 9 * 1.0
PICO_EFFICIENCY = 0.85  # of its 3.3 V supply, which feeds the screen
AMPLIFIER_MA = 4.3  # while it is on, with the resistor on its enable pin
AMPLIFIER_EFFICIENCY = 0.8
FULL_SCALE_MW = 180  # a square wave, 1.2 V into 8 ohms
PIEZO_MA = 0.2
HAND_WIRED_OHMS = 0.3


class Play(NamedTuple):
    """Pixel loads are in whole channels: one colour of one pixel at 255 is 1."""

    mean_load: float
    peak_load: float
    lit_share: float  # of the screen's dots
    tune_share: float  # of the time
    speech_share: float
    speech_level: float  # its power, as a share of a full-scale square wave's
    low_volts: float  # where the firmware asks for new cells


class Parts(NamedTuple):
    channel_ma: float
    pico_mw: float
    screen_ma: float
    efficiency: float  # of the board's regulator
    path_ohms: float  # the holder's springs, F1, Q1 and Q2


class Cell(NamedTuple):
    mah: float
    curve: dict[float, float]  # the voltage under a light load, by the share that has been used

    def steps(self) -> list[float]:
        """The voltage for each thousandth of the charge."""
        used = np.arange(1000) / 1000
        return list(np.interp(used, list(self.curve), list(self.curve.values())))


EXPECTED = Parts(channel_ma=12, pico_mw=105, screen_ma=40, efficiency=0.92, path_ohms=0.6)
CAUTIOUS = Parts(channel_ma=20, pico_mw=125, screen_ma=40, efficiency=0.90, path_ohms=1.0)

ALKALINE = Cell(2600, {0: 1.6, 0.05: 1.4, 0.15: 1.3, 0.5: 1.2, 0.8: 1.1, 0.9: 1.0, 1: 0.9})
NIMH = Cell(1900, {0: 1.4, 0.1: 1.3, 0.5: 1.25, 0.8: 1.2, 0.95: 1.1, 1: 1.0})
CELLS = {"alkaline": ALKALINE, "NiMH": NIMH}


def play(brightness: int = DEFAULT_BRIGHTNESS) -> Play:
    """Plays Roll a Rainbow on the simulated board, rolling twice and then banking.

    Speech is off, since a sentence would silence some tunes. It is added as a share of the time.
    """
    settings = f"RAINBOW_BRIGHTNESS = {brightness}\nRAINBOW_SPEECH = false\n"
    files = {"settings.toml": settings.encode()}
    with Device("pico2", seed=1, files=files, record_lights=True) as device:
        device.wait(THINK_MS)
        lit, tones = [], []
        while device.millis < PLAY_MS:
            for key in ("roll", "roll", "bank"):
                device.press(key)
                for _ in range(THINK_MS // LISTEN_MS):
                    tones.append(device.tone > 0)
                    device.wait(LISTEN_MS)
                lit.append(device.pixels.mean())
        if device.errors:
            raise ValueError(f"the firmware failed:\n{device.errors[0]}")
        times = [millis for millis, _ in device.frames] + [device.millis]
        loads = np.array([np.sum(colours) / 255 for _, colours in device.frames])
        return Play(
            mean_load=float(np.average(loads, weights=np.diff(times))),
            peak_load=float(loads.max()),
            lit_share=float(np.mean(lit)),
            tune_share=float(np.mean(tones)),
            speech_share=SPEECH_SHARE,
            speech_level=speech_level(),
            low_volts=device.app.board.LOW_VOLTS,
        )


def speech_level() -> float:
    samples = b"".join(clip.samples for clip in unpack(voice.shipped()["en"]).clips)
    return float(np.mean((np.frombuffer(samples, np.uint8) / 128 - 1) ** 2))


def without_sound(game: Play, parts: Parts, volts: float) -> dict[str, float]:
    """Milliamps at that supply. Pixels draw a steady current, and the rest a steady power."""
    return {
        "Pico": parts.pico_mw / volts,
        "Screen": parts.screen_ma * 3.3 / PICO_EFFICIENCY / volts,
        "Pixels' light": game.mean_load * parts.channel_ma,
        "Pixels' chips": DARK_PIXELS_MA,
    }


def currents(game: Play, parts: Parts) -> dict[str, float]:
    """Milliamps from the board's regulator."""
    full_scale_ma = FULL_SCALE_MW / AMPLIFIER_EFFICIENCY / REGULATED_VOLTS
    return without_sound(game, parts, REGULATED_VOLTS) | {
        "Tunes": game.tune_share * (AMPLIFIER_MA + full_scale_ma),
        "Speech": game.speech_share * (AMPLIFIER_MA + game.speech_level * full_scale_ma),
    }


def milliwatts(game: Play, parts: Parts) -> float:
    """Into the regulator."""
    return sum(currents(game, parts).values()) * REGULATED_VOLTS / parts.efficiency


def hours(game: Play, parts: Parts, cell: Cell) -> float:
    """Drains four cells, until the board asks for new ones."""
    load, total = milliwatts(game, parts), 0.0
    for volts in (4 * each for each in cell.steps()):
        # What is left for the regulator, when it draws a steady power through the path.
        left = (volts + (volts**2 - 4 * load / 1000 * parts.path_ohms) ** 0.5) / 2
        if left < game.low_volts:
            break
        total += cell.mah / 1000 / (load / left + SENSE_MA)
    return total


def hand_wired_hours(game: Play, parts: Parts, cell: Cell, end_volts: float) -> float:
    """Drains three cells, which feed the pixels directly."""
    total = 0.0
    for volts in (3 * each for each in cell.steps()):
        milliamps = sum(without_sound(game, parts, volts).values()) + PIEZO_MA
        if volts - milliamps / 1000 * HAND_WIRED_OHMS < end_volts:
            break
        total += cell.mah / 1000 / milliamps
    return total


def report(game: Play, brightest: Play) -> str:
    both = (EXPECTED, CAUTIOUS)
    columns = [(parts, cell) for cell in CELLS.values() for parts in both]
    dotted_ma = 1 + 45 * game.lit_share
    lives = {
        "**This board**": [hours(game, *column) for column in columns],
        "talking all the time": [
            hours(game._replace(speech_share=1 - game.tune_share), *column) for column in columns
        ],
        "with speech off": [hours(game._replace(speech_share=0), *column) for column in columns],
        "on the brightest setting": [hours(brightest, *column) for column in columns],
        f"if the screen draws {dotted_ma:.0f} mA": [
            hours(game, parts._replace(screen_ma=dotted_ma), cell) for parts, cell in columns
        ],
    } | {
        f"A hand-wired unit, down to {volts} V": [
            hand_wired_hours(game, *column, volts) for column in columns
        ]
        for volts in (3.5, 3.7)
    }
    lines = ["| Hours of play | Alkaline | cautious | NiMH | cautious |", "|---|--:|--:|--:|--:|"]
    lines += [_row(name, figures) for name, figures in lives.items()]
    drawn = [currents(game, parts) for parts in both]
    lines += ["", "| Milliamps at 4.0 V | Expected | Cautious |", "|---|--:|--:|"]
    lines += [_row(part, [each[part] for each in drawn]) for part in drawn[0]]
    lines.append(_row("**Total**", [sum(each.values()) for each in drawn]))
    peak, top_peak = (played.peak_load * CAUTIOUS.channel_ma for played in (game, brightest))
    lines += [
        "",
        f"On average {game.lit_share:.0%} of the screen is lit, and a tune sounds for "
        f"{game.tune_share:.0%} of the time.",
        f"The voice has {game.speech_level:.0%} of a tune's power. At 20 mA a channel, the "
        f"brightest frame draws {peak:.0f} mA,",
        f"or {top_peak:.0f} mA on the brightest setting.",
    ]
    return "\n".join(lines) + "\n"


def _row(name: str, figures: list[float]) -> str:
    return f"| {name} | " + " | ".join(f"{figure:.1f}" for figure in figures) + " |"


def update_page() -> str:
    before, _, after = PAGE.read_text(encoding="utf-8").split(MARK)
    figures = report(play(), play(FULL_BRIGHTNESS))
    PAGE.write_text(MARK.join([before, f"\n{figures}\n", after]), encoding="utf-8")
    return figures
