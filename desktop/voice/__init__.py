"""Voices: `phrases` lists the clips that a language needs, and `voice_file` has their format."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from desktop import languages
from desktop.errors import CommandError
from desktop.voice import voice_file
from desktop.voice.phrases import Phrase, needs, phrases
from desktop.voice.recordings import in_folder
from desktop.voice.voice_file import CLUSTER, OWNERS, ROOM, Voice

__all__ = [
    "ROOM",
    "Phrase",
    "Voice",
    "drive_files",
    "for_board",
    "in_folder",
    "language_in",
    "needs_by_language",
    "notes_on",
    "phrases",
    "read",
    "shipped",
]

FOLDER = Path(__file__).parent


def shipped() -> dict[str, bytes]:
    """Each voice file that comes with the project, by its language."""
    return {path.stem: path.read_bytes() for path in sorted(FOLDER.glob("*.voice"))}


def read(path: Path) -> Voice:
    try:
        with path.open("rb") as file:
            return voice_file.unpack(file.read(voice_file.LARGEST + 1))
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as fault:
        sentence, blanks = fault.args
        raise CommandError(f"cannot use {path}. {sentence.format(**blanks)}") from None


def language_in(settings: bytes) -> str:
    """The language that a settings.toml starts a device in, whose voice is the most needed."""
    line = re.search(
        r"(?im)^\s*rainbow_language *=[^\w\n#]*([\w-]+)", settings.decode("utf-8-sig", "replace")
    )
    return line[1].lower().replace("-", "_") if line else "en"


def drive_files(
    room: int, owners: Sequence[Voice] = (), spoken: str = "en", cluster: int = CLUSTER
) -> dict[str, bytes]:
    """As much as fits of the owner's voices, and of the shipped ones for what they lack."""
    ours = [*map(voice_file.unpack, shipped().values())]
    return voice_file.drive_files([*owners], ours, room, needs_by_language(), spoken, cluster)


@cache
def needs_by_language() -> dict[str, list[tuple[str, list[str]]]]:
    return {code: needs(code) for code in languages.codes()}


def notes_on(voice: Voice, paths: Iterable[str]) -> list[str]:
    """What to tell someone whose voice goes on a drive with these files."""
    notes = [f'Your voice is heard only while RAINBOW_LANGUAGE is "{voice.language}".']
    clips = [path.split("/") for path in paths if path.endswith(".wav")]
    tops = [top for top, language, _ in clips if language == voice.language[:8]]
    if (fitted := tops.count(OWNERS)) < len(voice.clips):
        notes.append(
            f"There is room for {fitted} of your {len(voice.clips)} clips, the most needed."
        )
    if fitted < len(tops):
        notes.append(f"Ours says {len(tops) - fitted} phrases that yours lacks.")
    return notes


@cache
def for_board(board: str, spoken: str = "en") -> dict[str, bytes]:
    return drive_files(ROOM[board], spoken=spoken)
