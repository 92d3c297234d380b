"""Play both games, or a script, on real CircuitPython on an emulated chip."""

import argparse
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError
from desktop.simulator.boards import BUILDS, BUILDS_HELP

HEAP_BYTES = 200_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", choices=BUILDS, default="macropad", type=str.lower, help=BUILDS_HELP)
    add("--uf2", type=Path, required=True, metavar="FILE", help="CircuitPython for that board")
    add("--bootrom", type=Path, metavar="FILE", help="rp2040js's demo/bootrom.ts; not for pico2")
    add("--script", type=Path, metavar="FILE", help="as for `play`, instead of the games")
    add("--shots", type=Path, metavar="DIR", help="where `show` saves the screen")
    add("--seed", type=int, default=0, metavar="N", help="chooses the dice")
    add("--same-dice", action="store_true", help="the dice that `play` has with this seed")
    add("--ballast", type=int, default=0, metavar="BYTES", help="takes this much heap away")
    add("--settings", type=Path, metavar="FILE", help="the drive's settings.toml")
    add("--source", action="store_true", help="the drive of `install --source`, not the compiled")


def run(args: argparse.Namespace) -> int:
    from desktop import chip

    if not 0 <= args.ballast <= HEAP_BYTES:
        raise CommandError(f"--ballast is 0 to {HEAP_BYTES} bytes, not {args.ballast}")
    try:
        script = reading.read(args.script).decode("utf-8-sig", "replace") if args.script else None
        settings = reading.read(args.settings) if args.settings else None
        if args.shots:
            args.shots.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"cannot use {error.filename}: {error.strerror}") from error
    if script is None:
        return _play_both_games(args, settings)
    files = chip.installed_files(args.board, settings, source=args.source)
    result = chip.run(
        *(files, args.board, args.uf2, args.bootrom, script, args.shots, args.seed),
        ballast=args.ballast,
        same_dice=args.same_dice,
        echo=lambda line: print(line, flush=True),
    )
    return 0 if result.ok else 1


def _play_both_games(args: argparse.Namespace, settings: bytes | None) -> int:
    from desktop.chip.games import play_both
    from desktop.chip.twin import Mismatch, Twin

    board = (args.board, args.uf2, args.bootrom)
    try:
        with Twin(*board, args.seed, args.ballast, settings, source=args.source) as twin:
            for line in play_both(twin):
                print(line, flush=True)
            if faults := twin.chip.finish():
                raise Mismatch("\n".join(faults))
    except Mismatch as error:
        print(f"Failed: {error}")
        return 1
    print(f"All {twin.matches} screens and their lights matched the simulator's exactly.")
    return 0
