"""What the printables say, for translators."""

import re
from collections.abc import Iterator
from pathlib import Path

from desktop.driving import card_tours, tours
from desktop.languages.extract import Found, in_python

CONTEXT = "printed"


def found() -> Iterator[Found]:
    for path in (*sorted(Path(__file__).parent.glob("*.py")), Path(card_tours.__file__)):
        yield from in_python(f"desktop/{path.parent.name}/{path.name}", path.read_bytes(), CONTEXT)
    whole = [tour for name, tour in tours.TOURS.items() if name not in tours.LEVELS]
    levels = [tour for lesson in tours.LEVELS.values() for tour in lesson]
    for tour in (tours.DEFAULT, card_tours.YOU_ADD, *whole, *levels):
        for message in (*sentences(tour.aim), *(step.caption for step in tour.steps)):
            yield Found(CONTEXT, message, "desktop/driving/card_tours.py")


def sentences(text: str) -> list[str]:
    """Many cards' aims share one, so each is translated by itself."""
    return re.split(r"(?<=[.?!]) ", text)
