"""The class book in a browser. Every pupil is made up."""

import random
from collections import Counter

import pytest
from pypdf import PdfReader

from desktop.simulator.flash import Nvm
from rainbow.saves import Saves
from tests.support.browser import PHONE
from tests.support.school import NAMES, step_of, used, work
from tests.support.teacher import Station, Teacher

ODD = "=1+1\n<b>Zoë</b>"


@pytest.fixture
def teacher(open_page):
    return Teacher(open_page)


def printed(teacher, tmp_path):
    teacher.page.pdf(path=tmp_path / "paper.pdf")
    return [
        " ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "paper.pdf").pages
    ]


def test_six_weeks_of_four_devices_and_two_stations_equal_a_tally(teacher, open_page, power_on):
    devices = {number: power_on(seed=number) for number in (1, 2, 3, 4)}
    stations = {number: Station(open_page) for number in (5, 6)}
    seats = {name: (at // 4 + 1, at % 4) for at, name in enumerate(NAMES)}
    tally, chance = Counter(), random.Random(1)

    def send(number):
        teacher.go("Read and send")
        if number in stations:
            changes = teacher.tab.download(f"Save as a file for station {number}")
            assert b"Made-up" not in changes and "has its changes" in stations[number].take(changes)
            return
        news = teacher.plug_in(devices[number], "Send its changes")
        news = teacher.say_it_is(number) if "new to this book" in news else news
        assert news.startswith(f"Device {number} has its changes")

    def a_week_at(nvm, number):
        for name, (device, animal) in seats.items():
            if device == number:
                tally.update(
                    (name, *each) for each in work(nvm, animal, chance.randint(3, 6), chance)
                )

    teacher.enrol("\n".join(NAMES), 6)
    for number in range(1, 7):
        send(number)
    for week in range(1, 7):
        for number, device in devices.items():
            a_week_at(device.nvm, number)
            device.power()
        for number, station in stations.items():
            station.edit_saves(lambda nvm, number=number: a_week_at(nvm, number))
        if week == 2:  # it was missed
            continue
        teacher.go("Read and send")
        for number, device in devices.items():
            assert teacher.plug_in(device).startswith(f"Device {number} was read")
        files = [station.hand_in() for station in stations.values()]
        assert teacher.drop(*files, *files).startswith("Device 6 was read. New sets: 0")
        if week == 3:  # a child moves from a device to a station
            step = step_of(devices[1].nvm, 1)
            teacher.go(NAMES[1]).page.select_option("#seat", "5 4")
            teacher.click("Move")
            seats[NAMES[1]] = 5, 4
            send(5), send(1)
            assert stations[5].edit_saves(lambda nvm: step_of(nvm, 4)) == step
        if week == 4:  # a device is lost, and a child joins
            lost, devices[2] = devices[2], power_on(seed=9)
            teacher.enrol("Made-up Late", 6)
            seats["Made-up Late"] = 1, 1
            send(2), send(1)
            assert [step_of(devices[2].nvm, at) for at in range(4)] == [
                step_of(lost.nvm, at) for at in range(4)
            ]
            teacher.page.reload()
    assert teacher.sets() == tally and tally.total() > 600
    assert "Waiting" not in teacher.go("Read and send").text and "dropped" not in teacher.text
    assert not any(b"Made-up" in device.nvm.data for device in devices.values())


def test_a_reading_is_one_button_and_a_bad_one_changes_nothing(teacher, power_on):
    device = power_on(parts={"nvm": used(25, 2)}, lock="path", children=2)
    teacher.enrol(ODD, 1).go("Read and send")
    teacher.pull_after = 300
    assert "half-way" in teacher.plug_in(device)
    teacher.pull_after = None
    assert "new to this book" in teacher.plug_in(device) and not teacher.sets()
    assert "New sets: 22" in (news := teacher.say_it_is(1)) and "5 sets had dropped off" in news
    assert teacher.plug_in(device).startswith("Device 1 was read. New sets: 0")
    assert teacher.page.evaluate("portsChosen") == 3
    Saves(nvm := Nvm()).put("@class", b"else\1\1\0\0\0")
    assert "belongs to another class" in teacher.plug_in(power_on(seed=2, parts={"nvm": nvm}))
    assert "0.txt was not used. It is not a file of" in teacher.drop(b"holiday")
    assert {row[0] for row in teacher.sets()} == {"'=1+1", "<b>Zoë</b>"}


def test_a_browser_with_no_web_serial_says_what_to_use(open_page):
    teacher = Teacher(open_page, before="delete Navigator.prototype.serial")
    assert (
        "Use Chrome or Edge" in teacher.go("Read and send").text
        and "Read a device" not in teacher.text
    )


def test_odd_names_stay_text_on_the_page_and_on_paper(teacher, tmp_path):
    teacher.enrol(ODD, 1)
    assert all(name in teacher.text for name in ODD.split())
    teacher.click("Print a card for each device")
    [cards] = printed(teacher, tmp_path)
    assert all(name in cards for name in ODD.split()) and "Class book" not in cards
    teacher.go("<b>Zoë</b>").click("Print a report for the family")
    assert "<b>Zoë</b>" in printed(teacher, tmp_path)[0]


def test_an_unclear_list_is_asked_about_and_a_draft_outlasts_a_reload(teacher):
    teacher.page.fill("#pupil-list", "Reed, Bo\nPaz, Kit")
    teacher.tab.page.reload()
    assert "Which of these" in teacher.click("Add these pupils").text
    assert "On no device: Bo Reed, Kit Paz" in teacher.click("Bo Reed; Kit Paz… (2 in all)").text
    teacher.tab.choose_file("#open-list-file", "list.csv", "Zoë".encode("cp1252"))
    teacher.tab.until(
        "document.getElementById('book-fault').textContent.includes('list.csv was not used')"
    )


def test_the_file_is_shown_to_be_behind_opens_elsewhere_and_a_bad_one_changes_nothing(
    teacher, open_page
):
    assert "Your file is behind" in teacher.enrol("Bo\nZoë 😀", 1).text
    saved = teacher.tab.download("Save the book")
    assert "up to date" in teacher.text
    other = Teacher(open_page).enrol("Kit")
    for data, news in (
        (saved[:-9], "damaged"),
        (saved.replace(b'book": 1', b'book": 2'), "newer"),
        (saved, "Opened book.json"),
    ):
        assert "Kit" in other.text
        other.tab.choose_file("#open-book-file", "book.json", data)
        other.tab.until("document.getElementById('book').innerText.includes(value)", news)
    assert "Zoë 😀" in other.text and "Kit" not in other.text and "up to date" in other.text


def test_two_tabs_add_to_one_book_and_an_erased_pupil_is_gone_from_both(teacher, open_page):
    other = Teacher(open_page, beside=teacher.tab)
    other.page.evaluate("addEventListener('storage', e => e.stopImmediatePropagation(), true)")
    teacher.enrol("Erasable"), other.enrol("Kit"), teacher.enrol("Ana")
    assert "Erasable, Kit, Ana" in teacher.text
    teacher.go("Erasable").click("Erase this pupil")
    assert b"Erasable" not in other.tab.download("Save the book")
    assert "Erasable" not in teacher.page.content()[-20_000:] + teacher.page.inner_html("#book")


def test_the_sample_answers_who_needs_me_prints_in_spanish_and_is_never_kept(teacher, tmp_path):
    text = teacher.click("Look at a made-up class").text
    assert "made up" in text and "Make 5, make 10, level 3" in text and " + ? = 10 said " in text
    assert teacher.page.locator("#book-monday article").first.get_by_role("link").count() == 3
    for part in ("Who needs me", "Read and send", "Pupils", "Clover", "Progress"):
        assert teacher.go(part).tab.axe_findings() == []
    teacher.page.select_option("#family-language", "es")
    teacher.click("Print a report for each family")
    pages = printed(teacher, tmp_path)
    assert len(pages) == 24 and all("inventada" in each and "Para probar" in each for each in pages)
    teacher.tab.resize(PHONE)
    assert teacher.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "Clover" not in teacher.click("Back to my class").text


def test_the_form_sets_up_this_browser_for_good_and_a_child_cannot_wander_out(open_page):
    station = Station(open_page)
    tab = station.tab.go_to("set-up")
    tab.page.select_option("[name=lock]", "own_questions")
    tab.page.fill("[name=questions]", "What is 6 plus 7?, 7 / 2")
    assert tab.text("own-questions").startswith("6+7=? Answer: 137 / 2 ")
    tab.page.fill("[name=questions]", "What is 6 plus 7?")
    tab.click("Set up this browser for good")
    assert "keeps them" in tab.text("station-news")
    tab.go_to("").reload()
    tab.until("document.getElementById('words').textContent.includes('6+7=?')")
    assert not tab.page.get_by_role("link", name="Class book").is_visible()
    tab.page.go_back()
    tab.page.fill("#gate-word", "123")
    assert tab.axe_findings() == []
    tab.page.keyboard.press("Enter")
    assert tab.page.is_visible("#play") and not tab.page.is_visible("#set-up")
    assert tab.go_to("set-up").page.is_visible("#set-up")


def test_the_forms_settings_and_a_step_are_sent_with_no_uf2(teacher, power_on):
    device = power_on(parts={"nvm": used(3)})
    teacher.enrol("Bo", 1).go("Bo").page.select_option("#step", "20")
    assert "Step 20 is waiting" in teacher.click("Set the step").text
    teacher.go("Set up a class").page.select_option("[name=lock]", "make_ten")
    teacher.click("Send them with the class book").page.locator("#book-devices").wait_for()
    teacher.plug_in(device, "Send its changes")
    assert "has its changes" in teacher.say_it_is(1)
    device.wait(500)
    assert step_of(device.nvm, 0) == 20 and device.app.locked and "=5" in device.text
