"""Voice files: their coding, the shipped one, and how `install` and `uf2` put them on a drive."""

import csv
import io
import json
import random
import shutil
import struct
import wave
from binascii import crc32
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest

from desktop import firmware, languages, uf2, voice
from desktop.cli import main
from desktop.installer import drives, manifest
from desktop.simulator.device import Device
from desktop.uf2 import folders
from desktop.voice import voice_file
from desktop.voice.voice_file import LARGEST, RATE, Clip, Voice
from tests.support import locked_set
from tests.support.drives import contents, new_drive, put
from tests.support.room import NOT_SPEECH, TIME, in_a_room, shipped_word

PICO, PICO_W, MACROPAD = "raspberry_pi_pico", "raspberry_pi_pico_w", "adafruit_macropad_rp2040"
DRIVE_BYTES = {PICO: 1_024_000, PICO_W: 499_000, MACROPAD: 7_300_000}


def noises(count, length=9000, seed=0, language="en"):
    chance = random.Random(seed)
    clips = [Clip(f"{at:08x}", f"clip {at}", chance.randbytes(length)) for at in range(count)]
    return Voice(language, clips)


def sealed(index, samples=b"\x80" * 4, version=1):
    text = json.dumps(index).encode()
    data = b"RAINBOW VOICE" + struct.pack("<BI", version, len(text)) + text + samples
    return data + struct.pack("<I", crc32(data))


GOOD = voice_file.pack(noises(3))
REFUSED = {
    "not a Pocket Rainbow voice": [b"", b"RIFF" + bytes(99)],
    "damaged or cut short": [
        GOOD[:13],
        GOOD[:-1],
        GOOD[:5000] + bytes([GOOD[5000] ^ 1]) + GOOD[5001:],
        sealed(7),
        sealed(["en", [["../../boot", "a", 4]]]),
        sealed(["en", [["0000000a", "a", 5]]]),
        sealed(["en", [["0000000a", "a", 2], ["0000000a", "b", 2]]]),
        sealed(["en", [["0000000a", "\ud800", 4]]]),
    ],
    "at most 4 MB": [GOOD + bytes(LARGEST)],
    "newer": [sealed([], version=2)],
    "no clips": [sealed(["en", []], b"")],
    "language must be a code": [sealed([code, [["0000000a", "a", 4]]]) for code in ("..", "", 3)],
}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recording(loudness, before=1.0, seconds=0.5):
    """A note in a noisy room, on a microphone with an offset."""
    note = np.sin(np.arange(int(seconds * RATE)) * 0.4)
    signal = np.pad(note, (int(before * RATE), RATE))
    signal += np.random.default_rng(0).normal(0.1, 0.01, len(signal))
    return (signal * loudness).astype(int).tolist()


@pytest.mark.parametrize("loudness", [400, 25_000])
@pytest.mark.parametrize("before", [0, 1])
def test_a_recording_is_trimmed_and_levelled(loudness, before):
    samples = np.frombuffer(voice_file.coded(recording(loudness, before)), np.uint8) - 128.0
    assert 0.5 <= len(samples) / RATE <= 0.56
    assert 48 < samples.std() < 54 and abs(samples.mean()) < 1


def test_the_click_of_a_mouse_is_not_part_of_a_phrase():
    samples = recording(5000)
    samples[-2000:-1900] = [20_000, -20_000] * 50
    assert voice_file.coded(samples) == voice_file.coded(recording(5000))


@pytest.mark.parametrize(
    "samples, fault",
    [
        ([], voice_file.TOO_QUIET),
        (recording(3000, seconds=0), voice_file.TOO_QUIET),
        (recording(3000, seconds=6.5), voice_file.TOO_LONG),
    ],
)
def test_a_recording_of_nothing_or_of_too_much_is_refused(samples, fault):
    with pytest.raises(ValueError) as refusal:
        voice_file.coded(samples)
    assert refusal.value.args[0] == fault


@pytest.mark.parametrize("noise", NOT_SPEECH.values(), ids=NOT_SPEECH)
def test_a_thump_or_a_breath_is_no_phrase_nor_part_of_one(noise):
    word = shipped_word("6")
    alone = voice_file.coded(in_a_room(word))
    assert abs(len(voice_file.coded(in_a_room(noise, word, noise))) - len(alone)) < RATE / 20
    with pytest.raises(ValueError, match="Nothing was heard"):
        voice_file.coded(in_a_room(noise))


