"""A maker's mistake costs only that activity, and the message names the file."""

import codecs
import re

import pytest

from desktop.simulator.flash import Nvm
from tests.support import released
from tests.support.menus import ONLY_DROP_IN
from trials.bench import Saves
from trials.onlooker import at_home, hold

ACTIVITIES, ART = "lib/rainbow/activities/", "lib/rainbow/art/"


def drop_in(on_press="self.app.save(bytes([self.count + 1])); self.count += 1", on_start="pass"):
    return f"""\
import time
from rainbow.scene import Scene

class Counter(Scene):
    def press(self, key):
        {on_press}

    def draw(self, screen):
        screen.text(f"Count {{self.count}}", 0, 0)

def start(app):
    scene = Counter(app)
    scene.count = (app.load() or b"\\0")[0]
    {on_start}
    return scene
""".encode()


def opened(power_on, name, source, files=None, **options):
    device = power_on(files={ACTIVITIES + name: source} | (files or {}), **options)
    device.press(*ONLY_DROP_IN)
    return device


def whole_notice(device):
    text = ""
    while "oops" in device.icons:
        text += " " + device.text.replace("\n", " ")
        device.press("roll")
    return text


def off_and_on(device, *held):
    device.hold(held)
    device.power()
    device.wait(200)


@pytest.mark.parametrize(
    "name",
    ["CoinJar.py", "Hello.PY", "münzen.py", "my game.py", "a-b.py", "2048.py", "jar/__init__.py"],
)
def test_whatever_can_be_opened_is_resumed_and_can_be_locked(power_on, name):
    device = opened(power_on, name, drop_in(), {ART + re.split("[./]", name)[0] + ".txt": b"#.#"})
    device.press("roll")
    off_and_on(device)
    assert device.text == "Count 1"
    hold(device, "1", "3")
    device.press("4")
    off_and_on(device)
    device.press("menu", "roll")
    assert device.text == "Count 2" and "drive" not in device.circuit.usb


