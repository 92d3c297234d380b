"""Prints the figures of the computer player and the fast-forward."""

import argparse
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop import chip, firmware
from desktop.errors import CommandError
from desktop.solver import advice, distribution, tournament
from trials.opponent.fingerprint import fingerprint

PARTS = Path(__file__).resolve().parent
ROOT = PARTS.parent.parent
CHIP_MS = 20_000  # long enough for device.py to finish


def on_micropython(program: str | None) -> Iterator[str]:
    if not program:
        yield "MicroPython: not run. Put it on the PATH, or give --micropython."
        return
    yield "MicroPython"
    path = {"MICROPYPATH": f"{ROOT}{os.pathsep}.frozen"}
    command = [program, str(PARTS / "device.py")]
    yield from _checked(subprocess.check_output(command, env=os.environ | path, text=True))


def on_chip(board: str, uf2: Path | None, bootrom: Path | None) -> Iterator[str]:
    if not uf2 or not bootrom:
        yield "The emulated chip: not run. Give --uf2 and --bootrom."
        return
    yield f"The emulated chip, with {uf2.name}"
    rules = {name: data for name, data in firmware.files().items() if name.startswith("rules/")}
    files = firmware.compiled(rules)
    files["code.py"] = (PARTS / "device.py").read_bytes()
    files["fingerprint.py"] = (PARTS / "fingerprint.py").read_bytes()
    log, ok = chip.run(files, board, uf2, bootrom, f"wait {CHIP_MS}")
    if not ok:
        raise CommandError(f"the chip failed:\n{log}")
    yield from _checked("\n".join(re.findall(r"\| (.*)", log)))


def _checked(output: str) -> Iterator[str]:
    """The lines of device.py, whose last is its fingerprint of the advice."""
    *lines, last = output.splitlines()
    yield from (f"  {line}" for line in lines)
    if last != str(fingerprint()):
        raise CommandError(f"expected CPython's fingerprint, {fingerprint()}, but got {last!r}")
    yield "  its solved turns match CPython's, number for number"


def main() -> None:
    args = argparse.Namespace()
    parts: dict[str, Callable[[], Iterator[str]]] = {
        "advice": advice.report,
        "tournament": lambda: tournament.report(args.games),
        "distribution": lambda: distribution.report(args.games),
        "micropython": lambda: on_micropython(args.micropython),
        "chip": lambda: on_chip(args.board, args.uf2, args.bootrom),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=6000, help="in each match or sample")
    parser.add_argument("--micropython", default=shutil.which("micropython"), metavar="PROGRAM")
    parser.add_argument("--board", choices=("macropad", "pico"), default="macropad")
    parser.add_argument("--uf2", type=Path, help="CircuitPython for that board")
    parser.add_argument("--bootrom", type=Path, help="the RP2040's boot ROM")
    parser.parse_args(namespace=args)
    if args.games < 100:
        parser.error("--games must be 100 or more")
    try:
        for name in args.only:
            for line in parts[name]():
                print(line, flush=True)
    except (CommandError, OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
