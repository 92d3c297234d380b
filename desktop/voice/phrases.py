"""The clips that a language needs, found from the firmware's own sentences."""

import ast
import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from desktop import languages, reading
from desktop.errors import CommandError
from desktop.firmware import ROOT, own_paths
from desktop.languages import extract

NEEDS = ("numbers", "questions", "rest")
_GAMES = ("games/", "rainbow_dice", "roll_a_rainbow")
_LARGE_NUMBERS = [count * 10**power for power in (3, 5, 6, 7) for count in range(1, 100)]

# The firmware's own code, run as a file since its package needs a display.
_speech = runpy.run_path(str(ROOT / "lib/rainbow/languages/speech.py"))


class Phrase(NamedTuple):
    name: str  # of its clip
    text: str  # a number is in digits
    sentence: str  # the first that it is cut from, with its {blanks}
    need: str


def phrases(language: str = "en", drive: Path | None = None) -> list[Phrase]:
    """In order of need. `drive` is a maker's folder, whose languages and activities count too."""
    words = languages.load(language, drive=drive)
    found = [_phrase(text, text, "numbers") for text in numbers(words)]
    for english, need in sorted(_sentences(drive), key=lambda each: NEEDS.index(each[1])):
        sentence = words.translate_in("spoken", english)
        found += [_phrase(piece, sentence, need) for piece in _speech["cut"](sentence)[::2]]
    first: dict[str, Phrase] = {}
    for phrase in found:
        if _speech["clips"](words.translate_in, phrase.text):
            first.setdefault(phrase.name, phrase)
    return list(first.values())


def _phrase(piece: str, sentence: str, need: str) -> Phrase:
    return Phrase(_speech["clip_name"](piece), piece.lstrip(" .,:;!?").rstrip(), sentence, need)


def numbers(words: languages.Language) -> list[str]:
    """The text of the clips that say them. Raises CommandError if the language's rule is broken."""
    found: list[str] = []
    for number in [*range(1000), *_LARGE_NUMBERS]:
        try:
            found += _speech["clips"](words.translate_in, number)
        except (ValueError, ArithmeticError, RuntimeError):
            raise CommandError(
                f"the number grammar of the language {words.code} cannot say {number}. It is the "
                'entry of its .po file that starts with "0/1": see "Numbers" in docs/languages.md'
            ) from None
    return found


def _sentences(drive: Path | None) -> Iterator[tuple[str, str]]:
    """Each with its need: the lessons' first, then the games', then a maker's."""
    ours = sorted(own_paths().items(), key=lambda each: any(game in each[0] for game in _GAMES))
    makers = sorted(drive.glob("lib/**/[!.]*.py")) if drive else []
    for path in [path for name, path in ours if name.endswith(".py")] + makers:
        source = reading.read(path)
        if path.name == "speech.py" or not (b"say(" in source or b"spoken(" in source):
            continue
        found = list(extract.in_python(path.name, source))
        marked = set(_marked_as_questions(source))
        for message in [str(each.message) for each in found if each.context == "spoken"]:
            yield message, "questions" if message.endswith("?") or message in marked else "rest"


def _marked_as_questions(source: bytes) -> Iterator[object]:
    for node in ast.walk(ast.parse(source.decode("utf-8-sig"))):
        match node:
            case ast.Call(
                ast.Name("spoken") | ast.Attribute(attr="spoken"),
                [ast.Constant(message)],
                [ast.keyword("question", ast.Constant(True))],
            ):
                yield message
