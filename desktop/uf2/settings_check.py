"""Asks the firmware's own code about a drive's settings, with no device running."""

import binascii
import gc
import json
import re
import struct
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace as Module
from typing import Any

from desktop import firmware
from desktop.errors import CommandError
from desktop.simulator.drive import Drive
from desktop.simulator.flash import Nvm
from desktop.simulator.interpreter import Interpreter


class Reading:
    """Of the firmware's drive with these files on top. None of a maker's code is run."""

    def __init__(self, on_top: Mapping[str, bytes]) -> None:
        code = {name: data for name, data in firmware.files().items() if name != "settings.toml"}
        built_in = {module.__name__: module for module in (binascii, gc, json, struct)}
        bare = {"os": Module(), "sys": Module(), "micropython": Module(const=lambda value: value)}
        self._interpreter = Interpreter(
            Drive(dict(on_top) | code), built_in | bare, print, lambda _: None
        )
        self.settings = self.module("settings").Settings(self.module("saves").Saves(Nvm()))

    def module(self, name: str) -> Any:
        return self._interpreter.load("rainbow." + name)

    def in_file(self) -> dict[str, object]:
        """The settings that settings.toml names."""
        rows = {row[0]: row for row in self.module("settings").TABLE}
        reader = self.module("system.settings_file.reader").Reader("/settings.toml", rows)
        return dict(reader.values)

    def problems(self) -> tuple[list[str], list[str]]:
        """The mistakes, which a device shows until they are mended, and what it says only once."""
        everything, mistakes = self.settings.unheard_problems(), self.settings.unheard_problems()
        hints, lock = everything[len(mistakes) :], self.settings.lock
        if lock and not self.module("system.finder").find(lock):
            mistakes.append(f"settings.toml: LOCK names no activity: {lock}")
        return mistakes, hints


def with_only_our_settings(files: Mapping[str, bytes], source: Path) -> dict[str, bytes]:
    """Their values go into our settings.toml, since other lines and comments may be private."""
    beside = [path.name for path in source.iterdir() if path.is_file()] if source.is_dir() else []
    reading = Reading(dict.fromkeys(beside, b"") | dict(files))  # one may be a misnamed copy
    mistakes, hints = reading.problems()
    if mistakes:
        said = "".join(f"\n  {problem}" for problem in mistakes + hints)
        raise CommandError(f"mend the settings in {source} first. Every device would say:{said}")
    for hint in hints:
        print(f"Warning: {hint}")
    others = {name: data for name, data in files.items() if name.lower() != "settings.toml"}
    if others == files:
        return others
    values = reading.in_file()
    if values.get("lock") and _needs_ending(reading, values["lock"]):
        values["lock"] = f"{values['lock']}.py"

    def filled_in(line: re.Match[str]) -> str:
        if (name := line[1].lower()) not in values:
            return line[0]
        return f"RAINBOW_{line[1]} = {json.dumps(values[name], ensure_ascii=False)}"

    ours = firmware.files()["settings.toml"].decode()
    text = re.sub(r"(?m)^(?:# )?RAINBOW_(\w+) = .*", filled_in, ours)
    return others | {"settings.toml": text.encode()}


def _needs_ending(reading: Reading, activity: object) -> bool:
    """A maker's activity may be called 1, or off."""
    [row] = [row for row in reading.module("settings").TABLE if row[0] == "lock"]
    return bool(reading.module("system.settings_file.values").checked(row, activity)[0] != activity)
