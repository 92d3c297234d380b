"""The lines that pass between a device and the class book. docs/formats.md has what they say."""

import json
from binascii import a2b_base64, b2a_base64, crc32

from rules.type_names import Any

START = "~RB"
FORMAT = 1  # of what they say


def in_letters(data: "bytes | bytearray") -> str:
    """A console takes no others: a byte of 3 would be Ctrl-C."""
    return b2a_base64(data).decode().strip()


def write(message: "dict[str, Any]") -> str:
    text = json.dumps(message).encode()
    return "%s%08x%s" % (START, crc32(text), in_letters(text))


def tag(line: str) -> str:
    """Its checksum, by which an answer names it."""
    at = line.find(START) + len(START)
    return line[at : at + 8]


def read(line: str) -> "dict[str, Any]":
    """Empty if it is damaged, or is none of ours."""
    try:
        text = a2b_base64(line[line.index(START) + len(START) + 8 :])
        message = json.loads(text.decode()) if tag(line) == "%08x" % crc32(text) else {}
    except ValueError:
        return {}
    return message if isinstance(message, dict) else {}
