"""Keeps own.voice for page/recorder.js. An answer is JSON, with a "fault" if it failed."""

import json
from array import array

import clips
import drive
import voice_file
from voice_file import Clip, Voice

_FILE = "/page/own.voice"


def contents() -> str:
    try:
        voice = _voice()
    except ValueError as fault:
        return _refusal(fault)
    return json.dumps({"language": voice.language, "names": [clip.name for clip in voice.clips]})


def add(language: str, phrases: str, name: str) -> str:
    """Codes take.raw as that phrase's clip. `phrases` has each name and text, in order of need."""
    texts = json.loads(phrases)
    order = {each: place for place, (each, _) in enumerate(texts)}
    try:
        samples = voice_file.coded(array("h", drive.read("/page/take.raw")))
        kept = [clip for clip in _voice().clips if clip.name != name] if drive.read(_FILE) else []
        kept.append(Clip(name, texts[order[name]][1], samples))
        kept.sort(key=lambda clip: order.get(clip.name, len(order)))
        drive.write(_FILE, voice_file.pack(Voice(language, kept)))
    except ValueError as fault:
        return _refusal(fault)
    return "{}"


def hand_over(name: str) -> None:
    clips.hand_over([clip for clip in _voice().clips if clip.name == name][0])


def _voice() -> Voice:
    return voice_file.unpack(drive.read(_FILE))


def _refusal(fault: ValueError) -> str:
    sentence, blanks = fault.args
    full = sentence == voice_file.TOO_LARGE
    return json.dumps({"fault": {"sentences": [sentence], "blanks": blanks}, "full": full})
