"""Records what is done to a simulated device, and does the same to the web page.

The two must agree to the millisecond, or a moving picture would differ, and so might whether a
press skips an animation.
"""

from functools import cache

import numpy as np

from desktop import voice
from desktop.simulator.device import Device
from desktop.voice import voice_file
from tests.support.browser import KEYS

SCAN_MS = 4  # a board notices a key at its second scan, and a page at once


class Recorded(Device):
    """`look` notes what was shown and said, for `replay` to compare. Use the `recorded` fixture."""

    def __init__(self, *arguments, files=None, **options):
        self.runs = []  # from each power-on: its dice, and (time, action, value) for each event
        whole_voice = voice.for_board("macropad")  # as the page has, and a Pico may not
        super().__init__(*arguments, files=whole_voice | (files or {}), **options)
        self._begin_run()

    def hold(self, keys):
        noticed_at = (self.circuit.clock.millis // SCAN_MS + 2) * SCAN_MS
        self.runs[-1][1].append((noticed_at, "hold", set(keys)))
        if self._unheard is None:
            self._unheard = len(self.clips)
        super().hold(keys)

    def power(self):
        super().power()
        self._begin_run()

    def look(self, caption):
        colours = {key: self.colours[key] for key in KEYS}
        heard = [] if self._unheard is None else self.clips[self._unheard :]
        on_show = caption, self.pixels, colours, heard
        self.runs[-1][1].append((self.circuit.clock.millis, "look", on_show))

    def _begin_run(self):
        dice, draw = [], self.app.random_bytes
        self.runs.append((dice, []))
        self._unheard = None  # the clips before the first press, when a browser makes no sound

        def noted(size):
            dice.extend(drawn := draw(size))
            return drawn

        self.app.random_bytes = self.module("rainbow.app").os.urandom = noted


@cache
def _lengths(language):
    clips = voice_file.unpack(voice.shipped()[language]).clips
    return {clip.text: played_length(clip) for clip in clips}


def played_length(clip):
    return len(clip.samples) + -len(clip.samples) % 4


def replay(device, tab, language="en"):
    """A power cut is a reload. Returns how many looks matched, and fails at one that does not."""
    looks = 0
    for run, (dice, events) in enumerate(device.runs):
        if run:
            tab.reload()
        tab.load_dice(dice)
        now, moves = 0, []
        for millis, action, value in sorted(events, key=lambda event: event[0]):
            moves.append((millis - now, value if action == "hold" else None))
            now = millis
            if action == "look":
                tab.perform(moves)
                moves = []
                caption, pixels, colours, clips = value
                assert np.array_equal(tab.pixels, pixels), f"{caption}: the page has\n{tab.words}"
                assert tab.colours == colours, caption
                lengths = [_lengths(language)[text] for text in clips]
                assert tab.heard == lengths, f"{caption}: {clips}"
                looks += 1
        tab.perform(moves)
    return looks
