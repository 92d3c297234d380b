"""Prints the figures of the computer player and the fast-forward."""

import argparse
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop import chip, firmware
from desktop.errors import CommandError
from desktop.solver import advice, tournament
from trials.chip.run import outside_files
from trials.opponent.fingerprint import fingerprint

PARTS = Path(__file__).resolve().parent
CHIP_MS = 20_000  # long enough for device.py to finish


def on_chip(board: str) -> Iterator[str]:
    if unset := [name for name in outside_files(board) if name not in os.environ]:
        yield f"The emulated chip: not run. Set {' and '.join(unset)}: see docs/testing.md"
        return
    uf2, bootrom = (Path(os.environ[name]) for name in outside_files(board))
    yield f"The emulated chip, with {uf2.name}"
    rules = {name: data for name, data in firmware.files().items() if name.startswith("rules/")}
    files = firmware.compiled(rules)
    files["code.py"] = (PARTS / "device.py").read_bytes()
    files["fingerprint.py"] = (PARTS / "fingerprint.py").read_bytes()
    log, ok = chip.run(files, board, uf2, bootrom, f"wait {CHIP_MS}")
    if not ok:
        raise CommandError(f"the chip failed:\n{log}")
    *lines, last = re.findall(r"\| (.*)", log)
    yield from (f"  {line}" for line in lines)
    if last != str(fingerprint()):
        raise CommandError(f"expected CPython's fingerprint, {fingerprint()}, but got {last!r}")
    yield "  its solved turns match CPython's, number for number"


def main() -> None:
    args = argparse.Namespace()
    parts: dict[str, Callable[[], Iterator[str]]] = {
        "advice": advice.report,
        "tournament": lambda: tournament.report(args.games),
        "chip": lambda: on_chip(args.board),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=6000, help="in each match")
    parser.add_argument("--board", choices=("macropad", "pico"), default="macropad")
    parser.parse_args(namespace=args)
    if args.games < 100:
        parser.error("--games must be 100 or more")
    try:
        for name in args.only:
            for line in parts[name]():
                print(line, flush=True)
    except (CommandError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
