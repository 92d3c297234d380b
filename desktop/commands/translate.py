"""Start a language's .po file, or bring it up to date, and check it."""

import argparse
from pathlib import Path

from desktop import reading, writing
from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE.po", help="such as fr.po; left out, every one"
    )
    parser.add_argument(
        "--drive",
        type=Path,
        metavar="DIR",
        help="a maker's folder, with activities to translate; left out, the file's own",
    )
    parser.add_argument(
        "--screens",
        type=Path,
        metavar="DIR",
        help="also play every tour, save its pictures in DIR, and report text that does not fit",
    )
    parser.add_argument(
        "--pack",
        type=Path,
        metavar="DIR",
        help="also write the language as the device reads it, under DIR (such as CIRCUITPY)",
    )


def run(args: argparse.Namespace) -> int:
    from desktop import firmware, languages
    from desktop.firmware import language_pack, po_file
    from desktop.languages import extract
    from desktop.printables import messages as printed
    from desktop.voice.phrases import numbers
    from desktop.web import messages as page

    files, faults = _files(args), 0
    drive = args.drive or _makers_folder(files[0])
    found = [*extract.messages(drive), *printed.found(), *page.found()]
    fonts = [folder / language_pack.FONT for folder in (drive, firmware.ROOT) if folder]
    font = reading.read(next(path for path in fonts if path.is_file()))
    for file in files:
        code = language_pack.code_of(str(file))
        place = f"{language_pack.FOLDER}{code}.pack"
        if args.pack:
            writing.check(args.pack / place, language_pack.is_pack)
        writing.replace(file, source := extract.updated(file, found))
        packed = language_pack.pack(str(file), source, font)
        catalog = po_file.read(str(file), source)
        total = sum(not entry.obsolete for entry in catalog)
        print(f"{file}: {len(list(po_file.translated(catalog)))} of {total} translated")
        problems = list(language_pack.too_wide(catalog, font))
        try:
            numbers(languages.Language(code, file))
        except CommandError as fault:
            problems.append(str(fault))
        if args.screens:
            problems += _draw(code, {place: packed, language_pack.FONT: font}, args.screens)
        if args.pack:
            writing.replace(args.pack / place, packed)
            print(f"  Wrote {args.pack / place}")
        for problem in problems:
            print(f"  {problem}")
        faults += len(problems)
    return 1 if faults else 0


def _files(args: argparse.Namespace) -> list[Path]:
    from desktop import languages
    from desktop.firmware.makers import language_files

    for folder in (args.drive, args.pack):
        if folder and not folder.is_dir():
            raise CommandError(f"{folder} is not a folder")
    if args.file and args.file.suffix.lower() != ".po":
        raise CommandError(f"{args.file}: a language's file ends in .po, as fr.po does")
    if args.file:
        return [args.file]
    if not args.drive:
        return list(languages.files().values())
    if not (files := language_files(args.drive)):
        raise CommandError(f"{args.drive} has no .po file. Name one to start it, such as fr.po")
    return files


def _makers_folder(file: Path) -> Path | None:
    from desktop import firmware
    from desktop.firmware.language_pack import FOLDER

    folder = Path(f"{file.resolve().parent.as_posix()}/".removesuffix(FOLDER))
    return folder if folder != firmware.ROOT and (folder / "lib/rainbow").is_dir() else None


def _draw(code: str, files: dict[str, bytes], folder: Path) -> list[str]:
    """Returns the text that did not fit."""
    from desktop.driving import png
    from desktop.driving.visitor import LostError
    from desktop.gallery import in_words
    from desktop.gallery.sheet import contact_sheet, is_sheet

    folder.mkdir(parents=True, exist_ok=True)
    print("  Playing every tour takes a minute or so.", flush=True)
    try:
        sheets, faults = in_words.screens(code, files)
    except LostError as error:
        raise CommandError(f"cannot draw the screens: {error}") from error
    paths = {folder / f"{code}_{name}.png": shots for name, shots in sheets.items()}
    for path in paths:
        writing.check(path, is_sheet)
    for path, shots in paths.items():
        png.save(contact_sheet(shots), path)
    print(f"  Drew {sum(map(len, sheets.values()))} screens in {folder}")
    return faults
