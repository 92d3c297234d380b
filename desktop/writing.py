"""Writing the files that commands make, without harming any other."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from secrets import token_hex

from desktop import reading
from desktop.errors import CommandError


def check(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Refuses to go on if something is there, unless it is empty or our own earlier output."""
    if not path.exists():
        return
    small = path.is_file() and path.stat().st_size <= reading.ANY
    if not small or ((data := path.read_bytes()) and not is_ours(data)):
        raise not_ours(path)


def not_ours(path: Path) -> CommandError:
    return CommandError(
        f"{path} was not made by this command, or has been changed since. "
        "Nothing was written: move it, or name another place"
    )


def replace(path: Path, data: bytes) -> None:
    """A failure leaves an older file whole. A link stays a link, and a file keeps its mode."""
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".{token_hex(8)}.part")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if real.exists() and real.stat().st_mode != draft.stat().st_mode:
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
