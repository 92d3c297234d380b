"""A maker's files on the page's drive."""

import random

import pytest

from desktop import web
from desktop.cli import main
from tests.support import locked_set, released, voices
from tests.support.menus import ONLY_DROP_IN

ACTIVITIES = "lib/rainbow/activities/"
MARKUP = "</script><img src=x>"
SHOWS = f"""
from rainbow.scene import Scene

class Shows(Scene):
    def draw(self, screen):
        screen.text("<b>1</b>", 0, 0)
        screen.text(self.app.settings.stake, 0, 20)

    def press(self, key):
        open("/missing")  # {MARKUP} <!-- $script

def start(app):
    return Shows(app)
"""
HANGS = """
from rainbow.scene import Scene

class Hangs(Scene):
    def press(self, key):
        self.app.save(b"hang")
        self.animate(100)

    def work(self):
        if self.app.load() and not self.is_animating():
            print("for ever")
            while True:
                pass

def start(app):
    return Hangs(app)
"""


def test_the_command_puts_a_makers_folder_into_a_page_that_saves(open_page, tmp_path):
    drive, page = tmp_path / "drive", tmp_path / "new folder/Zoë's #1.HTML"
    (drive / ACTIVITIES).mkdir(parents=True)
    (drive / ACTIVITIES / "Coin_Jar.PY").write_bytes((released.FOLDER / "coin_jar.py").read_bytes())
    (drive / "Settings.toml").write_bytes(b'\xef\xbb\xbfRAINBOW_LOCK = "coin jar"\r\n')
    for path, clip in (own := voices.stand_in()).items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(clip)
    assert main(["web", str(page), "--drive", str(drive)]) == 0
    assert page.stat().st_size < web.LARGEST == 6_000_000
    tab = open_page(page)
    tab.press("roll", "roll", "menu")
    tab.reload()
    assert tab.words.split()[0] == "2"
    made = tab.go_to("set-up").download("Download the class's file")
    on_drive = map(str.lower, locked_set.passes_the_rom(made, "macropad"))
    assert {path for path in on_drive if "/en/" in path} == own.keys()


def test_text_stays_text_and_a_mistake_is_named(open_page, page_with):
    settings = f'RAINBOW_LOCK = "shows"\nRAINBOW_STAKE = "<i>Sweep</i>"  # {MARKUP}\n'
    tab = open_page(page_with({ACTIVITIES + "shows.py": SHOWS, "settings.toml": settings}))
    assert tab.words == "<b>1</b>\n<i>Sweep</i>"
    assert tab.page.locator("#play :is(b, i), img[src=x]").count() == 0
    tab.press("roll")
    assert "shows.py" in tab.words and "OSError" in tab.words


def test_one_that_never_returns_is_closed_even_after_a_reload(open_page, page_with):
    tab = open_page(page_with({ACTIVITIES + "hangs.py": HANGS}))
    for _ in range(10):  # a firmware that answers is left alone
        tab.page.evaluate("watchdog(), advance(0)")
    assert tab.page.inner_text("#device-notice") == ""
    tab.press(*ONLY_DROP_IN)
    tab.hold({"roll"})
    tab.wait(80)
    with tab.page.expect_console_message(lambda line: line.text == "for ever"):
        tab.page.reload()
        tab.until("globalThis.watchdog")
        tab.page.evaluate("void advance(1000)")
    tab.until("(globalThis.watchdog?.(), document.getElementById('device-notice').textContent)")
    tab.ready().wait(200)
    assert "stopped answering" in tab.page.inner_text("#device-notice")
    assert "Hangs" in tab.words
    tab.reload()
    assert "Free dice" in tab.words and tab.page.inner_text("#device-notice") == ""


def test_a_drive_that_cannot_start_says_why(open_page, page_with):
    file = page_with({"lib/rainbow/controls.py": f"raise ValueError({MARKUP!r})"})
    tab = open_page()
    tab.page.goto(file.as_uri())
    tab.page.get_by_text("Stopped. Press any key").wait_for()
    assert f"ValueError: {MARKUP}" in tab.page.inner_text("#device-notice")


@pytest.mark.parametrize("size", [600_000, web.LARGEST + 1])
def test_a_drive_that_is_too_large_leaves_the_older_page(page_file, tmp_path, capsys, size):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/big.bin").write_bytes(random.Random(1).randbytes(size))
    (page := tmp_path / "page.html").write_bytes(older := page_file.read_bytes())
    assert main(["web", str(page), "--drive", str(tmp_path)]) == 2
    assert "not fit" in capsys.readouterr().err and page.read_bytes() == older
