"""The folder in which a simulated device keeps its settings, its saves and a maker's own files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from desktop import reading, writing
from desktop.errors import CommandError
from desktop.firmware.language_pack import with_languages_packed
from desktop.firmware.makers import contents, language_files
from desktop.simulator.flash import SIZE, Nvm
from desktop.simulator.memory import PAGES, Memory
from desktop.voice import ROOM, in_folder, voice_file


class Folder:
    def __init__(self, path: Path, default_settings: bytes) -> None:
        self._path = path
        path.mkdir(parents=True, exist_ok=True)
        if not (path / "settings.toml").exists():
            (path / "settings.toml").write_bytes(default_settings)

    def files(self) -> dict[str, bytes]:
        """What goes on the drive, on top of the firmware."""
        paths = [*self._path.glob("*[Ss][Ee][Tt]*"), *(self._path / "lib").rglob("*")]
        found = {
            path.relative_to(self._path).as_posix(): path
            for path in paths + language_files(self._path)
            if path.is_file()
        }
        files = contents(self._path, found, reading.ANY)
        files |= voice_file.drive_files(in_folder(self._path), [], ROOM["macropad"])
        return with_languages_packed(files, f"{self._path}/")

    def nvm(self) -> Nvm:
        """A file that was cut short is damaged flash, and the firmware will say so."""
        nvm = Nvm(self._stored("nvm.bin", SIZE), lambda: self._keep("nvm.bin", nvm.data))
        return nvm

    def memory(self, size: int) -> Memory | None:
        """With no size, any plug-in one that release 1.1.0 left here."""
        left = [each for each in PAGES if (self._path / f"memory_{each}.bin").exists()]
        if not (size := size or max(left, default=0)):
            return None
        name = f"memory_{size}.bin"
        chip = Memory(size, self._stored(name, size), on_write=lambda: self._keep(name, chip.data))
        return chip

    def _stored(self, name: str, size: int) -> bytes:
        path = self._path / name
        writing.check(path, lambda data: len(data) <= size)
        return (path.read_bytes() if path.exists() else b"").ljust(size, b"\xff")

    def _keep(self, name: str, data: bytearray) -> None:
        writing.replace(self._path / name, bytes(data))


@contextmanager
def sole_use_of(folder: Path | None) -> Iterator[None]:
    """Each device writes all of its flash, so a second would undo the first's saves."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(folder / ".in-use", timeout=0))
            except Timeout:
                raise CommandError(
                    f"another Pocket Rainbow is using {folder}, and one would erase the other's "
                    "saves. Close it, or give this one a folder of its own with --drive"
                ) from None
        yield
