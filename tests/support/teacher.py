"""A teacher at the page's class book, with a cable that leads to any simulated device."""

import csv
import io
from collections import Counter

from desktop.book.cable import Console
from desktop.simulator.flash import Nvm
from tests.support import ROOT

SERIAL = (ROOT / "tests/support/serial.js").read_text(encoding="utf-8")
FOLLOW = """link => link.href === location.href || new Promise((arrived) => {
    addEventListener("hashchange", () => arrived(), { once: true });
    link.click();
})"""


class Teacher:
    def __init__(self, open_page, **options):
        self.tab = open_page(**{"real_time": True, "dice": b"", "before": SERIAL} | options)
        self.page, self._wire, self.pull_after = self.tab.page, None, None
        self.page.expose_function("usb", self._carry)
        self.page.on("dialog", lambda question: question.accept())
        self.page.add_init_script("print = () => {}")
        self.page.evaluate("print = () => {}")
        self.tab.go_to("book")

    def _carry(self, text):
        self._wire.write(text)
        heard = ""
        for _ in range(20):
            heard += (more := self._wire.listen())
            if heard and not more:
                break
        return {
            "text": heard.replace("\n", "\r\n")[: self.pull_after],
            "pulled": bool(self.pull_after),
        }

    def go(self, part):
        self.tab.settle()
        self.page.get_by_role("link", name=part, exact=True).first.evaluate(FOLLOW)
        self.tab.settle()
        return self

    def click(self, button):
        self.tab.click(button)
        self.page.wait_for_timeout(20)
        self.tab.settle()
        return self

    def enrol(self, text, devices=0):
        self.go("Pupils").page.fill("#pupil-list", text)
        self.click("Add these pupils")
        if devices:
            self.page.fill("#device-count", str(devices))
            self.click("Share them out")
        return self

    def plug_in(self, device, button="Read a device"):
        """Returns the latest news."""
        self._wire = Console(device)
        self.click(button).tab.until("!document.getElementById('cable-state').textContent")
        return self.news

    def say_it_is(self, number):
        self.page.select_option("#which-device", str(number))
        return self.click("Use it as that device").news

    def drop(self, *files):
        files = [
            {"name": f"{at}.txt", "mimeType": "text/plain", "buffer": data}
            for at, data in enumerate(files)
        ]
        self.page.set_input_files("#open-results-file", files)
        self.page.wait_for_timeout(20)
        return self.tab.text("readings")

    @property
    def news(self):
        return (
            self.tab.text("book-fault")
            or self.tab.text("device-question")
            or self.tab.text("readings")
        )

    @property
    def text(self):
        self.tab.settle()
        return self.page.inner_text("#book")

    def sets(self):
        """From the CSV: how often each row comes."""
        text = self.tab.download("Download every set (CSV)").decode("utf-8-sig")
        rows = list(csv.reader(io.StringIO(text)))[1:]
        return Counter((name, lesson, *map(int, numbers)) for name, _, lesson, *numbers in rows)


class Station:
    """A browser that children use. Between their turns, `nvm` is its saves."""

    KEY = "pocket-rainbow saves"

    def __init__(self, open_page):
        self.tab = open_page(real_time=True, dice=b"")

    def take(self, changes):
        self.tab.go_to("set-up")
        self.tab.page.evaluate("document.getElementById('station-news').textContent = ''")
        self.tab.choose_file("#open-changes-file", "changes.txt", changes)
        self.tab.until("document.getElementById('station-news').textContent")
        news = self.tab.text("station-news")
        self.tab.go_to("")
        return news

    def hand_in(self):
        return self.tab.download("Hand in")

    def edit_saves(self, edit):
        nvm = Nvm(bytes.fromhex(self.tab.page.evaluate("key => localStorage[key]", self.KEY)))
        outcome = edit(nvm)
        self.tab.page.evaluate(
            "([key, hex]) => localStorage[key] = hex", [self.KEY, nvm.data.hex()]
        )
        self.tab.page.evaluate("document.getElementById('restart').click()")
        self.tab.ready()
        return outcome
