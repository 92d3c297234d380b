"""The recordings in a maker's my_voice folder, in whatever form a phone or an editor saved them."""

import io
import re
import wave
from array import array
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from desktop import languages
from desktop.errors import CommandError
from desktop.voice import voice_file
from desktop.voice.phrases import phrases
from desktop.voice.voice_file import LONGEST_CLIP, OWNERS, RATE, TOO_LONG, Clip, Voice

_LONGEST_TAKE = 10 * LONGEST_CLIP  # with the silence round its words


def in_folder(folder: Path | None) -> list[Voice]:
    """Raises CommandError, naming the file, for any that would not be heard."""
    if not folder:
        return []
    known = {code.partition("_")[0]: code for code in languages.codes(folder)}
    known |= {code[:8]: code for code in languages.codes(folder)}
    voices = []
    for place in _listed(folder / OWNERS):
        code = place.name.lower().replace("-", "_")[:8]
        if code not in known or not place.is_dir():
            raise CommandError(
                f"cannot use {place}. Recordings go in a folder that is named for their language: "
                + ", ".join(f"{OWNERS}/{each}" for each in known)
            )
        texts = {phrase.name: phrase.text for phrase in phrases(known[code], folder)}
        if clips := list(_clips(place, texts)):
            voices.append(Voice(code, clips))
    return voices


def playable(path: Path) -> bytes:
    """Its samples if a board plays it as it is, and otherwise none."""
    try:
        with path.open("rb") as file, wave.open(io.BytesIO(file.read(_LONGEST_TAKE))) as clip:
            samples = clip.readframes(LONGEST_CLIP)
            return samples if clip.getparams()[:4] == (1, 1, RATE, len(samples)) else b""
    except (OSError, wave.Error, EOFError, RuntimeError):
        return b""


def _listed(folder: Path) -> list[Path]:
    clutter = (".", "thumbs.db", "desktop.ini")
    return sorted(path for path in folder.glob("*") if not path.name.lower().startswith(clutter))


def _clips(place: Path, texts: dict[str, str]) -> Iterator[Clip]:
    """In order of need. A file has its clip's name, or its words for a name."""
    names = {_plain(text): name for name, text in texts.items()}
    paths: dict[str, Path] = {}
    for path in _listed(place):
        words = _plain(path.stem)
        name = words if re.fullmatch("[0-9a-f]{8}", words) else names.get(words)
        if not name:
            raise CommandError(
                f'cannot use {path}. Nothing says "{path.stem}": name the file for one of the '
                'phrases in the page\'s recorder, such as "7.m4a"'
            )
        if paths.setdefault(name, path) != path:
            raise CommandError(f"cannot use both {paths[name]} and {path}, which are one phrase")
    for name in [name for name in texts | paths if name in paths]:
        try:
            samples = playable(paths[name]) or voice_file.coded(_decoded(paths[name]))
        except ValueError as fault:
            sentence, blanks = fault.args
            raise CommandError(f"cannot use {paths[name]}. {sentence.format(**blanks)}") from None
        yield Clip(name, texts.get(name, name), samples)


def _plain(text: str) -> str:
    """A file's name cannot hold all punctuation, and a Mac stores its accents apart."""
    return "".join(filter(str.isalnum, normalize("NFC", text).casefold()))


def _decoded(path: Path) -> "array[int]":
    import av  # it is slow to load, and seldom needed

    samples, resampler = array("h"), av.AudioResampler("s16", "mono", RATE)
    alone = {"protocol_whitelist": "none"}  # or a playlist could lead it to the network
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", options=alone) as sound,
        ):
            for frame in sound.decode(audio=0):
                for piece in resampler.resample(frame):
                    samples.frombytes(bytes(piece.planes[0])[: 2 * piece.samples])
                if len(samples) > _LONGEST_TAKE:
                    break
    except (av.FFmpegError, OSError, IndexError, ValueError):
        raise ValueError("It is damaged, or is not a sound recording.", {}) from None
    if len(samples) > _LONGEST_TAKE:
        raise ValueError(TOO_LONG, {"seconds": LONGEST_CLIP // RATE})
    return samples
