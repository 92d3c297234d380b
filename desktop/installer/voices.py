"""Chooses the clips for a drive: the owner's voice, and as much of ours as there is room for."""

import math
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from desktop import voice
from desktop.errors import CommandError
from desktop.installer import disk, drives
from desktop.voice import recordings, voice_file
from desktop.voice.voice_file import OURS, OWNERS, ROOM, SPARE_BYTES, Voice

_ROOM_ON = {"raspberry_pi_pico": ROOM["pico"], "raspberry_pi_pico_w": 0}
_LONGEST_SETTINGS = 1 << 16  # bytes worth reading: the firmware refuses far fewer
_LISTING_BYTES = 192  # a clip's entry in its folder, and its line in the list of our files


class Clips(NamedTuple):
    ours: dict[str, bytes]
    owners: dict[str, bytes]
    replaced: list[str]  # of the owner's earlier voice
    notes: list[str]


NONE = Clips({}, {}, [], [])


def choose(drive: Path, board: drives.Board, own: Voice | None, code: int, needed: int) -> Clips:
    """`code` is the bytes that the firmware takes, and `needed` how many of them are new."""
    room, usage = _ROOM_ON.get(board.id, ROOM["macropad"]), shutil.disk_usage(drive)
    cluster = drives.cluster_size(drive)
    voices, spoken = [own] if own else [], _language(drive / "settings.toml")
    there = [path for path in drive.glob(f"{OWNERS}/*/*") if not disk.is_clutter(path)]
    kept = {path.relative_to(drive).as_posix(): path for path in sorted(there)}
    owners, replaced, notes = {}, [], []
    if own:
        room, files = _fitted(
            voices, spoken, room, usage.total - code - SPARE_BYTES, cluster, set()
        )
        owners = {name: data for name, data in files.items() if name.startswith(OWNERS)}
        if not owners:
            raise CommandError(f"the {board.id} at {drive} has no room for a voice")
        names = [name for name in kept if name.lower().startswith(f"{OWNERS}/{own.language[:8]}/")]
        replaced = [name for name in names if name.lower() not in owners]
        kept = {name: path for name, path in kept.items() if name not in names}
        notes = voice.notes_on(own, files)
        needed += sum(_size(data, cluster) for name, data in owners.items() if name not in names)
    elif kept:
        notes = [f"Kept your voice. For ours alone, delete the {OWNERS} folder and install again."]
    heard = {name.lower() for name, path in kept.items() if _is_heard(path)}
    if unheard := [name for name in kept if name.lower() not in heard]:
        notes.append(
            f"The board cannot play {', '.join(unheard)}. "
            "`uf2 --drive` converts the recordings in a folder's my_voice."
        )
    spare = {*owners, *(OURS + name.removeprefix(OWNERS) for name in heard)}
    less, ours = _fitted(voices, spoken, room, usage.free - needed - SPARE_BYTES, cluster, spare)
    if less < room:
        clips = sum(name.endswith(".wav") for name in ours)
        notes.append(f"There is room for {clips} of the voice's clips, the most needed.")
    return Clips(ours, owners, replaced, notes)


def _language(settings: Path) -> str:
    if not settings.is_file():
        return "en"
    with settings.open("rb") as file:
        return voice.language_in(file.read(_LONGEST_SETTINGS))


def _is_heard(path: Path) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{8}\.wav", path.name.lower()) and recordings.playable(path))


def _fitted(
    owners: list[Voice], spoken: str, room: int, free: int, cluster: int, spare: set[str]
) -> tuple[int, dict[str, bytes]]:
    """Cuts `room` until the files that are not `spare` take no more than `free` bytes."""
    while True:
        every = voice.drive_files(room, owners, spoken)
        files = {name: data for name, data in every.items() if name not in spare}
        over = sum(_size(data, cluster) for data in files.values()) - max(free, 0)
        if over <= 0:
            return room, files
        room = min(room, sum(map(voice_file.on_drive, every.values()))) - over


def _size(data: bytes, cluster: int) -> int:
    return math.ceil(len(data) / cluster) * cluster + _LISTING_BYTES
