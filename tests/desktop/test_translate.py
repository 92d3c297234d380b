"""A translator's .po file: `rainbow translate`, and the commands that take it."""

import codecs
import re

import pytest
from pypdf import PdfReader

from desktop import firmware, languages
from desktop.cli import main
from desktop.driving import card_tours
from desktop.errors import CommandError
from desktop.firmware import po_file
from desktop.printables import teachers_card
from desktop.printables.page import HEIGHT, Page
from desktop.simulator.boards import MACROPAD
from desktop.simulator.device import Device
from tests.support import made_up

PACK = "lib/rainbow/languages/fr.pack"
FRENCH = """\
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgctxt "menu"
msgid "Dice"
msgstr "Dés d'or"
"""
MINE = """
from rainbow.words import translate
class Mine:
    captions = ("Stones", "< = >")
    def ask(self, app, many):
        app.sound.say("How many {things}?" if many else "Is there one?")
        # Translators: a river's.
        return translate("Bank", unused=1), ("tick", "Cross", self.ask)
"""


def packed(data):
    return firmware.with_languages_packed({"fr.po": data})[PACK]


def entries(file):
    return {(each.context, each.id): each for each in po_file.parse(file.name, file.read_bytes())}


def test_a_new_language_is_one_file_in_a_makers_folder(tmp_path, capsys):
    file = tmp_path / "FR.po"
    assert main(["translate", str(file)]) == 0
    assert ": 0 of " in capsys.readouterr().out and "n == 0 || n == 1" in file.read_text("utf-8")
    empty = 'msgctxt "menu"\nmsgid "Dice"\nmsgstr "'
    file.write_text(file.read_text("utf-8").replace(empty, empty + "Dés"), "utf-8")
    (tmp_path / "settings.toml").write_text('RAINBOW_LANGUAGE = "fr"')
    with Device(drive=tmp_path) as device:
        assert device.text.startswith("Rainbow  Dés  Free dice")
    assert set(firmware.makers_files(tmp_path, 10**6)) == {PACK, "settings.toml"}
    assert main(["translate", str(file), "--pack", str(tmp_path / "board")]) == 2
    (tmp_path / "board").mkdir()
    assert main(["translate", str(file), "--pack", str(tmp_path / "board")]) == 0
    assert (tmp_path / "board" / PACK).read_bytes() == packed(file.read_bytes())