def test_no_number_loses_its_start_or_its_end():
    for text in [each.text for each in voice.phrases() if each.need == "numbers"]:
        word = shipped_word(text)
        assert abs(len(voice_file.coded(in_a_room(word))) - len(word)) < RATE / 10, text


def test_a_voice_file_gives_back_its_clips():
    made = Voice("pt_br", [Clip("0123abcd", '¿Qué "más"?', bytes(range(255)))])
    assert voice_file.unpack(voice_file.pack(made)) == made


def test_a_clip_on_a_drive_is_a_wav_that_starts_and_ends_where_the_pin_rests():
    clip = noises(1, 1001).clips[0]
    with wave.open(io.BytesIO(voice_file.wav(clip))) as file:
        assert file.getparams()[:4] == (1, 1, RATE, 1004)
        samples = file.readframes(1004)
    assert samples[:3] == samples[-3:] == bytes(3)
    assert samples[96:900] == clip.samples[96:900]


@pytest.mark.parametrize("language", languages.codes())
def test_a_shipped_voice_has_just_the_clips_that_its_language_needs(language):
    """voices/make.py mends it."""
    clips = voice_file.unpack(voice.shipped()[language]).clips
    assert [clip.name for clip in clips] == [phrase.name for phrase in voice.phrases(language)]
    with (firmware.ROOT / f"voices/heard/{language}.csv").open(encoding="utf-8") as file:
        heard = [row["checksum"] for row in csv.DictReader(file)]
    assert heard == [f"{crc32(clip.samples):08x}" for clip in clips]


def test_a_picos_uf2_has_every_number_and_the_first_lesson():
    files = {name.lower() for name in uf2_files("pico")}
    needed = [each.name for each in voice.phrases("en") if each.need == "numbers"]
    names = dict(voice.needs_by_language()["en"])["count"]
    assert {f"voice/en/{name}.wav" for name in needed + names} <= files


def test_the_zip_has_no_voice_and_fits_a_pico_w():
    main(["bundle", "out.zip"])
    shutil.unpack_archive("out.zip", "drive")
    assert not Path("drive/voice").exists()
    assert taken(Path("drive")) < DRIVE_BYTES[PICO_W] - 16_384


def uf2_files(board, *words):
    assert main(["uf2", "out.uf2", "--board", board, *words]) == 0
    return locked_set.passes_the_rom(Path("out.uf2").read_bytes(), board)


def clips_in(files, folder):
    return {name.lower(): data for name, data in files.items() if name.lower().startswith(folder)}


