"""Works out what an install will change, and then changes it. Nothing of the owner's is lost."""

import errno
import itertools
import math
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from desktop.errors import CommandError
from desktop.firmware import spare
from desktop.installer import disk, drives, manifest
from desktop.installer.owner import Ownership, misnamed_settings
from desktop.installer.voices import Clips

SETTINGS, EXAMPLE_SETTINGS = "settings.toml", "settings-example.toml"
NAME_BYTES = 128  # what a long file name takes in a FAT folder
SPARE_BYTES = 8192  # macOS puts a ._ file beside each new one, until we remove it
_MODULE_ENDINGS = ("", ".py", ".mpy")  # in the order that CircuitPython tries them
_READ_ONLY = f"The drive is read-only. {drives.IF_READ_ONLY}"
_ADVICE: dict[int | None, str] = {
    errno.ENOSPC: "The drive is too full: move some files off it, and empty the bin",
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,  # as Windows has it
}


class Plan:
    """All that is to go goes first, so an install that is cut short leaves no mix of versions."""

    def __init__(
        self,
        drive: Path,
        board: drives.Board,
        files: dict[str, bytes],
        other_form: dict[str, bytes],
        clips: Clips,
    ) -> None:
        self.drive = drive
        self.board = board
        self.notes = drives.warnings(board) + [
            f"{name} is not read. If it holds your settings, rename it {SETTINGS}."
            for name in misnamed_settings(drive)
        ]
        self.notes += clips.notes
        self._owner = owner = Ownership(drive, files, other_form, {spare.NAME: spare.BLANK})
        wanted = manifest.added_to(self._keeping_settings(files))
        code = wanted.pop("code.py")
        wanted |= clips.owners | {"code.py": code}  # they stay off the list, as the owner's own
        kept = sorted(filter(owner.is_lasting_edit, owner.names))
        self.notes += [f"Kept your {name}. For ours, delete it and install again." for name in kept]

        changed = {name for name, data in wanted.items() if owner.read(name) != data} - {*kept}
        if spare.is_usable(owner.read(spare.NAME)):
            changed.discard(spare.NAME)
        staying = {name.lower() for name in [*wanted, *kept, SETTINGS]}  # FAT ignores case
        stale = {name for name in owner.names if name.lower() not in staying} | {*clips.replaced}
        leaving = {name for name in changed | stale if (drive / name).is_file()} - {SETTINGS}
        leaving |= set(self._everything_at(self._obstacles(wanted)))
        if changed or leaving:
            changed.add("code.py")
            leaving.update(self._everything_at(["code.py"]))

        self.writes = {name: data for name, data in wanted.items() if name in changed}
        self.backups = sorted(
            name for name in leaving if (drive / name).is_file() and not owner.is_ours(name)
        )
        self.removals = sorted(leaving - {*self.backups})
        self.backup_folder = next(
            folder for n in itertools.count(1) if not (folder := drive / f"backup-{n}").exists()
        )

    def bytes_taken_by(self, contents: Iterable[bytes]) -> int:
        cluster = drives.cluster_size(self.drive)
        return sum(math.ceil(len(data) / cluster) * cluster for data in contents)

    def bytes_needed(self) -> int:
        """Less than 0 if more will go than come."""
        paths = [self.drive / name for name in self.writes]
        paths += [self.backup_folder / name for name in self.backups]
        new = {each for path in paths for each in (path, *path.parents) if not each.exists()}
        return (
            self.bytes_taken_by(self.writes.values())
            - self.bytes_taken_by(self._owner.read(name) or b"" for name in self.removals)
            + len({path.parent for path in new}) * drives.cluster_size(self.drive)
            + len(new) * NAME_BYTES
            + SPARE_BYTES
        )

    def check_room(self) -> None:
        size, needed = self.bytes_taken_by(self.writes.values()), self.bytes_needed()
        usage = shutil.disk_usage(self.drive)
        if not self.writes or needed <= usage.free:
            return
        if max(size, needed) <= usage.total:
            advice = _ADVICE[errno.ENOSPC]
        else:
            advice = f"The whole drive holds only {usage.total // 1024} KB"
            if not any(name.endswith(".mpy") for name in self.writes):
                advice += ", so try without --source"
        raise CommandError(
            f"not enough room on {self.drive}: this needs {math.ceil(needed / 1024)} KB, and "
            f"{usage.free // 1024} KB is free. Nothing was changed. {advice}"
        )

    def carry_out(self) -> None:
        writes = dict(self.writes)
        try:
            # The spare must lie in one piece, so it goes on before any removal has left gaps.
            room = shutil.disk_usage(self.drive).free >= len(spare.BLANK) + SPARE_BYTES
            if room and not (self.drive / spare.NAME).exists():
                disk.write(self.drive, spare.NAME, writes.pop(spare.NAME))
            # Without code.py nothing runs, and the old list is needed until its files have gone.
            turn = {"code.py": -1, manifest.NAME: 1}
            for name in sorted(self.backups + self.removals, key=lambda name: turn.get(name, 0)):
                if name in self.backups:
                    disk.move(self.drive, name, self.backup_folder)
                else:
                    disk.remove(self.drive, name)
            for name, data in writes.items():
                disk.write(self.drive, name, data)
            disk.flush(self.drive)
        except OSError as error:
            cause = error.strerror or error
            advice = _ADVICE.get(error.errno, "Check the cable")
            raise CommandError(
                f"could not finish writing to {self.drive}: {cause}. {advice}, then install again."
                + self._whereabouts()
            ) from error
        except KeyboardInterrupt as interrupt:
            interrupt.add_note("To finish, install again." + self._whereabouts())
            raise

    def _whereabouts(self) -> str:
        moved = [name for name in self.backups if os.path.exists(self.backup_folder / name)]
        return "".join(f"\n  Moved your {name} to {self.backup_folder / name}" for name in moved)

    def _keeping_settings(self, files: dict[str, bytes]) -> dict[str, bytes]:
        theirs = (self._owner.read(SETTINGS) or b"").decode("utf-8-sig", "replace")
        # CircuitPython makes an empty one.
        if not theirs.strip() or self._owner.is_cut_short(SETTINGS):
            return files
        files = dict(files)
        ours = files.pop(SETTINGS, None)
        if ours is None or "RAINBOW_" in theirs.upper():
            self.notes.append(f"Kept your {SETTINGS}.")
            return files
        self.notes.append(f"Kept your {SETTINGS}. {EXAMPLE_SETTINGS} shows what you can add to it.")
        return files | {EXAMPLE_SETTINGS: ours}

    def _obstacles(self, wanted: dict[str, bytes]) -> set[str]:
        """What CircuitPython would run or import in place of ours, and what blocks a path."""
        paths = [PurePosixPath(name) for name in wanted]
        folders = {str(folder) for path in paths for folder in path.parents}
        modules = {path.with_suffix("") for path in paths if path.suffix in (".py", ".mpy")}
        # The top of the drive is searched before lib.
        libraries = {PurePosixPath(path.parts[1]).stem for path in paths if path.parts[0] == "lib"}
        stems = libraries | {str(module) for module in modules if len(module.parts) > 1}
        rivals = {stem + ending for stem in stems for ending in _MODULE_ENDINGS} | {"code.txt"}
        return (
            (rivals - wanted.keys() - folders)
            | {name for name in wanted if (self.drive / name).is_dir()}
            | {name for name in folders if (self.drive / name).is_file()}
        )

    def _everything_at(self, names: Iterable[str]) -> Iterator[str]:
        """The files and the empty folders at these paths or under them."""
        for name in names:
            path = self.drive / name
            if path.exists():
                inside = list(path.iterdir()) if path.is_dir() else []
                inside = [each for each in inside if not disk.is_clutter(each)]
                yield from self._everything_at(f"{name}/{each.name}" for each in inside)
                if not inside:
                    yield name
