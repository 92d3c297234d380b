"""Flash that was written by playing release 1.0.0 comes back to the same moment."""

import pytest

from tests.support import released
from tests.support.moment import moment, results
from tests.support.saved_games import taught

SAVES = released.saves()


@pytest.mark.parametrize("save", SAVES)
def test_a_released_save_resumes(save):
    expected = SAVES[save]
    with released.resumed(save) as visitor:
        assert moment(visitor) == expected["moment"]
        assert "oops" not in visitor.device.icons
        if "results" in expected:
            assert results(visitor) == expected["results"]
        assert visitor.device.errors == []


@pytest.mark.parametrize("save", [save for save in SAVES if "then" in SAVES[save]])
def test_a_released_game_goes_on_as_it_did(save):
    """Its keys were recorded with no explanations between them."""
    with released.resumed(save, taught) as visitor:
        assert moment(visitor.do(SAVES[save]["then"]))["game"] == SAVES[save]["leads_to"]
        assert visitor.device.errors == []
