"""Prints the heap that the firmware holds, its budgets and their slack."""

import argparse
import os
from pathlib import Path

from desktop import firmware
from trials.chip.run import outside_files
from trials.heap import figures, planted, readings
from trials.heap.measure import on_chip
from trials.heap.plays import HEAVIEST_GAME, HOME, plays

PLANTS = {HOME: "lib/rainbow/app.py", HEAVIEST_GAME: "rules/roll_a_rainbow.py"}


def compare(sources: dict[str, bytes], uf2: Path, bootrom: Path) -> None:
    print(f"\n{'':28}{'Figure':>9}{'Chip':>9}{'Apart':>9}")
    for name, path in PLANTS.items():
        for title, files in ((name, sources), (f"{name} and 10 KB", planted(sources, path))):
            ours = figures(readings(files, [name]))[0].spent
            try:
                chips = max(on_chip(files, plays()[name], uf2, bootrom))
                print(f"{title:28}{ours:9,}{chips:9,}{ours - chips:9,}", flush=True)
            except MemoryError:
                print(f"{title:28}{ours:9,}  the chip ran out", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -P -m trials.heap", description=__doc__)
    parser.add_argument("--chip", action="store_true", help="compare with the emulated chip")
    chip, variables = parser.parse_args().chip, outside_files("pcb")
    if chip and not all(map(os.environ.get, variables)):
        parser.error(f"--chip needs {' and '.join(variables)}: see docs/testing.md")
    sources = firmware.files()
    found = figures(readings(sources))
    print(f"{'':28}{'Figure':>9}{'Budget':>9}{'Slack':>9}")
    for each in found:
        print(f"{each.what:28}{each.spent:9,}{each.budget:9,}{each.slack:9,}", flush=True)
    if chip:
        compare(sources, *(Path(os.environ[name]) for name in variables))
    return any(each.slack < 0 for each in found)


raise SystemExit(main())
