"""Tells the owner's files on a drive from ours."""

import ast
import re
from difflib import SequenceMatcher
from pathlib import Path

from desktop import reading
from desktop.installer import drives, manifest
from desktop.voice.voice_file import OURS, SILENT

ART_FOLDER = "lib/rainbow/art"
_NOT_SETTINGS = (".py", ".mpy", ".json", ".bak", ".old", "~")
_PICTURE = re.compile(rb"(\xef\xbb\xbf)?\s*[#.][#.\s]*")


class Ownership:
    """`forms` are this version's drives. Older ones are known by their lists."""

    def __init__(self, drive: Path, *forms: dict[str, bytes]) -> None:
        self._drive, self._forms = drive, forms
        self._listed = manifest.read(drive / manifest.NAME)
        self.names = {name for _, name in self._listed}.union(*forms)  # that we have ever used

    def read(self, name: str) -> bytes | None:
        path = self._drive / name
        return reading.read(path, reading.ANY) if path.is_file() else None

    def is_ours(self, name: str) -> bool:
        """Whether the file is just as an install left it."""
        data = self.read(name)
        return data is not None and (
            name == manifest.NAME
            or Path(name).match(f"{OURS}/*/{SILENT}")  # it varies with the room
            or (manifest.fingerprint(data), name) in self._listed
            or any(form.get(name) == data for form in self._forms)
        )

    def is_cut_short(self, name: str) -> bool:
        """Whether the file is only the start of ours, as an interrupted install leaves it."""
        data = self.read(name)
        whole = [form[name] for form in self._forms if name in form]
        return data is not None and any(each != data and each.startswith(data) for each in whole)

    def is_lasting_edit(self, name: str) -> bool:
        """Whether the owner rewired a board or redrew a picture, which suits every version."""
        data = self.read(name)
        if data is None or self.is_ours(name) or self.is_cut_short(name):
            return False
        if name.startswith(f"{ART_FOLDER}/") and name.endswith(".txt"):
            return bool(_PICTURE.fullmatch(data))
        if name.startswith(f"{drives.BOARDS_FOLDER}/") and not Path(name).name.startswith("_"):
            return _is_board_file(data)
        return False


def misnamed_settings(drive: Path) -> list[str]:
    """The files whose names come near to settings.toml, and seem meant for it."""
    found = []
    for path in sorted(drive.iterdir()):
        name = path.name.lower()
        stem = name.partition(".")[0]
        near = "setting" in stem or SequenceMatcher(None, stem, "settings").ratio() > 0.8
        on_purpose = "example" in name or name.endswith(_NOT_SETTINGS)
        if near and not on_purpose and name != "settings.toml" and path.is_file():
            found.append(path.name)
    return found


def _is_board_file(source: bytes) -> bool:
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return False
    return any(getattr(each, "name", None) == "open_display" for each in statements)
