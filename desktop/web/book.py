"""What the page's class book needs from the build."""

import re
from collections.abc import Mapping
from pathlib import Path

from classbook import file, roster
from classbook.book import ANIMALS
from desktop.driving.tours import LEVELS
from desktop.languages import Language
from desktop.voice.phrases import catalogue


def paths() -> list[Path]:
    return sorted(Path(file.__file__).parent.glob("*.py"))


def sources() -> dict[str, str]:
    return {f"classbook/{path.name}": path.read_text(encoding="utf-8") for path in paths()}


def data(drive: Mapping[str, bytes]) -> dict[str, object]:
    animals = [outline(drive[f"lib/rainbow/art/children/{name}.txt"]) for name in ANIMALS]
    return {"largest": file.LARGEST, "longestList": roster.LARGEST, "animals": animals}


def aims(words: Language) -> dict[str, str]:
    """Each lesson's title by its name, and the first sentence of each level's card by both."""
    found = {name: words.translate_in("title", title) for name, _, title in catalogue["LISTED"]}
    for lesson, tours in LEVELS.items():
        for level, tour in enumerate(tours, 1):
            first = re.split(r"(?<=[.?!]) ", tour.aim)[0]
            found[f"{lesson} {level}"] = words.translate_in("printed", first)
    return found


def outline(art: bytes) -> dict[str, str]:
    """One of the screen's pictures, for an SVG."""
    rows = art.decode().split()
    lit = [(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"]
    path = "".join(f"M{x} {y}h1v1h-1z" for x, y in lit)
    return {"size": f"{max(map(len, rows))} {len(rows)}", "path": path}
