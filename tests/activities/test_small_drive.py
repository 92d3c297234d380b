"""On a drive with room for part of a voice, an activity says all that it has to, or nothing."""

from functools import cache

import pytest

from desktop import voice
from desktop.voice import voice_file
from rules.path import STEPS
from tests.support.listening import hear_out, quick_voice
from tests.support.pupil import EVERY_LEVEL, Pupil
from tests.support.voices import beeps

LESSONS = dict(EVERY_LEVEL)  # each with its last level
NEEDS = voice.needs_by_language()


@cache
def whole():
    return beeps(voice.phrases(), millis=30)  # each clip takes a single cluster


def with_room_for(clips):
    return voice_file.drive_files([], [whole()], clips * voice_file.on_drive(b"1"), NEEDS)


def left_out(files):
    return files.get("voice/en/silent.txt", b"").decode().split()[::2]


@pytest.fixture
def on_drive(power_on, monkeypatch):
    def make(ours, **settings):
        monkeypatch.setattr(voice, "for_board", lambda board, spoken: ours)
        return power_on(speech=True, motion="reduced", **settings)

    return make


def miss_one(device, name):
    hear_out(device, 300)
    pupil = Pupil(device, name, LESSONS[name])
    pupil.lead_in()
    hear_out(device, 300)
    pupil.give(pupil.wrong())
    hear_out(device, 2000)


def test_at_any_size_a_drive_has_whole_activities_and_lists_the_others():
    for clips in range(0, len(whole().clips) + 3, 3):
        files = with_room_for(clips)
        assert sum(map(voice_file.on_drive, files.values())) <= clips * voice_file.on_drive(b"1")
        recorded = {clip.name for clip in whole().clips}
        names = {path[-12:-4] for path in files if path.endswith(".wav")}
        spoken = [
            set(needed) for activity, needed in NEEDS["en"] if activity not in left_out(files)
        ]
        assert not files or names == set().union(*spoken)
    assert names == recorded and not left_out(files)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_speaks_in_full_with_only_the_clips_that_it_is_said_to_need(on_drive, name):
    needed = dict(NEEDS["en"])[name]
    files = {path: data for path, data in with_room_for(9999).items() if path[-12:-4] in needed}
    device = on_drive(files, lock=name, level=LESSONS[name])
    miss_one(device, name)
    assert "Let's look together." in device.said and device.missing_clips == []


def test_a_lesson_that_is_left_out_is_silent_until_the_owner_has_recorded_it(on_drive):
    files = with_room_for(len(dict(NEEDS["en"])["count"]) + 3)
    assert "stories" in left_out(files) and "count" not in left_out(files)
    for own, speaks in (({}, False), (quick_voice(), True)):
        device = on_drive(files, files=own, lock="stories", level=LESSONS["stories"])
        miss_one(device, "stories")
        assert bool(device.clips) == speaks


@pytest.mark.parametrize("speaks", [True, False])
def test_the_path_speaks_if_its_lesson_does(on_drive, speaks):
    silent = f"{'trade' if speaks else STEPS[0][0]} 00000000\n".encode()
    device = on_drive(with_room_for(9999) | {"voice/en/silent.txt": silent}, lock="path")
    hear_out(device, 1000)
    device.clips.clear()
    device.press("roll")
    hear_out(device, 1000)
    assert bool(device.clips) == speaks
