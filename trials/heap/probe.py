"""Runs beside the firmware: parts.py calls it, and on the chip a typed letter does."""

import gc
import sys
import time

answered = 0


def answer() -> None:
    """Gets any question right, since a script cannot see which keys would."""
    global answered
    scene = sys.modules["rainbow.start"].loop.app.scene
    if hasattr(scene, "answered") and not (scene.stage or scene.is_animating()):
        scene.answered(scene.right)
        scene.done()
        answered += 1


def in_use() -> int:
    gc.collect()
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


class Listener:
    """Takes the place of `time` on the chip, and so hears the console whenever the loop rests."""

    def __init__(self) -> None:
        self._runtime = __import__("supervisor").runtime
        self._before = in_use()
        sys.modules["time"] = self  # type: ignore[assignment]

    def sleep(self, seconds: float) -> None:
        if seconds > 0.001 and self._runtime.serial_bytes_available:
            if sys.stdin.read(1) == "a":
                answer()
                print("answered")
            else:
                print("look", in_use() - self._before)
        time.sleep(seconds)
