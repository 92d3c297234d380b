"""The page in Firefox, by the real clock. firefox/visit.mjs works it."""

import json
import os
from pathlib import Path

import pytest

from desktop import node, voice
from desktop.simulator.boards import BOARDS
from desktop.uf2 import blocks
from desktop.uf2.settings_check import Reading
from tests.support import boot_rom, locked_set

FIREFOX = os.environ.get("RAINBOW_FIREFOX")
FOLDER = Path(__file__).with_name("firefox")


@pytest.mark.skipif(not FIREFOX, reason="set RAINBOW_FIREFOX to Firefox's path")
def test_it_plays_records_and_sets_up_a_class_with_reloads_between(page_file, tmp_path):
    (tmp_path / "circuitpython.uf2").write_bytes(circuitpython := boot_rom.circuitpython("pico"))
    packages = node.packages(FOLDER / "package.json")
    arguments = FOLDER / "visit.mjs", packages, FIREFOX, page_file.as_uri(), tmp_path
    seen = json.loads(node.call("node", *map(str, arguments)))
    assert (seen["errors"], seen["take"]) == ([], "Recorded.")
    assert seen["questionAfterReload"] == seen["question"] and "+?=5" in seen["question"]

    made = (tmp_path / "class-pico.uf2").read_bytes()
    files = locked_set.passes_the_rom(made, "pico")
    assert Reading(files).settings.lock == "make_ten"
    own = [path.lower() for path in files if path.lower().startswith("my_voice/")]
    assert own == [f"my_voice/en/{voice.phrases()[0].name}.wav"]
    image, _ = blocks.circuitpython(circuitpython, BOARDS["pico"].board_id)
    assert boot_rom.dragged(made, boot_rom.used_flash("pico")).startswith(image)
