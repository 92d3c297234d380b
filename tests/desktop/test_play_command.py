"""`rainbow play --script`."""

import io

import pytest
from PIL import Image

from desktop.cli import main
from tests.support.menus import ONLY_DROP_IN

GAME = "roll roll roll wait 2000 show roll wait 2000 show roll wait 2000 show"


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
    def screen_after(script, *arguments):
        report = run(script + " wait 60000 show", *arguments, "--drive", tmp_path / "my drive")
        shown = report[1].rpartition("show")[2].splitlines()[1:]
        return [line for line in shown if line and "said:" not in line]

    played = screen_after("roll roll" + " wait 60000 roll" * 3, "--seed", 1)
    assert screen_after("") == played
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
        (GAME.encode("utf-16"), "script.txt, line 1: save the file as UTF-8"),
        (b"\x89PNG\xff\0" * 999, "line 1: save the file as UTF-8"),
    ],
    ids=range(10),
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


def test_an_error_that_the_firmware_recovered_from_still_fails_the_run(run, tmp_path):
    folder = tmp_path / "lib" / "rainbow" / "activities"
    folder.mkdir(parents=True)
    (folder / "hello.py").write_text("def start(app): 1 / 0")
    status, out, err = run(" ".join(ONLY_DROP_IN) + " show roll menu show", "--drive", tmp_path)
    assert status == 1 and "Oops" in out and "Counting" in out
    assert "Traceback" in err and "hello.py" in err and "ZeroDivisionError" in err
