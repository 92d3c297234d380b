"""Which activities are on the drive, and in which files."""

import os

from rainbow.settings import same_name

_FOLDER = "/lib/rainbow/activities/"


def installed() -> "list[str]":
    """The name of every activity on the drive, even one whose file is misnamed."""
    return sorted({name for name in map(_name_of, os.listdir(_FOLDER)) if name})


def find(wanted: str) -> str:
    """The activity of that name, however a person spelt it, or else "". It must be able to run."""
    names = [_name_of(file) for file in os.listdir(_FOLDER) if wanted and not _is_misnamed(file)]
    found = [wanted] if wanted in names else [name for name in names if same_name(name, wanted)]
    return found[0] if found else ""


def misnamed(wanted: str) -> str:
    """The file that would be that activity if its name ended in .py, or else ""."""
    files = [file for file in os.listdir(_FOLDER) if same_name(file.split(".")[0], wanted)]
    return "".join([file for file in files if _is_misnamed(file)][:1])


def makers_file(activity: str) -> str:
    """The file of an activity that somebody added or may have changed, or else ""."""
    from rainbow.catalogue import LISTED  # noqa: PLC0415 - it is source, and slow to load

    added = all([activity != listing[0] for listing in LISTED])
    for file in os.listdir(_FOLDER) if activity else ():
        if _name_of(file) == activity and (added or file.lower().endswith(".py")):
            return file
    return ""


def _is_misnamed(file: str) -> bool:
    if "." in file:
        return file.lower().partition(".")[2] not in ("py", "mpy")
    return not os.stat(_FOLDER + file)[0] & 0x4000  # a folder is a package


def _name_of(file: str) -> str:
    if file[0] in "._":
        return ""
    for ending in (".py", ".mpy"):
        if file.lower().endswith(ending):
            return file[: -len(ending)]
    return file if "." not in file or file.lower().endswith(".py.txt") else ""
