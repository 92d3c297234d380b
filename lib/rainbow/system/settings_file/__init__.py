"""What settings.toml says. Only power-on needs this package, or a text set on the device."""

import json
import os
from binascii import crc32

from rainbow import words
from rainbow.saves import Saves
from rules.type_names import Any, Sequence


class Contents:
    """Reading takes 0.2 s, so what a faultless file says is kept for the next power-on."""

    def __init__(self, saves: Saves, path: str, table: "Sequence[Any]") -> None:
        self.problems: list[str] = []
        self.mistakes = 0  # how many of the problems are; the others are hints
        self.hinted = b""  # tells this file's hints from another's
        fingerprint = _fingerprint(path)
        if not self._recall(saves.get_long("set.file"), fingerprint):
            from rainbow.system.settings_file.reader import Reader  # noqa: PLC0415 - seldom needed

            rows = {row[0]: row for row in table}
            file = Reader(path, rows)
            self.values, self.edition = file.values, file.checksum.to_bytes(4, "little")
            self.hinted = (file.checksum ^ file.misnamed).to_bytes(4, "little")
            self.problems, self.mistakes = (file.mistakes + file.hints)[:10], len(file.mistakes)
            if fingerprint and not (self.problems or saves.problem or saves.crowded):
                self._keep(saves, fingerprint, rows)

    def _recall(self, kept: "bytes | None", fingerprint: bytes) -> bool:
        if not kept or kept[:4] != fingerprint:
            return False
        try:
            self.edition, self.values = kept[4:8], json.loads(kept[8:].decode())
        except ValueError:  # a bad record must never stop power-on
            return False
        return isinstance(self.values, dict)

    def _keep(self, saves: Saves, fingerprint: bytes, rows: "dict[str, Any]") -> None:
        unusual = {
            name: value
            for name, value in self.values.items()
            if value != rows[name][3] or name == "speech"  # whose default is the board's
        }
        try:
            saves.put_long("set.file", fingerprint + self.edition + json.dumps(unusual).encode())
        except ValueError:
            pass  # there is no room, so it is read each time


def unheard(
    saves: Saves, problems: "list[str]", mistakes: int, hinted: bytes, language: str
) -> "list[str]":
    """Every mistake, and the hints unless they have been given before."""
    if saves.get("set.heard") == hinted:
        problems = problems[:mistakes]
    elif problems[mistakes:] and not saves.problem:  # a write might erase them
        try:
            saves.put("set.heard", hinted)
        except ValueError:
            pass  # the saves are full, so the hints will come again
    if not words.use(language):
        missing = words.translate("LANGUAGE {name} is not on the drive", name=language)
        problems = [missing] + problems
    return [each if "settings.toml" in each else "settings.toml: " + each for each in problems]


def _fingerprint(path: str) -> bytes:
    """Of the file, and of the names beside it, since one may be a misnamed copy."""
    try:
        checksum = crc32(" ".join(os.listdir(path[: path.rfind("/") + 1])).encode())
        with open(path, "rb") as file:
            for _ in range(32):  # the reader refuses more than 16 KB
                checksum = crc32(file.read(512), checksum)
            return b"" if file.read(1) else checksum.to_bytes(4, "little")
    except OSError:
        return b""
