"""Voices: `phrases` lists the clips that a language needs, and `voice_file` has their format."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from desktop.errors import CommandError
from desktop.voice import voice_file
from desktop.voice.phrases import Phrase, phrases
from desktop.voice.recordings import in_folder
from desktop.voice.voice_file import OWNERS, ROOM, Voice

__all__ = [
    "ROOM",
    "Phrase",
    "Voice",
    "drive_files",
    "for_board",
    "in_folder",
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


def drive_files(room: int, owners: Sequence[Voice] = ()) -> dict[str, bytes]:
    """As much as fits of the owner's voices, and of the shipped ones for what they lack."""
    return voice_file.drive_files([*owners], [*map(voice_file.unpack, shipped().values())], room)


def notes_on(voice: Voice, paths: Iterable[str]) -> list[str]:
    """What to tell someone whose voice goes on a drive with these files."""
    notes = [f'Your voice is heard only while RAINBOW_LANGUAGE is "{voice.language}".']
    tops = [path.split("/")[0] for path in paths if path.split("/")[1] == voice.language[:8]]
    if (fitted := tops.count(OWNERS)) < len(voice.clips):
        notes.append(
            f"There is room for {fitted} of your {len(voice.clips)} clips, the most needed."
        )
    if fitted < len(tops):
        notes.append(f"Ours says {len(tops) - fitted} phrases that yours lacks.")
    return notes


@cache
def for_board(board: str) -> dict[str, bytes]:
    return drive_files(ROOM[board])