def test_updating_keeps_a_translators_work_and_finds_a_makers_messages(tmp_path):
    file, activity = tmp_path / "fr.po", tmp_path / "lib/rainbow/activities/mine.py"
    file.write_text(FRENCH + '\n# Mine.\nmsgid "Gone"\nmsgstr "Parti"\n', "utf-8")
    activity.parent.mkdir(parents=True)
    activity.write_text(MINE)
    assert main(["translate", "--drive", str(tmp_path)]) == 0
    found = entries(file)
    assert found["menu", "Dice"].string == "Dés d'or" and "Parti" in file.read_text("utf-8")
    assert {key for key, each in found.items() if ("mine.py", None) in each.locations} == {
        ("menu", "Stones"),
        ("menu", "Cross"),
        ("spoken", "How many {things}?"),
        ("spoken", "Is there one?"),
        (None, "Bank"),
    }
    assert found[None, "Bank"].auto_comments == ["a river's."]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + FRENCH.replace("\n", "\r\n").encode(),
        FRENCH.replace("\n", "\r").encode(),
        FRENCH.replace("\n", "  \n").rstrip().encode(),
        FRENCH.replace("é", "e\u0301").replace("'", "’").replace("s d", "s\xa0d").encode(),
    ],
    ids=["BOM and CRLF", "CR", "spaces", "a Mac's letters"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert packed(saved) == packed(FRENCH.encode()) and "Dés d'or".encode() in packed(saved)


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ('msgid "Done"\nmsgstr "Fini', 9, "cannot be read"),
        ('msgid "Done"\nmsgstr “Fini”', 9, "straight quotes"),
        ('msgid "Done"\nmsgstr "C"est fini"', 9, "cannot be read"),
        ('msgid "Done"\nmsgid "Play"\nmsgstr "Jouer"', 9, "has no msgstr"),
        ('msgid "Turn {number}"\nmsgstr "Tour {nombre}"', 8, "has the blank {nombre}"),
        ('msgid "Turn {number}"\nmsgstr "Tour {number.real}"', 8, "has the blank {number.real}"),
        ('msgid "Turn {number}"\nmsgstr "Tour"', 8, "lacks the blank {number}"),
        ('msgid "Turn {number}"\nmsgstr "Tour {number"', 8, "without its partner"),
        ('msgid "Done"\nmsgstr "Готово"', 8, "font has no 'Г'"),
        ('msgid "Done"\nmsgstr "C\'est\\nfini"', 8, "more lines"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "un"\nmsgstr[1] ""', 8, "lacks msgstr[1]"),
        ('msgctxt "colour initial"\nmsgid "Y"\nmsgstr "B"', 9, 'two colours have the initial "B"'),
        ('msgctxt "colour initial"\nmsgid "Y"\nmsgstr "Jaune"', 9, "does not fit a die"),
        ('msgctxt "menu"\nmsgid "Dice"\nmsgstr "Cubes"', 9, "already in the file"),
        ('msgctxt "digits"\nmsgid ","\nmsgstr "_"', 9, "a comma, a full stop or a space"),
    ],
)
def test_a_fault_is_refused_with_its_file_and_line(tmp_path, capsys, entry, line, cause):
    (file := tmp_path / "fr.po").write_text(f"{FRENCH}\n{entry}\n", "utf-8")
    assert main(["play", "--drive", str(tmp_path), "--script", str(_script(tmp_path))]) == 2
    error = capsys.readouterr().err
    assert f"{file.name}, line {line}: " in error and cause in error


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        (FRENCH.encode("utf-16"), 1),
        (FRENCH.encode("cp1252"), 6),
        (FRENCH.encode() + b"# r\xe9vis\xe9", 7),
    ],
)
def test_a_file_that_is_not_utf8_is_refused_and_left_as_it_is(tmp_path, capsys, saved, line):
    (file := tmp_path / "fr.po").write_bytes(saved)
    assert main(["translate", str(file)]) == 2 and file.read_bytes() == saved
    assert re.search(f"line {line}: .*save it as UTF-8", capsys.readouterr().err)


@pytest.mark.parametrize("name", ["activities/mine.py", "art/font_small.txt"])
def test_a_makers_file_that_is_not_utf8_is_named(tmp_path, capsys, name):
    (file := tmp_path / "fr.po").write_text(FRENCH, "utf-8")
    (path := tmp_path / "lib/rainbow" / name).parent.mkdir(parents=True)
    path.write_text("# olé", "utf-16")
    assert main(["translate", str(file), "--drive", str(tmp_path)]) == 2
    assert f"{path.name}: save it as UTF-8" in capsys.readouterr().err


def test_a_makers_translation_outlasts_the_absence_of_their_activity(tmp_path):
    file, activity = tmp_path / "fr.po", tmp_path / "lib/rainbow/activities/mine.py"
    file.write_text(FRENCH + '\nmsgctxt "menu"\nmsgid "Stones"\nmsgstr "Galets"\n', "utf-8")
    assert main(["translate", str(file)]) == 0 and b"Galets" not in packed(file.read_bytes())
    activity.parent.mkdir(parents=True)
    activity.write_text(MINE)
    assert main(["translate", str(file)]) == 0 and b"Galets" in packed(file.read_bytes())


def test_a_makers_own_spanish_starts_from_ours(tmp_path):
    assert main(["translate", str(file := tmp_path / "es.po")]) == 0
    assert entries(file)["menu", "Dice"].string == "Dados"


@pytest.mark.parametrize("rule", ["vingt et un", "0/1: #; 20/10: # >;"])
def test_a_broken_rule_for_numbers_is_reported(tmp_path, capsys, rule):
    english = next(each for each in languages.load("es").messages("spoken") if "0/1" in each)
    entry = f'\nmsgctxt "spoken"\nmsgid "{english}"\nmsgstr "{rule}"\n'
    (file := tmp_path / "fr.po").write_text(FRENCH + entry, "utf-8")
    assert main(["translate", str(file)]) == 1 and "cannot say" in capsys.readouterr().out


