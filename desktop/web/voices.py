"""The voices that the page holds, and the phrases that its recorder asks for."""

from collections.abc import Iterable
from pathlib import Path

from desktop import languages, voice
from desktop.errors import CommandError
from desktop.voice import voice_file
from desktop.voice.voice_file import OURS, OWNERS, RATE

PACKED = "clips.voice"  # on the page's drive, it stands for all the WAV files of its folder


def on_drive(folder: Path | None) -> dict[str, bytes]:
    """Ours, and any in a maker's my_voice folder."""
    files = {f"{OURS}/{code[:8]}/{PACKED}": data for code, data in voice.shipped().items()}
    for own in voice.in_folder(folder):
        place = f"{OWNERS}/{own.language}/"
        try:
            files[place + PACKED] = voice_file.pack(own)
        except ValueError as fault:
            sentence, blanks = fault.args
            raise CommandError(f"cannot use {place}. {sentence.format(**blanks)}") from None
    return files


def for_recorder(codes: Iterable[str], folder: Path | None) -> dict[str, object]:
    """A language that came already packed has no .po file, and so no phrases."""
    known = languages.codes(folder)
    phrases = {code: voice.phrases(code, folder) if code in known else [] for code in codes}
    return {
        "rate": RATE,
        "largest": voice_file.LARGEST,
        "phrases": {code: [each._asdict() for each in found] for code, found in phrases.items()},
    }
