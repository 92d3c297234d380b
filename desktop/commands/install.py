"""Put Pocket Rainbow on a board's CIRCUITPY drive."""

import argparse
import re
import sys
from pathlib import Path

from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "drive", nargs="?", type=_path, metavar="DRIVE", help="found for you if left out"
    )
    which.add_argument("--all", action="store_true", help="every board that is plugged in")
    parser.add_argument(
        "--source",
        action="store_true",
        help="every file as source, to read and change; slower, and with less memory to spare",
    )
    parser.add_argument("--voice", type=Path, metavar="FILE", help="your own, in place of ours")


def run(args: argparse.Namespace) -> None:
    from desktop import firmware, installer, voice
    from desktop.voice.voice_file import OWNERS

    own_voice = voice.read(args.voice) if args.voice else None
    sources = firmware.files()
    forms = (
        (sources, firmware.laid_out(sources))
        if args.source
        else (firmware.compiled(sources), sources)
    )
    try:
        plans = [installer.prepare(drive, *forms, own_voice) for drive in _drives(args)]
    except OSError as error:
        raise CommandError(f"cannot read {error.filename}: {error.strerror}") from error
    for plan in plans:
        board = plan.board
        print(f"{plan.drive}: {board.id} with CircuitPython {board.version}")
        for note in plan.notes:
            print(f"  {note}")
        sys.stdout.flush()
        plan.carry_out()
        clips = [name for name in plan.backups if name.startswith(f"{OWNERS}/")]
        for name in sorted({*plan.backups} - {*clips}):
            print(f"  Moved your {name} to {plan.backup_folder / name}")
        if clips:
            print(f"  Moved {len(clips)} clips of your earlier voice to {plan.backup_folder}")
        print(f"  Wrote {len(plan.writes)} files." if plan.writes else "  Already up to date.")
    print(
        "Pocket Rainbow is installed. Eject the drive, then unplug the board and plug it in again."
    )


def _path(typed: str) -> Path | None:
    # To Windows, a bare E: is whichever folder on that drive was used last.
    return Path(re.sub(r"^([A-Za-z]:)$", r"\1/", typed)) if typed else None


def _drives(args: argparse.Namespace) -> list[Path]:
    from desktop.installer import drives

    if args.drive:
        return [args.drive]
    found = drives.find()
    if len(found) > 1 and not args.all:
        names = ", ".join(map(str, found))
        raise CommandError(f"several boards are plugged in ({names}): name one, or add --all")
    return found
