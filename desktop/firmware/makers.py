"""A maker's own files, which go on a drive on top of the firmware's."""

import re
import sys
from pathlib import Path

from desktop.errors import CommandError
from desktop.firmware.language_pack import FOLDER, with_languages_packed

_WANTED = re.compile(r"(?i)settings\.toml|lib/.*|my_voice/[^/]+/[0-9a-f]{8}\.wav|[^/]*\.po")
# Hidden files, caches, and the older copies that editors keep.
_CLUTTER = re.compile(
    r"(?i)(^|/)([.#~]|__pycache__/|thumbs\.db$|desktop\.ini$)|(~|\.(bak|old|orig|swp|tmp))$"
)


def makers_files(folder: Path, room: int) -> dict[str, bytes]:
    """Only those that the manual names, since what is made from them is passed round."""
    if not folder.is_dir():
        raise CommandError(f"{folder} is not a folder")
    if (folder / "lib/rainbow/installed.txt").exists():
        raise CommandError(
            f"{folder} is a whole drive, whose code would win over this one's. "
            "Put only your own files and settings.toml in a new folder, at the same paths"
        )
    found = {}
    for path in sorted(
        [*folder.iterdir(), *(folder / "lib").rglob("*"), *folder.glob("my_voice/*/*")]
    ):
        name = path.relative_to(folder).as_posix()
        if not path.is_file() or _CLUTTER.search(name):
            continue
        if _WANTED.fullmatch(name):
            found[name] = path
        elif name.startswith("my_voice/"):
            print(f"Warning: {path} is left out: no phrase's clip has that name.", file=sys.stderr)
    if not found:
        print(
            f"Warning: {folder} has no lib, my_voice, settings.toml or .po file.", file=sys.stderr
        )
    if (size := sum(path.stat().st_size for path in found.values())) > room:
        raise CommandError(
            f"{folder} holds {size // 1024} KB, which does not fit in {room // 1024} KB"
        )
    files = {name: path.read_bytes() for name, path in found.items()}
    return with_languages_packed(files, f"{folder}/")


def language_files(folder: Path) -> list[Path]:
    """The .po files at the top of a maker's folder, or where a checkout has them."""
    return [
        path for inside in ("", FOLDER) for path in sorted(folder.glob(inside + "[!.]*.[Pp][Oo]"))
    ]
