"""Packs a language's .po file into the file that lib/rainbow/words.py reads by offset.

CODE.pack is its own size, where each of the buckets starts and where the last ends (four bytes
each, low first), and the buckets. An entry is a key, "\\0CONTEXT\\4MESSAGE\\1", and then its text,
in UTF-8. It is in the bucket that the key's CRC-32 picks. The context of a plural is the number of
its form, "plural" has the form for each count, and "picture" has the colours' initials in hex.
"""

import re
import runpy
import struct
from binascii import crc32
from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import accumulate
from pathlib import PurePosixPath

from polib import POFile

from desktop.firmware import initials, po_file
from desktop.firmware.art_pack import glyphs
from desktop.firmware.po_file import BadLanguage
from desktop.firmware.sources import ROOT

FOLDER = "lib/rainbow/languages/"
FONT = "lib/rainbow/art/font_small.txt"
BUCKETS = 1024
CAPTION_ROOM = 42  # pixels
NOT_ON_THE_DEVICE = ("page", "printed")  # a context's first word

_split_accent = runpy.run_path(str(ROOT / "lib/rainbow/languages/letters.py"))["split_accent"]
# What an editor puts in by itself, and the font has in a plainer form.
_PLAINER = {"‘’‚": "'", "“”„«»": '"', "–—": "-", "\xa0\u202f\u2009\t": " ", "…": "..."}


def with_languages_packed(files: Mapping[str, bytes], folder: str = "") -> dict[str, bytes]:
    """Each .po file gives way to its pack. An error names it as a file in `folder`."""
    font = files.get(FONT) or (ROOT / FONT).read_bytes()
    sources = [path for path in files if re.fullmatch(rf"(?i)({FOLDER})?[^./][^/]*\.po", path)]
    packs = {
        f"{FOLDER}{code_of(folder + path)}.pack": pack(folder + path, files[path], font)
        for path in sources
    }
    return {path: data for path, data in files.items() if path not in sources} | packs


def code_of(file: str) -> str:
    """A language is called what its file is: es, or pt_br."""
    code = PurePosixPath(file.replace("\\", "/")).stem.lower().replace("-", "_")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,11}", code):
        problem = "name it for its language in 12 plain letters at most, such as fr.po or pt_BR.po"
        raise BadLanguage(file, None, problem)
    if code == "en":
        raise BadLanguage(file, None, "en is the code's own English. Call yours en_US.po, say")
    return code


@cache
def pack(file: str, source: bytes, font: bytes) -> bytes:
    buckets = [b""] * BUCKETS
    for (context, message), text in sorted(_entries(file, source, font).items()):
        key = f"\0{context}\4{message}\1".encode()
        buckets[crc32(key) % BUCKETS] += key + text.encode()
    starts = list(accumulate(map(len, buckets), initial=4 * (BUCKETS + 2)))
    return struct.pack(f"<{BUCKETS + 2}I", starts[-1], *starts) + b"".join(buckets)


def is_pack(data: bytes) -> bool:
    """Its first bucket starts where the list of them ends, even if the file was cut short."""
    return data[4:8] == struct.pack("<I", 4 * (BUCKETS + 2))


def too_wide(catalog: POFile, font: bytes) -> Iterator[str]:
    """A line for each caption that would run into its neighbour's place in a menu."""
    drawn = glyphs(font)
    for message in po_file.translated(catalog):
        if message.msgctxt in ("menu", "stake"):
            text = re.sub(r"{.*?}", "0", _plain(message.msgstr))
            letters = [drawn.get(each) or drawn[_split_accent(each)[0]] for each in text]
            if (width := sum(len(rows[0]) + 1 for rows in letters) - 1) > CAPTION_ROOM:
                problem = f"{text!r} is {width} pixels wide, and a caption has {CAPTION_ROOM}"
                yield f"line {message.linenum}: {problem}"


def _entries(file: str, source: bytes, font: bytes) -> dict[tuple[str, str], str]:
    catalog, drawn = po_file.read(file, source), glyphs(font)
    entries = {("plural", ""): "".join(map(str, po_file.plural_forms(file, catalog)))}
    for message in po_file.translated(catalog):
        context, english = po_file.key(message)
        if context.partition(" ")[0] in NOT_ON_THE_DEVICE:
            continue
        for form, text in enumerate(map(_plain, po_file.forms(message))):
            if context != "spoken" and (problem := _cannot_show(context, english, text, drawn)):
                raise BadLanguage(file, message.linenum, problem)
            entries[str(form) if message.msgid_plural else context, english] = text
    pictures = initials.pictures(file, catalog, drawn)
    return entries | {("picture", name): picture.hex() for name, picture in pictures.items()}


def _plain(text: str) -> str:
    for fancy, plain in _PLAINER.items():
        text = re.sub(f"[{fancy}]", plain, text)
    return text


def _cannot_show(context: str, english: str, text: str, drawn: Container[str]) -> str:
    if text.count("\n") > english.count("\n"):
        return f"{text!r} has more lines than {english!r}, and there is no room for them"
    if context == "digits" and text not in (",", ".", " "):
        return f"thousands are parted by a comma, a full stop or a space, not by {text!r}"
    for each in text.replace("\n", ""):
        if each not in drawn and not all(part in drawn for part in _split_accent(each) or each):
            return f"the screen's font has no {each!r}, which is in {text!r}. Draw it in {FONT}"
    return ""
