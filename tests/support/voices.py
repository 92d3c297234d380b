"""Voices made of beeps, so that a test needs no recording."""

from desktop import voice
from desktop.voice import voice_file
from desktop.voice.voice_file import Clip, Voice


def beeps(phrases, language="en", millis=200):
    """Each clip has a pitch of its own."""
    length = voice_file.RATE * millis // 1000
    clips = [
        Clip(phrase.name, phrase.text, ((b"\x40" * half + b"\xc0" * half) * length)[:length])
        for half, phrase in enumerate(phrases, 4)
    ]
    return Voice(language, clips)


def stand_in(language="en", drive=None, millis=200):
    """The owner's files for a drive, with every clip that the language needs."""
    made = beeps(voice.phrases(language, drive), language, millis)
    return voice_file.drive_files([made], [], 1 << 30)
