"""Builds the web page: page/ and python/, the firmware and MicroPython, all in one file."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path
from string import Template

from desktop import firmware, node
from desktop.errors import CommandError
from desktop.uf2 import blocks, folders
from desktop.uf2.settings_check import Reading
from desktop.voice import voice_file
from desktop.web import book, form, messages, prediction, voices
from rules import scoring

LARGEST = 6_000_000  # bytes
FOLDER = Path(__file__).parent
PAGE = FOLDER / "page"
# Any change to a settings.toml, even to a comment, undoes what was chosen on the device. A newer
# page must not do that, so its own is the same in every release.
SETTINGS = FOLDER / "unchanging_settings.toml"
RUNTIME = "@micropython/micropython-webassembly-pyscript"
BROWSERS = "chrome114,firefox115,safari16.4"  # those of mid-2023
KEY_PICTURES = ("roll", "home", "bank")
SHARED = (blocks, folders, voice_file)  # the commands' own modules, which the page runs too


def build(makers_files: Mapping[str, bytes] | None = None, folder: Path | None = None) -> bytes:
    """`makers_files` go on the drive, on top of the firmware's. They are from `folder`."""
    if problems := node.problems():
        raise CommandError("\n".join(problems))
    packages = node.packages(FOLDER / "package.json") / "node_modules"
    sources = firmware.files()
    ours = firmware.compiled(sources) | {"settings.toml": _text(SETTINGS).encode()}
    # As on a real drive, a file replaces one whose name differs only in letter case.
    names = {name.lower(): name for name in ours}
    theirs = {names.get(name.lower(), name): data for name, data in (makers_files or {}).items()}
    reading = Reading(theirs)
    languages = messages.of_languages(reading.module("words").on_drive(), folder)
    python = [*sorted(FOLDER.glob("python/*.py")), *(Path(str(each.__file__)) for each in SHARED)]
    data = {
        "drive": ours | theirs | voices.on_drive(folder),
        "python": {path.name: _text(path) for path in python} | book.sources(),
        "form": form.data(theirs),
        "dropIns": _activities(theirs),
        "language": reading.settings.language,
        "languages": languages,
        "book": book.data(sources),
        "recorder": voices.for_recorder(languages, folder),
        "worker": _bundled("worker.js", packages),
        "runtime": _text(packages / RUNTIME / "micropython.mjs"),
        "wasm": _base64((packages / RUNTIME / "micropython.wasm").read_bytes()),
    }
    chooser = _text(PAGE / "chooser.html")
    names_of_languages = {code: each["name"] for code, each in languages.items()}
    page = Template(_text(PAGE / "index.html")).substitute(
        {name: _svg(sources[f"lib/rainbow/art/{name}.txt"]) for name in KEY_PICTURES},
        font=_base64(_font("FredokaOne-Regular.ttf").read_bytes()),
        style=_bundled("style.css", packages),
        chooser=chooser,
        top=Template(_text(PAGE / "top.html")).substitute(chooser=chooser),
        book=_text(PAGE / "book.html"),
        scoring=_scoring(),
        set_up=form.markup(_text(PAGE / "set_up.html"), reading, names_of_languages),
        recorder=_text(PAGE / "recorder.html"),
        data=_base64(_packed(data)),
        script=_bundled("main.js", packages),
    )
    contents = page.encode()
    if len(contents) > LARGEST:
        raise CommandError(
            f"the page would be {len(contents) / 1e6:.2f} MB, which does not fit in "
            f"{LARGEST / 1e6:g} MB. Take some files out of the drive's folder"
        )
    return contents


def is_page(data: bytes) -> bool:
    """Someone's own page about it may have the title, but has no use for WebAssembly."""
    return b'<title translate="no">Pocket Rainbow</title>' in data and b"wasm-unsafe-eval" in data


def _activities(files: Mapping[str, bytes]) -> list[str]:
    found = (re.match(r"lib/rainbow/activities/([^/.]+)", name.lower()) for name in files)
    return sorted({each[1] for each in found if each})


def _packed(data: object) -> bytes:
    """For page/data.js: a line of JSON and then its bytes, all deflated."""
    tail = bytearray()

    def place(contents: bytes) -> dict[str, object]:
        start, is_voice = len(tail), contents.startswith(voice_file.MAGIC)
        tail.extend(prediction.differences(contents) if is_voice else contents)
        return {"<bytes>": [start, len(tail)], "samples": len(contents) * is_voice}

    return zlib.compress(json.dumps(data, default=place).encode() + b"\n" + tail)


@cache
def _bundled(name: str, packages: Path) -> str:
    """That file of page/, with all that it imports."""
    esbuild = str(packages / "esbuild/bin/esbuild")
    strict = '--tsconfig-raw={"compilerOptions":{"strict":true}}'  # so a checkout's is not read
    options = ("--bundle", "--format=esm", "--loader:.svg=dataurl", f"--target={BROWSERS}", strict)
    return node.call("node", esbuild, name, *options, cwd=PAGE)


def _svg(art: bytes) -> str:
    """One of the screen's pictures, so that a child can find the key that it stands for."""
    return '<svg viewBox="0 0 {size}" aria-hidden="true"><path d="{path}"/></svg>'.format(
        **book.outline(art)
    )


def _scoring() -> str:
    """The rows of Help's table, each with one example."""
    rows = []
    for name, points, examples in scoring.TABLE:
        dice = "".join(
            f'<span class="die die-{letter}" data-context="colour initial">{letter}</span>'
            for letter in examples.split()[0]
        )
        rows.append(
            f'<tr><td data-context="score">{name}</td><td>{dice}</td><td>{points}</td></tr>'
        )
    return "".join(rows)


def _font(name: str) -> Path:
    package = metadata.distribution("font_fredoka_one")
    return Path(str(package.locate_file(f"font_fredoka_one/files/{name}")))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _base64(contents: bytes) -> str:
    return b64encode(contents).decode()
