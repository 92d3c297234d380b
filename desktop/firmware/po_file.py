"""Reads a translator's gettext .po file, and refuses one that could not be used as it is."""

import gettext
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from desktop.errors import CommandError

LARGEST = 2_000_000  # bytes
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)\s+)?"([^"\\]|\\.)*")?')


class BadLanguage(CommandError):
    def __init__(self, file: str, line: int | None, problem: str) -> None:
        super().__init__(f"{file}, line {line}: {problem}" if line else f"{file}: {problem}")


@cache
def read(file: str, data: bytes) -> Catalog:
    """`file` is what to call it in an error."""
    catalog = parse(file, data)
    needed = set(plural_forms(file, catalog))  # not, say, the form that French has for millions
    for message in translated(catalog):
        _check(file, message, needed)
    return catalog


def parse(file: str, data: bytes) -> Catalog:
    """Its entries, right or wrong, in a catalogue that the caller may change."""
    if len(data) > LARGEST:
        raise BadLanguage(file, None, f"it is over {LARGEST // 10**6} MB")
    text = unicodedata.normalize("NFC", data.decode("utf-8-sig", "replace"))
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text)]
    keyword, msgid_lines = "msgstr", []
    for number, line in enumerate(lines, 1):
        if "\ufffd" in line:
            raise BadLanguage(file, number, "a letter is lost: save it as UTF-8")
        if not _LINE.fullmatch(line):  # Babel would drop a letter or a line, and say nothing
            hint = 'write it as msgstr "text", in straight quotes, with \\" for a quote inside'
            raise BadLanguage(file, number, f"{line[:40]} cannot be read: {hint}")
        if line.startswith("msg"):
            before, keyword = keyword, re.split(r"[\s\[]", line)[0]
            if keyword == "msgid":
                if before.startswith("msgid"):
                    raise BadLanguage(file, number, "the msgid before this one has no msgstr")
                msgid_lines.append(number)
    try:
        catalog = read_po(io.StringIO("\n".join(lines)), abort_invalid=True)
    except PoFileError as error:
        raise BadLanguage(file, error.lineno + 1, str(error).rpartition(" on ")[0]) from None
    except (ValueError, LookupError) as error:
        raise BadLanguage(file, None, f"its header cannot be read: {error}") from None
    # Babel keeps the first of a pair, and gives no line for the header.
    if repeats := set(msgid_lines[1:]) - {each.lineno for each in catalog}:
        raise BadLanguage(file, min(repeats), "this message is already in the file: keep only one")
    return catalog


def translated(catalog: Catalog) -> Iterator[Message]:
    """Without those that are fuzzy or empty, for which English is used."""
    return (each for each in catalog if each.id and not each.fuzzy and any(forms(each.string)))


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message or its translation has one form, unless it is a plural."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def plural_forms(file: str, catalog: Catalog) -> list[int]:
    """Which form each count below 200 takes. Larger counts go by their last two digits."""
    try:
        chosen = list(map(gettext.c2py(catalog.plural_expr), range(200)))
    except (ValueError, ArithmeticError) as error:
        raise BadLanguage(file, None, f"its Plural-Forms cannot be used: {error}") from None
    if not 0 <= min(chosen) <= max(chosen) < catalog.num_plurals <= 10:
        raise BadLanguage(file, None, "its Plural-Forms picks a form that nplurals does not allow")
    return chosen


def blanks(text: str) -> set[str]:
    """Each as it is written, such as {volts:.1f}. Raises ValueError for a brace left open."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _check(file: str, message: Message, needed: set[int]) -> None:
    english, texts = forms(message.id)[-1], forms(message.string)
    empty = needed - {form for form, text in enumerate(texts) if text}
    if message.pluralizable and empty:
        raise BadLanguage(file, message.lineno, f'"{english}" lacks msgstr[{min(empty)}]')
    wanted = blanks(english) if _closes_its_braces(english) else set()
    optional = {"{count}"} if message.pluralizable else set()  # as in "one duck"
    for text in filter(None, texts):
        if not _closes_its_braces(text):
            raise BadLanguage(file, message.lineno, f'"{text}" has a brace without its partner')
        if unknown := blanks(text) - wanted - optional:
            known = " and ".join(sorted(wanted)) or "no blanks"
            problem = f'"{text}" has the blank {min(unknown)}, but "{english}" has {known}'
            raise BadLanguage(file, message.lineno, problem)
        if missing := wanted - blanks(text) - optional:
            raise BadLanguage(file, message.lineno, f'"{text}" lacks the blank {min(missing)}')


def _closes_its_braces(text: str) -> bool:
    try:
        blanks(text)
    except ValueError:
        return False
    return True
