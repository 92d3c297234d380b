"""Draws docs/gallery.md and its pictures from the simulator."""

import argparse
import textwrap
from collections.abc import Iterable
from pathlib import Path

from desktop import firmware, window
from desktop.driving.tours import TOURS, visit_all
from desktop.driving.visitor import Shot, Visitor
from desktop.gallery import moments
from desktop.gallery.sheet import contact_sheet

OPENING = """# Gallery

The simulator drew these screens by running the firmware; none is a photograph. Beside each are the
lights of the six dice keys, then Roll, Menu and Bank.

`python -P -m desktop.gallery` writes this page and its pictures. A new activity appears by itself.
Its four pictures are chosen in `desktop/driving/tours.py`, and the rest in
`desktop/gallery/moments.py`.
"""


def sheets() -> dict[str, tuple[str, list[Shot]]]:
    """Each sheet's heading and screens, by the name of its file."""
    visits = visit_all()
    at_a_glance = [
        shot._replace(caption=shot.caption if index else _titled(visit.activity.title, shot))
        for visit in visits
        for index, shot in enumerate(visit.steps)
    ]
    levels = [shot for visit in visits for shot in moments.levels(visit.activity)]
    return {
        "activities": ("Every activity", at_a_glance),
        "roll_a_rainbow": ("Roll a Rainbow", list(moments.roll_a_rainbow())),
        "rainbow_dice": ("Rainbow Dice", list(moments.rainbow_dice())),
        "levels": ("Every level", levels),
        "station": ("A maths station", list(moments.station())),
        "menus": ("Menus, the teacher and notices", list(moments.around_the_activities())),
    }


def write(docs: Path) -> None:
    images = docs / "images"
    images.mkdir(parents=True, exist_ok=True)
    page = [OPENING]
    for name, (heading, shots) in sheets().items():
        contact_sheet(shots).save(images / f"gallery_{name}.png", optimize=True)
        page.append(f"## {heading}\n\n![{_described(shots)}](images/gallery_{name}.png)\n")
    (docs / "gallery.md").write_text("\n".join(page), encoding="utf-8", newline="\n")
    with Visitor(TOURS["roll_a_rainbow"].seed, "macropad") as visitor:
        visitor.see("A game", "1 still choice bank still choice")
        window.picture(visitor.device, 560, wide=True).save(images / "game.png", optimize=True)


def _titled(title: str, shot: Shot) -> str:
    return textwrap.shorten(f"{title} · {shot.caption}", 46, placeholder=" …")


def _described(shots: Iterable[Shot]) -> str:
    return "; ".join(shot.caption for shot in shots if not shot.caption.startswith("…"))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -P -m desktop.gallery", description=__doc__)
    parser.add_argument("docs", nargs="?", type=Path, default=firmware.ROOT / "docs")
    docs = parser.parse_args(argv).docs
    write(docs)
    print(f"Wrote {docs / 'gallery.md'} and its pictures.")


if __name__ == "__main__":
    main()
