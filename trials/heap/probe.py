"""Runs beside the firmware: parts.py calls it, and on the chip a typed letter does."""

import gc
import sys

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
    """Takes the place of the link on the chip, and so hears the console when the loop rests."""

    def __init__(self) -> None:
        self._before = in_use()
        sys.modules["rainbow.system.link"] = self  # type: ignore[assignment]

    def serve(self, app: object) -> None:
        if sys.stdin.read(1) == "a":
            answer()
            print("answered")
        else:
            print("look", in_use() - self._before)
