"""Write all that a teacher needs into a folder: the page, UF2 files, the zip and printables."""

import argparse
from pathlib import Path

from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="your own files in it are safe")


def run(args: argparse.Namespace) -> None:
    from desktop import release
    from desktop.driving.visitor import LostError

    folder = args.folder
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, and a release needs a folder")
    print("Drawing the cards takes about a minute.", flush=True)
    try:
        made = release.files()
    except LostError as error:
        raise CommandError(f"cannot draw the cards: {error}") from error
    release.write(folder, made)
    print(f"Wrote {len(made)} files to {folder}. Pass the folder round: {release.PAGE} starts it.")
