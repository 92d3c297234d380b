"""Make a zip of everything that goes on a CIRCUITPY drive."""

import argparse
from pathlib import Path

from desktop.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.zip")


def run(args: argparse.Namespace) -> None:
    from desktop import firmware, writing
    from desktop.installer import bundle, manifest

    target = args.file
    if target.suffix.lower() != ".zip":
        raise CommandError(f"the bundle's name must end in .zip, and {target} does not")
    writing.check(target, bundle.is_bundle)
    files = manifest.added_to(firmware.compiled(firmware.files()))
    writing.replace(target, bundle.zipped(files))
    print(f"Wrote {len(files)} files to {target}.")
    print("Unzip it and copy everything onto CIRCUITPY, code.py last.")
    print("Leave out settings.toml to keep the settings already there.")
    print("If Pocket Rainbow is there already, first move its lib and rules folders off the drive.")
