"""Finds the page's messages for translators, and gives the page each language's."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, NamedTuple

from desktop import firmware, languages
from desktop.languages import extract
from desktop.languages.extract import Found
from desktop.uf2 import blocks
from desktop.uf2.settings_check import Reading
from desktop.voice import voice_file
from desktop.web import book, form

PAGE = Path(__file__).parent / "page"
CONTEXT, PICTURES = "page", "page picture"
_PICTURE = "What a screen reader calls one of the screen's pictures."
_TAGS = "Keep each <tag> round the matching words."
_VOID = ("input", "meta", "link")


def found() -> Iterator[Found]:
    for path in sorted(PAGE.glob("*.html")):
        markup = path.read_text(encoding="utf-8")
        if path.name == "set_up.html":
            markup = form.markup(markup, Reading({}), {})
        yield from _Markup(f"desktop/web/page/{path.name}", markup).found
    for path in sorted(PAGE.glob("*.js")):
        yield from extract.in_javascript(
            f"desktop/web/page/{path.name}", path.read_bytes(), CONTEXT
        )
    for path in book.paths():
        yield from extract.in_python(f"classbook/{path.name}", path.read_bytes(), CONTEXT)
    yield from (Found(CONTEXT, each, "desktop/uf2/blocks.py") for each in blocks.SENTENCES)
    yield from (Found(CONTEXT, each, "desktop/voice/voice_file.py") for each in voice_file.FAULTS)
    for name in sorted({name for name, _ in _pictures().values()}):
        yield Found(PICTURES, name, "", _PICTURE)


def of_languages(codes: Iterable[str], folder: Path | None) -> dict[str, dict[str, Any]]:
    """For page/words.js. A language that came already packed has no words for the page."""
    files, pictures, every = languages.files(folder), _pictures(), {}
    for code in codes:
        words = languages.Language(code, files.get(code))
        every[code] = {
            "name": words.name,
            "page": words.messages(CONTEXT),
            **{each: words.messages(each) for each in ("title", "score", "colour initial")},
            "aim": book.aims(words),
            "picture": {
                picture: words.translate_in(PICTURES, name) + number
                for picture, (name, number) in pictures.items()
            },
        }
    return every


def _pictures() -> dict[str, tuple[str, str]]:
    """By its file's name, a picture's name in words, and any numbers that follow that."""
    pictures = {}
    for path in firmware.own_paths():
        if picture := re.fullmatch(r"lib/rainbow/art/(?!font_)(.*)\.txt", path):
            words = re.sub(r"^.*/|_(letter|shape|small)$", "", picture[1]).replace("_", " ")
            name = words.rstrip(" 0123456789")
            pictures[picture[1]] = name, words[len(name) :]
    return pictures


class _Element(NamedTuple):
    tag: str
    context: str  # "" if it is not to be translated
    own_text: list[str]
    message: list[str]
    inside: list[Found]


class _Markup(HTMLParser):
    """An element with text of its own is one message, tags and all. page/words.js agrees."""

    def __init__(self, file: str, markup: str) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._file, self._open = file, [_Element("", CONTEXT, [], [], self.found)]
        self.feed(re.sub(r"\$\w+", "", markup))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, parent = dict(attrs), self._open[-1]
        kept = given.get("translate") == "no" or not parent.context
        context = "" if kept else given.get("data-context") or CONTEXT
        if context and (label := given.get("aria-label")):
            parent.inside.append(Found(context, label, self._file))
        if tag not in _VOID:
            self._open.append(_Element(tag, context, [], [], []))

    def handle_data(self, data: str) -> None:
        self._open[-1].own_text.append(data)
        self._open[-1].message.append(data)

    def handle_endtag(self, tag: str) -> None:
        element, parent = self._open.pop(), self._open[-1]
        assert element.tag == tag, f"{self._file}: <{element.tag}> is not closed"
        message = " ".join("".join(element.message).split())
        parent.message.append(f"<{tag}>{message}</{tag}>")
        if element.context and tag != "style" and extract.has_words("".join(element.own_text)):
            note = _TAGS * ("</" in message)
            parent.inside.append(Found(element.context, message, self._file, note))
        else:
            parent.inside.extend(element.inside)
