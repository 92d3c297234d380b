"""Adds a new folder to the top of a FAT volume that volume.py has laid out.

The web page runs this file too, to put a voice on a drive, so it uses only what MicroPython has.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tree = dict[str, "Tree | bytes"]

SPARE_BYTES = 48 * 1024  # as the installer leaves
_SECTOR, _ENTRY = 512, 32
_IS_FOLDER, _LOWER_CASE = 0x10, 0x18
_DATE = (2026 - 1980) << 9 | 1 << 5 | 1
_MOST_FAT12 = 0xFF5  # clusters


def room(volume: bytes) -> int:
    """The bytes that a new folder may take."""
    return max(_Volume(volume).size - len(volume) - SPARE_BYTES, 0)


def cluster(volume: bytes) -> int:
    """Each file takes a whole number of these."""
    return volume[13] * _SECTOR


def with_folder(volume: bytes, files: "dict[str, bytes]") -> bytes:
    """No file is empty, and each name in a path has the short form, such as 12345678.wav."""
    tree: Tree = {}
    for path, data in files.items():
        names, folder = path.split("/"), tree
        for name in names[:-1]:
            folder = folder.setdefault(name, {})  # type: ignore[assignment]
        folder[names[-1]] = data
    growing = _Volume(volume)
    growing.add(tree)
    if len(growing.image) > growing.size:
        raise ValueError("the files do not fit on the drive")
    return bytes(growing.image)


class _Volume:
    """The image ends with the last cluster that is in use, and grows from there."""

    def __init__(self, image: bytes) -> None:
        self.image = bytearray(image)
        per_cluster, reserved, _, entries, sectors, _, fat = struct.unpack_from(
            "<BHBHHBH", image, 13
        )
        self._cluster = per_cluster * _SECTOR
        self._fat, self._root = reserved * _SECTOR, (reserved + fat) * _SECTOR
        self._data = self._root + entries * _ENTRY
        clusters = (sectors * _SECTOR - self._data) // self._cluster
        self._bits = 12 if clusters <= _MOST_FAT12 else 16
        self.size = self._data + clusters * self._cluster

    def add(self, tree: "Tree") -> None:
        at = self._root
        while self.image[at]:
            at += _ENTRY
        self._fill(at, tree, 0)

    def _fill(self, at: int, tree: "Tree", cluster: int) -> None:
        """Writes a folder's entries from `at` on, and then what they stand for."""
        for name in sorted(tree):
            item = tree[name]
            if isinstance(item, dict):
                inside = len(self.image)
                first = self._append(bytes(_ENTRY * (len(item) + 3)))
                self._enter(inside, ".", _IS_FOLDER, first, 0)
                self._enter(inside + _ENTRY, "..", _IS_FOLDER, cluster, 0)
                self._fill(inside + 2 * _ENTRY, item, first)
                self._enter(at, name, _IS_FOLDER, first, 0)
            else:
                self._enter(at, name, 0, self._append(item), len(item))
            at += _ENTRY

    def _enter(self, at: int, name: str, kind: int, cluster: int, size: int) -> None:
        stem, _, ending = (name, "", "") if name[0] == "." else name.upper().partition(".")
        short, case = f"{stem:<8}{ending:<3}".encode(), 0 if name[0] == "." else _LOWER_CASE
        fields = (short, kind, case, 0, 0, _DATE, _DATE, 0, 0, _DATE, cluster, size)
        struct.pack_into("<11sBBBHHHHHHHI", self.image, at, *fields)

    def _append(self, data: bytes) -> int:
        """Returns its first cluster."""
        first = (len(self.image) - self._data) // self._cluster + 2
        self.image += data + bytes(-len(data) % self._cluster)
        last = (len(self.image) - self._data) // self._cluster + 1
        for cluster in range(first, last + 1):
            following = cluster + 1 if cluster < last else (1 << self._bits) - 1
            place, shift = divmod(cluster * self._bits, 8)
            (old,) = struct.unpack_from("<H", self.image, self._fat + place)
            struct.pack_into("<H", self.image, self._fat + place, old | following << shift)
        return first
