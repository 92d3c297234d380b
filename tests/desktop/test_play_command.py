"""`rainbow play --script`, and the activities that a maker drops into its drive."""

import io

import pytest
from PIL import Image

from desktop.cli import main
from tests.support.menus import ONLY_DROP_IN
from tests.support.players import play
from trials.onlooker import at_home

GAME = "roll roll roll wait 2000 show roll wait 2000 show roll wait 2000 show"
HELLO = b"""
from rainbow.scene import Scene

def start(app):
    return Hello(app)

class Hello(Scene):
    def press(self, key):
        self.app.save(bytes([(self.app.load() or b"\\0")[0] + 1]))

    def light(self, lights):
        lights[6] = 0x002000

    def draw(self, screen):
        screen.text("Hello " + str((self.app.load() or b"\\0")[0]), 0, 0)
"""
BROKEN = {
    "syntax": b"def start(app:\n",
    "import": b"import numpy\n",
    "no start": b"",
    "no scene": b"def start(app):\n    pass\n",
    "start": HELLO.replace(b"return Hello(app)", b"1 / 0"),
    "press": HELLO + b"\n    def press(self, key):\n        raise RuntimeError\n",
    "light": HELLO.replace(b"lights[6]", b"lights[60]"),
    "colour": HELLO.replace(b"0x002000", b"'green'"),
    "draw": HELLO.replace(b"Hello ", "☃".encode()),
    "picture": HELLO + b"        screen.picture('unicorn', 9, 9)\n",
    "tune": HELLO
    + b"\n    def press(self, key):\n        self.app.sound.play(((440, 9), (1, 9)))\n",
    "work": HELLO + b"\n    def work(self):\n        raise ValueError('x' * 999)\n",
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(script, *arguments):
        path = tmp_path / "script.txt"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        status = main(["play", "--script", str(path), *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("board", ["macropad", "PICO"])
def test_the_same_seed_gives_the_same_output_and_another_does_not(run, board):
    first, again, other = (run(GAME, "--board", board, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first[0] == 0 and "Who starts?" in first[1] and first[2] == ""


def test_with_no_seed_each_run_has_its_own_dice(run):
    assert run(GAME) != run(GAME)


def test_a_drive_keeps_the_game_and_no_drive_keeps_nothing(run, tmp_path):
    def screen(report):
        return [line for line in report[1].rpartition("show")[2].splitlines()[1:] if line]

    played = screen(run(GAME + " wait 3000 show", "--seed", 1, "--drive", tmp_path / "my drive"))
    assert screen(run("wait 500 show", "--drive", tmp_path / "my drive")) == played
    assert "Counting" in run("wait 500 show")[1]


def test_a_drives_settings_are_read_and_left_alone(run, tmp_path):
    (tmp_path / "settings.toml").write_text("RAINBOW_TIMES = 100")
    assert "5000" in run("roll show", "--drive", tmp_path)[1]
    assert (tmp_path / "settings.toml").read_text() == "RAINBOW_TIMES = 100"


def test_holds_chords_power_and_pictures(run, tmp_path):
    script = "roll+bank show down 1+3 wait 3200 up show power wait 200 show"
    shown = run(script, "--shots", tmp_path / "shots")[1].split("show ")[1:]
    assert ["Counting" in each for each in shown] == [True, False, True]
    assert "Right first time" in shown[1]
    pictures = [Image.open(path).tobytes() for path in sorted((tmp_path / "shots").iterdir())]
    assert pictures[0] == pictures[2] != pictures[1]


def test_a_script_from_notepad_reads_like_a_clean_one(run):
    typed = "# a game\r\n" + GAME.upper().replace(" ", "\r\n")
    assert run(typed.encode("utf-8-sig"), "--seed", 1) == run(GAME, "--seed", 1)


def test_a_script_that_is_not_utf8_is_refused(tmp_path, capsys):
    (path := tmp_path / "keys.txt").write_text(GAME, "utf-16")
    assert main(["play", "--script", str(path)]) == 2
    assert "keys.txt, line 1: save the file as UTF-8" in capsys.readouterr().err


def test_a_script_can_be_piped_in(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"2 show")))
    assert main(["play", "--script", "-"]) == 0
    assert "Rainbow Dice" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("show\nrol", "line 2: 'rol' is not a key"),
        ("show mute", "'mute' is not a key"),
        ("show roll+", "is not a key"),
        ("show down", "is not a key"),
        ("show wait", "wait needs milliseconds"),
        ("show wait -5", "wait needs milliseconds"),
        ("show wait 1.5", "wait needs milliseconds"),
        ("show wait 99999999999", "a week at most"),
        (b"\x89PNG\xff\0" * 999, "line 1: save the file as UTF-8"),
    ],
    ids=range(9),
)
def test_a_bad_script_is_refused_before_anything_is_played(run, script, cause):
    status, out, err = run(script, "--board", "pico")
    assert (status, out) == (2, "") and cause in err and len(err) < 400


def test_files_that_cannot_be_used_are_named(run, tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    for option in ("--drive", "--shots"):
        status, _, err = run("show", option, tmp_path / "file")
        assert status == 2 and "file" in err
    assert (tmp_path / "file").read_text() == "mine"
    assert main(["play", "--script", str(tmp_path / "absent.txt")]) == 2
    assert "absent.txt" in capsys.readouterr().err


def test_with_no_display_it_names_the_script_mode(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none at all")
    assert main(["play", "--drive", str(tmp_path)]) == 2
    assert "--script" in capsys.readouterr().err


@pytest.mark.parametrize("path", ["hello.py", "hello/__init__.py"])
def test_a_drop_in_turns_up_under_explore_and_keeps_its_record(power_on, path):
    device = power_on(files={"lib/rainbow/activities/" + path: HELLO})
    play(device, "5")
    assert "Hello" in device.text
    play(device, "6", "roll", "roll")
    device.power()
    device.wait(100)
    assert device.text == "Hello 2"
    play(device, "menu", "menu")
    assert at_home(device)


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_activity_gets_a_message_and_then_the_menu(power_on, fault):
    device = power_on(files={"lib/rainbow/activities/x.py": BROKEN[fault]}, errors_expected=True)
    device.press(*ONLY_DROP_IN)
    if not device.errors:
        device.press("roll")
    assert "Oops" in device.text
    device.press("menu", "menu")
    assert at_home(device) and len(device.errors) == 1
    device.power()
    device.wait(100)
    assert at_home(device)


def test_a_locked_activity_that_cannot_start_can_still_be_unlocked(power_on):
    files = {"lib/rainbow/activities/x.py": BROKEN["start"]}
    device = power_on(files=files, lock="x", errors_expected=True)
    device.press("roll", "menu")
    assert "Oops" in device.text
    device.hold(["1", "3"])
    device.wait(3200)
    device.hold([])
    device.wait(100)
    device.press("4", "menu", "menu", "menu")
    assert at_home(device)


def test_an_error_that_the_firmware_recovered_from_still_fails_the_run(run, tmp_path):
    folder = tmp_path / "lib" / "rainbow" / "activities"
    folder.mkdir(parents=True)
    (folder / "hello.py").write_bytes(BROKEN["start"])
    status, out, err = run(" ".join(ONLY_DROP_IN) + " show roll menu show", "--drive", tmp_path)
    assert status == 1 and "Oops" in out and "Counting" in out
    assert "Traceback" in err and "hello.py" in err and "ZeroDivisionError" in err
