"""Reads a translator's gettext .po file, and refuses one that could not be used as it is."""

import gettext
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from string import Formatter

import polib
from babel import UnknownLocaleError
from babel.messages.plurals import get_plural
from polib import POEntry, POFile

from desktop.errors import CommandError

_TOKEN = re.compile(
    r"#(?P<kind>~\||[~|.,:]?) ?(?P<comment>.*)"
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(\s*\[\s*\d\s*\])?)"
    r'|"(?P<text>([^"\\]|\\([abfnrtv"\\]|x[0-9a-fA-F]{2}|[0-3]))*)"'
    r"|\S"
)
_RULE = re.compile(r"nplurals\s*=\s*(\d{1,9})\s*;\s*plural\s*=([^;]*)")


class BadLanguage(CommandError):
    def __init__(self, file: str, line: int | None, problem: str) -> None:
        super().__init__(f"{file}, line {line}: {problem}" if line else f"{file}: {problem}")


@cache
def read(file: str, data: bytes) -> POFile:
    """`file` is what to call it in an error."""
    catalog = parse(file, data)
    needed = set(plural_forms(file, catalog))  # not, say, the form that French has for millions
    for entry in translated(catalog):
        _check(file, entry, needed)
    return catalog


def parse(file: str, data: bytes) -> POFile:
    """Its entries, right or wrong, in a catalogue that the caller may change."""
    tokens = [(1, ""), *_tokens(file, data.decode("utf-8-sig", "replace"))]
    try:
        catalog = polib.pofile("\n".join(text for _, text in tokens), encoding="utf-8")
    except OSError as error:
        place = min(int(re.findall(r"\d+", str(error))[0]), len(tokens))
        problem = "this is out of place: a message is one msgid and then its msgstr"
        raise BadLanguage(file, tokens[place - 1][0], problem) from None
    ids = [place for place, (_, text) in enumerate(tokens, 1) if text == 'msgid ""']
    seen: set[tuple[str, str]] = set()
    for entry in (each for each in catalog if each.msgid and not each.obsolete):
        entry.linenum = tokens[ids[bisect_left(ids, entry.linenum or 0)] - 1][0]
        if key(entry) in seen:
            raise BadLanguage(file, entry.linenum, "this message is already in the file: keep one")
        seen.add(key(entry))
    if not re.search(r"nplurals\s*=\s*\d", catalog.metadata.get("Plural-Forms", "")):
        catalog.metadata["Plural-Forms"] = _usual_rule(catalog.metadata.get("Language", "en"))
    return catalog


def _tokens(file: str, source: str) -> Iterator[tuple[int, str]]:
    """Each with its line. polib wants one to a line, and overlooks a quote that is left open."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", source), 1):
        if "\ufffd" in line:
            raise BadLanguage(file, number, "a letter is lost: save it as UTF-8")
        for token in _TOKEN.finditer(line.rstrip()):
            if token["keyword"]:
                yield number, "".join(token["keyword"].split()) + ' ""'
            elif token["text"] is not None:
                text = token["text"].encode().decode("unicode_escape").encode("latin-1")
                whole = unicodedata.normalize("NFC", text.decode(errors="replace"))
                yield number, f'"{polib.escape(whole)}"'
            elif token["kind"] is None:
                hint = 'write it as msgstr "text", in straight quotes, with \\" for a quote inside'
                raise BadLanguage(file, number, f"{line.strip()[:40]} cannot be read: {hint}")
            elif not token["kind"] or (token["comment"] and token["kind"] != "~|"):
                yield number, f"#{token['kind']} {token['comment']}"


def _usual_rule(language: str) -> str:
    code = language.replace("-", "_")
    for each in (code, code.partition("_")[0]):
        try:
            return get_plural(each).plural_forms
        except (ValueError, UnknownLocaleError):
            continue
    return get_plural("en").plural_forms


def translated(catalog: POFile) -> Iterator[POEntry]:
    """Without those that are fuzzy or empty, for which English is used."""
    current = (each for each in catalog if each.msgid and not each.obsolete)
    return (each for each in current if not each.fuzzy and any(forms(each)))


def key(entry: POEntry) -> tuple[str, str]:
    """Its context and its English."""
    return entry.msgctxt or "", entry.msgid


def forms(entry: POEntry) -> tuple[str, ...]:
    """A translation has one form, unless it is a plural."""
    plurals = entry.msgstr_plural
    return (
        tuple(plurals.get(n, "") for n in range(max(plurals) + 1)) if plurals else (entry.msgstr,)
    )


def plural_rule(file: str, catalog: POFile) -> tuple[int, str]:
    """How many forms there are, and the C expression that picks one."""
    if not (rule := _RULE.search(catalog.metadata["Plural-Forms"])) or int(rule[1]) > 10:
        raise BadLanguage(file, None, "its Plural-Forms should be like nplurals=2; plural=(n > 1);")
    return int(rule[1]), rule[2].strip()


def plural_forms(file: str, catalog: POFile) -> list[int]:
    """Which form each count below 200 takes. Larger counts go by their last two digits."""
    count, expression = plural_rule(file, catalog)
    try:
        chosen = list(map(gettext.c2py(expression), range(200)))
    except (ValueError, ArithmeticError) as error:
        raise BadLanguage(file, None, f"its Plural-Forms cannot be used: {error}") from None
    if not 0 <= min(chosen) <= max(chosen) < count:
        raise BadLanguage(file, None, "its Plural-Forms picks a form that nplurals does not allow")
    return chosen


def blanks(text: str) -> set[str]:
    """Each as it is written, such as {volts:.1f}. Raises ValueError for a brace left open."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _check(file: str, message: POEntry, needed: set[int]) -> None:
    english, texts = message.msgid_plural or message.msgid, forms(message)
    empty = needed - {form for form, text in enumerate(texts) if text}
    if message.msgid_plural and empty:
        raise BadLanguage(file, message.linenum, f'"{english}" lacks msgstr[{min(empty)}]')
    wanted = blanks(english) if _closes_its_braces(english) else set()
    optional = {"{count}"} if message.msgid_plural else set()  # as in "one duck"
    for text in filter(None, texts):
        if not _closes_its_braces(text):
            raise BadLanguage(file, message.linenum, f'"{text}" has a brace without its partner')
        if unknown := blanks(text) - wanted - optional:
            known = " and ".join(sorted(wanted)) or "no blanks"
            problem = f'"{text}" has the blank {min(unknown)}, but "{english}" has {known}'
            raise BadLanguage(file, message.linenum, problem)
        if missing := wanted - blanks(text) - optional:
            raise BadLanguage(file, message.linenum, f'"{text}" lacks the blank {min(missing)}')


def _closes_its_braces(text: str) -> bool:
    try:
        blanks(text)
    except ValueError:
        return False
    return True
