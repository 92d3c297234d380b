"""Runs on the chip in place of `time`. A typed key fills the saves, until a rewrite is due."""

import supervisor
import sys
import time


class Time:
    def __init__(self) -> None:
        self.rounds = 0

    def sleep(self, seconds: float) -> None:
        if supervisor.runtime.serial_bytes_available:
            sys.stdin.read(1)
            self.rounds += 1
            saves = sys.modules["rainbow.start"].loop.app.saves
            for number in range(11 if self.rounds == 1 else 2):
                saves.put(f"filler {number}", bytes([self.rounds]) * 235)
            print("filled")
        time.sleep(seconds)


sys.modules["time"] = Time()  # type: ignore[assignment]
