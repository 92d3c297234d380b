import re
from itertools import islice

import pytest
from PIL import Image

from desktop import firmware
from desktop.driving.visitor import LostError, Visitor, catalogue
from desktop.gallery import moments
from desktop.gallery.__main__ import main
from tests.support import ROOT


def first_shot_of(shots):
    """tests/released/test_frames.py goes through the rest."""
    return lambda *arguments: islice(shots(*arguments), 1)


def test_the_command_draws_every_activity(tmp_path, monkeypatch):
    for name in ("roll_a_rainbow", "rainbow_dice", "levels", "around_the_activities"):
        monkeypatch.setattr(moments, name, first_shot_of(getattr(moments, name)))
    main([str(tmp_path)])
    page = (tmp_path / "gallery.md").read_text(encoding="utf-8")
    activities = catalogue()
    on_the_drive = {
        path.split("/")[3].removesuffix(".py")
        for path in firmware.files()
        if path.startswith("lib/rainbow/activities/")
    }
    assert {activity.name for activity in activities} == on_the_drive - {"__init__"}
    for activity in activities:
        assert f"{activity.title} · " in page
    pictures = {*re.findall(r"\]\(images/(.+?)\)", page), "game.png"}
    files = list((tmp_path / "images").iterdir())
    assert {file.name for file in files} == pictures
    for file in files:
        with Image.open(file) as picture:
            assert picture.convert("L").getextrema()[1] > 240  # some screen has lit pixels


def test_the_manuals_gallery_stays_small():
    pictures = [*ROOT.glob("docs/images/gallery_*.png"), ROOT / "docs/images/game.png"]
    assert sum(picture.stat().st_size for picture in pictures) < 500_000


def test_every_route_opens_its_activity_even_past_a_page_of_explore():
    source = firmware.files()["lib/rainbow/activities/settings.py"]
    files = {f"lib/rainbow/activities/extra_{letter}.py": source for letter in "abcde"}
    activities = catalogue(files)
    assert {"extra_a", "extra_e"} < {activity.name for activity in activities}
    for activity in activities:
        with Visitor(files=files) as visitor:
            visitor.do(" ".join(activity.route))
            assert visitor.app.activity == activity.name


def test_a_tour_that_strays_says_so():
    with Visitor() as visitor, pytest.raises(LostError, match="does not lead to storm"):
        visitor.see("Thunderstorm", "6 shows:storm")
