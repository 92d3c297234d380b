"""The CIRCUITPY drive as the firmware sees it: blind to letter case, and all but read-only."""

import errno
import io
import stat
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import IO, Any, cast

from desktop.firmware.spare import NAME
from desktop.simulator.spare_file import Handle, SpareFile


class Drive:
    def __init__(self, files: Mapping[str, bytes], spare: SpareFile | None = None) -> None:
        self.spare, self.writable = spare, False
        self._files = {path.lower(): data for path, data in files.items()}
        self._listings: dict[str, dict[str, str]] = {}
        for path in files:
            parts = PurePosixPath(path).parts
            for depth, name in enumerate(parts):
                listing = self._listings.setdefault(_key("/".join(parts[:depth])), {})
                listing[name.lower()] = name

    def read(self, path: str) -> bytes | None:
        return self._files.get(_key(path))

    def is_folder(self, path: str) -> bool:
        return _key(path) in self._listings

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        if self.spare and _key(path) == NAME and (mode == "rb" or mode == "r+b" and self.writable):
            if not self.spare.place:
                raise _missing(path)
            return cast("IO[bytes]", Handle(self.spare))
        if set(mode) - set("rbt"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        data = self.read(path)
        if data is None:
            raise _missing(path)
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode(), newline="")

    def listdir(self, path: str = "/") -> list[str]:
        if not self.is_folder(path):
            raise _missing(path)
        return list(self._listings[_key(path)].values())

    def stat(self, path: str) -> tuple[int, ...]:
        data = self.read(path)
        if data is None and not self.is_folder(path):
            raise _missing(path)
        return (stat.S_IFDIR if data is None else stat.S_IFREG, 0, 0, 0, 0, 0, len(data or b""))


def _key(path: str) -> str:
    return path.strip("/").lower()


def _missing(path: str) -> OSError:
    return OSError(errno.ENOENT, "No such file/directory", path)
