"""The clips that a language needs, found from the firmware's own sentences."""

import ast
import re
import runpy
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from desktop import languages, reading
from desktop.errors import CommandError
from desktop.firmware import ROOT, own_paths
from desktop.languages import extract
from rules.dice import COLOURS

NEEDS = ("numbers", "questions", "rest")
_GAMES = ("games/", "rainbow_dice", "roll_a_rainbow")
# In a path or an import: an activity, or what the games share. Any activity may say the rest.
_PART, _SHARED = re.compile(r"rainbow[./](?:activities(?:[./]| import )|(?=games\b))(\w+)"), ""
_LARGE_NUMBERS = [count * 10**power for power in (3, 5, 6, 7) for count in range(1, 100)]

# The firmware's own code, run as a file since its package needs a display.
_speech = runpy.run_path(str(ROOT / "lib/rainbow/languages/speech.py"))
catalogue = runpy.run_path(str(ROOT / "lib/rainbow/catalogue.py"))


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
        if _has_words(phrase.text):
            first.setdefault(phrase.name, phrase)
    return list(first.values())


def needs(language: str) -> list[tuple[str, list[str]]]:
    """Each activity with every clip that it may say, in the menus' order but with games last."""
    words = languages.load(language)
    said: dict[str, list[str]] = {_SHARED: numbers(words)}
    uses: dict[str, set[str]] = {}
    for name, path in own_paths().items():
        if name.endswith(".py"):
            part = found[1] if (found := _PART.match(name.removeprefix("lib/"))) else _SHARED
            source = reading.read(path)
            uses.setdefault(part, set()).update(_PART.findall(source.decode()))
            for english, _ in _spoken_in(path.name, source):
                pieces = _speech["cut"](words.translate_in("spoken", english))[::2]
                if "{colour}" in english:
                    pieces += [words.translate_in("spoken", colour) for colour in COLOURS]
                said.setdefault(part, []).extend(filter(_has_words, pieces))

    def reached(activity: str) -> list[str]:
        parts = [activity]
        for part in parts:
            parts += sorted(uses.get(part, set()) - {*parts})
        return parts

    def names(activity: str) -> list[str]:
        parts = [_SHARED, *reversed(reached(activity))]
        texts = dict.fromkeys(text for part in parts for text in said.get(part, []))
        return [*dict.fromkeys(map(_speech["clip_name"], texts))]

    activities = [line[0] for line in catalogue["LISTED"]]
    activities.sort(key=lambda activity: "games" in reached(activity))
    return [(activity, names(activity)) for activity in activities]


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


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
        yield from _spoken_in(path.name, reading.read(path))


@cache
def _spoken_in(name: str, source: bytes) -> list[tuple[str, str]]:
    if name == "speech.py" or not (b"say(" in source or b"spoken(" in source):
        return []
    found = [each for each in extract.in_python(name, source) if each.context == "spoken"]
    marked = set(_marked_as_questions(source))
    return [
        (message, "questions" if message.endswith("?") or message in marked else "rest")
        for message in [str(each.message) for each in found]
    ]


def _marked_as_questions(source: bytes) -> Iterator[object]:
    for node in ast.walk(ast.parse(source.decode("utf-8-sig"))):
        match node:
            case ast.Call(
                ast.Name("spoken") | ast.Attribute(attr="spoken"),
                [ast.Constant(message)],
                [ast.keyword("question", ast.Constant(True))],
            ):
                yield message
