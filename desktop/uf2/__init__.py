"""The whole drive as one UF2 file, which the board's boot ROM writes when it is dragged there."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

from desktop import firmware, voice
from desktop.errors import CommandError
from desktop.installer import manifest
from desktop.uf2 import blocks, folders
from desktop.uf2.volume import volume


class Target(NamedTuple):
    title: str
    board_id: str
    drive_bytes: int
    button: str  # held while plugging in, it starts the boot ROM
    family: int = blocks.RP2040
    boot_drive: str = "RPI-RP2"  # what that ROM calls itself
    warning: str = ""


TARGETS = {
    "macropad": Target("MacroPad", "adafruit_macropad_rp2040", 7 << 20, "the knob"),
    "pico2": Target(
        "Pico 2",
        "raspberry_pi_pico2",
        3 << 20,
        "the BOOTSEL button",
        blocks.RP2350,
        "RP2350",
        "This file is not for a Pico 2 W, which takes the zip or the installer.",
    ),
    "pico": Target(
        "Pico",
        "raspberry_pi_pico",
        1 << 20,
        "the BOOTSEL button",
        warning="This file is not for a Pico W, which takes the zip or the installer.",
    ),
}

FROM_UF2 = b"This drive came in a UF2, whose settings replace the device's choices at first.\n"


def drive(board: str, on_top: Mapping[str, bytes], with_voice: bool = True) -> bytes:
    """The FAT volume of the firmware, with a settings.toml or a maker's files on top."""
    ours = firmware.compiled(firmware.files())
    ours["lib/from_uf2.txt"] = FROM_UF2  # for rainbow.system.lock
    # The list names our clips even if the page is to add them, so that `install` knows them.
    clips: dict[str, bytes] = {}
    for language in voice.shipped():
        clips |= voice.drive_files(voice.ROOM[board], spoken=language)
    listing = manifest.added_to(ours | clips)[manifest.NAME]
    files = manifest.added_to(ours) | {manifest.NAME: listing} | dict(on_top)
    silent = volume(files, TARGETS[board].drive_bytes)
    if not with_voice:
        return silent
    return folders.with_folder(silent, _clips(board, silent, on_top, []))


def drive_with_voices(
    board: str, on_top: Mapping[str, bytes], owners: list[voice.Voice]
) -> tuple[bytes, list[str]]:
    """Likewise with the owner's voices, which come first; and what to tell them."""
    silent = drive(board, on_top, with_voice=False)
    if not (clips := _clips(board, silent, on_top, owners)) and owners:
        raise CommandError(f"the other files leave no room for a voice on a {TARGETS[board].title}")
    notes = [note for own in owners for note in voice.notes_on(own, clips)]
    return folders.with_folder(silent, clips), notes


def is_ours(data: bytes) -> bool:
    """A copy taken from a board has our drive too, but also a block with the children's saves."""
    saves = struct.pack("<I", blocks.FLASH + blocks.SAVES)
    addresses = (data[at : at + 4] for at in range(12, len(data), 512))
    return data.startswith(b"UF2\n") and FROM_UF2 in data and saves not in addresses


def _clips(
    board: str, used: bytes, on_top: Mapping[str, bytes], owners: list[voice.Voice]
) -> dict[str, bytes]:
    room = min(voice.ROOM[board], folders.room(used))
    spoken = voice.language_in(on_top.get("settings.toml", b""))
    return voice.drive_files(room, owners, spoken, folders.cluster(used))
