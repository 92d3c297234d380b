"""The licences of all that is in the page, the UF2 files, the zip and the printables."""

from importlib import metadata
from pathlib import Path

from desktop.firmware.sources import LIBRARIES

# MicroPython's npm package has no licence file, and Fredoka's package names another font's owner.
_RUNTIME_OWNERS = """\
MicroPython: Copyright (c) 2013-2026 Damien P. George
micropython-lib: Copyright (c) 2013, 2014 micropython-lib contributors
Emscripten: Copyright (c) 2010-2014 Emscripten authors
musl: Copyright (c) 2005-2020 Rich Felker, et al.
"""
_FONT_OWNERS = """\
Copyright (c) 2011 Milena B Brandao, with Reserved Font Name "Fredoka".
Copyright 2010, 2012, 2014 Adobe Systems Incorporated, with Reserved Font Name 'Source'.
"""


def text() -> str:
    ours = _of("pocket-rainbow")
    mit = ours[ours.index("Permission is hereby granted") :]
    fredoka = metadata.distribution("font_fredoka_one").locate_file(
        "font_fredoka_one/files/OFL.txt"
    )
    open_font = Path(str(fredoka)).read_text(encoding="utf-8").partition("\n")[2]
    parts = {"Pocket Rainbow, with its screen's fonts and pictures": ours}
    parts |= {f"{name}, in the page, the UF2 files and the zip": _of(name) for name in LIBRARIES}
    parts |= {
        "MicroPython for WebAssembly, in the page": f"{_RUNTIME_OWNERS}\n{mit}",
        "The voices, in the page, the UF2 files and the voice's zip": _beside("voice.txt"),
        "re1.5, which is part of MicroPython": _beside("re1.5.txt"),
        "Modules that micropython-lib adapted from Python": _beside("python.txt"),
        "Fredoka One, in the page and the printables, and Source Sans Pro, in the printables": (
            _FONT_OWNERS + open_font
        ),
    }
    return "\n\n".join(f"== {title} ==\n\n{body.strip()}\n" for title, body in parts.items())


def _of(package: str) -> str:
    (file,) = [file for file in metadata.files(package) or () if file.name == "LICENSE"]
    return file.read_text(encoding="utf-8")


def _beside(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
