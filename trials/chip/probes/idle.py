"""Runs on the chip in place of `time` and the link. A typed key measures 500 idle turns."""

import gc
import sys
import time

TURNS = 500


class Time:
    def __init__(self) -> None:
        self.left = self.used = 0

    def serve(self, app: object) -> None:
        sys.stdin.read(1)
        gc.collect()
        self.left, self.used = TURNS, gc.mem_alloc()  # type: ignore[attr-defined]

    def sleep(self, seconds: float) -> None:
        if self.left:
            self.left -= 1
            if not self.left:
                more = gc.mem_alloc() - self.used  # type: ignore[attr-defined]
                gc.collect()
                free = gc.mem_free()  # type: ignore[attr-defined]
                print(f"{more} bytes allocated in {TURNS} turns of the loop, {free} bytes free")
        time.sleep(seconds)


sys.modules["time"] = sys.modules["rainbow.system.link"] = Time()  # type: ignore[assignment]
