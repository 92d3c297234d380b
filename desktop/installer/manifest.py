"""The list of what was installed, which tells our files from the owner's at the next install."""

import hashlib
import re
from pathlib import Path

from desktop import reading
from desktop.firmware import spare

NAME = "lib/rainbow/installed.txt"
_HEADING = (
    "# What `rainbow install` wrote. It replaces these files, and backs up any you changed.\n"
)
_ENTRY = re.compile(r"^([0-9a-f]{12}) ((?:\w[\w .-]*/)*\w[\w .-]*)\r?$", re.MULTILINE)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def added_to(files: dict[str, bytes]) -> dict[str, bytes]:
    """The order to write in: the spare, their list, and these files with code.py last."""
    names = sorted(files.keys() - {"settings.toml"})  # the settings are the owner's from the start
    listing = _HEADING + "".join(f"{fingerprint(files[name])} {name}\n" for name in names)
    in_order = sorted(files.items(), key=lambda file: (file[0] == "code.py", file[0]))
    return {spare.NAME: spare.BLANK, NAME: listing.encode()} | dict(in_order)


def read(path: Path) -> set[tuple[str, str]]:
    """Each listed file's fingerprint and name. A damaged line counts for nothing."""
    if not path.is_file():
        return set()
    return set(_ENTRY.findall(reading.read(path).decode(errors="replace")))
