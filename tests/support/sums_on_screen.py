"""Answers Add, Take away, Stories and Trade as a child would: from the screen alone."""

import re
from itertools import pairwise

from tests.support.players import CARDS_TOP

THINGS = {"apple", "fish", "duck", "frog", "boat", "flower"}
BLOCKS = {"flat_small": 100, "rod": 10, "rod_small": 10, "cube": 1}


def answer_on_screen(device):
    pictures = [mark.caption for mark in device.pictures if mark.y < CARDS_TOP]
    marks = sorted(device.texts, key=lambda mark: (mark.x // 43, mark.y))
    text = "".join(mark.caption for mark in marks if mark.y < CARDS_TOP)
    things = sum(picture in THINGS for picture in pictures)
    if "counter_missing" in pictures:
        return pictures.count("counter_missing")
    if "duck" in pictures and "frog" in pictures:
        return pictures.count("duck") - pictures.count("frog")
    if things:  # perhaps after a numeral to count on from
        return things + sum(map(int, re.findall(r"\d+", text)))
    if "flat_small" in pictures:
        return sum(BLOCKS.get(picture, 0) for picture in pictures)
    first, sign, second, result = re.fullmatch(r"(\d+|\?)([+-])(\d+|\?)=?(\d*)\??", text).groups()
    way = 1 if sign == "+" else -1
    if first == "?":
        return int(result) - way * int(second)
    return way * (int(result) - int(first)) if second == "?" else int(first) + way * int(second)


def is_true(written):
    """A sum such as 12/3=4, or a row of numbers that are evenly spaced."""
    numbers = [int(each) for each in re.findall(r"\d+", written)]
    if "=" not in written:
        return len({late - early for early, late in pairwise(numbers)}) == 1
    [sign], (a, b, result) = re.findall(r"[-+*/×÷]", written), numbers
    ways = {"+": a + b, "-": a - b, "*": a * b, "×": a * b}
    return ways[sign] == result if sign in ways else b > 0 and a == b * result
