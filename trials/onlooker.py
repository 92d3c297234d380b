"""What someone at the table can tell from the lights, the screen and the chart in rolls.csv."""

import csv
import math
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path

from desktop.driving.answers import DICE_KEYS
from desktop.simulator.circuit import Colour
from desktop.simulator.device import Device

CHART = Path(__file__).with_name("rolls.csv")
LETTERS = "ROYGBP"
HUES = ((48, 0, 0), (48, 8, 0), (44, 28, 0), (0, 40, 0), (0, 0, 56), (24, 0, 40))
PALE = ((72, 24, 28), (80, 52, 32), (96, 88, 32), (32, 72, 32), (32, 40, 88), (52, 28, 72))

with CHART.open(newline="") as file:
    ALL_KEPT = {row["dice"]: int(row["all_kept"]) for row in csv.DictReader(file)}


@cache
def keeps(roll: tuple[int, ...]) -> dict[tuple[int, ...], int]:
    """Each legal keep from these faces, sorted, with its points."""
    subsets = {kept for size in range(6) for kept in combinations(sorted(roll), size + 1)}
    points = {kept: ALL_KEPT["".join(LETTERS[face] for face in kept)] for kept in sorted(subsets)}
    return {kept: worth for kept, worth in points.items() if worth}


def lit(device: Device, key: str) -> bool:
    return any(device.colours[key])


def lit_dice(device: Device) -> list[str]:
    return [key for key in DICE_KEYS if lit(device, key)]


def is_pale(colour: Colour) -> bool:
    """Every plain die lacks one of red, green and blue."""
    return all(colour) and len(set(colour)) > 1


def pale_dice(device: Device) -> list[str]:
    return [key for key in DICE_KEYS if is_pale(device.colours[key])]


def face(colour: Colour) -> int:
    """The die that a lit key looks most like, in the standard palette."""
    hues, unit = PALE if is_pale(colour) else HUES, [channel / max(colour) for channel in colour]
    return min(range(6), key=lambda at: math.dist(unit, [c / max(hues[at]) for c in hues[at]]))


def dice_on_keys(device: Device) -> dict[str, int]:
    return {key: face(device.colours[key]) for key in lit_dice(device)}


def at_home(device: Device) -> bool:
    return {"counting", "explore"} <= set(device.icons)


def wait_until(device: Device, seen: Callable[[], object], most_ms: int = 20_000) -> None:
    for _ in range(most_ms // 100):
        if seen():
            return device.wait(10)  # the screen follows the lights
        device.wait(100)
    raise AssertionError(f"waited in vain at:\n{device.text}\n{device.icons}")


def is_explaining(device: Device) -> bool:
    """Its first moment looks like the table, so this has to peek."""
    return hasattr(device.app.scene, "beats")


def settle(device: Device) -> None:
    """Waits until Roll or Bank lights up to invite a press, and nothing is being explained."""

    def invited() -> bool:
        return (lit(device, "roll") or lit(device, "bank")) and not is_explaining(device)

    wait_until(device, invited, most_ms=120_000)


def hold(device: Device, *keys: str, millis: int = 3100) -> None:
    device.hold(keys)
    device.wait(millis)
    device.hold(())
    device.wait(100)
