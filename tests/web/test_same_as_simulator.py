"""With the same keys and the same dice, the page shows and says what the simulator does."""

import pytest

from desktop.driving import tours, visitor
from desktop.driving.settings import SAMPLE_QUESTIONS, settings_toml
from desktop.gallery.moments import CHORD
from rainbow.catalogue import LISTED
from tests.support.recording import replay


@pytest.fixture
def watched(recorded, monkeypatch):
    """The device of each picture that a visitor takes."""

    class Watched(visitor.Visitor):
        def see(self, caption, after="", then=""):
            self.do(after)
            self.device.look(caption)
            devices.append(self.device)
            return super().see(caption, "", then)

    devices = []
    monkeypatch.setattr(visitor, "Device", recorded)
    monkeypatch.setattr(tours, "Visitor", Watched)
    return devices


@pytest.fixture(scope="module")
def activities():
    with visitor.Visitor() as anyone:
        return {each.name: each for each in anyone.activities()}


@pytest.mark.parametrize("name", [listing[0] for listing in LISTED])
def test_each_tour_has_the_same_pixels_lights_and_speech(
    open_page, page_with, watched, activities, name
):
    asks = {"questions": SAMPLE_QUESTIONS} if name == "own_questions" else {}
    toml = settings_toml(speech=True, **asks)  # the page speaks unless it is told not to
    visit = tours.visit(activities[name], {"settings.toml": toml})
    tab = open_page(page_with({"settings.toml": toml.decode()})) if asks else open_page()
    assert replay(watched[-1], tab) == len(visit.way_in + visit.steps)


def test_a_station_in_spanish_is_the_same(open_page, page_with, watched):
    settings = {"children": 3, "lock": "path", "language": "es", "speech": True}
    with tours.Visitor(**settings) as child:
        for keys in ("still", "2 still", "roll still", "roll still lit still wrong still", CHORD):
            child.see(keys, keys)
        assert (child.app.child, child.app.activity) == (1, "path")
        child.do("wait 100")  # or a board would take the next 3 for a bounce of the chord's
        for keys in ("3", "2", "roll"):
            child.see(f"The teacher presses {keys}", keys)
    tab = open_page(page_with({"settings.toml": settings_toml(**settings).decode()}))
    assert replay(watched[-1], tab, "es") == 8
