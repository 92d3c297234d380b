"""Puts the device together, and runs it for ever."""

import supervisor
import sys
import time

import rainbow.menu  # noqa: F401 - with no name of its own here, so that it can be let go
from rainbow import activities, app, dice, storage  # noqa: F401 - the core, with their imports
from rules.type_names import Any

loop: Any  # once it runs: a way in for the simulator, or for a maker at the serial console


def main() -> None:
    global loop
    supervisor.runtime.autoreload = False  # a computer touching the drive must not stop a game
    loop = build()
    runtime, rest = supervisor.runtime, 0
    try:
        while True:
            if rest := loop.step(rest > 0 and runtime.serial_bytes_available > 0):
                time.sleep(rest / 1000)
    except KeyboardInterrupt:
        loop.drive.reset_if_in_use()
        raise


def build(hardware: Any = None) -> Any:
    """The loop, on those parts or else on the ones in the board's file."""
    core = list(sys.modules)
    from rainbow.system.power_on import begin, open_board  # noqa: PLC0415 - it is not core

    return begin(hardware or open_board(), core)
