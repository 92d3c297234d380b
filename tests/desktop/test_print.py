import io
import re
from collections import Counter
from unittest.mock import Mock

import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.lib.units import mm

from desktop.cli import main
from desktop.driving import card_tours
from desktop.driving.visitor import Visitor
from desktop.printables import cards, chart, documents, handheld
from desktop.printables.page import Page
from desktop.simulator.boards import BOARDS, PICO
from rules import rainbow_dice, scoring
from rules.dice import LETTERS
from tests.support import released
from tests.support.menus import ONLY_DROP_IN
from tests.support.pupil import LEVELS

SIZES = {"A4": (210, 297), "Letter": (215.9, 279.4)}
SAMPLE = 5  # drawing every card would take too long


@pytest.fixture(scope="module")
def visits():
    return card_tours.visit_cards("macropad")


@pytest.fixture(scope="module")
def printed(tmp_path_factory, visits):
    folder = tmp_path_factory.mktemp("print") / "Zoë's class" / "new"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "visit_cards", lambda board, words: visits[::SAMPLE])
        assert main(["print", str(folder)]) == 0
    return folder


@pytest.fixture
def quickly(monkeypatch, visits):
    monkeypatch.setattr(documents, "visit_cards", lambda board, words: visits[:1])


def texts(pdf):
    return [page.extract_text() for page in PdfReader(pdf).pages]


def drawn(draw, *arguments):
    page = Page("Test", "A4")
    draw(page, *arguments)
    return texts(io.BytesIO(page.finish()))


@pytest.mark.parametrize("paper", SIZES)
def test_six_documents_on_each_paper_with_their_fonts_inside(printed, paper):
    files = list(printed.glob(f"*-{paper}.pdf"))
    assert len(files) == 6
    for page in (page for file in files for page in PdfReader(file).pages):
        size = page.mediabox.width / mm, page.mediabox.height / mm
        assert size == pytest.approx(SIZES[paper], abs=0.01)
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_each_activity_has_a_card_that_marks_keys_to_press(printed, visits):
    pages = texts(printed / "activity-cards-A4.pdf")
    titles = [each.activity.title for each in visits[::SAMPLE]] + ["Teacher's card"]
    assert [text.splitlines()[0] for text in pages] == titles
    for visit in visits:
        assert all(shot.pixels.any() for shot in visit.way_in + visit.steps)
        assert len({shot.pixels.tobytes() for shot in visit.steps}) == len(visit.steps) <= 4
        assert visit.steps[0].pressed


def test_every_level_has_a_card_of_its_own_and_so_has_you_add(visits):
    for name, levels in (LEVELS | {"free_dice": 3}).items():
        found = [visit for visit in visits if visit.activity.name == name]
        assert ["".join(visit.way_in[-1].pressed) for visit in found] == list("123456"[:levels])
        assert len({visit.steps[1].pixels.tobytes() for visit in found}) == levels
    you_add = [visit.activity.name for visit in visits if "You add" in visit.activity.title]
    assert you_add == ["roll_a_rainbow", "rainbow_dice"]


@pytest.mark.parametrize(("board", "rows"), [("macropad", 4), ("pico", 3)])
def test_the_cards_have_the_rows_of_keys_that_the_board_has(visits, board, rows):
    page = Mock()
    handheld.draw_keys(page, BOARDS[board], visits[0].steps[0]._replace(pressed=()), 0, 0, 10)
    tops = Counter(call.args[1] for call in page.box.call_args_list)
    assert list(tops.values()) == [3] * rows


@pytest.mark.parametrize("board", BOARDS)
def test_only_a_macropads_teacher_is_told_about_the_knob(tmp_path, quickly, board):
    assert main(["print", str(tmp_path), "--paper", "A4", "--board", board]) == 0
    card = texts(tmp_path / "activity-cards-A4.pdf")[-1]
    assert "Hold Menu" in card
    for words in ("knob", "safe mode", "Switch off and on"):
        assert (words in card) == (board == "macropad")


def test_a_new_activity_gets_a_card_with_no_more_work(monkeypatch):
    activities = Visitor.activities
    monkeypatch.setattr(
        Visitor, "activities", lambda self: [a for a in activities(self) if a.name == "coin_jar"]
    )
    source = (released.FOLDER / "coin_jar.py").read_bytes()
    new = card_tours.visit_cards("pico", {"lib/rainbow/activities/coin_jar.py": source})
    assert [shot.pressed for shot in new[0].way_in] == [(key,) for key in ONLY_DROP_IN]
    assert new[0].steps[0].pixels.any()
    assert "Coin jar" in drawn(cards.draw, PICO, new)[0]


def test_the_chart_has_every_combination_with_its_points(printed):
    lines = texts(printed / "scoring-chart-A4.pdf")[0].splitlines()
    for name, points, _ in scoring.TABLE:
        assert re.findall(r"\d+", lines[lines.index(name) + 1]) == [str(points)]


def test_the_chart_never_shows_dice_that_would_score_more():
    for _, points, examples in scoring.TABLE:
        shown = chart.pictured(examples.split(), points)
        assert {scoring.score(LETTERS.index(die) for die in dice) for dice in shown} == {points}


def test_the_scoresheet_follows_the_rules(monkeypatch):
    monkeypatch.setattr(rainbow_dice, "LENGTHS", (12, 3456))
    assert "3,456" in drawn(documents.sheets.rainbow_dice_scores)[0]


@pytest.mark.parametrize("paper", SIZES)
def test_labels_are_true_to_size_on_both_papers(printed, paper):
    pages = PdfReader(printed / f"key-labels-{paper}.pdf").pages
    for page, keys in zip(pages, (6, 3), strict=True):
        places = []

        def note(text, matrix, text_matrix, *_, places=places):
            if text.strip() == "Menu":
                places.append(text_matrix[5] * matrix[3] / mm)

        page.extract_text(visitor_text=note)
        rows = sorted({round(place, 2) for place in places}, reverse=True)[1:]
        assert rows[0] - rows[1] == pytest.approx(12 * keys / 3 + 1.5, abs=0.02)
        assert page.extract_text().count("Bank") == 30 + 1  # and one in the diagram
        assert ("Mute" in page.extract_text()) == (keys == 6)


def test_printing_again_replaces_only_its_own_files(tmp_path, quickly):
    (tmp_path / "notes.txt").write_text("mine")
    for _ in range(2):
        assert main(["print", str(tmp_path), "--paper", "a4"]) == 0
    assert len(list(tmp_path.iterdir())) == 6 + 1
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("kind", ["unrelated", "appended to", "rewritten"])
def test_a_teachers_file_of_the_same_name_is_left_alone(tmp_path, printed, quickly, capsys, kind):
    theirs = tmp_path / "recording-sheet-A4.pdf"
    if kind == "unrelated":
        theirs.write_bytes(b"%PDF-1.4 the spring term's results")
    else:
        ours = printed / theirs.name
        writer = PdfWriter(ours, incremental=kind == "appended to")
        writer.add_metadata({"/Subject": "Class 1"})
        writer.write(theirs)
    before = theirs.read_bytes()
    assert main(["print", str(tmp_path), "--paper", "A4"]) == 2
    assert theirs.name in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [theirs]
    assert theirs.read_bytes() == before


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_a_file_in_the_folders_place_gets_a_message(tmp_path, quickly, capsys, folder):
    (tmp_path / "file").write_text("mine")
    assert main(["print", str(tmp_path / folder), "--paper", "A4"]) == 2
    assert str(tmp_path / "file") in capsys.readouterr().err
    assert (tmp_path / "file").read_text() == "mine"
