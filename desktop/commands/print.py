"""Write the activity cards, scoring chart, scoresheets, key labels and recording sheet as PDFs."""

import argparse
from pathlib import Path

from desktop import reading, writing
from desktop.errors import CommandError
from desktop.simulator.boards import BOARDS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default="printables",
        metavar="DIR",
        help="by default, printables",
    )
    parser.add_argument(
        "--paper", type=str.capitalize, choices=("A4", "Letter"), help="by default, both"
    )
    parser.add_argument(
        "--board",
        type=str.lower,
        choices=BOARDS,
        default="macropad",
        help="whose keys the cards show; by default, macropad",
    )
    parser.add_argument(
        "--language", default="en", metavar="CODE", help="such as es; by default, en"
    )
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="a maker's folder, with a language or activities"
    )


def run(args: argparse.Namespace) -> None:
    from desktop import firmware, languages
    from desktop.driving.visitor import LostError
    from desktop.printables.documents import pdfs
    from desktop.printables.messages import CONTEXT
    from desktop.printables.page import PAPERS, is_untouched

    folder = args.folder
    files = firmware.makers_files(args.drive, reading.ANY) if args.drive else {}
    files = {name: data for name, data in files.items() if name.startswith("lib/")}  # no settings
    words = languages.load(args.language, CONTEXT, args.drive)
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, and the PDFs need a folder")
    try:
        made = pdfs([args.paper] if args.paper else PAPERS, args.board, words, files)
    except LostError as error:
        raise CommandError(f"cannot draw the cards: {error}") from error
    for name in made:
        writing.check(folder / name, is_untouched)
    for name, data in made.items():
        writing.replace(folder / name, data)
        print(folder / name)
    print("Print the key labels at 100%.")
