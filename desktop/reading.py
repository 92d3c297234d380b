"""Reading the files that commands are given."""

import os
from pathlib import Path
from typing import BinaryIO

from desktop.errors import CommandError

TEXT, ANY = 2_000_000, 20_000_000  # the most bytes in a file that people type, and in any other


def read(path: Path, most: int = TEXT) -> bytes:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > most:
            raise _too_large(path, most)
        return read_from(file, path, most)


def read_from(stream: BinaryIO, name: Path | str, most: int = TEXT) -> bytes:
    """A pipe does not know its size until it has been read."""
    if len(data := stream.read(most + 1)) > most:
        raise _too_large(name, most)
    return data


def _too_large(name: Path | str, most: int) -> CommandError:
    return CommandError(f"{name} is too large: the limit is {most / 1e6:g} MB")