def taken(drive):
    return sum(-(-len(data) // 512) * 512 + 96 for data in contents(drive).values())


@pytest.fixture
def ours(monkeypatch):
    """A full voice in place of the shipped one."""
    made = noises(108, seed=1)
    monkeypatch.setattr(voice, "shipped", lambda: {"en": voice_file.pack(made)})
    return voice_file.drive_files([], [made], 1 << 30)


def as_owners(made):
    return voice_file.drive_files([made], [], 1 << 30)


def is_the_start_of(clips, whole):
    return clips == dict(list(whole.items())[: len(clips)])


def test_a_uf2_has_the_whole_voice_or_the_most_needed_part(ours):
    assert clips_in(uf2_files("macropad"), "voice/") == ours
    part = clips_in(uf2_files("pico"), "voice/")
    assert is_the_start_of(part, ours) and 450_000 < sum(map(len, part.values())) <= 600 * 1024


@pytest.mark.parametrize("board", ["macropad", "pico"])
def test_a_uf2_takes_the_owners_voice_in_place_of_ours(ours, board, capsys):
    mine = noises(108)
    Path("mine.voice").write_bytes(voice_file.pack(mine))
    files = uf2_files(board, "--voice=mine.voice")
    clips = clips_in(files, "my_voice/")
    assert is_the_start_of(clips, as_owners(mine))
    assert not clips_in(files, "voice/")
    assert 'only while RAINBOW_LANGUAGE is "en"' in (said := capsys.readouterr().out)
    if board == "pico":
        assert f"room for {len(clips)} of your 108 clips" in said
    else:
        assert len(clips) == 108


@pytest.mark.parametrize("board", ["macropad", "pico"])
def test_ours_fills_the_gaps_in_a_part_made_voice(ours, board, capsys):
    mine = Voice("en", noises(108).clips[1::50])
    Path("mine.voice").write_bytes(voice_file.pack(mine))
    without = clips_in(uf2_files(board), "voice/")
    files = clips_in(uf2_files(board, "--voice=mine.voice"), ("voice/", "my_voice/"))
    assert sorted(name.removeprefix("my_") for name in files) == sorted(without)
    own = {name: data for name, data in as_owners(mine).items() if name[3:] in without}
    assert clips_in(files, "my_voice/") == own and len(own) >= 2
    assert f"Ours says {len(without) - len(own)} phrases" in capsys.readouterr().out


def as_a_phone_saves(name, codec, samples):
    """In stereo, at 48 kHz."""
    (path := Path("mine/my_voice", name)).parent.mkdir(parents=True, exist_ok=True)
    frame = av.AudioFrame.from_ndarray(np.array([samples], np.int16), "s16", "mono")
    frame.rate = RATE
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, 48_000, layout="stereo")
        file.mux(stream.encode(frame) + stream.encode(None))


def test_what_a_phone_saves_is_converted_and_ours_says_the_rest():
    names = {phrase.text: phrase.name for phrase in voice.phrases()}
    saved = {
        "7": (f"{names['7'].upper()}.WAV", "pcm_s16le"),
        "What is": ("what is.m4a", "aac"),
        "Press Roll.": ("Press Roll.mp3", "mp3"),
        "12": ("12.ogg", "libopus"),
    }
    for text, (name, codec) in saved.items():
        as_a_phone_saves(f"EN/{name}", codec, in_a_room(shipped_word(text)))
    put(Path("mine/my_voice"), {".DS_Store": b"?", "EN/Thumbs.db": b"?"})
    files = clips_in(uf2_files("macropad", "--drive=mine"), ("voice/en/", "my_voice/"))
    own = clips_in(files, "my_voice/en/")
    assert (len(own), len(files)) == (len(saved), len(names))
    for text in saved:
        with wave.open(io.BytesIO(own[f"my_voice/en/{names[text]}.wav"])) as clip:
            heard = np.frombuffer(clip.readframes(RATE * 6), np.uint8) - 128.0
        word = shipped_word(text)
        alike = np.correlate(heard / np.linalg.norm(heard), word / np.linalg.norm(word), "full")
        assert alike.max() > 0.7 and abs(len(heard) - len(word)) < RATE / 10
    with Device(drive=Path("mine")) as device:
        assert clips_in(device.files, "my_voice/") == own


@pytest.mark.parametrize(
    "name, sounds, reason",
    [
        ("en/7.m4a", None, "not a sound recording"),
        ("en/7.wav", [NOT_SPEECH["a breath"]], "Nothing was heard"),
        ("en/7.wav", [5000 * np.sin(TIME * 2000)] * 8, "too long"),
        ("en/New Recording 3.m4a", None, 'Nothing says "New Recording 3"'),
        ("english/7.wav", None, "named for their language: my_voice/en, my_voice/es"),
        ("7.wav", None, "named for their language"),
    ],
)
def test_a_recording_that_would_not_be_heard_is_refused_by_name(name, sounds, reason, capsys):
    put(Path("mine/my_voice"), {name: b"?" * 999})
    if sounds:
        as_a_phone_saves(name, "pcm_s16le", in_a_room(*sounds))
    assert main(["uf2", "out.uf2", "--board=pico", "--drive=mine"]) == 2
    said = capsys.readouterr().err
    assert reason in said and str(Path("my_voice", name.removesuffix("/7.wav"))) in said


def test_a_voice_in_another_language_leaves_ours_beside_it(ours):
    Path("es.voice").write_bytes(voice_file.pack(noises(5, language="es")))
    files = uf2_files("macropad", "--voice=es.voice")
    assert len(clips_in(files, "my_voice/es/")) == 5 and clips_in(files, "voice/") == ours


def test_a_folder_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="do not fit"):
        folders.with_folder(uf2.drive("pico", {}, with_voice=False), {"a/b": bytes(1 << 20)})


@pytest.mark.parametrize("reason", REFUSED)
@pytest.mark.parametrize("command", ["install drive", "uf2 out.uf2 --board=pico"])
def test_a_bad_voice_is_refused_with_the_reason_and_nothing_changes(command, reason, capsys):
    new_drive(Path("drive"))
    for data in REFUSED[reason]:
        Path("bad.voice").write_bytes(data)
        before = contents(Path())
        assert main([*command.split(), "--voice=bad.voice"]) == 2
        assert reason in capsys.readouterr().err and contents(Path()) == before


