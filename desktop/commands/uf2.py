"""Make one file that sets up a board when it is dragged onto it. It replaces the whole drive."""

import argparse
import os
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError

BOARDS = ("macropad", "pico2", "pico")  # as desktop.uf2 has them, which is slow to import


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.uf2")
    add("--board", choices=BOARDS, type=str.lower, required=True, help="our own board is pico2")
    add("--circuitpython", type=Path, metavar="UF2", help="goes in too, for a board without it")
    add("--settings", type=Path, metavar="FILE", help="the drive's settings.toml")
    add("--drive", type=Path, metavar="DIR", help="adds its lib folder and its settings.toml")
    add("--voice", type=Path, metavar="FILE", help="your own, in place of ours")


def run(args: argparse.Namespace) -> None:
    from desktop import uf2, voice, writing
    from desktop.uf2 import blocks

    target = uf2.TARGETS[args.board]
    if args.file.suffix.lower() != ".uf2":
        raise CommandError(f"the file's name must end in .uf2, and {args.file} does not")
    if args.circuitpython and args.file.exists() and args.file.samefile(args.circuitpython):
        raise CommandError(f"{args.file} is the CircuitPython file: give the new one another name")
    if os.path.isfile(args.file.with_name("INFO_UF2.TXT")):
        raise CommandError(
            f"{args.file.parent} is the board: write the file elsewhere, and drag it"
        )
    writing.check(args.file, uf2.is_ours)
    image, version = _circuitpython(args.circuitpython, target.board_id)
    on_top = _on_top(args, target.drive_bytes)
    owners = [voice.read(args.voice)] if args.voice else voice.in_folder(args.drive)
    drive, notes = uf2.drive_with_voices(args.board, on_top, owners)
    data = blocks.joined(image, drive, target.family)
    writing.replace(args.file, data)

    print(f"Wrote {args.file} for the {target.title}", end="")
    print(f", with CircuitPython {version}." if version else ", which must have CircuitPython.")
    for note in notes:
        print(note)
    print("It replaces everything on the drive, and every setting chosen on the device.")
    print("Saved games and results stay.")
    print(f"Hold {target.button} as you plug it in, and drag the file onto {target.boot_drive}.")
    if target.warning:
        print(target.warning)


def _circuitpython(path: Path | None, board_id: str) -> tuple[bytes, str]:
    from desktop.uf2 import blocks

    if not path:
        return b"", ""
    try:
        return blocks.circuitpython(reading.read(path, reading.ANY), board_id)
    except ValueError as reason:
        raise CommandError(f"{path} {reason}") from None


def _on_top(args: argparse.Namespace, room: int) -> dict[str, bytes]:
    from desktop import firmware
    from desktop.uf2.settings_check import with_only_our_settings

    files = firmware.makers_files(args.drive, room) if args.drive else {}
    if args.settings:
        files = {name: data for name, data in files.items() if "/" in name}
        files["settings.toml"] = reading.read(args.settings)
    return with_only_our_settings(files, source) if (source := args.settings or args.drive) else {}
