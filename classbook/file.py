"""The book's own file, and its sets as a spreadsheet."""

import json
from binascii import crc32

from classbook import Fault, history, views
from classbook.book import Book
from classbook.reading import DAMAGED, TOO_NEW
from rainbow.words import translatable
from rules.type_names import Any, Callable

VERSION = 1
LARGEST = 16_000_000  # bytes: over ten years of forty pupils
_TITLE = "Pocket Rainbow class book"
_NOT_A_BOOK = translatable("It is not a class book.")
_TOO_LARGE = translatable("It is too large: a class book takes at most {megabytes} MB.")
_COLUMNS = ("pupil", "date", "lesson", "level", "right", "asked")


def pack(book: Book, dumps: "Callable[[Any], str]" = json.dumps) -> bytes:
    """It is JSON, whose first line can be read alone. `dumps` must leave letters unescaped."""
    body = dumps(book.contents).encode()
    head = '{"%s": %d, "checksum": "%08x", "book":\n' % (_TITLE, VERSION, crc32(body))
    return head.encode() + body + b"\n}\n"


def unpack(data: bytes) -> Book:
    """To refuse a file for its size, this needs only its first LARGEST + 1 bytes."""
    start, end = data.find(b"{", 0, 8), data.find(b"\n", 0, 200)
    if start < 0 or _TITLE.encode() not in data[:40]:
        raise Fault(_NOT_A_BOOK)
    if len(data) > LARGEST:
        raise Fault(_TOO_LARGE, megabytes=LARGEST // 1_000_000)
    try:
        head = json.loads(data[start : max(0, end)].decode() + "0}")
        if head[_TITLE] > VERSION:
            raise Fault(TOO_NEW)
        body = data[end + 1 : data.rfind(b"}", 0, data.rfind(b"}")) + 1]
        if head["checksum"] != "%08x" % crc32(body):
            raise Fault(DAMAGED)
        book = Book(json.loads(body.decode()))
        views.of_the_class(book)  # which trips over a book of the wrong shape
    except (ValueError, KeyError, TypeError, IndexError, AttributeError):
        raise Fault(DAMAGED) from None
    return book


def as_csv(book: Book) -> bytes:
    """Its byte-order mark tells Excel that it is UTF-8."""
    rows = [",".join(_COLUMNS)]
    for pupil in book.pupils:
        name = _cell(views.name_of(pupil))
        for date, lesson, level, right, asked in history.rows(pupil, "sets"):
            rows.append(f"{name},{_cell(date)},{_cell(lesson)},{level},{right},{asked}")
    return ("\ufeff" + "\r\n".join(rows) + "\r\n").encode()


def is_csv(data: bytes) -> bool:
    return data.startswith(("\ufeff" + ",".join(_COLUMNS) + "\r\n").encode())


def _cell(text: str) -> str:
    """A spreadsheet would take =1+1 for a formula, but for the apostrophe."""
    text = "'" + text if text[:1] in ("=", "+", "-", "@") else text
    quoted = "," in text or '"' in text or ";" in text
    return '"' + text.replace('"', '""') + '"' if quoted else text
