"""Codes a recording as a clip, packs clips into a voice file, and lays a voice out on a drive.

The web page runs this file too, so it uses only what MicroPython has. A fault is raised as
`ValueError(sentence, blanks)`, so that the page can translate it. docs/formats.md has the layout.
"""

import json
import math
import re
import struct
from binascii import crc32
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    Needs = list[tuple[str, list[str]]]  # each activity with its clips' names, the first call first

RATE = 11025  # samples a second, of one byte each
LARGEST = 4_000_000  # bytes of a voice file
LONGEST_CLIP = 6 * RATE
MOST_CLIPS = 1000
ROOM = {"macropad": 6 << 20, "pico2": 3 << 20, "pico": 500 * 1024}  # the most that voices may take
SPARE_BYTES = 48 * 1024  # that they leave, for edited settings and a maker's first activities
CLUSTER = 512  # on a Pico's drive; each file takes a whole number of them
OURS, OWNERS = "voice", "my_voice"  # the folders on the drive
SILENT = "silent.txt"  # among our clips, as rainbow.languages.speech reads it

NOT_A_VOICE = "It is not a Pocket Rainbow voice file."
TOO_NEW = "It was made by a newer Pocket Rainbow than this one."
DAMAGED = "It is damaged or cut short. Save or copy it again."
TOO_LARGE = "It is too large: a voice takes at most {megabytes} MB, about {seconds} seconds."
EMPTY = "It has no clips."
BAD_LANGUAGE = "Its language must be a code such as en or pt_br."
TOO_QUIET = "Nothing was heard. Speak up, or move nearer to the microphone."
TOO_LONG = "That was too long: a phrase takes at most {seconds} seconds."
FAULTS = (NOT_A_VOICE, TOO_NEW, DAMAGED, TOO_LARGE, EMPTY, BAD_LANGUAGE, TOO_QUIET, TOO_LONG)

Clip = namedtuple("Clip", ("name", "text", "samples"))  # the samples are bytes; 128 is silence
Voice = namedtuple("Voice", ("language", "clips"))  # in order of need

MAGIC, _VERSION = b"RAINBOW VOICE", 1
_HEAD = "<13sBI"  # magic, version, length of the index
_FOLDER_ENTRY = 32

