"""Write one web page that plays Pocket Rainbow and sets up a class, with no network."""

import argparse
from pathlib import Path

from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.html")
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="add this folder's settings.toml and lib folder"
    )


def run(args: argparse.Namespace) -> None:
    from desktop import firmware, web, writing
    from desktop.uf2.settings_check import with_only_our_settings

    target = args.file
    if target.suffix.lower() not in (".html", ".htm"):
        raise CommandError(f"the page's name must end in .html, and {target} does not")
    writing.check(target, web.is_page)
    files = {}
    if args.drive:
        files = with_only_our_settings(firmware.makers_files(args.drive, web.LARGEST), args.drive)
    page = web.build(files, args.drive)
    writing.replace(target, page)
    print(f"Wrote {target} ({len(page) / 1e6:.1f} MB). Open it with a double click.")