def _script(folder):
    (script := folder / "script.txt").write_text("show")
    return script


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("fr.po", FRENCH.replace("(n > 1)", "n % 3"), "Plural-Forms"),
        ("fr.po", FRENCH.replace("(n > 1)", "open(n)"), "Plural-Forms"),
        ("fr.po", FRENCH + "#" * po_file.LARGEST, "over 2 MB"),
        ("my french.po", FRENCH, "name it for its language"),
        ("en.po", FRENCH, "en_US.po"),
    ],
    ids=range(5),
)
def test_a_fault_of_the_whole_file_is_refused(name, text, cause):
    with pytest.raises(CommandError, match=f"{name}: .*{cause}"):
        firmware.with_languages_packed({name: text.encode()})


def test_a_letter_that_a_maker_draws_in_the_font_may_be_used(power_on):
    font = firmware.files()[firmware.language_pack.FONT] + b"\n0416 0417\n" + b"#.#  ###\n" * 10
    files = {firmware.language_pack.FONT: font, "fr.po": FRENCH.replace("é", "Ж").encode()}
    assert "DЖs" in power_on(files=firmware.with_languages_packed(files), language="fr").text


def test_a_caption_that_is_too_wide_is_reported(tmp_path, capsys):
    (tmp_path / "fr.po").write_text(FRENCH.replace("d'or", "magiques"), "utf-8")
    assert main(["translate", str(tmp_path / "fr.po")]) == 1
    assert "'Dés magiques' is 56 pixels wide" in capsys.readouterr().out


def test_the_words_of_the_page_and_the_printables_stay_off_the_device():
    assert not any(name.endswith(".po") for name in firmware.files())
    others = "".join(f'\nmsgctxt "{each}"\nmsgid "a"\nmsgstr "Ж"\n' for each in ("page", "printed"))
    assert packed((FRENCH + others).encode()) == packed(FRENCH.encode())


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """Every page's text, with the cards of one lesson."""
    activities = card_tours.Visitor.activities
    monkeypatch.setattr(
        card_tours.Visitor,
        "activities",
        lambda self: [a for a in activities(self) if a.name == "make_ten"],
    )

    def run(*options):
        assert main(["print", str(tmp_path / "out"), "--paper", "A4", *options]) == 0
        files = sorted((tmp_path / "out").iterdir())
        return {f.name: " ".join(p.extract_text() for p in PdfReader(f).pages) for f in files}

    return run


def test_the_printables_are_in_spanish_beside_the_english_ones(printed):
    pages = printed("--language", "ES")
    assert all(name.endswith("-A4-es.pdf") for name in pages)
    assert "Forma 5, forma 10 (nivel 2)" in pages["activity-cards-A4-es.pdf"]
    assert "700 000" in pages["scoresheet-rainbow-dice-A4-es.pdf"]
    assert "rojo, amarillo y azul" in pages["scoring-chart-A4-es.pdf"]


def test_no_english_is_printed_in_a_language_that_has_every_message(printed, tmp_path):
    (tmp_path / f"{made_up.CODE}.po").write_bytes(made_up.po())
    text = " ".join(printed("--language", made_up.CODE, "--drive", str(tmp_path)).values())
    left = {word for word in re.findall("[A-Za-z]+", text)}
    assert left <= {"Pocket", "Rainbow", "K", "OA", "NBT"} and made_up.MARK in text


def test_printing_in_an_unknown_language_names_those_that_there_are(tmp_path, capsys):
    assert main(["print", str(tmp_path), "--language", "fr"]) == 2
    assert "en, es" in capsys.readouterr().err


@pytest.mark.parametrize("code", languages.codes())
def test_the_teachers_card_ends_above_its_foot(code, monkeypatch):
    page, rows = Page("Test", "A4", languages.load(code, "printed")), []
    monkeypatch.setattr(page, "text", lambda words, x, y, *_, **__: rows.append(y))
    teachers_card.draw(page, MACROPAD)
    assert HEIGHT - 20 < max(set(rows) - {HEIGHT - 2}) < HEIGHT - 6


def test_spanish_is_current_and_complete(tmp_path):
    """If not, run `rainbow translate`, and fill in what it adds to es.po."""
    shipped = languages.files()["es"]
    (fresh := tmp_path / "es.po").write_bytes(shipped.read_bytes())
    assert main(["translate", str(fresh)]) == 0
    ours = entries(shipped)
    assert ours.keys() == entries(fresh).keys()
    unfinished = [
        key for key, each in ours.items() if each.fuzzy or not all(po_file.forms(each.string))
    ]
    assert unfinished == []
