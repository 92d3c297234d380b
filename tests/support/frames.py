"""Renews the pinned frames of the activities that are named, after a change that was meant."""

import argparse
from hashlib import sha256

from desktop.driving.tours import visit
from desktop.driving.visitor import catalogue
from desktop.gallery import moments
from tests.support import released
from tests.support.saved_games import taught

FOLDER = released.FOLDER / "frames"
MENUS = "menus"  # all that belongs to no activity
MOMENTS = {"roll_a_rainbow": moments.roll_a_rainbow, "rainbow_dice": moments.rainbow_dice}


def frames(name):
    """A line for each: a hash of the screen, a hash of the lights, and what it shows."""
    return [
        f"{_hash(shot.pixels.tobytes())} {_lights(shot)} {shot.caption}" for shot in _shots(name)
    ]


def pinned(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def _shots(name):
    if name == MENUS:
        yield from moments.around_the_activities()
        return
    activity = _activities()[name]
    yield from visit(activity).steps
    yield from MOMENTS[name]() if name in MOMENTS else moments.levels(activity)
    for save in released.saves():
        if save.startswith(name + "/"):
            with released.resumed(save, taught) as visitor:
                yield visitor.see(f"Resumed: {save}")


def _activities():
    return {activity.name: activity for activity in catalogue()}


def _lights(shot):
    """Moving lights change every 25 ms, so their hash would depend on the loop's exact pace."""
    return "(moving)" if shot.moving else _hash(repr(shot.colours).encode())


def _hash(data):
    return sha256(data).hexdigest()[:8]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME", choices=[*_activities(), MENUS])
    for name in parser.parse_args().names:
        text = "".join(line + "\n" for line in frames(name))
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
