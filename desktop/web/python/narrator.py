"""Tells the page what is on the screen, for those who cannot see it."""

import json

import page
import taps

from rainbow import words
from rainbow.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.screen import Stamp


def read(app: App, stamps: "list[Stamp]") -> None:
    marks = [
        {"kind": kind, "name": name, "x": x, "middle": y + bitmap.height // 2}
        for kind, name, bitmap, x, y in stamps
    ]
    description = {
        "areas": taps.areas(stamps),
        "marks": marks,
        "moving": app.scene.is_animating(),
        "palette": app.lights.palette,
        "kept": app.lights.pale,
        "language": words.language,
    }
    page.describe(json.dumps(description))
