"""What a microphone hears in a room: a word, and the noises round it."""

import numpy as np

from desktop import voice
from desktop.voice import voice_file
from desktop.voice.voice_file import RATE


def shipped_word(text):
    clips = voice_file.unpack(voice.shipped()["en"]).clips
    [samples] = [clip.samples for clip in clips if clip.text == text]
    return (np.frombuffer(samples, np.uint8) - 128.0) * 60


def in_a_room(*sounds):
    """With half a second before, between and after them."""
    signal = np.concatenate([np.pad(sound, RATE // 4) for sound in ([], *sounds, [])])
    return (signal + np.random.default_rng(0).normal(0, 30, len(signal))).astype(int).tolist()


TIME = np.arange(RATE * 4 // 10) / RATE
HISS = np.random.default_rng(1).normal(size=len(TIME))
NOT_SPEECH = {
    "a key's click": 9000 * np.exp(-TIME / 0.02) * HISS,
    "a desk's thump": 20_000 * np.exp(-TIME / 0.07) * np.sin(2 * np.pi * 150 * TIME),
    "a breath": 600 * np.hanning(len(TIME)) * HISS,
    "a puff": 1500 * np.hanning(len(TIME)) * np.convolve(HISS, np.hanning(12), "same"),
}
