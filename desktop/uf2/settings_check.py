"""Asks the firmware's own code about a drive's settings, with no device running."""

import binascii
import gc
import json
import struct
from collections.abc import Mapping
from types import SimpleNamespace as Module
from typing import Any

from desktop import firmware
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

    def problems(self) -> tuple[list[str], list[str]]:
        """The mistakes, which a device shows until they are mended, and what it says only once."""
        everything, mistakes = self.settings.unheard_problems(), self.settings.unheard_problems()
        hints, lock = everything[len(mistakes) :], self.settings.lock
        if lock and not self.module("system.finder").find(lock):
            mistakes.append(f"settings.toml: LOCK names no activity: {lock}")
        return mistakes, hints