_FRAME = RATE // 100
_BASS_HZ = 200  # a tiny speaker cannot play what is lower, which would only use up the range
_QUIETEST = 100  # of a frame that may be speech, out of 32,768
_VOWEL_FRAMES = 5  # that the shortest word holds its loudness for
_PITCH_PERIODS = range(RATE // 500, RATE // 70)  # samples, from a child's voice to a deep one
_GAP_FRAMES = 15  # as long as the hush inside a word, before its last consonant
_NEAR = 28  # frames: a slow speaker's "s" can be that far from its vowel
_LOUDNESS = 0.42  # of the loudest frame, out of 1
_RAMP = 96  # samples


def coded(samples: "Sequence[int]") -> bytes:
    """16-bit samples at RATE, without their bass or the silence round them, at a set loudness."""
    wave = _without_bass(samples)
    levels = [_level(wave[at : at + _FRAME]) for at in range(0, len(wave) - _FRAME + 1, _FRAME)]
    first, last = _spoken_frames(wave, levels)
    wave = wave[max(first - 2, 0) * _FRAME : (last + 3) * _FRAME]
    if len(wave) > LONGEST_CLIP:
        raise ValueError(TOO_LONG, {"seconds": LONGEST_CLIP // RATE})
    gain = _LOUDNESS / max(levels[first : last + 1])
    return bytes([round(128 + 127 * _softly_limited(each * gain)) for each in wave])


def pack(voice: Voice) -> bytes:
    listing = [[clip.name, clip.text, len(clip.samples)] for clip in voice.clips]
    index = json.dumps([voice.language, listing]).encode()
    data = struct.pack(_HEAD, MAGIC, _VERSION, len(index)) + index
    data += b"".join([clip.samples for clip in voice.clips])
    data += struct.pack("<I", crc32(data))
    unpack(data)
    return data


def unpack(data: bytes) -> Voice:
    """To refuse a file for its size, this needs only its first LARGEST + 1 bytes."""
    if not data.startswith(MAGIC):
        raise ValueError(NOT_A_VOICE, {})
    if len(data) > LARGEST:
        raise ValueError(TOO_LARGE, {"megabytes": LARGEST // 10**6, "seconds": LARGEST // RATE})
    start = struct.calcsize(_HEAD)
    if len(data) < start + 4 or data[-4:] != struct.pack("<I", crc32(data[:-4])):
        raise ValueError(DAMAGED, {})
    _, version, size = struct.unpack_from(_HEAD, data)
    if version > _VERSION:
        raise ValueError(TOO_NEW, {})
    try:
        language, listing = json.loads(data[start : start + size].decode())
        clips = _clips(listing, data[start + size : -4])
    except (ValueError, TypeError, RuntimeError):
        raise ValueError(DAMAGED, {}) from None
    if not (_is_all(language, "[a-zA-Z0-9_-]") and len(language) <= 12):
        raise ValueError(BAD_LANGUAGE, {})
    if not clips:
        raise ValueError(EMPTY, {})
    return Voice(language.lower(), clips)


def drive_files(
    owners: "list[Voice]",
    ours: "list[Voice]",
    room: int,
    needs: "dict[str, Needs] | None" = None,
    spoken: str = "en",
    cluster: int = CLUSTER,
) -> "dict[str, bytes]":
    """The clips of as many whole activities as take no more than `room` bytes of a drive.

    The owner's languages come first, and ours fills the gaps in them. Then comes the language that
    is `spoken` on the device. `needs` is by language.
    """
    files: dict[str, bytes] = {}
    left = {voice.language: voice.clips for voice in ours}
    first = [code for code in (spoken, spoken.split("_")[0]) if code in left]
    codes = first + [voice.language for voice in ours]  # one that comes again has nothing left
    for language, clips in owners + [Voice(code, []) for code in codes]:
        filled = list(_filled(clips, left.pop(language, [])))
        waves = {clip.name: wav(clip) for _, clip in filled}
        sizes = [(clip.name, on_drive(waves[clip.name], cluster)) for _, clip in filled]
        taken, silent = _fitting(sizes, (needs or {}).get(language.split("_")[0], []), room)
        if taken and silent:
            files[f"{OURS}/{language[:8]}/{SILENT}"] = silent
            room -= on_drive(silent, cluster)
        for top, clip in filled:
            if clip.name in taken:
                files[f"{top}/{language[:8]}/{clip.name}.wav"] = waves[clip.name]
                room -= on_drive(waves[clip.name], cluster)
    return files


def _fitting(sizes: "list[tuple[str, int]]", needs: "Needs", room: int) -> "tuple[set[str], bytes]":
    """The clips to take, and a line for each activity that is left out, with a clip that it lacks.

    Such an activity must keep silent, or it would say the pieces that it shares with the others.
    """
    size = dict(sizes)
    if sum(size.values()) <= room:
        return set(size), b""
    taken: set[str] = set()
    room -= on_drive("".join([f"{activity} 12345678\n" for activity, _ in needs]).encode())
    for _, names in needs:
        new = {name for name in names if name in size} - taken
        if (cost := sum([size[name] for name in new])) <= room:
            taken, room = taken | new, room - cost
    silent = ""
    for activity, names in needs:
        if lacking := [name for name in names if name in size and name not in taken]:
            silent += f"{activity} {lacking[-1]}\n"
    known = {name for _, names in needs for name in names}
    for name, cost in sizes:  # a maker's own, as far as they go
        if name not in known and (room := room - cost) >= 0:
            taken.add(name)
    return taken, silent.encode()


def on_drive(data: bytes, cluster: int = CLUSTER) -> int:
    return -(-len(data) // cluster) * cluster + _FOLDER_ENTRY


def _filled(own: "list[Clip]", ours: "list[Clip]") -> "Iterator[tuple[str, Clip]]":
    """Both lists' order is kept."""
    places = {clip.name: place for place, clip in enumerate(ours)}
    recorded = {clip.name for clip in own}
    gaps = [clip for clip in ours if clip.name not in recorded]
    for clip in own:
        while gaps and places[gaps[0].name] < places.get(clip.name, 0):
            yield OURS, gaps.pop(0)
        yield OWNERS, clip
    for clip in gaps:
        yield OURS, clip


def wav(clip: Clip) -> bytes:
    """It rises from 0 and falls back to it, since the pin rests there and a jump would click."""
    # CircuitPython pads any other length wrongly.
    samples = bytearray(clip.samples + b"\x80" * (-len(clip.samples) % 4))
    for step in range(min(_RAMP, len(samples) // 2)):
        for at in (step, -1 - step):
            samples[at] = samples[at] * step * step * (3 * _RAMP - 2 * step) // _RAMP**3
    form = _chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, RATE, RATE, 1, 8))
    title = _chunk(b"LIST", b"INFO" + _chunk(b"INAM", clip.text.encode() + b"\0"))
    return _chunk(b"RIFF", b"WAVE" + form + title + _chunk(b"data", bytes(samples)))


def _chunk(tag: bytes, body: bytes) -> bytes:
    return tag + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def _clips(listing: "list[tuple[str, str, int]]", samples: bytes) -> "list[Clip]":
    clips, at = [], 0
    for name, text, length in listing:
        named = _is_all(name, "[0-9a-f]") and len(name) == 8
        titled = isinstance(text, str) and len(text.encode()) <= 400
        if not (named and titled and 0 < length <= LONGEST_CLIP):
            raise ValueError
        clips.append(Clip(name, text, samples[at : at + length]))
        at += length
    if at != len(samples) or not len({clip.name for clip in clips}) == len(clips) <= MOST_CLIPS:
        raise ValueError
    return clips


def _is_all(text: object, letters: str) -> bool:
    return isinstance(text, str) and text != "" and not re.sub(letters, "", text)


def _without_bass(samples: "Sequence[int]") -> "list[float]":
    keep = 1 / (1 + 2 * math.pi * _BASS_HZ / RATE)
    wave, output, before = [], 0.0, samples[0] if len(samples) else 0
    for sample in samples:
        output, before = keep * (output + sample - before), sample
        wave.append(output)
    return wave


def _level(frame: "list[float]") -> float:
    return math.sqrt(sum([each * each for each in frame]) / len(frame))


def _spoken_frames(wave: "list[float]", levels: "list[float]") -> "tuple[int, int]":
    """The first and the last of the sounds that stand out from the room's and have a vowel."""
    loudest = max(levels) if levels else 0
    if loudest < _QUIETEST:
        raise ValueError(TOO_QUIET, {})
    noise = sorted(levels)[len(levels) // 20]
    threshold = max(loudest / 50, min(noise * 2.5, loudest / 5))
    sounds: list[list[int]] = []
    for frame, level in enumerate(levels):
        if level > threshold:
            if not sounds or frame - sounds[-1][-1] > _GAP_FRAMES:
                sounds.append([])
            sounds[-1].append(frame)
    quietest = max(_QUIETEST, 3 * noise)
    words = [each for each in sounds if _has_vowel(wave, levels, each, quietest)]
    if not words:
        raise ValueError(TOO_QUIET, {})
    first, last = words[0][0], words[-1][-1]
    near = [each for each in sounds if each[-1] > first - _NEAR and each[0] < last + _NEAR]
    near = [each for each in near if len(each) >= _VOWEL_FRAMES]  # a shorter one is a click
    return min([first] + [each[0] for each in near]), max([last] + [each[-1] for each in near])


def _has_vowel(
    wave: "list[float]", levels: "list[float]", sound: "list[int]", quietest: float
) -> bool:
    """A thump only dies away, and a breath has no pitch."""
    frame = sound[0]
    while frame + _VOWEL_FRAMES <= sound[-1] + 1:
        span = levels[frame : frame + _VOWEL_FRAMES]
        if min(span) > max(quietest, max(span) / 3) and sum(span[-2:]) > 0.9 * sum(span[:2]):
            if _has_pitch(wave[frame * _FRAME : (frame + _VOWEL_FRAMES) * _FRAME]):
                return True
            frame += 2
        frame += 1
    return False


def _has_pitch(wave: "list[float]") -> bool:
    """Whether it is much like itself one period later."""
    start = wave[: -_PITCH_PERIODS[-1]]
    enough = 0.55 * len(start) * _level(start) * _level(wave)
    for period in _PITCH_PERIODS:
        if 2 * sum([start[at] * wave[at + period] for at in range(0, len(start), 2)]) > enough:
            return True
    return False


def _softly_limited(value: float) -> float:
    """Unchanged up to a half, and never beyond 1."""
    size = abs(value)
    return value if size <= 0.5 else math.copysign(1 - 0.25 / size, value)
