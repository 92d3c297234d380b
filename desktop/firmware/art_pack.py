"""Packs the pictures and fonts into one file, in the format of lib/rainbow/art/packing.py."""

import runpy
import struct
from binascii import crc32
from itertools import accumulate

from desktop.errors import CommandError
from desktop.firmware.sources import ROOT

FOLDER = "lib/rainbow/art/"

# The firmware's own code, run as a file since its package needs a display.
_packing = runpy.run_path(str(ROOT / FOLDER / "packing.py"))
pack_art = _packing["pack"]

Rows = list[str]


def glyphs(font: bytes, name: str = "font_small") -> dict[str, Rows]:
    """Each character's picture, as the device will read it."""
    try:
        found = dict(_packing["glyphs"](name, font.splitlines()))
    except ValueError as error:
        raise CommandError(f"{name}.txt: {error}") from None
    return {each: [row.decode() for row in rows] for each, rows in found.items()}


def with_art_packed(files: dict[str, bytes]) -> dict[str, bytes]:
    texts = sorted(path for path in files if path.startswith(FOLDER) and path.endswith(".txt"))
    if not texts:
        return files
    names = [path.removeprefix(FOLDER).removesuffix(".txt") for path in texts]
    items = [pack_art(name, files[f"{FOLDER}{name}.txt"].splitlines()) for name in names]
    count = len(names)
    head = struct.pack(f"<H{count}I", count, *(crc32(name.encode()) for name in names))
    starts = accumulate(map(len, items), initial=len(head) + 4 * (count + 1))
    pack = head + struct.pack(f"<{count + 1}I", *starts) + b"".join(items)
    others = {path: data for path, data in files.items() if path not in texts}
    return others | {FOLDER + "art.pack": pack}
