"""Runs code.py again, and carries a short note across."""

import supervisor

from rainbow.drivers.panel import Panel
from rainbow.drivers.store import Drive

try:
    from alarm import sleep_memory
except ImportError:  # the Pico 2, which has memory enough not to need this
    sleep_memory = None  # type: ignore[assignment]

_LENGTH_AT = 1  # safemode.py counts in the byte before
_NOTE_AT = 2


class Reload:
    def __init__(self, panel: Panel, drive: Drive) -> None:
        self._panel, self._drive = panel, drive
        self.note = b""  # from before the reload; empty after a power cut
        if sleep_memory and sleep_memory[_LENGTH_AT]:
            self.note = bytes(sleep_memory[_NOTE_AT : _NOTE_AT + sleep_memory[_LENGTH_AT]])
            sleep_memory[_LENGTH_AT] = 0

    def now(self, note: bytes) -> None:
        """Returns only if it cannot be done."""
        if sleep_memory and _NOTE_AT + len(note) <= len(sleep_memory):
            sleep_memory[_LENGTH_AT : _NOTE_AT + len(note)] = bytes((len(note),)) + note
            self._panel.switch(False)  # or CircuitPython's console would show
            self._drive.reset_if_in_use()
            supervisor.reload()
