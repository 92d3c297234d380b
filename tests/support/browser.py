"""Opens the web page in Chromium, from a file and with the network off, and plays it."""

import json
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from desktop import node
from desktop.simulator.device import PRESS_MS
from tests.support import ROOT

KEYS = ("1", "2", "3", "4", "5", "6", "roll", "menu", "bank")
PATIENCE_MS = 120_000  # for what is sure to happen, on however busy a machine
TYPED = {"roll": "Space", "menu": "Escape", "bank": "Enter"}
PHONE, LAPTOP, WHITEBOARD = (
    {"width": width, "height": height} for width, height in ((390, 740), (1366, 680), (1920, 1080))
)


class Tab:
    """One page, worked as a `Device` is. `page` is Playwright's."""

    def __init__(self, page, virtual_time):
        self.page, self._virtual_time = page, virtual_time
        self.by_touch = False
        self._held, self._middles = set(), None

    def ready(self):
        self.page.evaluate("ready()")
        return self

    def until(self, condition, value=None):
        """Waits for a JavaScript expression, which may use `value`, to be true."""
        self.page.evaluate(f"value => until(() => {condition})", value)

    def resize(self, viewport):
        self.page.set_viewport_size(viewport)
        self.until("innerWidth === value.width && innerHeight === value.height", viewport)

    def catch_up_with(self, other):
        """What one tab stores reaches the others a little later."""
        stored = "JSON.stringify(Object.entries(localStorage).sort())"
        self.until(f"{stored} === value", other.page.evaluate(stored))

    def settle(self):
        """Until the form and the recorder have no job in hand: a message could move a button."""
        self.until("!document.querySelector('.busy, [data-state=waiting]')")

    def click(self, button):
        self.settle()
        self.page.get_by_role("button", name=button, exact=True).click()

    def download(self, button):
        with self.page.expect_download() as waiting:
            self.click(button)
        return Path(waiting.value.path()).read_bytes()

    def choose_file(self, selector, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files(selector, file)

    def go_to(self, view):
        """By a link that is on show, and past a station's gate."""
        self.settle()
        if self.page.locator("a.at-station").is_visible():
            self.page.click("a.at-station")
            self.page.fill("#gate-word", "Teacher ")
            self.page.keyboard.press("Enter")
            self.page.locator("#set-up:focus").wait_for()
            return self if view == "set-up" else self.go_to(view)
        self.page.locator(f"a[href='#{view}']:visible").first.click()
        self.page.locator(f"#{view or 'play'}:focus").wait_for()
        assert self.page.evaluate("scrollY") == 0  # where a view has its warnings
        self.settle()
        return self

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        return self

    def text(self, id):
        self.settle()
        return self.page.text_content(f"#{id}")

    def reload(self):
        self.page.reload()
        self._held = set()
        self.ready().wait(200)

    def wait(self, millis):
        """In virtual time, returns how often the firmware was woken."""
        if self._virtual_time:
            return self.page.evaluate("millis => advance(millis)", millis)
        return self.page.wait_for_timeout(millis)

    def hear_out(self):
        """Until the dice have landed, and a first game has explained them. Returns the words."""
        self.wait(3000)
        while "listen" in self.words:
            self.wait(1500)
        return self.words

    def hold(self, keys):
        """These keys are down from now on, and all the others up."""
        keys = set(keys)
        if self.by_touch:
            if self._held - keys:
                self._touch("touchEnd", self._held - keys)
            if keys - self._held:
                self._touch("touchStart", keys)
            # The browser may answer for a touch before the page has had it.
            self.until("String(keysDown()) === String(value)", sorted(map(KEYS.index, keys)))
        else:
            for key in self._held - keys:
                self.page.keyboard.up(TYPED.get(key, key))
            for key in keys - self._held:
                self.page.keyboard.down(TYPED.get(key, key))
        self._held = keys

    def press(self, *chords):
        for chord in chords:
            self.hold(chord.split("+"))
            self.wait(PRESS_MS)
            self.hold(())
            self.wait(PRESS_MS)

    def perform(self, moves):
        """Each is a wait, and then the keys to hold, or None. Typing takes one call, for speed."""
        if self.by_touch:
            for millis, keys in moves:
                self.wait(millis)
                self.hold(self._held if keys is None else keys)
        else:
            self.page.evaluate(
                "json => perform(JSON.parse(json))", json.dumps(moves, default=sorted)
            )

    def load_dice(self, dice):
        """These are the firmware's next random bytes."""
        self.page.evaluate("dice => loadDice(dice)", list(dice))

    def axe_findings(self):
        """What axe-core finds wrong with what is on show, however slight."""
        self.page.evaluate(_axe())
        found = self.page.evaluate("inRealTime(() => axe.run({ preload: false }))")["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    def button(self, key):
        return self.page.locator("#keys button").nth(KEYS.index(key))

    @property
    def words(self):
        """What a screen reader has been given."""
        return self.page.evaluate("document.getElementById('words').textContent")

    @property
    def heard(self):
        """The length of each clip that has been played, in samples."""
        return self.page.evaluate("heard")

    @property
    def pixels(self):
        return as_pixels(self.page.evaluate("look().pixels"))

    @property
    def colours(self):
        return as_colours(self.page.evaluate("look().lights"))

    @cached_property
    def _touchscreen(self):
        return self.page.context.new_cdp_session(self.page)

    def _touch(self, kind, keys):
        self._middles = self._middles or self.page.evaluate("middles()")
        points = [{"id": finger} | self._middles[finger] for finger in map(KEYS.index, keys)]
        self._touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def as_pixels(digits):
    return (np.frombuffer(digits.encode(), np.uint8) == ord("1")).reshape(64, 128)


def as_colours(lights):
    return dict(zip(KEYS, map(tuple, lights), strict=True))


@cache
def _axe():
    folder = node.packages(ROOT / "tests/web/package.json")
    return (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def harness(virtual_time, dice):
    """The script that runs before the page's own."""
    source = (ROOT / "tests/support/browser.js").read_text(encoding="utf-8")
    return f"{{ {source}; prepare({str(virtual_time).lower()}, {list(dice)}) }}"
