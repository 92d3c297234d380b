"""What the releases shipped and stored. tests/data/released/README.md says how it was made."""

import json
import zipfile
from functools import cache

from desktop.driving.visitor import Visitor
from desktop.simulator.flash import Nvm
from desktop.simulator.memory import Memory
from tests.support import DATA

FOLDER = DATA / "released"


@cache
def _unzipped(name):
    with zipfile.ZipFile(FOLDER / name) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def drive():
    """The drive that 1.1.0 installed, by path, but for Adafruit's libraries."""
    return dict(_unzipped("drive.zip"))


def saves():
    """What each save should come back to, by a name such as "count/level 2"."""
    return {
        path.removesuffix("/expected.json"): json.loads(data)
        for path, data in _unzipped("saves.zip").items()
        if path.endswith("/expected.json")
    }


def resumed(save, flash=Nvm):
    """Today's firmware, switched on with that save's settings and a `flash` made of its bytes."""
    files = _unzipped("saves.zip")
    settings = {"settings.toml": files[f"{save}/settings.toml"]}
    visitor = Visitor(2, files=settings, nvm=flash(files[f"{save}/nvm.bin"]))
    visitor.do(json.loads(files[f"{save}/expected.json"])["way_back"])
    return visitor


def stored(name):
    return _unzipped("stored.zip")[name]


def switched_on(power_on, sample, store):
    """Today's firmware on a device that 1.1.0 left so. `store` is "flash" or "eeprom"."""
    parts = {"nvm": Nvm(stored(f"{sample}/{store}/nvm.bin"))}
    if store == "eeprom":
        parts["memory"] = Memory(data=stored(f"{sample}/eeprom/eeprom.bin"))
    lesson = (FOLDER / "doubles.py").read_bytes()
    files = {"settings.toml": b"", "lib/rainbow/activities/doubles.py": lesson}
    device = power_on("pcb" if store == "eeprom" else "pico", files=files, parts=parts)
    device.wait(700)
    return device
