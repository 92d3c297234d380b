"""The state of the parts round the chip: what the firmware has sent, and what the player holds."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from desktop.simulator.boards import Board
from desktop.simulator.clock import Clock
from desktop.simulator.memory import Memory

Colour = tuple[int, int, int]
Pixels = NDArray[np.bool_]


@dataclass(frozen=True)
class Pin:
    number: int
    name: str = field(compare=False)


@dataclass(frozen=True)
class Clip:
    """A WAV file that has begun to play."""

    title: str
    samples: bytes
    rate: int
    starts_at: float  # by the clock

    @property
    def ends_at(self) -> float:
        return self.starts_at + 1000 * len(self.samples) / self.rate


@dataclass
class Circuit:
    board: Board
    clock: Clock
    volts: float
    screen_fitted: bool
    held: frozenset[str]
    on_lights: Callable[[list[Colour]], None]
    before_keys_change: Callable[[], None] = lambda: None
    on_clip: Callable[[Clip], None] = lambda clip: None
    memory: Memory | None = None
    knob: int = 0
    claimed: set[int] = field(default_factory=set)
    outputs: dict[int, bool] = field(default_factory=dict)
    tones: dict[int, int] = field(default_factory=dict)
    clips: dict[int, Clip] = field(default_factory=dict)
    panel: Pixels = field(default_factory=lambda: np.zeros((64, 128), bool))
    panel_on: bool = True
    asleep: bool = False
    usb: set[str] = field(default_factory=lambda: {"drive", "hid", "midi"})
    booting: bool = True
    typed: str = ""  # on the serial console, and not yet read

    def check_free(self, pin: Pin) -> int:
        if not isinstance(pin, Pin):
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin.number in self.claimed:
            raise ValueError(f"{pin.name} in use")
        return pin.number

    def claim(self, pin: Pin) -> int:
        self.claimed.add(self.check_free(pin))
        return pin.number

    def release(self, *numbers: int) -> None:
        for number in numbers:
            self.claimed.discard(number)
            self.outputs.pop(number, None)
            self.tones.pop(number, None)
            self.clips.pop(number, None)

    def clip_on(self, number: int) -> Clip | None:
        clip = self.clips.get(number)
        return clip if clip and self.clock.millis < clip.ends_at else None

    def closed_switches(self) -> set[tuple[int, int | None]]:
        return {self.board.switches[key] for key in self.held}

    def pulled_low(self, number: int) -> bool:
        return number == self.board.strap_pin or any(
            anode == number and (cathode is None or self.outputs.get(cathode) is False)
            for anode, cathode in self.closed_switches()
        )
