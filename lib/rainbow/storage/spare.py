"""A copy of the saves on the drive, for as long as nvm is being rewritten. See docs/formats.md."""

import struct
from binascii import crc32, hexlify
from micropython import const

from rainbow.storage import HEADER, MAGIC, PAGE, SIZE
from rules.type_names import Any

_PATH, _HEADING = "/spare.bin", b"Pocket Rainbow"
_LENGTH = const(5 * 4096)
_SLOTS = (4096, 3 * 4096)  # with 4 KB unused on each side, so their erases reach nothing else
_LABEL = const(4096 - 12)  # in a slot, beyond the longest log that a rewrite makes
_CHECKSUM = const(4096 - 4)
_PIECE = const(128)


class Spare:
    def __init__(self, drive: Any, nvm: Any) -> None:
        self._drive, self._nvm, self._piece = drive, nvm, bytearray(_PIECE)
        self.copies = self._find_copies()

    def restore(self, sector: bytearray, damaged: bool) -> bool:
        """Puts the newest copy in `sector`, unless nvm has a sound log that came after it."""
        _, replaces, slot = self.copies[-1]
        sound = sector[:4] == MAGIC and crc32(sector[:7]) == struct.unpack_from("<I", sector, 7)[0]
        if sound and not damaged and replaces != self._fingerprint():
            return False
        with open(_PATH, "rb") as file:
            file.seek(slot)
            file.readinto(sector)
        _blank(sector, _LABEL)
        return True

    def rewrite(self, sector: bytearray) -> bool:
        """Writes that log to nvm, and spoils `sector`. Returns whether a copy covered the erase."""
        # A copy that is still there may be all that there is, so this one goes beside it.
        replaces = self._fingerprint()
        number, _, taken = self.copies[-1] if self.copies else (0, 0, _SLOTS[replaces & 1])
        slot = sum(_SLOTS) - taken
        struct.pack_into("<II", sector, _LABEL, number + 1, replaces)
        checksum = crc32(memoryview(sector)[:_CHECKSUM], crc32(self._drive.uid))
        struct.pack_into("<I", sector, _CHECKSUM, checksum)
        # The file that is open may since have been deleted, or moved to a computer's bin.
        covered = self._write(slot, sector) or self._open() and self._write(slot, sector)
        _blank(sector, _LABEL)
        self._nvm[0:SIZE] = sector
        _blank(sector, 0)
        for _, _, at in self.copies:  # the oldest first
            self._write(at, sector)
        return covered

    def _open(self) -> bool:
        try:
            file = open(_PATH, "r+b")  # noqa: SIM115 - closing it would rewrite the directory
        except OSError:
            return False
        if not self._is_ours(file):
            file.close()  # which writes nothing, as it is unchanged
            return False
        self._drive.files.append(file)
        return True

    def _write(self, slot: int, sector: bytearray) -> bool:
        """Returns whether that slot of the file of this name now holds a copy."""
        if not (self._drive.files and self._is_ours(file := self._drive.files[-1])):
            return False
        try:
            file.seek(slot)
            file.write(sector)
        except OSError:
            return False
        self.copies = self._find_copies()  # a read also sends the drive's cache to the flash
        return slot in [at for _, _, at in self.copies]

    def _is_ours(self, file: Any) -> bool:
        """It reads to the end, since a seek past the end of what is left would grow the file."""
        try:
            file.seek(0)
            if file.read(len(_HEADING)) != _HEADING:
                return False
            length = len(_HEADING)
            while length <= _LENGTH and (more := file.readinto(self._piece)):
                length += more
        except OSError:
            return False
        return length == _LENGTH

    def _find_copies(self) -> "list[tuple[int, int, int]]":
        """The number, fingerprint and slot of each whole copy that this chip made, oldest first."""
        copies, piece = [], self._piece
        try:
            with open(_PATH, "rb") as file:
                for slot in _SLOTS:
                    file.seek(slot)
                    checksum = crc32(self._drive.uid)
                    for at in range(0, SIZE, _PIECE):
                        file.readinto(piece)
                        checksum = crc32(piece if at < SIZE - _PIECE else piece[:-4], checksum)
                    number, replaces, wanted = struct.unpack("<III", piece[_LABEL - SIZE :])
                    if checksum == wanted:
                        copies.append((number, replaces, slot))
        except OSError:
            pass
        return sorted(copies)

    def _fingerprint(self) -> int:
        """Of the part of nvm's log that its last rewrite made.

        It is taken of the hex digits, since the CRC of a record with its own CRC never varies.
        """
        checksum, end = 0, min(struct.unpack_from("<H", self._nvm[0:HEADER], 5)[0], SIZE)
        for at in range(0, end, _PIECE):
            checksum = crc32(hexlify(self._nvm[at : min(at + _PIECE, end)]), checksum)
        return checksum


def _blank(sector: bytearray, start: int) -> None:
    blank = b"\xff" * PAGE
    for at in range(start, SIZE, PAGE):
        sector[at : at + PAGE] = blank[: SIZE - at]
