"""Speech, heard at the speaker's pin while a maker's activity says what it is told to."""

import pytest

from desktop import firmware, voice
from desktop.cli import main
from desktop.driving import script
from desktop.errors import CommandError
from desktop.simulator.device import Device
from tests.support.voices import stand_in

TALKER = b"""
from rainbow import sound
from rainbow.controls import BANK, ROLL
from rainbow.scene import Scene


class Talker(Scene):
    number, setting = 21, "speech"

    def press(self, key):
        speaker = self.app.sound
        if key == ROLL:
            speaker.say("Is it {a} or {b}?", a=7, b=self.number)
            speaker.play(sound.CLICK)
        elif key == BANK:
            speaker.play(sound.FANFARE)
            speaker.say("Look for {colour}.", colour=sound.spoken("mauve", question=True))
        elif key == 1:
            speaker.say("{n}", n=self.number)
        elif key == 3:
            speaker.say("Is it {a} or {b}?", a=1, b=2)
            self.animate(100, lambda: speaker.play(sound.NOPE))
        elif key == 5:
            speaker.say("{n}", n=6)
            self.app.change(self.setting, False)
        elif key == 4:
            for number in range(6):
                speaker.say("{n}", n=number)

    def light(self, lights):
        for key in range(9):
            lights[key] = 0x400000

    def draw(self, screen):
        screen.text("Talking" if self.app.sound.speaking else "Still", 0, 0)


def start(app):
    return Talker(app)
"""
ENGLISH_GRAMMAR = (
    "0/1: #; 20/10: # >; 100/100: < hundred >; 1000/1000: < thousand >; "
    "1000000/1000000: < million >"
)
GERMAN_GRAMMAR = "0/1: #; 20/10: >1=ein [und] #; 100/100: <1=ein hundert >"
GERMAN = f"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgctxt "spoken"
msgid "Is it {{a}} or {{b}}?"
msgstr "{{b}} statt {{a}}, stimmt das?"

