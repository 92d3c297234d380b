"""Finds every message in the source, and brings a .po file up to date with them."""

import ast
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract
from polib import POEntry, POFile

from desktop import languages, reading
from desktop.errors import CommandError
from desktop.firmware import initials, language_pack, own_paths, po_file
from rules.dice import COLOURS, LETTERS

NOTE = "Translators:"  # starts a comment for them, on the line above a message
_TABLE = re.compile(r'# Messages in context "(.*)"')  # marks a table at no cost to the chip
_CAPTION = re.compile("[A-Z][a-z]")
_EMPTY = r"""# Pocket Rainbow's words. docs/languages.md says how to translate them.
msgid ""
msgstr "Project-Id-Version: Pocket Rainbow 1\nLanguage: {}\n"
"MIME-Version: 1.0\nContent-Transfer-Encoding: 8bit\n"
"""
_NOTES = {
    "menu": "A menu's caption: about 8 letters.",
    "stake": "A menu's caption: about 8 letters.",
    "computer": "How well the computer plays: about 7 letters.",
    "name": "What a player is called until they have a name: 8 letters at most.",
}


class Found(NamedTuple):
    context: str
    message: str | tuple[str, str]  # a plural has two forms
    file: str
    note: str = ""


def messages(drive: Path | None = None) -> Iterator[Found]:
    """Those of the firmware, and of a maker's activities."""
    yield Found("language", "English", "", "This language's own name for itself.")
    for colour, letter in zip(COLOURS, LETTERS, strict=True):
        note = f"Marks the {colour} die: one capital, or two letters. No two colours may share it."
        yield Found(initials.CONTEXT, letter, "", note)
    yield Found(initials.BADGE, "L", "", "The initial of Loser, on a rosette.")
    makers = sorted(drive.glob("lib/**/[!.]*.py")) if drive else []
    for name, path in [*own_paths().items(), *((path.name, path) for path in makers)]:
        if name.endswith(".py"):
            yield from in_python(name, reading.read(path))


