"""What goes on a device's drive: `files` is the source, and `compiled` what is usually shipped."""

import ast
import re

from desktop.firmware.art_pack import with_art_packed
from desktop.firmware.compiler import compile_module
from desktop.firmware.language_pack import with_languages_packed
from desktop.firmware.makers import makers_files
from desktop.firmware.names import with_fewer_names
from desktop.firmware.sources import ROOT, library_paths, own_paths

__all__ = ["ROOT", "compiled", "files", "laid_out", "makers_files", "own_paths"]

# CircuitPython runs the top files only from source, and makers edit the other two.
KEPT_AS_SOURCE = ("lib/rainbow/catalogue.py", "lib/rainbow/boards/")
# A checkout's settings.toml may have gained another program's line, such as a Wi-Fi password.
_NOT_OUR_SETTING = re.compile(rb"(?im)^[# \t]*(?!rainbow)\w+ *=.*\n?")


def files() -> dict[str, bytes]:
    """Every file of a drive by its POSIX path, as source. Only the languages are packed."""
    paths = library_paths() | own_paths()
    found = {name: path.read_bytes() for name, path in paths.items()}
    found["settings.toml"] = _NOT_OUR_SETTING.sub(b"", found["settings.toml"])
    return with_languages_packed(found)


def laid_out(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A compiled drive's files, but with each .mpy still holding its source."""
    drive = with_art_packed(sources)
    return {_shipped_name(name): data for name, data in drive.items() if not _is_bare(name, data)}


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    shipped = laid_out(sources)
    drive = {
        name: compile_module(name, data) if name.endswith(".mpy") else data
        for name, data in shipped.items()
    }
    return with_fewer_names(drive, shipped)


def _is_bare(name: str, source: bytes) -> bool:
    """An __init__.py with only a docstring. A folder needs none, and each takes 15 ms to import."""
    statements = ast.parse(source).body if name.endswith("/__init__.py") else None
    return statements is not None and all(isinstance(each, ast.Expr) for each in statements)


def _shipped_name(name: str) -> str:
    if name.endswith(".py") and "/" in name and not name.startswith(KEPT_AS_SOURCE):
        return name.removesuffix(".py") + ".mpy"
    return name
