"""A question that comes back from a power cut just as it was, by taking the same presses again."""

import struct
from binascii import crc32
from micropython import const

from rainbow.app import App
from rainbow.drivers import clock
from rainbow.question import Question

RECORD = "@presses"
_HEAD = "<HBBB"  # which question; its misses now, and before the first press; the number of presses
_MOST = const(80)
_TOO_SOON = const(0x80)
_STILL_MS = const(300)  # quick presses are saved together, while the last key still glows
_MOST_ANIMATIONS = const(60)  # after one press


class Retraced(Question):
    def recall(self, app: App, question: bytes, misses: int) -> int:
        """Before the constructor, which is to be given the misses that this returns."""
        self._mark, self._misses = crc32(question) & 0xFFFF, misses
        self._presses, self._first_misses = b"", misses
        self._pressed_at = -1  # while there is nothing new to save
        record = app.saves.get(RECORD) or b""
        if record[:3] == struct.pack("<HB", self._mark, misses):
            self._first_misses, self._presses = record[3], record[5 : 5 + record[4]]
        self.retracing = bool(self._presses)
        return self._first_misses

    def note_press(self, key: int) -> None:
        self._presses += bytes((key if self.is_listening() else key | _TOO_SOON,))
        self._pressed_at = clock.now()

    def forget_presses(self) -> None:
        self.app.saves.erase(RECORD)

    def shown(self) -> None:
        if self.retracing:
            self._retrace()
        super().shown()

    def work(self) -> bool:
        if self._pressed_at >= 0 and not self.length and clock.since(self._pressed_at) >= _STILL_MS:
            self._pressed_at = -1
            presses = self._presses if len(self._presses) <= _MOST else b""
            misses = min(self.misses, 2) if presses else 0xFF
            head = struct.pack(_HEAD, self._mark, misses, self._first_misses, len(presses))
            # The old tail stays, so that a press changes only a few bytes of flash.
            old = self.app.saves.get(RECORD) or bytes(len(head) + _MOST)
            if len(old) <= self.app.saves.room(RECORD) or self.app.saves.get(RECORD):
                self.app.saves.put(RECORD, head + presses + old[len(head) + len(presses) :])
        return super().work()

    def judge(self, attempt: int) -> None:
        if not (self.retracing and attempt == self.right):  # or it would be praised, unmarked
            super().judge(attempt)

    def _retrace(self) -> None:
        sound = self.app.sound
        self.forget_presses()  # in case they lead to a fault
        muted, sound.muted = sound.muted, True
        try:
            for key in self._presses:
                self._quiet_since = clock.now() if key & _TOO_SOON else None
                self.press(key & ~_TOO_SOON)
                for _ in range(_MOST_ANIMATIONS):
                    if self.length:
                        self.age = self.length
                        self.finish()
        finally:
            sound.muted, self.retracing = muted, False
        self.misses, self._too_soon = max(self.misses, self._misses), False
        self._pressed_at = clock.now() - _STILL_MS & 0x1FFFFFFF