@cache
def in_python(file: str, source: bytes, context: str = "") -> tuple[Found, ...]:
    """Babel's own finder sees neither tables nor both sides of an `if`."""
    try:
        lines = source.decode("utf-8-sig").splitlines()
        tree = ast.parse("\n".join(lines))
    except UnicodeError:
        raise CommandError(f"{file}: save it as UTF-8") from None
    except SyntaxError as error:
        raise CommandError(f"{file}, line {error.lineno}: {error.msg}") from None
    marked = [each for node in ast.walk(tree) for each in _marked(node, file, context)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and (table := _TABLE.search(lines[node.lineno - 2])):
            marked += [(node.value, Found(table[1], each, file)) for each in _cells(node.value)]
    in_order = []
    for node, found in sorted(marked, key=lambda each: (each[0].lineno, each[0].col_offset)):
        note = lines[node.lineno - 2].partition(f"# {NOTE}")[2].strip()
        in_order.append(found._replace(note=note or _NOTES.get(found.context, "")))
    return tuple(in_order)


def in_javascript(file: str, source: bytes, context: str) -> Iterator[Found]:
    calls = {"translate": None, "translatable": None, "translatePlural": (1, 2)}
    options: Any = {"parse_template_string": True}
    for _, message, notes, _ in extract(
        "javascript", io.BytesIO(source), calls, [NOTE], options, strip_comment_tags=True
    ):
        forms = message if isinstance(message, str) else (message[0], message[1])
        yield Found(context, forms, file, " ".join(notes))


def updated(file: Path, found: Iterable[Found]) -> bytes:
    """That .po file, or a new one, with an entry for each message and nothing else changed."""
    catalog = po_file.parse(str(file), reading.read(file)) if file.exists() else _new(file)
    plurals, _ = po_file.plural_rule(str(file), catalog)
    # An obsolete entry's message may be back.
    old = {po_file.key(each): each for each in sorted(catalog, key=lambda each: not each.obsolete)}
    uses: dict[tuple[str, str], list[Found]] = {}
    for each in found:
        english = each.message if isinstance(each.message, str) else each.message[0]
        uses.setdefault((each.context, english), []).append(each)
    catalog.clear()
    for (context, english), places in uses.items():
        entry = old.pop((context, english), POEntry(msgctxt=context or None, msgid=english))
        catalog.append(_renewed(entry, places, plurals))
    for entry in old.values():
        if any(po_file.forms(entry)) or entry.tcomment:
            entry.obsolete = True
            catalog.append(entry)
    catalog.metadata["Content-Type"] = "text/plain; charset=utf-8"
    catalog.wrapwidth = 100
    return str(catalog).encode()


def _renewed(entry: POEntry, uses: list[Found], plurals: int) -> POEntry:
    many = next((each.message[1] for each in uses if not isinstance(each.message, str)), "")
    texts = po_file.forms(entry)
    if any(texts) and bool(many) != bool(entry.msgid_plural) and not entry.fuzzy:
        entry.flags.insert(0, "fuzzy")
    entry.obsolete, entry.msgid_plural, entry.msgstr = False, many, "" if many else texts[0]
    entry.msgstr_plural = dict(enumerate(texts + ("",) * (plurals - len(texts)))) if many else {}
    entry.occurrences = [(file, "") for file in sorted({each.file for each in uses} - {""})]
    entry.comment = "\n".join(dict.fromkeys(each.note for each in uses if each.note))
    return entry


def _new(file: Path) -> POFile:
    """Ours, whose place it will take, or else empty."""
    language, _, region = language_pack.code_of(str(file)).partition("_")
    code, ours = f"{language}_{region.upper()}".rstrip("_"), languages.files().get(language)
    catalog = po_file.parse(str(file), ours.read_bytes() if ours else _EMPTY.format(code).encode())
    catalog.metadata["Language"] = code
    return catalog


def _marked(node: ast.AST, file: str, context: str) -> Iterator[tuple[ast.expr, Found]]:
    match node:
        case ast.Call(ast.Name(call) | ast.Attribute(attr=call), [first, *rest]):
            second = rest[0] if rest else ast.Constant(None)
            if call == "translate_plural":
                for one, many in zip(_strings(first), _strings(second), strict=False):
                    yield node, Found(context, (one, many), file)
            elif call == "translate_in":
                for own in _strings(first):
                    yield from ((node, Found(own, each, file)) for each in _strings(second))
            elif call in ("translate", "translatable", "say", "spoken"):
                own = "spoken" if call in ("say", "spoken") else next(_strings(second), context)
                yield from (
                    (node, Found(own, each, file)) for each in _strings(first) if has_words(each)
                )
        case ast.Assign([ast.Name("captions")], ast.Tuple(captions)) | ast.AnnAssign(
            ast.Name("captions"), value=ast.Tuple(captions)
        ):
            for caption in captions:
                for each in filter(has_words, _strings(caption)):
                    yield caption, Found("menu", each, file)
        case ast.Tuple([ast.Constant(), ast.Constant(str(caption)), ast.Constant(str(title))]) if (
            file.endswith("catalogue.py")
        ):
            yield node, Found("menu", caption, file)
            yield node, Found("title", title, file)
        case ast.Tuple([icon, caption, *action]) if not context and _is_entry(icon, action):
            for each in filter(_CAPTION.match, _strings(caption)):
                yield node, Found("menu", each, file)


def has_words(text: str) -> bool:
    """Blanks, numerals and signs are the same in every language."""
    return any(map(str.isalpha, re.sub(r"{.*?}", "", text)))


def _strings(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)) if text:
            yield text
        case ast.IfExp(_, one, other):
            yield from _strings(one)
            yield from _strings(other)


def _is_entry(icon: ast.expr, rest: list[ast.expr]) -> bool:
    """Of a menu: (icon, caption, action), or (picture, caption) with its action still to come."""
    if rest:
        return len(rest) == 1 and not isinstance(rest[0], ast.Constant)
    return any(each.islower() for each in _strings(icon))


def _cells(node: ast.expr) -> Iterator[str]:
    """A table's words. Keys in lower case, and codes in capitals, are not for people."""
    match node:
        case ast.Dict(keys, items):
            for key, item in zip(keys, items, strict=True):
                yield from filter(_CAPTION.match, _strings(key or item))
                yield from _cells(item)
        case ast.Tuple(items) | ast.List(items):
            for item in items:
                yield from _cells(item)
        case ast.Call(ast.Name("spoken"), [word]):
            yield from _cells(word)
        case ast.Constant(str(text)) if text != text.upper():
            yield text
