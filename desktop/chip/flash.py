"""What is in the chip before it starts: the boot ROM, CircuitPython and the CIRCUITPY drive."""

import re
import struct
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError
from desktop.uf2 import TARGETS
from desktop.uf2.volume import volume

FLASH_START = 0x10000000
DRIVE_OFFSET = 0x100000
ROM_WORDS = 4096
_UF2_BLOCK = struct.Struct("<8s4xII8xI476s4x")  # magic, address, size, chip family, data
_SECTOR, _FAT_SHAPE, _FAT_ENTRY = 512, struct.Struct("<13xBHBH3xH"), struct.Struct("<11s15xHI")
_UF2_MAGIC = b"UF2\nWQ]\x9e"


def boot_rom(path: str | Path | None) -> list[int]:
    """The boot ROM's words, from a text file that lists them in hex, or from the binary."""
    if not path:
        raise CommandError("an RP2040 needs --bootrom: demo/bootrom.ts in wokwi/rp2040js")
    data = _read(Path(path))
    if len(data) == 4 * ROM_WORDS:
        words = list(struct.unpack(f"<{ROM_WORDS}I", data))
    else:
        words = [int(word, 16) for word in re.findall(rb"0x[0-9a-fA-F]{8}", data)]
    if not 4 < len(words) <= ROM_WORDS or words[4] & 0xFFFFFF != 0x01754D:  # "Mu", 1
        raise CommandError(f"{path} is not an RP2040 boot ROM (demo/bootrom.ts in wokwi/rp2040js)")
    return words


def image(uf2: Path, board_id: str, files: dict[str, bytes]) -> bytes:
    """The flash of a board that has this UF2, and these files on its drive."""
    data = _read(uf2)
    if not data.startswith(_UF2_MAGIC) or len(data) % _UF2_BLOCK.size:
        raise CommandError(f"{uf2} is not a whole UF2 file: get one from circuitpython.org")
    [target] = [each for each in TARGETS.values() if each.board_id == board_id]
    flash = bytearray(b"\xff" * DRIVE_OFFSET)
    for _, address, size, family, payload in _UF2_BLOCK.iter_unpack(data):
        offset = address - FLASH_START
        if family == target.family and 0 <= offset <= DRIVE_OFFSET - size:
            flash[offset : offset + size] = payload[:size]
    if board_id.encode() + b"\0" not in flash:
        raise CommandError(f"{uf2} is not CircuitPython for {board_id}")
    size = target.drive_bytes
    return bytes(flash) + volume(files, size).ljust(size, b"\xff")


def boot_output(flash: bytes) -> str:
    """What CircuitPython wrote to boot_out.txt, where boot.py's errors go. It fills one sector."""
    place = place_of(flash, b"BOOT_OUTTXT")
    return flash[place.start : place.stop].decode(errors="replace")


def place_of(flash: bytes, short_name: bytes) -> range:
    """Of a file that is in one piece at the top of the drive. Empty if there is none."""
    per_cluster, reserved, fats, entries, fat_sectors = _FAT_SHAPE.unpack_from(flash, DRIVE_OFFSET)
    root = DRIVE_OFFSET + (reserved + fats * fat_sectors) * _SECTOR
    data = root + entries * _FAT_ENTRY.size
    for name, cluster, size in _FAT_ENTRY.iter_unpack(flash[root:data]):
        if name == short_name:
            start = data + (cluster - 2) * per_cluster * _SECTOR
            return range(start, start + size)
    return range(0)


def _read(path: Path) -> bytes:
    try:
        return reading.read(path, reading.ANY)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
