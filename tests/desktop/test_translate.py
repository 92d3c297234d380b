"""A translator's .po file: `rainbow translate`, and the commands that take it."""

import codecs
import re
import shutil
import subprocess

import pytest
from numpy.lib.stride_tricks import sliding_window_view
from pypdf import PdfReader

from desktop import firmware, languages
from desktop.cli import main
from desktop.driving import card_tours
from desktop.errors import CommandError
from desktop.firmware import art_pack, po_file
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
    catalog = po_file.parse(file.name, file.read_bytes())
    return {po_file.key(each): each for each in catalog if not each.obsolete}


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
    assert found["menu", "Dice"].msgstr == "Dés d'or" and "Parti" in file.read_text("utf-8")
    assert {key for key, each in found.items() if ("mine.py", "") in each.occurrences} == {
        ("menu", "Stones"),
        ("menu", "Cross"),
        ("spoken", "How many {things}?"),
        ("spoken", "Is there one?"),
        ("", "Bank"),
    }
    assert found["", "Bank"].comment == "a river's."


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


OLD = '#~ msgid "Roll again"\n#~ msgstr "Relance"\n'
AS_MSGFMT_TAKES_IT = {
    "a date with no time": FRENCH.replace('"Plural', '"PO-Revision-Date: 2026-03-04\\nPlural'),
    "a language in words": FRENCH.replace('"Plural', '"Language: French (France)\\nPlural'),
    "msgmerge --previous": f'{FRENCH}\n#, fuzzy\n#~| msgid "Roll again now"\n{OLD}',
    "an earlier msgid": FRENCH.replace("msgctxt", '#| msgid "Die"\nmsgctxt'),
    "an obsolete twin": FRENCH + '#~ msgid "Dice"\n#~ msgstr "Cubes"\n',
    "a template's header": FRENCH.replace("=2", "=INTEGER").replace("(n > 1)", "EXPRESSION"),
    "no header": FRENCH.partition("\n\n")[2],
    "bare comments": FRENCH.replace("msgctxt", "#mine\n#.\n#:\n#-----\nmsgctxt") + "#.\n#~",
    "a comment after it": FRENCH.rstrip() + " # checked",
    "one line": FRENCH.replace("\n", " "),
    "no spaces": FRENCH.replace(' "', '"'),
    "pieces": FRENCH.replace(' "Dés ', '\n  "D" "és "\n"'),
    "escapes": FRENCH.replace("é", r"\303\251").replace("'", r"\x27"),
}


@pytest.mark.parametrize("kind", AS_MSGFMT_TAKES_IT)
def test_what_msgfmt_accepts_is_read(kind):
    saved = AS_MSGFMT_TAKES_IT[kind].encode()
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "-o", "-", "-"], input=saved, capture_output=True, check=True)
    (entry,) = po_file.translated(po_file.read("fr.po", saved))
    assert (entry.msgctxt, entry.msgid, entry.msgstr) == ("menu", "Dice", "Dés d'or")


def test_a_linked_file_stays_a_link_and_keeps_its_headers_and_flags(tmp_path):
    headers = "X-Generator: Poedit 3.4\\nPO-Revision-Date: 2026-03-04\\n"
    text = FRENCH.replace('"Plural', f'"{headers}Plural').replace("msgctxt", "#, no-wrap\nmsgctxt")
    (real := tmp_path / "shared.po").write_text(f"# By us.\n{text}\n{OLD}", "utf-8")
    real.chmod(mode := 0o100660)
    (link := tmp_path / "fr.po").symlink_to(real)
    assert main(["translate", str(link)]) == 0
    assert link.is_symlink() and real.stat().st_mode == mode
    after = real.read_text("utf-8")
    for kept in (
        "# By us.",
        "X-Generator: Poedit 3.4\\n",
        "Date: 2026-03-04\\n",
        "#, no-wrap",
        OLD,
    ):
        assert kept in after
    assert len(entries(real)) > 500
    assert main(["translate", str(link)]) == 0 and real.read_text("utf-8") == after


