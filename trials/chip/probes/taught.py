"""Runs on the chip in place of the link. A typed key leaves the game nothing to explain."""

import sys


class Link:
    def serve(self, app: object) -> None:
        sys.stdin.read(1)
        sys.modules["rainbow.start"].loop.app.saves.put("@taught", b"\xff" * 3)
        print("taught")


sys.modules["rainbow.system.link"] = Link()  # type: ignore[assignment]
