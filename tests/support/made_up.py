"""A made-up language that has every message, and not one letter of English in any."""

import io
import re
import tempfile
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from desktop import firmware
from desktop.cli import main
from desktop.firmware import initials, po_file
from rules.dice import LETTERS

CODE = "xx"
MARK = "ł"  # narrow, so that everything fits, and in lower case, as a picture's name is


def marked(text):
    """Each word becomes one mark. Blanks stay."""
    return re.sub(r"(\{.*?\})|[A-Za-z]+", lambda found: found[1] or MARK, text)


@cache
def po():
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        file = Path(folder, f"{CODE}.po")
        assert main(["translate", str(file)]) == 0
        catalog = po_file.parse(file.name, file.read_bytes())
    for entry in catalog:
        if entry.msgctxt == initials.CONTEXT:
            entry.msgstr = "ßæøœðþ"[LETTERS.index(entry.msgid)]
        elif entry.msgid_plural:
            entry.msgstr_plural = {0: marked(entry.msgid), 1: marked(entry.msgid_plural)}
        else:
            entry.msgstr = marked(entry.msgid)
    return str(catalog).encode()


def files():
    """For a drive."""
    return firmware.with_languages_packed({f"{CODE}.po": po()})
