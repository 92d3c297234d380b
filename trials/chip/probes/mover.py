"""Runs on the chip in place of the link. It obeys a typed letter, and reports the moves saved."""

import sys
import time

MOVES = {"m": 100, "e": 1}  # "e" then erases, and "r" restarts


class Link:
    def serve(self, app: object) -> None:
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
        print(made, slowest, saves.problem, "rainbow.storage.rewrite" in sys.modules)


sys.modules["rainbow.system.link"] = Link()  # type: ignore[assignment]
