"""Messages, in the language in use.

English is the code's own text. Any other language is a file that is read a message at a time, in
the format of desktop/firmware/language_pack.py.
"""

import os
import struct
from binascii import crc32

from rules.type_names import Any, TypeAlias

FOLDER = "/lib/rainbow/languages/"
_BUCKETS = 1024  # so many, that reading one needs only a small gap in the heap

language = "en"  # the one in use
_pack: Any = None


def use(code: str) -> bool:
    """Changes the language. If the drive lacks it or its file is cut short, English is used."""
    global language, _pack
    if code != language:
        language, _pack = "en", None
        if code != "en":
            try:
                file = open(FOLDER + code + ".pack", "rb")  # noqa: SIM115 - opening is slow
            except OSError:
                for other in on_drive():  # es will do for es_mx, and pt_br for pt
                    if other.partition("_")[0] == code.partition("_")[0]:
                        return other != code and use(other)
                return False
            if file.read(4) == struct.pack("<I", file.seek(0, 2)):
                language, _pack = code, file
    return code == language


def on_drive() -> "list[str]":
    """The code of each language, with English first."""
    try:
        files = [file.lower() for file in os.listdir(FOLDER) if file[0] != "."]
    except OSError:
        files = []
    return ["en"] + sorted([file[:-5] for file in files if file.endswith(".pack")])


def look_up(context: str, key: str) -> str:
    """What the language's file has for it, or else ""."""
    if not _pack:
        return ""
    wanted = ("\0" + context + "\4" + key + "\1").encode()
    _pack.seek(4 + 4 * (crc32(wanted) % _BUCKETS))
    start, end = struct.unpack("<II", _pack.read(8))
    _pack.seek(start)
    return str(_pack.read(end - start).partition(wanted)[2].partition(b"\0")[0], "utf-8")


def translate(message: str, **blanks: object) -> str:
    """A whole message in the language in use, with its {named} blanks filled."""
    message = look_up("", message) or message
    return message.format(**blanks) if blanks else message


def translate_in(context: str, message: str, **blanks: object) -> str:
    """Likewise, for words that mean something else, or have less room, in that context."""
    message = look_up(context, message) or message
    return message.format(**blanks) if blanks else message


def translate_plural(one: str, many: str, count: int, **blanks: object) -> str:
    """Likewise, for a message whose form depends on its {count}."""
    forms = look_up("plural", "")  # a digit for each count, and the last hundred repeat
    message = forms and look_up(forms[min(abs(count), 100 + abs(count) % 100)], one)
    return (message or (one if count == 1 else many)).format(count=count, **blanks)


def translatable(message: str, context: str = "") -> str:
    """Marks a message in a table for translators. It stays English until it is translated."""
    return message


class Text:
    """A label that is shown as it is written, even in lower case."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


Label: TypeAlias = "str | Text"  # what a card or a menu's entry shows


def wrap(text: str, room: int) -> "list[str]":
    from rainbow.font import SMALL  # noqa: PLC0415 - boot.py reads the settings, and needs no font

    return SMALL.wrap(text, room)
