"""Reads CircuitPython's UF2 file and writes ours.

The web page runs this file too, so it uses only what MicroPython has.
"""

import re
import struct

FLASH = 0x10000000
SAVES, DRIVE = 0xFF000, 0x100000  # from the start of the flash, on every board that has a UF2
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59  # families; a boot ROM ignores another chip's blocks
LARGEST = 4 << 20  # bytes of a UF2 worth reading; CircuitPython's are under 3 MB
OLDEST = (9, 2, 5)  # before it, a light sleep leaves the speaker's clock off in later sleeps
NEWEST = 10  # a later one may not read our .mpy files

_BLOCK, _PAGE, _SECTOR = 512, 256, 4096
_HEAD = "<8s6I"  # magic, flags, address, size, number, count, chip family
_START, _END = b"UF2\nWQ]\x9e", b"\x30\x6f\xb1\x0a"
_NAMES_FAMILY = 0x2000

_TOO_LARGE = "{file} is too large to be CircuitPython."
_NOT_UF2 = "{file} is not a UF2 file."
_DAMAGED = "{file} is damaged or cut short."
_OTHER_CHIP = "{file} is for another kind of board."
_OTHER_BOARD = "{file} is for another board, the {other}, not the {board}."
_OVER_SAVES = "{file} holds more than CircuitPython: it would overwrite the saves."
_OVER_DRIVE = "{file} holds more than CircuitPython: it would overwrite the drive."
_OTHER_PROGRAM = "{file} is a UF2 file, but not CircuitPython."
_TOO_OLD = "{file} is CircuitPython {version}, which is too old."
_TOO_NEW = (
    "{file} is CircuitPython {version}, whose format for compiled (.mpy) files we do not know."
)
_NO_BOARD = "{file} does not say which board it is for."
_GET_ONE = "Get CircuitPython {newest} for your board from circuitpython.org."
_GET_AGAIN = "Download it again."
SENTENCES = (
    _TOO_LARGE, _NOT_UF2, _DAMAGED, _OTHER_CHIP, _OTHER_BOARD, _OVER_SAVES, _OVER_DRIVE,
    _OTHER_PROGRAM, _TOO_OLD, _TOO_NEW, _NO_BOARD, _GET_ONE, _GET_AGAIN,
)  # fmt: skip


class Unusable(ValueError):
    """As a string, the reason follows the file's name. The page translates its sentences."""

    def __init__(self, sentence: str, **blanks: object) -> None:
        self.sentences = sentence, _GET_AGAIN if sentence == _DAMAGED else _GET_ONE
        self.blanks = dict(blanks, newest=NEWEST)
        super().__init__(" ".join(self.sentences).format(file="", **self.blanks).strip(" ."))


def joined(circuitpython: bytes, drive: bytes, family: int = RP2040) -> bytes:
    """One UF2 that writes these two parts of the flash, and leaves the saves between them alone.

    An RP2040's boot ROM erases a sector for each run of 16 block numbers, whatever their addresses.
    So each part fills whole sectors, and the numbers run on through both. An RP2350's file has no
    block for erratum E10: that serves a partition table, and would erase the drive's last sector.
    """
    pages = []
    for start, part in ((0, circuitpython), (DRIVE, drive)):
        part += b"\xff" * (-len(part) % _SECTOR)
        pages += [(FLASH + start + at, part[at : at + _PAGE]) for at in range(0, len(part), _PAGE)]
    tail = bytes(_BLOCK - 32 - _PAGE - len(_END)) + _END
    blocks = []
    for number, (address, page) in enumerate(pages):
        fields = (_NAMES_FAMILY, address, _PAGE, number, len(pages), family)
        blocks.append(struct.pack(_HEAD, _START, *fields) + page + tail)
    return b"".join(blocks)


def circuitpython(uf2: bytes, board_id: str) -> "tuple[bytes, str]":
    """What the file puts in the flash, and its version. Raises `Unusable` if it will not do."""
    if len(uf2) > LARGEST:
        raise Unusable(_TOO_LARGE)
    image, overruns = _unpacked(uf2)
    version = _found(image, b"Adafruit CircuitPython ", rb"\d+\.\d+\.\d+")
    board = _found(image, b"BOARD=", rb"[a-zA-Z0-9_.-]+")
    if board and version and board != board_id:
        raise Unusable(_OTHER_BOARD, other=_title(board), board=_title(board_id))
    if overruns:
        raise Unusable(overruns)
    if not version:
        raise Unusable(_OTHER_PROGRAM)
    release = tuple(int(number) for number in version.split("."))
    if release < OLDEST:
        raise Unusable(_TOO_OLD, version=version)
    if release[0] > NEWEST:
        raise Unusable(_TOO_NEW, version=version)
    if not board:
        raise Unusable(_NO_BOARD)
    return image, version


def _title(board_id: str) -> str:
    """Much as circuitpython.org lists it: "Raspberry Pi Pico W"."""
    words = [word[:1].upper() + word[1:] for word in board_id.replace("pico2", "pico_2").split("_")]
    return " ".join(words).replace("Macropad", "MacroPad").replace("Rp2", "RP2")


def _unpacked(uf2: bytes) -> "tuple[bytes, str]":
    """The flash below the saves, and a sentence if the file would write to more."""
    if not uf2.startswith(_START):
        raise Unusable(_NOT_UF2)
    damaged = Unusable(_DAMAGED)
    if len(uf2) % _BLOCK:
        raise damaged
    pages, overruns = {}, ""
    for at in range(0, len(uf2), _BLOCK):
        start, flags, address, size, _, count, family = struct.unpack_from(_HEAD, uf2, at)
        if start != _START or uf2[at + _BLOCK - len(_END) : at + _BLOCK] != _END:
            raise damaged
        if not flags & _NAMES_FAMILY or family not in (RP2040, RP2350):
            raise Unusable(_OTHER_CHIP)
        if size != _PAGE or address % _PAGE or count != len(uf2) // _BLOCK:
            raise damaged
        if address >= FLASH + SAVES:
            overruns = overruns or (_OVER_SAVES if address < FLASH + DRIVE else _OVER_DRIVE)
        elif address - FLASH in pages or address < FLASH:
            raise damaged
        else:
            pages[address - FLASH] = uf2[at + 32 : at + 32 + _PAGE]
    blank, end = b"\xff" * _PAGE, max(pages) + _PAGE if pages else 0
    return b"".join([pages.get(at, blank) for at in range(0, end, _PAGE)]), overruns


def _found(image: bytes, label: bytes, pattern: bytes) -> str:
    """The first text of this pattern that follows the label."""
    at = -1
    while (at := image.find(label, at + 1)) >= 0:
        if match := re.match(pattern, image[at + len(label) : at + len(label) + 80]):
            return match.group(0).decode()
    return ""
