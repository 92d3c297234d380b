"""All that a teacher downloads, and writing it into a folder without harming what is there."""

import hashlib
import os
import re
from pathlib import Path

from desktop import firmware, languages, licences, reading, uf2, voice, web, writing
from desktop.errors import CommandError
from desktop.installer import bundle, manifest
from desktop.printables.documents import pdfs
from desktop.printables.messages import CONTEXT
from desktop.printables.page import PAPERS
from desktop.uf2 import blocks
from desktop.web import site

PAGE, CHECKSUMS = "pocket-rainbow.html", "SHA256SUMS.txt"
READ_ME = f"""\
Open {PAGE} with a double click. It plays with no network, and its
"Set up a class" makes the one file that you drag onto each device.

An iPad cannot play from a file. Copy what is in the site folder to a web host, and open
that address. It can then be added to the Home Screen, and opens with no network.

The .uf2 files here are the same thing with the standard settings, for a board that has
CircuitPython {blocks.NEWEST} already. Each replaces everything on the board's drive, and the
settings chosen on the device. Saved games and results stay.

Our own handheld has a Pico 2, and takes pocket-rainbow-pico2.uf2. No .uf2 here is for a
Pico W or a Pico 2 W. For those, unzip pocket-rainbow.zip and copy what is in it onto the
CIRCUITPY drive: spare.bin first and by itself, and code.py last. If Pocket Rainbow is there
already, move its lib and rules folders off the drive before you copy ours.

The page and the .uf2 files speak, as far as each board has room. The voices are synthetic,
and no native speaker has heard the Spanish one. The zip has no voice, since a Pico W has no
room for one. On a MacroPad or a Pico 2 W, copy the folder in pocket-rainbow-voice.zip onto
the drive as well. If it does not fit, keep one language in it.

The printables' cards show a MacroPad's keys, unless their name starts with pico.
Those in printables/es are in Spanish, which is model-translated and has not yet been
checked by a native speaker.

En español: abre {PAGE} con doble clic. Los materiales para imprimir están en
printables/es. Lo tradujo un modelo de lenguaje y aún no lo ha revisado un hablante nativo.
"""
_LISTED = re.compile(r"([0-9a-f]{64})  (.+)")


def files() -> dict[str, bytes]:
    """By their POSIX paths. The checksums are last."""
    made = {PAGE: web.build()}
    made |= {f"site/{name}": data for name, data in site.files(made[PAGE]).items()}
    for board, target in uf2.TARGETS.items():
        made[f"pocket-rainbow-{board}.uf2"] = blocks.joined(
            b"", uf2.drive(board, {}), target.family
        )
    drive = manifest.added_to(firmware.compiled(firmware.files()))
    made["pocket-rainbow.zip"] = bundle.zipped(drive)
    made["pocket-rainbow-voice.zip"] = bundle.zipped(voice.drive_files(voice.ROOM["macropad"]))
    for code in languages.codes():
        made |= _printables(code)
    made |= {"README.txt": READ_ME.encode(), "LICENCES.txt": licences.text().encode()}
    sums = [f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in made.items()]
    return made | {CHECKSUMS: "".join(sums).encode()}


def _printables(code: str) -> dict[str, bytes]:
    words, folder = languages.load(code, CONTEXT), "printables/" + f"{code}/" * (code != "en")
    usual = pdfs(PAPERS, "macropad", words)
    made = {folder + name: pdf for name, pdf in usual.items()}
    for name, pdf in pdfs(PAPERS, "pico", words).items():
        if pdf != usual[name]:
            made[f"{folder}pico-{name}"] = pdf
    return made


def write(folder: Path, made: dict[str, bytes]) -> None:
    """Replaces only what an earlier release wrote and nobody has changed, and removes nothing."""
    ours = _earlier_release(folder, made)
    for name, data in made.items():
        path = folder / name
        known = (ours.get(name), hashlib.sha256(data).hexdigest())
        if os.path.lexists(path.parent) and not path.parent.is_dir():
            raise CommandError(
                f"{path.parent} is a file, and must be a folder. Nothing was written"
            )
        if os.path.lexists(path) and not (path.is_file() and _checksum(path) in known):
            raise writing.not_ours(path)
    for name, data in made.items():
        writing.replace(folder / name, data)


def _earlier_release(folder: Path, made: dict[str, bytes]) -> dict[str, str]:
    """Its files' checksums. A list that is someone else's, or that they added to, gives none."""
    path = folder / CHECKSUMS
    lines = reading.read(path).decode(errors="replace").splitlines() if path.is_file() else []
    listed = {found[2]: found[1] for found in map(_LISTED.fullmatch, lines) if found}
    plausible = all(name in made or name.startswith("printables/") for name in listed)
    if PAGE in listed and plausible and len(listed) == len(lines):
        return listed | {CHECKSUMS: _checksum(path)}
    return {}


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
