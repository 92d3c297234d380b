"""The CIRCUITPY drive, as a MicroPython file system: read-only, and blind to letter case."""

import io
import json
import os
import sys

import ubinascii
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FOLDER, _FILE = 0x4000, 0x8000
_ENOENT, _EROFS = 2, 30  # as CircuitPython numbers them; the browser's are different


def mount() -> None:
    """Puts the drive at /, and moves this folder, as page/python.js filled it, to /page."""
    with open("drive.json") as file:
        paths = json.loads(file.read())
    vfs.umount("/")
    vfs.mount(Drive(paths), "/")
    vfs.mount(vfs.VfsPosix(), "/page")
    sys.modules["binascii"] = ubinascii  # which is the quick one, and as strict as the chip's
    sys.path[:] = ["/page", "/", "/lib"]


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(os.stat(path)[6])  # with no size, a large file takes seconds


def write(path: str, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)


class Drive:
    def __init__(self, paths: "list[str]") -> None:
        self._files = {_key(path): f"/page/drive.{index}" for index, path in enumerate(paths)}
        self._listings: dict[str, dict[str, str]] = {}
        for path in paths:
            while path:
                path, _, name = path.rpartition("/")
                self._listings.setdefault(_key(path), {})[_key(name)] = name

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def getcwd(self) -> str:
        return "/"

    def open(self, path: str, mode: str) -> "io.BytesIO | io.StringIO":
        if set(mode) - set("rbt"):
            raise OSError(_EROFS, "Read-only filesystem")
        data = read(self._place(path))
        if path.endswith(".mpy"):  # the two Pythons' compiled files differ in this byte alone
            data = b"M" + data[1:]
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode())

    def ilistdir(self, path: str) -> "Iterator[tuple[str, int, int]]":
        if _key(path) not in self._listings:
            raise OSError(_ENOENT, "No such file/directory")
        names = self._listings[_key(path)].values()
        return iter([(name, self._kind(path + "/" + name), 0) for name in names])

    def stat(self, path: str) -> "tuple[int, ...]":
        kind = self._kind(path)
        size = os.stat(self._place(path))[6] if kind == _FILE else 0
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def _kind(self, path: str) -> int:
        return _FOLDER if _key(path) in self._listings else _FILE

    def _place(self, path: str) -> str:
        if _key(path) not in self._files:
            raise OSError(_ENOENT, "No such file/directory")
        return self._files[_key(path)]


def _key(path: str) -> str:
    return path.strip("/").lower()
