"""The keys' colours, as the firmware really sends them."""

from functools import cache

import pytest

from rules.dice import ORANGE, RED
from tests.support import ROOT
from trials import colours

sent = cache(colours.sent_to_keys)


@pytest.mark.parametrize("vision", ["protan", "deutan"])
@pytest.mark.parametrize("step", colours.STEPS)
def test_the_aid_palette_has_the_wider_closest_pair(vision, step):
    standard, aid = (
        min(colours.distances(sent(palette, step), vision).values())
        for palette in ("standard", "aid")
    )
    assert aid > standard
    assert aid > 15


@pytest.mark.parametrize("board", ["macropad", "pico"])
@pytest.mark.parametrize("palette", colours.PALETTES)
def test_every_brightness_keeps_orange_apart_from_red(board, palette):
    steps = [sent(palette, step, board) for step in colours.STEPS]
    assert [keys[RED] for keys in steps] == sorted({keys[RED] for keys in steps})
    for keys in steps:
        assert colours.distances(keys)[RED, ORANGE] > 15
        assert keys[ORANGE][1] >= 3 and keys[RED][1] == 0


@pytest.mark.parametrize(("step", "motion"), [(1, "full"), (3, "reduced"), (5, "full")])
@pytest.mark.parametrize("palette", colours.PALETTES)
def test_a_kept_die_is_told_from_every_plain_one_and_is_no_dimmer(palette, step, motion):
    plain, kept = sent(palette, step, "macropad"), colours.set_aside(palette, step, motion)
    assert all(colours.kept_apart(plain, kept, each)[0] > 14 for each in colours.VISIONS.values())
    assert colours.kept_apart(plain, kept, "")[1] > 10
    assert all(sum(pale) > sum(own) for own, pale in zip(plain, kept, strict=True))


def test_the_measure_finds_the_confusion_of_red_with_green():
    red_and_green = [(48, 0, 0), (0, 20, 0)]
    assert colours.distances(red_and_green)[0, 1] > 50
    assert colours.distances(red_and_green, "deutan")[0, 1] < 10


def test_the_manual_has_the_current_figures():
    manual = (ROOT / "docs/measurements.md").read_text(encoding="utf-8")
    for table in colours.tables().split("\n\n"):
        assert table in manual
