"""A voice file that release 1.1.0's page saved goes on a drive, and is spoken."""

from zlib import crc32

from desktop import voice
from desktop.voice import voice_file
from tests.support import released

SAYS = b"""
from rainbow.scene import Scene

class Says(Scene):
    def press(self, key):
        self.app.sound.say("{n}", n=key)

def start(app):
    return Says(app)
"""


def test_it_opens_whole_and_the_device_finds_its_clips(tmp_path, power_on):
    (path := tmp_path / "own.voice").write_bytes(released.stored("own.voice"))
    own = voice.read(path)
    clips = [(clip.text, crc32(clip.samples)) for clip in own.clips]
    assert (own.language, clips) == ("en", [("0", 1032023662), ("1", 986791173)])

    files = voice_file.drive_files([own], [], voice_file.ROOM["pico"])
    device = power_on(
        files=files | {"lib/rainbow/activities/says.py": SAYS}, lock="says", speech=True
    )
    played = []
    for key in "123":  # it has no 2, which ours then says
        device.press(key)
        played.append(device.clip.samples)
        device.wait(2000)
    assert device.clips == ["0", "1", "2"]
    assert all(
        file.endswith(samples) for file, samples in zip(files.values(), played[:2], strict=True)
    )
