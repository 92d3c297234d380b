"""The device in other languages."""

import ast
import re

import pytest

from desktop import firmware
from desktop.gallery import in_words
from desktop.languages import extract
from desktop.simulator.reader import Reader
from tests.support import made_up

SPANISH, PACK = "Arcoíris  Dados  Libre", "lib/rainbow/languages/es.pack"
TO_LANGUAGE = ("6", *["bank"] * 6)
# The tours that have most of the words. `rainbow translate --screens` plays them all.
WORDY = [*in_words.TIGHTEST, "menus", "rainbow_dice"]
HEADER = 'msgid ""\nmsgstr "Plural-Forms: {}\\n"\n\n'
POLISH = HEADER.format(
    "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
) + (
    'msgid "{count} duck"\nmsgid_plural "{count} ducks"\n'
    'msgstr[0] "kaczka"\nmsgstr[1] "{count} kaczki"\nmsgstr[2] "{count} kaczek"\n\n'
    'msgctxt "menu"\nmsgid "Dice"\nmsgstr "kości"\n\n'
    '#, fuzzy\nmsgctxt "menu"\nmsgid "Rainbow"\nmsgstr "Tęcza"\n\n'
    'msgctxt "digits"\nmsgid ","\nmsgstr "."\n\n'
    'msgctxt "colour initial"\nmsgid "R"\nmsgstr "Cz"\n'
)
PLAIN = b"""
from rainbow.menu import Menu
class Mine(Menu):
    def entries(self):
        return [("tick", "{Mine}", lambda: self.app.tell("tick", "Plain {words}"))]
def start(app):
    return Mine(app)
"""


@pytest.fixture
def polish(power_on):
    files = firmware.with_languages_packed({"pl.po": POLISH.encode()})
    return lambda **settings: power_on(files=files, language="pl", **settings)


@pytest.mark.parametrize("code", ["es", "ES", "es-MX", " Es_419 "])
def test_a_language_may_be_named_as_people_name_it(power_on, code):
    assert power_on(language=code).text.startswith(SPANISH)


@pytest.mark.parametrize(
    ("code", "files", "notice"),
    [
        ("fr", {}, "LANGUAGE fr is not on the drive"),
        ("../x", {}, 'LANGUAGE is a short code, such as "es"'),
        ("es", {PACK: b""}, "LANGUAGE es is not on the drive"),
        ("es", {PACK: firmware.files()[PACK][:3000]}, "LANGUAGE es is not on the drive"),
    ],
)
def test_a_language_that_cannot_be_had_gives_a_notice_and_english(power_on, code, files, notice):
    device = power_on(language=code, files=files)
    device.wait(500)
    assert notice in " ".join(device.text.split())
    device.press("roll")
    assert device.text.startswith("Rainbow  Dice")


def test_a_mistake_in_the_settings_is_worded_in_the_language_named_after_it(power_on):
    device = power_on(players=9, language="es")
    device.wait(500)
    assert " ".join(device.text.split()) == "settings.toml: Línea 1: PLAYERS va de 1 a 6"


@pytest.mark.parametrize("keys", [("1",), ("bank", "roll")])
def test_the_language_is_chosen_on_the_device_and_remembered(power_on, keys):
    device = power_on()
    device.press(*TO_LANGUAGE, *keys)
    assert "Español" in device.text and "Volver" in device.text
    device.power()
    assert device.text.startswith(SPANISH)
    device.press(*TO_LANGUAGE, *keys, "menu")
    assert device.text.startswith("Rainbow  Dice")


def test_speech_is_switched_beside_the_language(power_on):
    device = power_on()
    device.press(*TO_LANGUAGE, "2")
    assert "speech_off" in device.icons and not device.app.settings.speech


def test_each_colour_has_an_initial_of_its_own_that_follows_a_change_of_language(power_on):
    def marks():
        device.press("3")
        dice = [device.pixels[y : y + 20, x : x + 20] for y in (0, 22) for x in (32, 54, 76)]
        device.press("menu")
        return [each.tobytes() for each in dice]

    device = power_on()
    device.press("6")
    english = marks()
    device.turn(6)
    device.press("1")
    device.turn(2)
    spanish = marks()
    assert len(set(spanish)) == 6
    assert [each in english for each in spanish] == [True] + [False] * 5  # rojo is still R


def test_a_missing_or_fuzzy_message_is_english_and_lower_case_is_no_picture(polish):
    assert polish().text.startswith("Rainbow  kości  Free dice")


def test_plurals_follow_the_languages_own_rule(polish):
    plural = polish().module("rainbow.words").translate_plural
    counts = (0, 1, 2, 5, 12, 22, 101, 112, 1_000_001, 1_000_023)
    forms = [plural("{count} duck", "{count} ducks", count)[-2:] for count in counts]
    assert forms == ["ek", "ka", "ki", "ek", "ek", "ki", "ek", "ek", "ek", "ki"]
    assert plural("{count} frog", "{count} frogs", 2) == "2 frogs"