def test_the_files_lock_finds_a_drop_in_however_it_is_spelt(power_on):
    device = power_on(files={ACTIVITIES + "Coin Jar.py": drop_in()}, lock="coin-jar")
    device.press("menu")
    assert device.text == "Count 0" and "drive" not in device.circuit.usb


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("hello.py.txt", drop_in(), "must end in .py"),
        ("game v1.2.py", drop_in(), "no other dot"),
        ("bom.py", codecs.BOM_UTF8 + drop_in(), "byte-order mark"),
        ("wide.py", drop_in().decode().encode("utf-16"), "UTF-8"),
        ("typo.py", b"def start(app)\n", "SyntaxError"),
        ("empty.py", b"", "start"),
        ("none.py", b"def start(app): pass", "must return a scene"),
        ("quits.py", b"raise SystemExit", "SystemExit"),
        ("quits.py", drop_in("raise SystemExit"), "SystemExit"),
        ("five.py", drop_in("self.app.save(5)"), "a save is bytes, not 5"),
        ("text.py", drop_in("self.app.save('five')"), "a save is bytes"),
        ("art.py", drop_in("self.draw = lambda s: s.picture('yeti', 0, 0)"), "OSError|NotFound"),
        ("needs.py", b"import numpy", "numpy"),
        ("start.py", drop_in(on_start="1 / 0"), "ZeroDivisionError"),
        ("key.py", drop_in("self.light = lambda lights: lights.__setitem__(60, 1)"), "IndexError"),
        ("hue.py", drop_in("self.light = lambda lights: lights.__setitem__(6, 'green')"), "Error"),
        ("font.py", drop_in("self.count = '☃'"), "Error"),
        ("tune.py", drop_in("self.app.sound.play(((440, 9), (1, 9)))"), "Error"),
        ("work.py", drop_in("self.work = lambda: int('x' * 999)"), "ValueError"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_file_and_leads_home(power_on, name, source, cause):
    device = opened(power_on, name, source, errors_expected=True)
    if "oops" not in device.icons:
        device.press("roll")
    device.wait(100)
    notice = whole_notice(device)
    assert name in notice and any(each in notice for each in cause.split("|"))
    assert at_home(device) and Saves(device.nvm).names() == ["set.file"]
    off_and_on(device)
    assert at_home(device) and len(device.errors) == 1


def test_a_locked_one_that_cannot_start_can_still_be_unlocked(power_on):
    files = {ACTIVITIES + "x.py": drop_in(on_start="1 / 0")}
    device = power_on(files=files, lock="x", errors_expected=True)
    device.press("roll", "menu")
    assert "Oops" in device.text
    hold(device, "1", "3")
    device.press("4", "menu", "menu", "menu")
    assert at_home(device)


@pytest.mark.parametrize("icon", [b"\r\n", "#.#".encode("utf-16")])
def test_an_icon_that_is_empty_or_not_utf8_costs_only_the_icon(power_on, icon):
    device = power_on(files={ACTIVITIES + "jar.py": drop_in(), ART + "jar.txt": icon})
    device.press("5")
    assert "art/jar.txt" in whole_notice(device)
    assert "tally" in device.icons
    device.press(*ONLY_DROP_IN[1:], "menu")
    assert "drop_in" in device.icons


def test_a_loose_picture_wins_over_the_pack_unless_it_is_broken(power_on):
    redrawn = codecs.BOM_UTF8 + b"##.\r\n.##\r\n"
    device = power_on(files={ART + "counting.txt": redrawn, ART + "explore.txt": b""})
    device.wait(100)
    assert "art/explore.txt" in whole_notice(device)
    drawn = {mark.caption: mark for mark in device.pictures}
    x, y = drawn["counting"].x, drawn["counting"].y
    assert device.pixels[y : y + 2, x : x + 3].tolist() == [[1, 1, 0], [0, 1, 1]]
    assert drawn["explore"].width > 10


HANGS = drop_in(on_start="while True: time.sleep(1)")


def test_menu_at_power_on_gets_out_of_one_that_never_returns(power_on):
    device = opened(power_on, "hangs.py", drop_in(on_start="app.save(b'1')"))
    device.files[ACTIVITIES + "hangs.py"] = HANGS
    off_and_on(device)
    assert device.text == ""
    off_and_on(device, "menu")
    assert "drop_in" in device.icons
    off_and_on(device)
    assert at_home(device)


def test_even_if_it_is_locked_but_then_only_by_the_teachers_screen(power_on):
    device = power_on(files={ACTIVITIES + "hangs.py": HANGS}, lock="hangs")
    off_and_on(device, "menu")
    assert not at_home(device)
    hold(device, "menu")
    device.press("4")
    assert at_home(device)
    off_and_on(device)
    assert at_home(device)


def full_of_unowned_records():
    saves = Saves(nvm := Nvm())
    saves.put("@results", bytes([2, 0, 3, 0, 0, 0, 0, 0]))
    saves.put("jar.best", b"9")
    for number in range(12):
        saves.put(f"gone{number}", bytes(240))
    return nvm


def test_saves_that_nothing_owns_are_erased_from_the_teachers_screen(power_on):
    source, nvm = drop_in("self.app.save(bytes([7] * 200))"), full_of_unowned_records()
    device = opened(power_on, "jar.py", source, errors_expected=True, parts={"nvm": nvm})
    device.press("roll")
    assert "saves are full" in whole_notice(device)
    for answer, left in (("roll", 12), ("6", 0)):
        hold(device, "1", "3")
        assert "Erase 12 unused saves?" in device.text
        device.press(answer)
        assert "2 of 3" in device.text and Saves(nvm).get("jar.best") == b"9"
        assert sum(name.startswith("gone") for name in Saves(nvm).names()) == left
        device.press("menu")
    device.press(*ONLY_DROP_IN, "roll")
    off_and_on(device)
    assert device.text == "Count 7"


def test_that_question_is_not_left_open_for_a_child(power_on):
    device = power_on(parts={"nvm": full_of_unowned_records()})
    device.wait(100)
    hold(device, "1", "3")
    device.wait(50_000)
    assert at_home(device)


def test_shown_and_hidden_follow_the_scene_on_top(power_on):
    source = b"""
from rainbow.scene import Scene

class Watcher(Scene):
    def shown(self):
        print("shown")

    def hidden(self):
        print("hidden")

    def press(self, key):
        self.app.tell("tick", "Covered")

def start(app):
    return Watcher(app)
"""
    device = opened(power_on, "watcher.py", source)
    device.press("roll", "roll", "menu")
    assert device.console == ["shown", "hidden", "shown", "hidden"]


def test_a_mistake_in_the_catalogue_is_shown(power_on):
    device = power_on(files={"lib/rainbow/catalogue.py": b"GAMES = ("}, errors_expected=True)
    device.wait(300)
    assert "SyntaxError" in device.text


@pytest.mark.parametrize("name", ["jar", "jar.py.txt"])
def test_a_lock_on_one_that_is_misnamed_names_the_file_and_leaves_the_drive_in_view(power_on, name):
    device = power_on(files={ACTIVITIES + name: drop_in()}, lock="jar")
    device.wait(200)
    assert whole_notice(device) == f" {name} cannot run: its name must end in .py"
    assert at_home(device) and "drive" in device.circuit.usb


def test_one_that_is_misnamed_and_then_locked_on_the_device_is_named_once(power_on):
    device = opened(power_on, "jar", drop_in(), errors_expected=True)
    assert "jar stopped working" in (notice := whole_notice(device)) and "must end in .py" in notice
    assert at_home(device)


def test_a_lesson_that_draws_no_working_shows_the_right_answer_after_a_miss(visit):
    source = (released.FOLDER / "doubles.py").read_bytes().replace(b"draw_working", b"unused")
    visitor = visit("doubles", files={ACTIVITIES + "doubles.py": source}).do("wrong still")
    half = visitor.app.scene.half
    assert visitor.device.text.split() == [f"{half}+{half}", str(2 * half)]
