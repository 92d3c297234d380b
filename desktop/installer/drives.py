"""Finds CIRCUITPY drives, and reads what kind of board each one is."""

import ctypes
import glob
import os
import platform
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from desktop.errors import CommandError

OLDEST = (9, 2, 5)  # before it, a light sleep leaves the speaker's clock off in later sleeps
NEWEST_KNOWN = 10  # 9 and 10 read the same .mpy files, and a later one may not
BOARDS_FOLDER = "lib/rainbow/boards"
MOUNT_PATTERNS = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*")
CHROME_OS_DRIVES = "/mnt/chromeos/removable/*"  # plain folders, inside one mount
MOUNT_TABLE = Path("/proc/mounts")
IF_READ_ONLY = (
    "If its boot.py keeps the drive for itself, start the board in safe mode (press reset, and "
    "again within a second)"
)
_REMOVABLE = 2  # from Windows' GetDriveTypeW
_NO_CIRCUITPYTHON = (
    "is a board waiting for CircuitPython: copy its .uf2 file from circuitpython.org/downloads "
    "there, wait for CIRCUITPY to appear, and try again"
)


@dataclass(frozen=True)
class Board:
    id: str
    version: str

    @property
    def release(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self.version)[:3]))


def find() -> list[Path]:
    """Every CircuitPython drive that is plugged in, whatever it has been renamed to."""
    mounts = _windows_drives() or _mounts()
    found = [path for path in mounts if os.path.isfile(path / "boot_out.txt")]
    if found:
        return found
    for path in mounts:
        if os.path.isfile(path / "INFO_UF2.TXT"):
            raise CommandError(f"{path} {_NO_CIRCUITPYTHON}")
    raise CommandError(
        "no CIRCUITPY drive found.\n"
        "- Plug the board in with a cable that carries data; some only charge.\n"
        "- The teacher's lock hides the drive: unlock the device, then restart it.\n"
        "- On a Chromebook, right-click the drive in Files, and choose Share with Linux.\n"
        "- If you can see the drive, name it: rainbow install PATH"
    )


def identify(drive: Path) -> Board:
    if not os.path.isdir(drive):
        raise CommandError(f"{drive} is not a folder: name the CIRCUITPY drive")
    if not os.path.isfile(drive / "boot_out.txt"):
        if os.path.isfile(drive / "INFO_UF2.TXT"):
            raise CommandError(f"{drive} {_NO_CIRCUITPYTHON}")
        raise CommandError(f"{drive} is not a CIRCUITPY drive: it has no boot_out.txt")
    with (drive / "boot_out.txt").open("rb") as file:
        text = file.read(4096).decode("utf-8-sig", "replace")
    version = re.search(r"CircuitPython\s+(\d+\.\d+[\w.+-]*)", text, re.IGNORECASE)
    board_id = re.search(r"Board ID:[ \t]*([\w.-]+)", text, re.IGNORECASE)
    if not version:
        raise CommandError(
            f"{drive / 'boot_out.txt'} names no CircuitPython version. "
            "If this is a CIRCUITPY drive, restart the board to write it afresh"
        )
    board = Board(board_id[1].lower() if board_id else "", version[1])
    if board.release < OLDEST:
        raise CommandError(
            f"{drive} has CircuitPython {board.version}, and Pocket Rainbow needs "
            f"{'.'.join(map(str, OLDEST))} or later: get it from circuitpython.org/downloads"
        )
    if not board_id:
        raise CommandError(f"{drive / 'boot_out.txt'} has no Board ID: restart the board")
    return board


def check_supported(board: Board, drive: Path, files: dict[str, bytes]) -> None:
    if board.release[0] > NEWEST_KNOWN and any(name.endswith(".mpy") for name in files):
        raise CommandError(
            f"{drive} has CircuitPython {board.version}, whose format for compiled (.mpy) files we "
            f"do not know, so ours might not load. Put CircuitPython {NEWEST_KNOWN} on the board, "
            "or try `rainbow install --source`"
        )
    # The firmware takes any board file whose name starts the id, a maker's own included.
    ours = [path for path in map(PurePosixPath, files) if str(path.parent) == BOARDS_FOLDER]
    paths = [*ours, *(drive / BOARDS_FOLDER).glob("*.py")]
    names = sorted({path.stem for path in paths if path.stem[0] not in "._"})
    if not board.id.startswith(tuple(names)):
        raise CommandError(
            f"{drive} has the CircuitPython for a {board.id}. If the board is a MacroPad or a "
            "Pico, that was the wrong UF2 file: get its own from circuitpython.org/downloads. "
            f"Otherwise, there are board files only for {', '.join(names)}: "
            f"write {BOARDS_FOLDER}/{board.id}.py on the drive first"
        )


def warnings(board: Board) -> list[str]:
    """What may go wrong with a board that is accepted."""
    found = []
    if board.release[0] > NEWEST_KNOWN:
        found.append(f"CircuitPython {board.version} is newer than any we have tried.")
    if re.fullmatch(r"14(\.[0-3](\.\d+)?)?", platform.mac_ver()[0]):
        found.append(
            "Warning: macOS 14.0 to 14.3 delays its writes to small drives, which can damage them. "
            "Update macOS. Until then, wait a minute and eject the drive before you unplug it."
        )
    return found


def check_writable(drive: Path) -> None:
    """Windows calls every folder writable, so there it is the first change that fails."""
    if not os.access(drive, os.W_OK):
        raise CommandError(f"{drive} is read-only. {IF_READ_ONLY} and try again")


def cluster_size(drive: Path) -> int:
    """Each file takes a whole number of these."""
    if sys.platform == "win32":
        sectors, size, unused = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_ulong()
        answers = map(ctypes.byref, (sectors, size, unused, unused))
        ctypes.windll.kernel32.GetDiskFreeSpaceW(drive.resolve().anchor, *answers)
        return sectors.value * size.value or 4096
    return os.statvfs(drive).f_frsize


def _windows_drives() -> list[Path]:
    if sys.platform != "win32":
        return []
    kernel = ctypes.windll.kernel32
    kernel.SetErrorMode(1)  # or an empty card reader opens a dialogue box
    roots = [f"{letter}:\\" for letter in string.ascii_uppercase[2:]]
    return [Path(root) for root in roots if kernel.GetDriveTypeW(root) == _REMOVABLE]


def _mounts() -> list[Path]:
    # A folder that merely holds a copy of a drive is not a mount, and is never picked unasked.
    places = [place for each in MOUNT_PATTERNS for place in glob.glob(each)]
    places = [place for place in places if os.path.ismount(place)]
    places += glob.glob(CHROME_OS_DRIVES)
    if MOUNT_TABLE.exists():
        for line in os.fsdecode(MOUNT_TABLE.read_bytes()).splitlines():
            _, place, kind, *_ = line.split(" ")
            if kind in ("vfat", "msdos"):
                places.append(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place))
    return sorted({Path(os.path.realpath(place)) for place in places})