def test_thousands_are_parted_as_the_language_parts_them(polish, power_on):
    for device, million in (
        (polish(dice_target=1_000_000), "1.000.000"),
        (power_on(language="es", dice_target=1_000_000), "1 000 000"),
    ):
        device.press("2", "6", "roll", "roll")
        assert million in device.text
        device.press("roll", "roll", "roll")
        device.wait(2000)
        assert million in device.text


def test_a_name_can_be_spelt_with_the_languages_letters(power_on):
    device = power_on(language="es")
    device.press("1", "bank", "6", "2", "1", "6", "4", "3", "5", "roll")
    assert device.app.settings.names == ("Íñ",)


def test_a_drop_ins_plain_strings_are_shown_as_they_are(power_on):
    device = power_on(language="es", files={"lib/rainbow/activities/mine.py": PLAIN})
    device.app.open("mine")
    device.wait(200)
    assert device.text == "{Mine}"
    device.press("1")
    assert device.text == "Plain {words}"


def test_spanish_needs_no_more_modules_at_power_on_than_english(power_on):
    assert set(power_on(language="es").interpreter.modules) == set(power_on().interpreter.modules)


@pytest.mark.parametrize(
    ("code", "tours"), [("en", in_words.TIGHTEST), ("es", [*WORDY, "roll_a_rainbow"])]
)
def test_the_longest_words_fit(code, tours):
    assert in_words.screens(code, names=tours)[1] == []


def test_a_translation_that_does_not_fit_is_reported():
    long = b'msgid "Get there first to win"\nmsgstr "Whoever gets there first will win"'
    files = firmware.with_languages_packed({"xx.po": long})
    [fault] = in_words.screens("xx", files, ["rainbow_dice_widest"])[1]
    assert "Whoever" in fault and "clipped" in fault


def test_no_english_is_shown_in_a_language_that_has_every_message(monkeypatch):
    shown, read = set(), Reader._read

    def note(reader, stamps):
        shown.update(text for kind, text, *_ in stamps if kind == "text")
        read(reader, stamps)

    monkeypatch.setattr(Reader, "_read", note)
    assert in_words.screens(made_up.CODE, made_up.files(), WORDY)[1] == []
    words = {word for text in shown for word in re.findall("[A-Za-z]+", text)}
    users = {"Ana", "Bo", "settings", "toml", "PLAYERS", made_up.CODE.upper()}
    assert {word for word in words - users if word.strip("W")} == set()
    assert len(shown) > 200


def unmarked(file, source):
    """Strings that read like English, and that no translator would be given."""
    tree = ast.parse(source)
    marked = {form for each in extract.in_python(file, source) for form in _forms(each.message)}
    aside = {
        id(inner) for node in ast.walk(tree) for part in _unseen(node) for inner in ast.walk(part)
    }
    drawn = {id(inner) for node in ast.walk(tree) for inner in _drawn_as_written(node)}
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
        if id(node) in drawn:
            yield from [text] * extract.has_words(text)
        elif id(node) not in aside and text not in marked:
            yield from [text] * bool(re.search("^[A-Z][a-z]|[a-z] | [a-z]", text))


def _forms(message):
    return (message,) if isinstance(message, str) else message


def _unseen(node):
    """Docstrings, annotations, contexts, and what is raised or printed for a programmer."""
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))) | ast.Raise():
            yield node
        case ast.Assign([ast.Name("__all__")]) | ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            yield node
        case ast.Call(ast.Name("translate_in"), [context, *_]):
            yield context
        case (
            ast.arg(annotation=hint)
            | ast.AnnAssign(annotation=hint)
            | ast.FunctionDef(returns=hint)
        ):
            yield from [hint] * bool(hint)


def _drawn_as_written(node):
    match node:
        case (
            ast.Call(ast.Attribute(attr="text"), [text, *_])
            | ast.Call(ast.Attribute(attr="tell"), [_, text])
            | ast.Call(ast.Name("Text"), [text])
        ):
            yield from [text, *getattr(text, "values", ())]


def test_no_english_is_left_in_the_code_of_any_screen():
    left = {
        (name, text)
        for name, path in firmware.own_paths().items()
        if name.startswith("lib/") and name.endswith(".py")
        if not name.endswith("settings_file/questions.py")  # it reads words, and shows none
        for text in unmarked(name, path.read_bytes())
    }
    assert left == {("lib/rainbow/activities/settings.py", "English")}  # its name for itself


@pytest.mark.parametrize(
    "line", ['screen.text("won", 0, 0)', 'news = name + " wins"', 'a = f"Turn {b}"', 'a = "Go"']
)
def test_the_search_for_english_finds_some(line):
    assert list(unmarked("a.py", line.encode()))