@pytest.fixture
def install(ours, monkeypatch):
    """Onto a drive of the board's real size, a firmware of 300 KB."""
    files = {"code.py": b"# ours", "lib/rainbow/big.py": b"#" * 300_000}
    files |= {f"lib/rainbow/boards/{board}.py": b"" for board in (PICO, MACROPAD)}
    monkeypatch.setattr(firmware, "files", lambda: dict(files))
    monkeypatch.setattr(drives, "cluster_size", lambda drive: 512)
    monkeypatch.setattr("os.fsync", lambda handle: None)

    def run(board, mine=None, code=0):
        def usage(drive):
            return SimpleNamespace(total=DRIVE_BYTES[board], free=DRIVE_BYTES[board] - taken(drive))

        monkeypatch.setattr(shutil, "disk_usage", usage)
        drive = (
            Path("drive")
            if Path("drive/boot_out.txt").exists()
            else new_drive(Path("drive"), board)
        )
        put(Path(), {"mine.voice": voice_file.pack(mine)} if mine else {})
        assert main(["install", "--source", "drive", *["--voice=mine.voice"] * bool(mine)]) == code
        assert usage(drive).free > 32_000
        return contents(drive)

    run.files = files
    return run


@pytest.mark.parametrize("board, count", [(MACROPAD, 108), (PICO, 55), (PICO_W, 0)])
def test_each_board_gets_as_much_as_suits_it(install, ours, board, count, capsys):
    clips = clips_in(install(board), "voice/")
    assert len(clips) == count and is_the_start_of(clips, ours)
    install(board)
    assert "Already up to date" in capsys.readouterr().out


def test_our_voice_gives_way_to_the_owners_files(install, ours, capsys):
    put(Path("drive"), {"theirs.bin": bytes(300_000)})
    clips = clips_in(install(PICO), "voice/")
    assert 30 < len(clips) < 40 and is_the_start_of(clips, ours)
    assert f"room for {len(clips)} of the voice's clips" in capsys.readouterr().out
    assert clips_in(install(PICO), "voice/") == clips


@pytest.mark.parametrize("board", [MACROPAD, PICO])
def test_the_owners_voice_replaces_ours_and_outlives_an_upgrade(install, board, capsys):
    install(board)
    files = install(board, noises(108))
    mine = clips_in(files, "my_voice/en/")
    assert len(mine) > 50 and not clips_in(files, "voice/") and not clips_in(files, "backup")
    install.files["code.py"] = b"# newer"
    files = install(board)
    assert files["code.py"] == b"# newer" and "Kept your voice" in capsys.readouterr().out
    assert clips_in(files, "my_voice/") == mine and not clips_in(files, "voice/")
    assert b"my_voice" not in files[manifest.NAME]


def test_install_fills_a_voices_gaps_and_names_what_the_board_cannot_play(install, ours, capsys):
    assert sorted(clips_in(install(MACROPAD, noises(2)), "voice/")) == sorted(ours)[2:]
    put(Path("drive"), {"my_voice/en/00000001.wav": b"RIFF", "my_voice/en/7.m4a": b"?"})
    assert sorted(clips_in(install(MACROPAD), "voice/")) == sorted(ours)[1:]
    assert "cannot play my_voice/en/00000001.wav, my_voice/en/7.m4a" in capsys.readouterr().out


def test_a_second_voice_moves_the_first_to_a_backup(install):
    first = clips_in(install(MACROPAD, noises(5)), "my_voice/")
    files = install(MACROPAD, noises(3, seed=2))
    assert clips_in(files, "my_voice/") == as_owners(noises(3, seed=2))
    assert {name: files["backup-1/" + name] for name in first} == first


def test_a_voice_with_no_room_is_refused(install, capsys):
    before = install(PICO, noises(100))
    assert install(PICO, noises(100, seed=2), code=2) == before
    assert "not enough room" in capsys.readouterr().err


def test_a_pico_w_refuses_a_voice(install, capsys):
    assert "code.py" not in install(PICO_W, noises(1), code=2)
    assert "has no room for a voice" in capsys.readouterr().err