@pytest.mark.parametrize(("code", "zero_is_singular"), [("pt_BR", True), ("pt_PT", False)])
def test_a_new_file_has_its_own_regions_plurals(tmp_path, code, zero_is_singular):
    assert main(["translate", str(file := tmp_path / f"{code}.po")]) == 0
    forms = po_file.plural_forms(file.name, po_file.parse(file.name, file.read_bytes()))
    assert (forms[0] == forms[1]) == zero_is_singular
    assert f"Language: {code}" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("there", "wanted", "used"),
    [
        ("pt_BR", "pt", "pt_br"),
        ("pt_BR", "pt-PT", "pt_br"),
        ("pt_BR pt_PT", "pt-PT", "pt_pt"),
        ("pt_BR pt", "pt-PT", "pt"),
    ],
)
def test_the_nearest_language_is_used(tmp_path, power_on, there, wanted, used):
    for code in there.split():
        (tmp_path / f"{code}.po").write_text(FRENCH.replace("Dés d'or", code.lower()))
    assert languages.load(wanted, drive=tmp_path).code == used
    device = power_on(files=firmware.makers_files(tmp_path, 10**6), language=wanted)
    assert device.text.startswith(f"Rainbow  {used}  Free dice")


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ('msgid "Done"\nmsgstr "Fini', 9, "cannot be read"),
        ('msgid "Done"\nmsgstr “Fini”', 9, "straight quotes"),
        ('msgid "Done"\nmsgstr "C"est fini"', 9, "cannot be read"),
        ('msgid "Done"\nmsgid "Play"\nmsgstr "Jouer"', 9, "one msgid and then its msgstr"),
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
    assert entries(file)["menu", "Dice"].msgstr == "Dados"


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
        ("my french.po", FRENCH, "name it for its language"),
        ("en.po", FRENCH, "en_US.po"),
    ],
    ids=range(4),
)
def test_a_fault_of_the_whole_file_is_refused(name, text, cause):
    with pytest.raises(CommandError, match=f"{name}: .*{cause}"):
        firmware.with_languages_packed({name: text.encode()})


def test_a_letter_that_a_maker_draws_in_the_font_may_be_used(power_on):
    font = firmware.files()[firmware.language_pack.FONT] + b"\n0416 0417\n" + b"#.#  ###\n" * 10
    files = {firmware.language_pack.FONT: font, "fr.po": FRENCH.replace("é", "Ж").encode()}
    assert "DЖs" in power_on(files=firmware.with_languages_packed(files), language="fr").text


FONT = firmware.files()[firmware.language_pack.FONT].decode()


def with_font(folder, font, letter):
    (path := folder / firmware.language_pack.FONT).parent.mkdir(parents=True)
    path.write_text(font, "utf-8")
    (folder / "fr.po").write_text(FRENCH.replace("é", letter), "utf-8")
    (folder / "settings.toml").write_text('RAINBOW_LANGUAGE = "fr"')
    return main(["translate", str(folder / "fr.po")])


@pytest.mark.parametrize("letter", "Жď")
def test_a_block_of_one_letter_adds_it_or_redraws_ours(tmp_path, letter):
    assert with_font(tmp_path, f"{FONT}\n{letter}\n" + "########\n" * 10, letter) == 0
    with Device(drive=tmp_path) as device:
        assert device.text.startswith(f"Rainbow  D{letter}s d'or")
        assert sliding_window_view(device.pixels, (9, 8)).all(axis=(2, 3)).any()


@pytest.mark.parametrize(
    ("font", "cause"),
    [
        (f"{FONT}\nЖ\n" + "#.#\n" * 8, "the block of Ж needs 10 rows of 1"),
        ("Ж\n" + "#.#\n" * 8, "the block of Ж needs 10 rows of 1"),
        ("Ж\n" + "#.#\n" * 10, "it has no ~: add to a copy of the whole font"),
        (f"{FONT}\nЖ\n#\n" + "#.#\n" * 9, "Ж needs rows of # and . of one length"),
        (f"{FONT}\nЖ\n" + "X.X\n" * 10, "Ж needs rows of # and . of one length"),
        (f"{FONT}\nzhe\n" + "#.#\n" * 10, "zhe is not one character"),
    ],
    ids=range(6),
)
def test_a_fault_in_a_makers_font_is_named_here_and_on_the_device(
    tmp_path, capsys, power_on, font, cause
):
    assert with_font(tmp_path, font, "e") == 2
    assert f"font_small.txt: {cause}" in capsys.readouterr().err
    art = art_pack.with_art_packed(firmware.files())["lib/rainbow/art/art.pack"]
    files = {"lib/rainbow/art/art.pack": art, firmware.language_pack.FONT: font.encode()}
    device = power_on(files=files)
    device.wait(500)
    assert cause.replace("Ж", "?") in " ".join(device.text.split())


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
    one = [each for each in card_tours.catalogue() if each.name == "make_ten"]
    monkeypatch.setattr(card_tours, "catalogue", lambda files: one)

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
    unfinished = [key for key, each in ours.items() if each.fuzzy or not all(po_file.forms(each))]
    assert unfinished == []
