"""Takes a play's readings: in the page's MicroPython, which is quick, or on the emulated chip."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from desktop import firmware, node, voice, web
from desktop.chip import Chip
from desktop.simulator.boards import PCB
from desktop.simulator.device import PRESS_MS, Device
from desktop.voice import voice_file
from trials.heap.plays import Play

HERE = Path(__file__).parent
_PAUSE_MS, _HOLD_MS, _START_MS = 1000, 3200, 9000
_REPORT = re.compile(
    r"heap: (\d+)\n.*n_qstr=(\d+), n_str_data_bytes=(\d+), n_total_bytes=(\d+)\s+answered: (\d+)"
)


class Reading(NamedTuple):
    heap: int  # bytes in use after a collection
    names: int
    answered: int  # questions so far


def in_micropython(sources: dict[str, bytes], plays: Iterable[Play]) -> list[list[Reading]]:
    """It has 32 bits, as the chip has, so its objects are the same size."""
    clip = voice_file.wav(voice_file.Clip("", "", b""))
    drive = dict.fromkeys(voice.for_board(PCB.name), clip) | firmware.compiled(sources)
    drive |= {path: b"M" + data[1:] for path, data in drive.items() if path.endswith(".mpy")}
    helpers = HERE / "parts.py", HERE / "probe.py", web.FOLDER / "python/graphics.py"
    drive |= {path.name: path.read_bytes() for path in helpers}
    with Device("pcb", 1) as used:  # only CircuitPython can run the code that takes a new EEPROM
        assert used.memory
        drive |= {"nvm": bytes(used.nvm.data), "eeprom": bytes(used.memory.data)}
    packages = node.packages(web.FOLDER / "package.json") / "node_modules"
    job = {
        "runtime": (packages / web.RUNTIME / "micropython.mjs").as_uri(),
        "files": {path: data.hex() for path, data in drive.items()},
        "plays": [(play.settings.decode(), list(_calls(play))) for play in plays],
    }
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "job.json").write_text(json.dumps(job))
        printed = json.loads(node.call("node", str(HERE / "run.mjs"), "job.json", cwd=scratch))
    return [list(_readings(text)) for text in printed]


def on_chip(sources: dict[str, bytes], play: Play, uf2: Path, bootrom: Path) -> list[int]:
    """The bytes in use at each look."""
    drive = voice.for_board(PCB.name) | firmware.compiled(sources)
    drive["settings.toml"], drive["probe.py"] = play.settings, (HERE / "probe.py").read_bytes()
    drive["code.py"] = b"import probe\nprobe.Listener()\n" + drive["code.py"]
    with Chip(drive, "pcb", uf2, bootrom) as chip:
        chip.wait(_START_MS)
        for word in play.words:
            if word in ("look", "answer"):
                said, deadline = len(chip.console), chip.millis + _START_MS
                chip.type(word[0])
                while len(chip.console) == said and chip.millis < deadline:
                    chip.wait(50)
            else:
                keys, millis = _press(word)
                chip.hold(keys)
                chip.wait(millis)
                chip.hold(())
            chip.wait(0 if word == "look" else _PAUSE_MS)
            if chip.failed:
                chip.wait(200)  # lets the rest of a traceback arrive
                story = "\n".join(chip.console[-15:])
                raise (MemoryError if "MemoryError" in story else RuntimeError)(story)
    return [int(line[5:]) for line in chip.console if line.startswith("look ")]


def _press(word: str) -> tuple[list[str], int]:
    return (["1", "3"], _HOLD_MS) if word == "teacher" else ([word], PRESS_MS)


def _calls(play: Play) -> Iterator[tuple[object, ...]]:
    """Of the functions in parts.py."""
    look = [("collect",), ("report",)]
    yield from [("install",), *look, ("switch_on",), ("wait", _START_MS)]
    for word in play.words:
        if word == "look":
            yield from look
        elif word == "answer":
            yield from [("answer",), ("wait", _PAUSE_MS)]
        else:
            keys, millis = _press(word)
            for down, length in ((True, millis), (False, _PAUSE_MS)):
                yield from (("change", *PCB.switches[key], down) for key in keys)
                yield "wait", length


def _readings(printed: str) -> Iterator[Reading]:
    """Less the first report, which is of the stand-ins, and with the chip's table of names."""
    first, *others = (
        Reading(int(heap) - int(with_table) + int(letters), int(names), int(answered))
        for heap, names, letters, with_table, answered in _REPORT.findall(printed)
    )
    for each in others:
        names = each.names - first.names
        yield Reading(each.heap - first.heap + _table_of(names), names, each.answered)


def _table_of(names: int) -> int:
    """CircuitPython takes pieces for 10, 20, 40 and so on, at six bytes a name."""
    room = 10
    while room < names:
        room = 2 * room + 10
    return 6 * room
