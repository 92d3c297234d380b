"""What every trial needs: a device with given settings, its activities, and its saves."""

from functools import cache
from typing import Any

from desktop.driving.settings import SAMPLE_QUESTIONS, settings_toml
from desktop.driving.visitor import Activity, Visitor
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm
from rainbow.saves import Saves

BOARDS = ("macropad", "pico")
WIDEST_NAMES = ("WWWWWWWW", "MMMMMMMM", "ÆÆÆÆÆÆÆÆ", "ŴŴŴŴŴŴŴŴ", "WMWMWMWM", "MWMWMWMW")


def switch_on(
    board: str,
    seed: int,
    settings: dict[str, Any],
    files: dict[str, bytes] | None = None,
    **parts: Any,
) -> Device:
    toml = {"settings.toml": settings_toml(**{"questions": SAMPLE_QUESTIONS} | settings)}
    device = Device(board, seed, files=toml | (files or {}), **parts)
    device.wait(100)
    return device


@cache
def activities() -> list[Activity]:
    """From the firmware's own catalogue, so that a new one is tried too."""
    with Visitor() as visitor:
        return list(visitor.activities())


def saved(nvm: Nvm, name: str) -> bytes | None:
    return Saves(nvm).get(name)
