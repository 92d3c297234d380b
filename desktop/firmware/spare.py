"""The file in which a device keeps a spare copy of its saves. docs/formats.md has its layout."""

NAME = "spare.bin"
_HEADING = b"Pocket Rainbow needs this file to keep its saves safe. Please leave it here.\n"
BLANK = _HEADING.ljust(5 * 4096, b"\xff")


def is_usable(data: bytes | None) -> bool:
    """The rest of it changes with use."""
    return data is not None and len(data) == len(BLANK) and data.startswith(_HEADING)
