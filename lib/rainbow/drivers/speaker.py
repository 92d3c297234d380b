"""A square wave or a spoken clip on the one pin, and the amplifier if there is one."""

import audiocore
import audiopwmio
import digitalio
import pwmio

from rules.type_names import Any

# A WAV file's header, from byte 20: uncompressed, mono, 11,025 samples a second, 8 bits.
_CODING = b"\x01\0\x01\0\x11\x2b\0\0\x11\x2b\0\0\x01\0\x08\0"


class Speaker:
    def __init__(self, board: Any) -> None:
        self._pin = board.SPEAKER_PIN
        self.amplified = bool(board.AMPLIFIER_PIN)  # as a real speaker is, and a piezo is not
        if self.amplified:
            self._amplifier = digitalio.DigitalInOut(board.AMPLIFIER_PIN)
            self._amplifier.switch_to_output(False)
        self._wave: Any = None
        self._audio: Any = None
        self._buffer: Any = None
        self.play(None)

    def play(self, hertz: "int | None") -> None:
        """0 is a rest within a tune. None ends it, or a clip."""
        self._amplify(hertz is not None)
        if self._audio:
            self._audio.deinit()
            self._audio = self._buffer = None  # the 4 KB that speech takes is free for the press
        if not self._wave:
            self._wave = pwmio.PWMOut(self._pin, duty_cycle=0, variable_frequency=True)
        if hertz:
            self._wave.frequency = hertz
        self._wave.duty_cycle = 0x8000 if hertz else 0

    def has(self, path: str) -> bool:
        """Whether it is a clip that can be played, and is not cut short."""
        try:
            with open(path, "rb") as file:
                head = file.read(36)
                length = int.from_bytes(head[4:7], "little") + 8
                return head[20:] == _CODING and file.seek(0, 2) >= length
        except OSError:
            return False

    def speak(self, path: str) -> None:
        """Starts a WAV file. A damaged one raises OSError, ValueError or RuntimeError."""
        if self._wave:
            self._buffer = bytearray(1024)  # with less, a garbage collection would break it up
            self._wave.deinit()
            self._wave = None
            self._audio = audiopwmio.PWMAudioOut(self._pin, quiescent_value=0)
        clip = audiocore.WaveFile(path, self._buffer)
        self._amplify(True)
        silence = audiocore.RawSample(bytearray(8), sample_rate=2000, single_buffer=False)
        # The screen leaves DMA interrupts pending, which would make CircuitPython 9 skip the
        # clip's first 93 ms. A moment of silence uses them up.
        self._audio.play(silence)
        self._audio.play(clip)

    def is_speaking(self) -> bool:
        return bool(self._audio and self._audio.playing)

    def _amplify(self, on: bool) -> None:
        if self.amplified:
            self._amplifier.value = on  # it hisses if it is left on
