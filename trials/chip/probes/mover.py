"""Runs on the chip in place of `time`. It obeys a typed letter, and reports the moves saved."""

import supervisor
import sys
import time

MOVES = {"m": 100, "e": 1}  # "e" then erases, and "r" restarts


class Time:
    def sleep(self, seconds: float) -> None:
        if supervisor.runtime.serial_bytes_available:
            order, loop = sys.stdin.read(1), sys.modules["rainbow.start"].loop
            saves, slowest = loop.app.saves, 0
            made = int.from_bytes((saves.get("moves") or b"")[:2], "little")
            for _ in range(MOVES.get(order, 0)):
                made, start = made + 1, time.monotonic_ns()
                saves.put("moves", made.to_bytes(2, "little") + bytes([made & 255]) * 8 + bytes(60))
                slowest = max(slowest, (time.monotonic_ns() - start) // 1_000_000)
            if order == "r":
                loop.app.scene.work = lambda: bytearray(1 << 20)  # memory runs out
            elif order == "e":
                saves.tidy()
            print(made, slowest, saves.problem, "rainbow.storage.spare" in sys.modules)
        time.sleep(seconds)


sys.modules["time"] = Time()  # type: ignore[assignment]
