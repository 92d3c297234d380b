"""Runs on the chip in place of the link. A typed key fills the saves, until a rewrite is due."""

import sys


class Link:
    def __init__(self) -> None:
        self.rounds = 0

    def serve(self, app: object) -> None:
        sys.stdin.read(1)
        self.rounds += 1
        saves = sys.modules["rainbow.start"].loop.app.saves
        saves.put("@taught", b"\xff" * 3)  # or the game would come back to an explanation
        for number in range(11 if self.rounds == 1 else 2):
            saves.put(f"@filler {number}", bytes([self.rounds]) * 235)
        print("filled")


sys.modules["rainbow.system.link"] = Link()  # type: ignore[assignment]
