"""Rewrites the log in nvm, with a spare copy on the drive meanwhile. See docs/formats.md."""

import struct
from binascii import crc32, hexlify

from rainbow.storage import HEADER, LONGEST_RECORD, MAGIC, SIZE, WHOLE, header
from rainbow.words import translatable
from rules.type_names import Any

_UNUSABLE = translatable("The file spare.bin is missing or damaged. Please install again")
_PATH, _HEADING = "/spare.bin", b"Pocket Rainbow"
_LENGTH = 5 * SIZE
_SLOTS = (SIZE, 3 * SIZE)  # with 4 KB unused on each side, so their erases reach nothing else
_LABEL = SIZE - 12  # in a slot, beyond the longest log that a rewrite makes
_CHECKSUM = SIZE - 4
_PIECE = 128  # the heap may have no larger gap


class Rewrite:
    """The part of `Saves` that is in memory only round a rewrite."""

    def __init__(self, saves: Any) -> None:
        self._saves, self._drive, self._nvm = saves, saves._drive, saves._store
        self._piece = bytearray(_PIECE)
        self._copies = self._find_copies() if self._drive else []

    def recover(self) -> None:
        """Takes the records from the newest copy, unless nvm has a sound log that came after it."""
        from rainbow.storage.log import read  # noqa: PLC0415 - a rewrite does without it

        if not self._copies:
            return
        saves, sector, (_, replaces, slot) = self._saves, self._saves._sector, self._copies[-1]
        sound = sector[:4] == MAGIC and crc32(sector[:7]) == struct.unpack_from("<I", sector, 7)[0]
        if not sound or saves.problem or replaces == self._fingerprint():
            with open(_PATH, "rb") as file:
                file.seek(slot)
                file.readinto(sector)
            _blank(sector, _LABEL)
            saves._data = {}
            saves.problem = read(sector, saves._data, saves._latest)[1]
        saves._end, saves.behind, saves.crowded = SIZE, True, True

    def carry_out(self) -> None:
        saves = self._saves
        if self._drive:
            self._close_log()
        end = self._pack()
        if self._drive:
            self._write_under_cover(saves._sector)
        else:
            self._nvm[0:SIZE] = saves._sector
        saves._unwritten.clear()
        saves._end, saves.behind, saves.crowded = end, False, False  # another would gain nothing

    def _close_log(self) -> None:
        """Nothing may be added to it once there is a copy, and power-on must look for one."""
        if HEADER <= self._saves._end <= SIZE - LONGEST_RECORD:
            self._saves._write(b"\0")  # it reads as an unfinished record
        self._saves._end = SIZE

    def _pack(self) -> int:
        """Makes the new log, and returns its end. The heap may have no gap for a whole record."""
        saves, sector, end = self._saves, self._saves._sector, HEADER
        _blank(sector, 0)
        for key in sorted(saves._data):
            data, saves._latest[key] = saves._data[key], end
            head = bytes((WHOLE, len(key), len(data))) + key
            for part in head, data, struct.pack("<I", crc32(data, crc32(head, end))):
                sector[end : end + len(part)] = part
                end += len(part)
        sector[:HEADER] = header(end)
        return end

    def _write_under_cover(self, sector: bytearray) -> None:
        """To the file, and then to nvm."""
        # A copy that is still there may be all that there is, so this one goes beside it.
        replaces = self._fingerprint()
        number, _, taken = self._copies[-1] if self._copies else (0, 0, _SLOTS[replaces & 1])
        slot = sum(_SLOTS) - taken
        struct.pack_into("<II", sector, _LABEL, number + 1, replaces)
        checksum = crc32(memoryview(sector)[:_CHECKSUM], crc32(self._drive.uid))
        struct.pack_into("<I", sector, _CHECKSUM, checksum)
        # The file that is open may since have been deleted, or moved to a computer's bin.
        covered = self._put(slot, sector) or self._open() and self._put(slot, sector)
        _blank(sector, _LABEL)
        self._nvm[0:SIZE] = sector
        _blank(sector, 0)
        for _, _, at in self._copies:  # the oldest first
            self._put(at, sector)
        if not (covered or self._drive.reported):
            self._drive.reported = True
            self._saves.news += (_UNUSABLE,)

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

    def _put(self, slot: int, sector: bytearray) -> bool:
        """Returns whether that slot of the file of this name now holds a copy."""
        if not (self._drive.files and self._is_ours(file := self._drive.files[-1])):
            return False
        try:
            file.seek(slot)
            file.write(sector)
        except OSError:
            return False
        self._copies = self._find_copies()  # a read also sends the drive's cache to the flash
        return slot in [at for _, _, at in self._copies]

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
        for at in range(0, end, _PIECE // 2):
            checksum = crc32(hexlify(self._nvm[at : min(at + _PIECE // 2, end)]), checksum)
        return checksum


def _blank(sector: bytearray, start: int) -> None:
    for at in range(start, SIZE, 32):
        sector[at : at + 32] = b"\xff" * min(32, SIZE - at)
