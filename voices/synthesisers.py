"""A synthesiser for each language. Each runs on one thread, and is fetched on first use."""

import json
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from shutil import which

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import cached_assets_path, hf_hub_download
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from piper.phonemize_espeak import EspeakPhonemizer
from scipy import signal

from desktop.voice import voice_file
from desktop.voice.voice_file import RATE
from voices.marking import in_words

Wave = NDArray[np.float32]


class Piper:
    """English. No two of its takes are alike."""

    MODEL = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    LEAD_INS = ("It is,", "Now say:", "")

    def __init__(self) -> None:
        repository, file = self.MODEL
        settings = Path(hf_hub_download(repository, file + ".json")).read_text(encoding="utf-8")
        model = onnx.load(hf_hub_download(repository, file))
        add_alignment_output(model)
        self._piper = PiperVoice(_session(model), PiperConfig.from_dict(json.loads(settings)))

    def takes(self, text: str) -> Iterator[bytes]:
        """Each is said after a lead-in and then cut from it, since a bare word is often mumbled."""
        text = in_words(text, "en") + "." * text[-1].isalnum()
        pace = 1.15 if len(text.split()) < 3 else 1.05  # above 1 is slower
        config = SynthesisConfig(length_scale=pace, noise_scale=0.4, noise_w_scale=0.5)
        for lead_in in self.LEAD_INS * 4:
            before = self._phonemes(lead_in)
            ids = self._piper.phonemes_to_ids(before + self._phonemes(text))
            audio, lengths = self._piper.phoneme_ids_to_audio(ids, config, include_alignments=True)
            start = sum(lengths[: 2 * len(before)])  # each phoneme is followed by a pad
            yield _coded(audio[start:], self._piper.config.sample_rate)

    def _phonemes(self, text: str) -> list[str]:
        sentences = self._piper.phonemize(text) if text else []
        return [each for sentence in sentences for each in [*sentence, " "]]


class Kokoro:
    """Latin American Spanish. It is not random, so its takes differ in lead-in and pace."""

    MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
    PACKAGE, SPEAKER, ACCENT = "kokoro-js@1.2.1", "ef_dora", "es-419"
    # A lead-in, the mark after a text that has none, and the speed. Kokoro puts a stray sound
    # before a very short text, so those are first said after a lead-in and cut from it.
    SHORT = (
        ("Digo:", ".", 0.9), ("", "!", 0.9), ("Ahora di:", "!", 0.85), ("Clic.", ".", 0.9),
        ("", ".", 1.0), ("Es el,", ",", 0.8), ("Ya.", "!", 1.0), ("", "...", 0.8),
        ("El número es,", ".", 1.0), ("Digo:", "!", 0.75), ("", ",", 0.9), ("Stop.", "!", 0.8),
    )  # fmt: skip
    LONG = (("", ".", 1.0), ("Digo:", ".", 0.92), ("", "!", 0.88), ("Clic.", ".", 0.85))
    _LENGTHS = "/encoder/Clip_output_0"  # of each phoneme, in steps
    _RATE, _STEP = 24_000, 600
    _SINGLE_SIGNS = (("tʃ", "ʧ"), ("aɪ", "I"), ("eɪ", "A"), ("aʊ", "W"))  # as it was trained

    def __init__(self) -> None:
        model = onnx.load(hf_hub_download(self.MODEL, "onnx/model.onnx"))
        model.graph.output.add().name = self._LENGTHS
        self._session = _session(model)
        tokenizer = Path(hf_hub_download(self.MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._ids = json.loads(tokenizer)["model"]["vocab"]
        self._styles = np.frombuffer(self._speaker(), np.float32).reshape(-1, 1, 256)
        self._espeak = EspeakPhonemizer()

    def takes(self, text: str) -> Iterator[bytes]:
        text = in_words(text, "es")
        for lead_in, mark, speed in self.LONG if " " in text else self.SHORT:
            yield self._take(lead_in, text + mark * text[-1].isalnum(), speed)

    def _take(self, lead_in: str, text: str, speed: float) -> bytes:
        before = self._phonemes(lead_in) if lead_in else []
        ids = before + self._phonemes(text)
        inputs = {
            "input_ids": np.array([[0, *ids[:-1], 0]]),
            "style": self._styles[len(ids) - 2],
            "speed": np.array([speed], np.float32),
        }
        [audio], [lengths] = self._session.run(None, inputs)
        if before:  # cut where it is quietest, near the lead-in's last mark
            ends = np.cumsum(lengths).astype(int) * self._STEP
            first, last = ends[len(before) - 2] - self._STEP, ends[len(before)] - 2 * self._STEP
            levels = np.diff(audio[first : last + 1]).reshape(-1, self._STEP // 3).std(axis=1)
            audio = audio[first + levels.argmin() * self._STEP // 3 :]
        return _coded(audio, self._RATE)

    def _phonemes(self, text: str) -> list[int]:
        signs = "".join("".join(each) + " " for each in self._espeak.phonemize(self.ACCENT, text))
        for pair, single in self._SINGLE_SIGNS:
            signs = signs.replace(pair, single)
        return [self._ids[sign] for sign in " ".join(signs.split()) + " " if sign in self._ids]

    def _speaker(self) -> bytes:
        """From the npm package of Kokoro's makers."""
        folder = cached_assets_path("pocket-rainbow")
        archive = folder / (self.PACKAGE.replace("@", "-") + ".tgz")
        if not archive.exists():
            subprocess.run(
                [which("npm") or "npm", "pack", "-s", self.PACKAGE],
                cwd=folder,
                check=True,
                stdout=subprocess.PIPE,
            )
        with tarfile.open(archive) as package:
            file = package.extractfile(f"package/voices/{self.SPEAKER}.bin")
            return file.read() if file else b""


def _session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _coded(wave: Wave, rate: int) -> bytes:
    resampled = signal.resample_poly(wave, RATE, rate)
    return voice_file.coded(np.pad(resampled * 32767, RATE // 10).astype(int).tolist())