msgctxt "spoken"
msgid "{ENGLISH_GRAMMAR}"
msgstr "GRAMMAR"
""".replace("GRAMMAR", GERMAN_GRAMMAR)
QUESTION = ["Is it", "7", "or", "20", "1"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maker")
    (folder / "lib/rainbow/activities").mkdir(parents=True)
    (folder / "lib/rainbow/activities/talker.py").write_bytes(TALKER)
    (folder / "de.po").write_text(GERMAN)
    return folder


@pytest.fixture(scope="module")
def english(folder):
    return stand_in("en", folder)


@pytest.fixture
def talker(folder, english):
    made = []

    def make(settings="", board="macropad", files=english):
        toml = {"settings.toml": f'RAINBOW_LOCK = "talker"\n{settings}'.encode()}
        made.append(Device(board, files=firmware.makers_files(folder, 1 << 20) | toml | files))
        made[-1].wait(200)
        return made[-1]

    yield make
    for device in made:
        device.close()
        assert device.errors == []


def heard(device, *keys):
    before = len(device.clips)
    device.press(*keys)
    device.wait(3000)
    return device.clips[before:]


def amplifier(device):
    return device.circuit.outputs[device.board.amplifier_pin]


def file_of(text, files):
    return next(
        path for path, data in files.items() if f"{text}\0".encode() == data[56:][: len(text) + 1]
    )


def test_a_sentence_is_its_pieces_with_the_numbers_joined_in(talker):
    device = talker()
    assert heard(device, "roll") == QUESTION
    assert device.said == ["Is it 7 or 21?"]


@pytest.mark.parametrize(
    "language, numbers",
    [
        ("en", {0: "0", 13: "13", 40: "40", 99: "90 9", 100: "1 hundred", 705: "7 hundred 5"}),
        ("en", {12_300: "12 thousand 3 hundred", 1_000_001: "1 million 1", -1: ""}),
        ("de", {19: "19", 30: "30", 21: "ein und 20", 245: "2 hundert 5 und 40"}),
        ("de", {1: "1", 101: "ein hundert 1", 131: "ein hundert ein und 30"}),
        ("es", {21: "21", 21_000: "20 y un mil", 31_021: "30 y un mil 21", 11_000: "11 mil"}),
        ("es", {101_000: "ciento un mil", 21_000_000: "20 y un millones"}),
        ("es", {27: "27", 30: "30", 47: "40 y 7", 100: "100", 115: "ciento 15", 500: "500"}),
        ("es", {1000: "mil", 2031: "2 mil 30 y 1", 1_000_000: "un millón"}),
    ],
)
def test_each_language_says_numbers_its_own_way(talker, folder, language, numbers):
    device = talker(f'RAINBOW_LANGUAGE = "{language}"', files=stand_in(language, folder))
    for number, clips in numbers.items():
        device.app.scene.number = number
        assert " ".join(heard(device, "2")) == clips


def test_a_translation_is_cut_at_its_own_blanks(talker, folder):
    device = talker('RAINBOW_LANGUAGE = "de"', files=stand_in("de", folder))
    assert heard(device, "roll") == ["ein", "und", "20", "statt", "7", "stimmt das?"]


def test_a_language_with_no_voice_is_silent(talker):
    device = talker('RAINBOW_LANGUAGE = "de"')
    assert (heard(device, "roll", "2"), device.said) == ([], [])
    assert not device.app.sound.speaking


@pytest.mark.parametrize("grammar", ["numbers", "0/0: #", "0/1: <", "5/1: #"])
def test_a_bad_number_grammar_is_named_and_spares_the_rest(talker, folder, tmp_path, grammar):
    po = GERMAN.replace(GERMAN_GRAMMAR, grammar).encode()
    (tmp_path / "de.po").write_bytes(po)
    with pytest.raises(CommandError, match="number grammar of the language de cannot say 0"):
        voice.phrases("de", tmp_path)
    files = stand_in("de", folder) | firmware.with_languages_packed({"de.po": po})
    device = talker('RAINBOW_LANGUAGE = "de"', files=files)
    assert heard(device, "4") == []
    assert heard(device, "bank") == ["Look for", "mauve"]


def test_the_clips_are_listed_in_order_of_need(folder):
    listed = voice.phrases("en", folder)
    needs = {phrase.text: phrase.need for phrase in listed}
    assert [phrase.text for phrase in listed[:21]] == [str(number) for number in range(21)]
    assert [needs[text] for text in ("hundred", "Is it", "mauve", "Look for")] == [
        "numbers", "questions", "questions", "rest",
    ]  # fmt: skip
    ranks = [("numbers", "questions", "rest").index(phrase.need) for phrase in listed]
    assert ranks == sorted(ranks)


def test_a_sentence_follows_a_tune_and_the_amplifier_is_off_after_both(talker):
    device = talker()
    device.press("bank")
    assert device.tone and not device.clips and device.app.sound.speaking
    device.wait(1300)
    assert (device.tone, device.clip.title, amplifier(device)) == (0, "Look for", True)
    device.wait(400)
    assert (device.said, device.clip, amplifier(device)) == (["Look for mauve."], None, False)
    assert not device.app.sound.speaking
    device.press("bank")
    assert device.tone


@pytest.mark.parametrize("board", ["macropad", "pico"])
def test_a_clip_is_played_from_its_first_sample(talker, english, board):
    device = talker("RAINBOW_SPEECH = true", board)
    device.press("2")
    assert device.clip.samples == english[file_of("20", english)].partition(b"data")[2][4:]


def test_a_tune_does_not_break_into_a_sentence(talker):
    assert heard(talker(), "4") == ["Is it", "1", "or", "2"]


@pytest.mark.parametrize("key", ["1", "2", "menu", "mute", "bank"])
def test_a_key_going_down_cuts_speech_short_and_lights_at_once(talker, key):
    device = talker()
    device.press("roll")
    colours = device.colours
    assert device.clip
    device.hold([key])
    device.wait(20)
    assert (device.clip, amplifier(device)) == (None, False)
    assert device.colours != colours


@pytest.mark.parametrize("setting", ["speech", "sound"])
def test_a_waiting_sentence_is_dropped_when_its_setting_goes_off(talker, setting):
    device = talker()
    device.app.scene.setting = setting
    assert heard(device, "6") == [] and not device.app.sound.speaking


def test_speech_does_not_lag_far_behind(talker):
    assert heard(talker(), "5") == ["3", "4", "5"]


@pytest.mark.parametrize(
    "board, settings, speaks",
    [
        ("macropad", "", True),
        ("macropad", "RAINBOW_SPEECH = false", False),
        ("macropad", "RAINBOW_SOUND = false", False),
        ("pico", "", False),
        ("pico", "RAINBOW_SPEECH = true", True),
    ],
)
def test_who_speaks_at_each_power_on(talker, board, settings, speaks):
    device = talker(settings, board)
    for _ in range(3):
        assert heard(device, "roll") == QUESTION * speaks
        device.power()
        device.wait(200)


def test_the_player_is_not_loaded_while_speech_is_off(power_on):
    broken = {"lib/rainbow/languages/speech.py": b"raise ImportError"}
    device = power_on("pico", files=broken)
    device.press("4", "3", "1")
    assert "=5" in device.text


DAMAGE = {
    "missing": lambda wav: None,
    "empty": lambda wav: b"",
    "not a WAV": lambda wav: b"\xff" * len(wav),
    "cut in its head": lambda wav: wav[:40],
    "cut in its samples": lambda wav: wav[:300],
    "no sample rate": lambda wav: wav[:24] + bytes(4) + wav[28:],
    "stereo": lambda wav: wav[:22] + b"\2" + wav[23:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_ours_stands_in_for_a_missing_or_damaged_clip(talker, english, damage):
    path = file_of("20", english)
    files = english | {path: DAMAGE[damage](english[path])}
    device = talker(files={name: data for name, data in files.items() if data is not None})
    device.press("2")
    assert device.files[path.removeprefix("my_")].endswith(device.clip.samples)
    assert heard(device, "roll") == QUESTION


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("text", ["20", "statt"])
def test_a_sentence_is_whole_or_silent(talker, folder, damage, text):
    files = stand_in("de", folder)
    path = file_of(text, files)
    files[path] = DAMAGE[damage](files[path])
    files = {name: data for name, data in files.items() if data is not None}
    device = talker('RAINBOW_LANGUAGE = "de"', files=files)
    assert (heard(device, "roll"), device.said, amplifier(device)) == ([], [], False)
    assert device.missing_clips == [f'"{text}" ({path[-12:]})']
    assert heard(device, "4") == ["2", "statt", "1", "stimmt das?"] * (text == "20")


def test_the_simulator_names_the_clip_that_a_drop_in_lacks(tmp_path, capsys):
    (tmp_path / "lib/rainbow/activities").mkdir(parents=True)
    doubles = TALKER.replace(b"Is it {a} or {b}?", b"What is treble {a}?")
    (tmp_path / "lib/rainbow/activities/talker.py").write_bytes(doubles)
    (tmp_path / "settings.toml").write_text('RAINBOW_LOCK = "talker"')
    (words := tmp_path / "words.txt").write_text("wait 200 roll wait 500 roll wait 500 show")
    assert main(["play", "--drive", str(tmp_path), "--script", str(words)]) == 0
    printed = capsys.readouterr()
    assert "said:" not in printed.out and printed.err.count('no clip for "What is treble"') == 1


def test_running_out_of_memory_costs_only_the_sentence(talker, monkeypatch):
    device = talker()

    def no_room(*_, **__):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(device.module("rainbow.drivers.speaker").audiopwmio, "PWMAudioOut", no_room)
        assert heard(device, "roll") == []
    assert heard(device, "roll") == QUESTION


def test_show_prints_what_was_said_since_the_last_one(talker):
    device = talker()
    steps = script.parse(b"show roll wait 2000 2 show show", device.board)
    said = [shown.partition("\n  said: ")[2] for shown in script.play(device, steps)]
    assert said == ["", "Is it 7 or 21? 21", ""]
