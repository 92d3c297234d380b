"""The blocks of flash under spare.bin, which is the one file that the firmware may write to."""

import io

from desktop.firmware.spare import BLANK
from desktop.simulator.flash import SIZE, Nvm

SECTOR = 512
_OTHERS = b"\x55"  # fills the other files
_BLOCKS = 14  # the directory's, and room for the file in two places


class SpareFile:
    """It starts `skew` sectors into a block. Any write erases and rewrites whole blocks.

    `uid` is the flash chip's serial number.
    """

    def __init__(self, data: bytes | None = BLANK, skew: int = 3, uid: bytes = b"flash 01") -> None:
        self.uid, self.skew = uid, skew
        self.blocks = [Nvm(_OTHERS * SIZE) for _ in range(_BLOCKS)]
        self.shared_erases = 0  # of blocks that also hold the directory or another file
        self.place = range(0)
        self.written: list[Handle] = []  # and not yet closed
        self.replace(data)

    @property
    def data(self) -> bytes | None:
        return self.read(self.place) if self.place else None

    def replace(self, data: bytes | None, binned: bool = False) -> None:
        """As a computer would, in another place. Other files take the old one, unless `binned`."""
        start = (7 if self.place.start // SIZE == 1 else 1) * SIZE + self.skew * SECTOR
        if not binned:
            self._set(self.place.start, _OTHERS * len(self.place))
        self.place = range(start, start + len(data or b""))
        self._set(start, data or b"")

    def read(self, place: range) -> bytes:
        first, last = place.start // SIZE, (place.stop - 1) // SIZE
        blocks = b"".join(block.data for block in self.blocks[first : last + 1])
        return blocks[place.start % SIZE :][: len(place)]

    def write(self, file: range, start: int, data: bytes) -> None:
        for at in range(start - start % SIZE, start + len(data), SIZE):
            new = bytearray(self.blocks[at // SIZE].data)
            part = data[max(at - start, 0) : at + SIZE - start]
            new[max(start - at, 0) : max(start - at, 0) + len(part)] = part
            ours = at in file and at + SIZE - 1 in file and self.read(file[:1]) != _OTHERS
            self.shared_erases += not ours
            self.blocks[at // SIZE].write(0, bytes(new), erasing=True)

    def close_all(self) -> None:
        """As CircuitPython does when boot.py or code.py ends."""
        for handle in list(self.written):
            handle.close()

    def _set(self, start: int, data: bytes) -> None:
        for at in range(0, len(data), SECTOR):
            block, within = divmod(start + at, SIZE)
            sector = data[at : at + SECTOR]
            self.blocks[block].data[within : within + len(sector)] = sector


class Handle(io.RawIOBase):
    """The file, open. It stays with the place where the file then was."""

    def __init__(self, file: SpareFile) -> None:
        self._file, self._place, self._at = file, file.place, 0

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = offset
        return offset

    def readinto(self, buffer: bytearray) -> int:  # type: ignore[override]
        data = self._file.read(self._place[self._at : self._at + len(buffer)])
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)

    def write(self, data: bytes | bytearray) -> int:  # type: ignore[override]
        if self not in self._file.written:
            self._file.written.append(self)
        self._file.write(self._place, self._place.start + self._at, bytes(data))
        self._at += len(data)
        return len(data)

    def close(self) -> None:
        if self in self._file.written:
            self._file.written.remove(self)
            self._file.shared_erases += 1
