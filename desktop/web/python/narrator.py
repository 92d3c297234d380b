"""Tells the page what is on the screen, for those who cannot see it."""

import json

import page

from rainbow import words
from rainbow.app import App
from rainbow.screen import Stamp


def read(app: App, stamps: list[Stamp]) -> None:
    marks = [
        {"kind": kind, "name": name, "x": x, "middle": y + bitmap.height // 2}
        for kind, name, bitmap, x, y in stamps
    ]
    description = {
        "marks": marks,
        "moving": app.scene.is_animating(),
        "palette": app.lights.palette,
        "language": words.language,
    }
    page.describe(json.dumps(description))
