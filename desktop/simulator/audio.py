"""CircuitPython's modules for playing a WAV file, and a listener who notes what was said."""

import errno
import struct
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from types import ModuleType
from typing import Any

from desktop.simulator.circuit import Circuit, Clip, Pin
from desktop.simulator.drive import Drive
from desktop.simulator.pins import CLOSED

_FIRST_READ = 1024  # bytes that are read before playing starts


class WaveFile:
    def __init__(self, drive: Drive, path: str, buffer: bytearray | None = None) -> None:
        if buffer is not None and not 8 <= len(buffer) <= 1024:
            raise ValueError("buffer length must be 8-1024")
        file = drive.open(path, "rb")
        head = file.read(36)
        if len(head) < 36 or head[:4] != b"RIFF" or head[8:20] != b"WAVEfmt \x10\0\0\0":
            raise ValueError("Invalid file")
        coding, self.channel_count, self.sample_rate, _, _, self.bits_per_sample = struct.unpack(
            "<HHIIHH", head[20:]
        )
        if coding != 1 or self.channel_count > 2 or self.bits_per_sample > 16:
            raise ValueError("Format not supported")
        self.title = ""
        while len(head := file.read(8)) == 8:
            tag, self.length = struct.unpack("<4sI", head)
            self.samples = file.read(self.length)
            if tag == b"data":
                return
            if tag == b"LIST":
                self.title = self.samples[12:].rstrip(b"\0").decode(errors="replace")
        raise OSError(errno.EIO, "Input/output error")


@dataclass
class RawSample:
    """The simulator plays it as silence."""

    buffer: bytearray
    _: KW_ONLY
    channel_count: int = 1
    sample_rate: int = 8000
    single_buffer: bool = True


class PWMAudioOut:
    def __init__(self, circuit: Circuit, pin: Pin, *, quiescent_value: int = 0x8000) -> None:
        self._circuit = circuit
        self._claimed: int | None = circuit.claim(pin)
        self._played_at: float | None = None

    @property
    def _number(self) -> int:
        if self._claimed is None:
            raise ValueError(CLOSED)
        return self._claimed

    @property
    def playing(self) -> bool:
        return self._circuit.clip_on(self._number) is not None

    def play(self, sample: WaveFile | RawSample) -> None:
        self.stop()
        now = self._circuit.clock.millis
        # As in CircuitPython 9, which takes the screen's pending DMA interrupts for its own.
        stale = self._circuit.board.version < (10,) and self._played_at != now
        self._played_at = now
        if isinstance(sample, RawSample):
            return
        if len(sample.samples) < min(sample.length, _FIRST_READ):
            raise RuntimeError("Audio source error")
        clip = Clip(sample.title, sample.samples[_FIRST_READ * stale :], sample.sample_rate, now)
        self._circuit.clips[self._number] = clip
        self._circuit.on_clip(clip)

    def stop(self) -> None:
        self._circuit.clips.pop(self._number, None)

    def deinit(self) -> None:
        if self._claimed is not None:
            self._circuit.release(self._claimed)
        self._claimed = None


class Listener:
    """Writes a sentence down as its first clip starts, and each phrase that its voice lacks."""

    def __init__(self) -> None:
        self.said: list[str] = []
        self.clips: list[str] = []
        self.missing: list[str] = []
        self._sentence: Callable[[], list[object]] | None = None

    def watch(self, module: ModuleType) -> None:
        if module.__name__ != "rainbow.languages.speech":
            return
        recite, find = module.recite, module.find

        def watched_recite(speaker: object, language: str, activity: str, *wording: Any) -> Any:
            self._sentence = lambda: module.parts(*wording)
            return recite(speaker, language, activity, *wording)

        def watched_find(speaker: object, voices: list[str], text: str) -> Any:
            if not (path := find(speaker, voices, text)):
                self.missing.append(f'"{text.strip()}" ({module.clip_name(text)}.wav)')
            return path

        vars(module).update(recite=watched_recite, find=watched_find)

    def hear(self, clip: Clip) -> None:
        self.clips.append(clip.title)
        if self._sentence:
            self.said.append(" ".join("".join(map(str, self._sentence())).split()))
        self._sentence = None
