"""Whisper, with 8-bit weights and on one thread. It is fetched and converted on first use."""

import ctranslate2
import numpy as np
import transformers
from huggingface_hub import cached_assets_path
from numpy.typing import NDArray
from scipy import signal

from desktop.voice import voice_file
from desktop.voice.voice_file import RATE, Clip

WHISPERS_RATE = 16_000
WINDOW = 10  # seconds. Its usual 30 take five times as long; with 6 it repeats itself
SPEAKER_HZ = 400  # a tiny speaker plays little below this

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def from_the_speaker(clip: Clip) -> NDArray[np.float32]:
    """The samples that a drive holds, without their bass, between two silences."""
    samples = np.frombuffer(voice_file.wav(clip)[-len(clip.samples) :], np.uint8) / 128
    padded = np.pad(samples, RATE // 4)
    filtered = signal.sosfilt(signal.butter(2, SPEAKER_HZ, "high", fs=RATE, output="sos"), padded)
    return signal.resample_poly(filtered, WHISPERS_RATE, RATE).astype(np.float32)


class Recogniser:
    def __init__(self, name: str) -> None:
        folder = cached_assets_path("pocket-rainbow", name)
        if not (folder / "model.bin").exists():
            converter = ctranslate2.converters.TransformersConverter(name)
            converter.convert(str(folder), quantization="int8", force=True)
        self._processor = transformers.WhisperProcessor.from_pretrained(name)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)

    def hear(self, clip: Clip, language: str) -> str:
        """What it writes, given no hint but the language."""
        features = self._processor(
            from_the_speaker(clip),
            sampling_rate=WHISPERS_RATE,
            max_length=WINDOW * WHISPERS_RATE,
            return_tensors="np",
        ).input_features
        [heard] = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]],
            beam_size=1,
            max_length=64,
        )
        text = self._processor.tokenizer.decode(heard.sequences_ids[0])
        return text.strip() or "(nothing)"
