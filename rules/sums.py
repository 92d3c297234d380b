"""The adding that children do when the device is only the judge."""

from rules.dice import below
from rules.type_names import Iterable, RandomBytes


def choices(
    right: int, step: int, random_bytes: RandomBytes, added: "Iterable[int]" = ()
) -> "list[int]":
    """Three rising answers to pick from, all above nought. `step` is what counts as one.

    The wrong ones come of miscounting, of losing or doubling one of the parts that are `added`,
    or of slipping a ten. The gaps are drawn first and the right answer's place among them after,
    so that the spread of the cards tells nothing.
    """
    slips = [2 * step] + [part for part in added if 2 * step < part < right]
    if right >= 20 * step:
        slips.append(10 * step)
    slip = slips[below(len(slips), random_bytes)]
    rises = (0, (step, slip - step)[below(2, random_bytes)], slip)
    lowest = [right - rise for rise in rises if rise < right]
    start = lowest[below(len(lowest), random_bytes)]
    return [start + rise for rise in rises]


def jumps(number: int) -> "list[int]":
    """How to count on by that much: the tens first, and then the ones."""
    return [10] * (number // 10) + [1] * (number % 10)
