"""How far apart the keys' six colours look."""

from collections.abc import Sequence
from itertools import combinations

from coloraide import Color

from desktop.driving.answers import DICE_KEYS
from desktop.driving.visitor import Visitor
from desktop.simulator.circuit import Colour
from rules.dice import COLOURS, ORANGE, RED

PALETTES = ("standard", "aid")
STEPS = range(1, 6)
USUAL_STEP = 3
VISIONS = {"Typical vision": "", "Protanopia": "protan", "Deuteranopia": "deutan"}
Distances = dict[tuple[int, int], float]


def sent_to_keys(palette: str, brightness: int, board: str = "pico") -> list[Colour]:
    """What the firmware sends to the six LEDs on the screen that compares the colours."""
    with Visitor(board=board, colours=palette, brightness=brightness) as visitor:
        colours = visitor.see("Colours", "6 3 still").colours
    return [colours[key] for key in DICE_KEYS]


def set_aside(palette: str, brightness: int, motion: str = "full") -> list[Colour]:
    """What a MacroPad sends for each colour while Free dice holds it beside five plain ones.

    A bright frame is dimmed as a whole on batteries, so two frames could not be compared there.
    """
    held: dict[int, Colour] = {}
    settings = {"colours": palette, "brightness": brightness, "motion": motion}
    with Visitor(board="macropad", lock="free_dice", **settings) as visitor:  # type: ignore[arg-type]
        while len(held) < len(COLOURS):
            visitor.do("roll still")
            for key, face in zip(DICE_KEYS, visitor.app.scene.faces, strict=True):
                held[face] = visitor.see("Held", f"{key} still", key).colours[key]
    return [held[face] for face in range(len(COLOURS))]


def kept_apart(plain: Sequence[Colour], kept: Sequence[Colour], vision: str) -> tuple[float, float]:
    """The least distance from a kept die to any that is not, and between two that are kept."""
    pairs, first = distances([*plain, *kept], vision), len(plain)
    across = min(each for (one, other), each in pairs.items() if one < first <= other)
    return across, min(each for (one, _), each in pairs.items() if one >= first)


def distances(sent: Sequence[Colour], vision: str = "") -> Distances:
    """CIEDE2000 for each pair. The eye is taken to have adapted to the brightest channel."""
    white = max(max(colour) for colour in sent)
    # An LED's light is in proportion to its value, so there is no gamma to undo.
    seen = [Color("srgb-linear", [channel / white for channel in colour]) for colour in sent]
    if vision:
        seen = [colour.filter(vision, method="vienot") for colour in seen]
    return {
        (one, other): seen[one].delta_e(seen[other], method="2000")
        for one, other in combinations(range(len(seen)), 2)
    }


def closest(pairs: Distances) -> str:
    one, other = min(pairs, key=lambda pair: pairs[pair])
    return f"{pairs[one, other]:.1f} ({COLOURS[one]}, {COLOURS[other]})"


def tables() -> str:
    sent = {(name, step): sent_to_keys(name, step) for name in PALETTES for step in STEPS}
    pairs = [["Closest pair", *(f"`{name}`" for name in PALETTES)]]
    for heading, vision in VISIONS.items():
        cells = [closest(distances(sent[name, USUAL_STEP], vision)) for name in PALETTES]
        pairs.append([heading, *cells])
    oranges = [["Orange from red, at brightness", *map(str, STEPS)]]
    for name in PALETTES:
        for heading, vision in VISIONS.items():
            cells = [f"{distances(sent[name, step], vision)[RED, ORANGE]:.1f}" for step in STEPS]
            oranges.append([f"`{name}`, {heading.lower()}", *cells])
    held = {name: set_aside(name, USUAL_STEP) for name in PALETTES}
    kept = [["A kept die from any plain one; from another kept one", *pairs[0][1:]]]
    for heading, vision in VISIONS.items():
        apart = [kept_apart(sent[name, USUAL_STEP], held[name], vision) for name in PALETTES]
        kept.append([heading, *("{:.1f}; {:.1f}".format(*each) for each in apart)])
    return "\n\n".join(map(_table, (pairs, oranges, kept)))


def _table(rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


if __name__ == "__main__":
    print(tables())
