"""Models of what each chip's boot ROM does with a UF2 file, and a board to drag one onto.

The RP2350's follows usb_virtual_disk.c in raspberrypi/pico-bootrom-rp2350, with no partition table.
"""

import io
import struct

from pyfatfs.PyFat import PyFat

from desktop.simulator.boards import BUILDS

FLASH, SAVES, DRIVE = 0x10000000, 0xFF000, 0x100000
FLASH_BYTES = {"macropad": 8 << 20, "pico2": 4 << 20, "pico": 2 << 20}
MAGIC, MAGIC_END, RP2040 = (0x0A324655, 0x9E5D5157), 0x0AB16F30, 0xE48BFF56
ABSOLUTE, RP2350, RP2350_RISCV = 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
NAMES_FAMILY, NOT_FOR_FLASH = 0x2000, 1
BLOCK = struct.Struct("<8I256s220xI")


def dragged(uf2, flash):
    """The flash afterwards. Fails if the ROM would be left waiting for more blocks."""
    return (_on_an_rp2350 if len(flash) == FLASH_BYTES["pico2"] else _on_an_rp2040)(uf2, flash)


def _on_an_rp2350(uf2, flash):
    flash, current, written, erased = bytearray(flash), None, set(), set()
    for *magic, flags, address, size, number, count, family, page, end in BLOCK.iter_unpack(uf2):
        if (*magic, end, size) != (*MAGIC, MAGIC_END, 256):
            continue
        if flags & (NAMES_FAMILY | NOT_FOR_FLASH) != NAMES_FAMILY:
            continue
        if family not in (ABSOLUTE, RP2350, RP2350_RISCV):
            continue
        if (count, family) != current:  # it takes this for the start of another file
            current, written, erased = (count, family), set(), set()
        if not 0 <= address - FLASH < 16 << 20 or address % 256 or number >= count:
            continue
        if number in written:
            continue
        at = (address - FLASH) % len(flash)  # the flash chip ignores the bits that it lacks
        if address // 4096 not in erased:  # by its address, and not by the block's number
            erased.add(address // 4096)
            flash[at & ~4095 : (at & ~4095) + 4096] = b"\xff" * 4096
        _program(flash, at, page)
        written.add(number)
        if len(written) == count:
            assert family != RP2350_RISCV, "it would start the wrong processors"
            return bytes(flash)
    raise AssertionError("the ROM is still waiting")


def _program(flash, at, page):
    bits = int.from_bytes(flash[at : at + 256]) & int.from_bytes(page)  # writing only clears
    flash[at : at + 256] = bits.to_bytes(256)


def _on_an_rp2040(uf2, flash):
    flash, expected, written, erased = bytearray(flash), 0, set(), set()
    for *magic, flags, address, size, number, count, family, page, end in BLOCK.iter_unpack(uf2):
        if (*magic, end, family, size) != (*MAGIC, MAGIC_END, RP2040, 256):
            continue
        if flags & (NAMES_FAMILY | NOT_FOR_FLASH) != NAMES_FAMILY:
            continue
        at = address - FLASH
        assert 0 <= at < len(flash) and at % 256 == 0 and number < count, "the ROM gives up"
        if count != expected:  # it takes this for the start of another file
            expected, written, erased = count, set(), set()
        if number in written:
            continue
        if number // 16 not in erased:  # by the block's number, and not by its address
            erased.add(number // 16)
            flash[at & ~4095 : (at & ~4095) + 4096] = b"\xff" * 4096
        _program(flash, at, page)
        written.add(number)
        if len(written) == expected:
            return bytes(flash)  # it restarts, and never sees the rest
    raise AssertionError("the ROM is still waiting")


def wrong_pages(uf2, flash):
    """The addresses at which the flash does not hold what the file says."""
    pages = [(block[3] - FLASH, block[8]) for block in BLOCK.iter_unpack(uf2)]
    return [at for at, page in pages if flash[at : at + 256] != page]


def used_flash(board, saves=b"\x5a" * 4096):
    """With every other bit cleared, so that a missed erase shows."""
    return bytes(SAVES) + bytes(saves) + bytes(FLASH_BYTES[board] - DRIVE)


def drive_files(flash):
    """As another FAT library reads them."""
    fat = PyFat()
    fat.set_fp(io.BytesIO(flash[DRIVE:]))
    fat.is_read_only = True

    def walk(folder, path):
        folders, files, _ = folder.get_entries()
        for file in files:
            chain = fat.get_cluster_chain(file.get_cluster()) if file.filesize else ()
            data = b"".join(map(fat.read_cluster_contents, chain))
            yield path + str(file), data[: file.filesize]
        for inner in folders:
            yield from walk(inner, f"{path}{inner}/")

    return dict(walk(fat.root_dir, ""))


def uf2_of(pages, family=RP2040):
    """Numbers (offset, 256 bytes) pairs in the order given."""
    return b"".join(
        BLOCK.pack(*MAGIC, NAMES_FAMILY, FLASH + at, 256, n, len(pages), family, page, MAGIC_END)
        for n, (at, page) in enumerate(pages)
    )


def circuitpython(board="pico", version="10.0.0", size=37 * 256, family=None):
    """A stand-in, which names itself as the real one does and does not end on a sector's edge."""
    board_id = BUILDS[board].board_id if board in BUILDS else board
    family = family or (RP2350 if "pico2" in board else RP2040)
    names = f"Adafruit CircuitPython {version} on 2025-10-01; X\0BOARD={board_id}\0".encode()
    image = (b"\x11" * 500 + names).ljust(size, b"\x22")
    return uf2_of([(at, image[at : at + 256]) for at in range(0, size, 256)], family)


def wrong_circuitpythons():
    """For a Pico: each file, by some words of the reason for refusing it."""
    good = circuitpython()
    pages = [(block[3] - FLASH, block[8]) for block in BLOCK.iter_unpack(good)]
    return {
        "another board, the Adafruit MacroPad RP2040": circuitpython("macropad"),
        "another board, the Raspberry Pi Pico W": circuitpython(
            "raspberry_pi_pico_w", size=3 << 19
        ),
        "the Raspberry Pi Pico 2, not the Raspberry Pi Pico.": circuitpython("pico2"),
        "another kind of board": circuitpython("feather_m4_express", family=0x55114460),
        "not a UF2 file": b"<!doctype html>".ljust(1024),
        "is not a UF2": b"",
        "too large": good.ljust(5 << 20),
        "cut short": good[:-512],
        "damaged": good[:-100],
        "damaged or": good[:-512] + good[:512],
        "11.0.0, whose format": circuitpython(version="11.0.0-alpha.1"),
        "9.2.4, which is too old": circuitpython(version="9.2.4"),
        "overwrite the saves": circuitpython(size=SAVES + 256),
        "overwrite the drive": uf2_of([*pages, (DRIVE, bytes(256))]),
        "not CircuitPython": uf2_of([(0, b"MicroPython".ljust(256))]),
    }
