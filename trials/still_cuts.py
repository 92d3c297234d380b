"""Plays by chance, and after every press asks what a power cut would bring back."""

import random
from collections.abc import Iterator

from desktop.driving.answers import DICE_KEYS
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm
from trials.bench import switch_on
from trials.onlooker import lit, wait_until

YOU_ADD: dict[str, object] = {"seats": "child, digits"}
GAMES: dict[str, dict[str, object]] = {
    "Roll a Rainbow": {"lock": "roll_a_rainbow", "target": 10},
    "Roll a Rainbow, You add": {"lock": "roll_a_rainbow", **YOU_ADD},
    "Rainbow Dice": {"lock": "rainbow_dice", "colour_choice": "coin"},
    "Rainbow Dice, You add": {"lock": "rainbow_dice", **YOU_ADD},
}
_PAUSE_MS = 600  # a key's glow has faded, and a question listens


def differences(
    settings: dict[str, object], presses: int, files: dict[str, bytes] | None = None
) -> Iterator[str]:
    """Each moment at which a copy of the flash, switched on, shows another screen or lights."""
    chance = random.Random(1)
    pressed: list[str] = []
    with switch_on("pico", 1, settings, files) as device:
        for _ in range(presses):
            here = still_sight(device)
            with switch_on("pico", 2, settings, files, nvm=Nvm(device.nvm.data)) as copy:
                if still_sight(copy) != here or copy.errors or device.errors:
                    yield f"after {' '.join(pressed)}: {device.text!r}, then {copy.text!r}"
            keys = [key for key in (*DICE_KEYS, "roll", "roll", "roll", "bank") if lit(device, key)]
            pressed.append(chance.choice(keys))
            device.press(pressed[-1])


def still_sight(device: Device) -> tuple[object, ...]:
    def is_still() -> bool:
        return not device.app.scene.is_animating()

    for _ in range(2):  # the end of one scene's animation may bring another scene
        wait_until(device, is_still)
        device.wait(_PAUSE_MS)
    return device.pixels.tobytes(), device.colours
