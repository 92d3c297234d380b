"""Puts the firmware on a CIRCUITPY drive: `drives` finds and checks one, `plan` changes it."""

from pathlib import Path

from desktop import voice
from desktop.installer import drives, voices
from desktop.installer.plan import Plan


def prepare(
    drive: Path,
    files: dict[str, bytes],
    other_form: dict[str, bytes] | None = None,
    own_voice: voice.Voice | None = None,
) -> Plan:
    """Makes every check, and changes nothing. Raises CommandError if the drive will not do.

    `other_form` is the source if `files` are compiled, and the other way round.
    """
    board = drives.identify(drive)
    drives.check_supported(board, drive, files)
    drives.check_writable(drive)
    also_ours = (other_form or {}) | voice.drive_files(voice.ROOM["macropad"])
    silent = Plan(drive, board, files, also_ours, voices.NONE)
    code = silent.bytes_taken_by(files.values())
    clips = voices.choose(drive, board, own_voice, code, silent.bytes_needed())
    plan = Plan(drive, board, files | clips.ours, also_ours, clips)
    plan.check_room()
    return plan
