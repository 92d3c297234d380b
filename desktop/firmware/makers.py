"""A maker's own files, which go on a drive on top of the firmware's."""

import re
import sys
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError
from desktop.firmware.language_pack import FOLDER, with_languages_packed

_TYPED = (".po", ".py", ".toml", ".txt")
_WANTED = re.compile(r"(?i)settings\.toml|lib/.*|[^/]*\.po")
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
    found = {
        name: path
        for path in sorted([*folder.iterdir(), *(folder / "lib").rglob("*")])
        if _WANTED.fullmatch(name := path.relative_to(folder).as_posix())
        and path.is_file()
        and not _CLUTTER.search(name)
    }
    if not found and not (folder / "my_voice").exists():  # which desktop.voice reads
        print(
            f"Warning: {folder} has no lib, my_voice, settings.toml or .po file.", file=sys.stderr
        )
    return with_languages_packed(contents(folder, found, room), f"{folder}/")


def contents(folder: Path, found: dict[str, Path], room: int) -> dict[str, bytes]:
    """The device only looks at the name of a misnamed settings file, so none is read."""
    sizes = {
        name: path.stat().st_size
        for name, path in found.items()
        if "/" in name or name.lower().endswith((".po", "settings.toml"))
    }
    if (size := sum(sizes.values())) > room:
        raise CommandError(
            f"{folder} holds {size // 1024} KB, which does not fit in {room // 1024} KB. "
            f"The largest file is {max(sizes, key=lambda name: sizes[name])}"
        )
    return dict.fromkeys(found, b"") | {
        name: reading.read(found[name], reading.TEXT if name.lower().endswith(_TYPED) else room)
        for name in sizes
    }


def language_files(folder: Path) -> list[Path]:
    """The .po files at the top of a maker's folder, or where a checkout has them."""
    return [
        path for inside in ("", FOLDER) for path in sorted(folder.glob(inside + "[!.]*.[Pp][Oo]"))
    ]
