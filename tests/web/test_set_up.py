"""Set up a class, as a teacher uses it."""

import tomllib
from pathlib import Path

import pytest

from desktop import firmware, uf2, web
from desktop.simulator.boards import BOARDS
from desktop.uf2 import blocks
from desktop.uf2.settings_check import Reading
from rainbow.settings import NAMES, TABLE
from tests.support import boot_rom, locked_set
from tests.support.browser import PATIENCE_MS, PHONE
from tests.support.outside_files import UF2, needs_outside_files

expect = pytest.importorskip("playwright.sync_api", reason="pip install playwright").expect
expect.set_options(timeout=PATIENCE_MS)


class Form:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        tab.go_to("set-up")

    def unfold(self):
        self.tab.unfold()
        return self

    def lock(self):
        self.page.get_by_label("Lock devices in").select_option(label="Make 5, make 10")
        self.page.get_by_label("Lesson level").select_option("2")

    def field(self, name, place=0):
        return self.page.locator(f"#settings [name={name}]").nth(place)

    def choose(self, data, name="theirs.uf2"):
        self.tab.choose_file("#circuitpython", name, data)

    def settings(self):
        return self.tab.download("Download settings.toml")

    def uf2(self, board):
        self.page.get_by_role("radio", name=uf2.TARGETS[board].title, exact=True).check()
        return self.tab.download("Download the class's file")


@pytest.fixture
def form(open_page):
    return Form(open_page()).unfold()


def read(toml):
    """As the firmware reads it, which must find nothing to say."""
    reading = Reading({"settings.toml": toml})
    assert reading.problems() == ([], [])
    return {name: getattr(reading.settings, name) for name in NAMES}


def test_every_setting_starts_at_its_default_and_can_be_changed(form):
    first = form.settings()
    assert read(first) == {name: default for name, _, _, default in TABLE}
    assert form.settings() != first  # or it would not win over what was chosen on a device
    assert b"\n# RAINBOW_SPEECH = true\n" in first  # left to the board
    wanted = {}
    for name, kind, allowed, default in TABLE:
        field = form.field(name)
        if name == "speech":
            field.select_option(label="Off")
            value = False
        elif kind == "switch":
            field.set_checked(value := not default)
        elif kind == "language":
            [value] = field.select_option(label="Español")
        elif kind == "activity":
            field.select_option(value := "mix_colours")
        elif kind == "questions":
            field.fill(value := "6+6=?")
        elif isinstance(allowed, (int, range)):
            field.fill(str(value := "Zoë" if isinstance(allowed, int) else allowed[-1]))
        else:
            field.select_option(str(value := allowed[-1]))
        wanted[name] = (value,) if kind == "list" else value
    assert read(form.settings()) == wanted
    form.field("speech").select_option(label="On")
    assert tomllib.loads(form.settings().decode())["RAINBOW_SPEECH"] is True


def test_names_and_stakes_stay_text(form):
    names, stake = ['<b>"#', "", "\\n'=[$x]", "O'Neil", "a;b", "ŁŁŁŁŁŁŁŁ"], '"\\ <img src=x> #'
    for place, name in enumerate(names):
        form.field("names", place).fill(name)
        form.field("seats", place).select_option("perfect")
    form.field("stake").fill(stake)
    toml = form.settings()
    on_drive = locked_set.passes_the_rom(form.uf2("pico"), "pico")["settings.toml"]
    for each in (toml, on_drive):
        parsed, settings = tomllib.loads(each.decode()), read(each)
        assert parsed.keys() == {f"RAINBOW_{name.upper()}" for name in NAMES if name != "speech"}
        assert parsed["RAINBOW_NAMES"] == list(settings["names"]) == names
        assert parsed["RAINBOW_STAKE"] == settings["stake"] == stake


def test_a_mistake_is_shown_at_its_field_and_nothing_is_made(form):
    made = []
    form.page.on("download", made.append)
    for name, place, text, words in [
        ("names", 2, "<img src=x>", "name 3 in “Names”, <img src=x>, is shown as <img src"),
        ("names", 0, "Иван", "cannot show “Иван”, because its font has no И в а н."),
        ("names", 1, "Nguyễn", "“Nguyễn”, because its font has no ễ. It can show “Nguyen”."),
        ("stake", 0, "Build a ☃", "cannot show “Build a ☃”, because its font has no ☃."),
        ("names", 0, "a;b", "misread"),
        ("stake", 0, "50p", "“Playing for” is never money"),
        ("stake", 0, "x" * 100_000, "20 letters at most"),
        ("target", 0, "", "“Points to win” is 10 to 100"),
    ]:
        field = form.field(name, place)
        before = field.input_value()
        field.fill(text)
        form.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = false)")
        form.tab.click("Download the class's file")
        expect(field).to_be_focused()
        expect(form.page.locator(f"#{name}-fault")).to_contain_text(words)
        form.unfold()
        field.fill(before)
        expect(field).to_have_attribute("aria-invalid", "false")
    assert not made and not form.page.locator("img").count()


def test_the_form_outlasts_a_reload_is_shared_by_tabs_and_opens_an_earlier_file(form, open_page):
    form.lock()
    form.field("sound").uncheck()
    form.field("stake").fill("Penny feeds the cat")
    form.field("names", 1).fill("Zoë")
    form.page.get_by_role("radio", name="Pico", exact=True).check()
    form.choose(boot_rom.circuitpython("pico"))
    wanted = read(earlier := form.settings())
    assert wanted["stake"] == "Penny feeds the cat" and not wanted["sound"]
    assert form.page.locator("[accept]").count() == 0  # an iPad greys out endings it does not know

    form.page.reload()
    expect(form.field("sound")).to_be_visible()  # unfolded, since it is not the standard
    expect(form.page.locator("#circuitpython-version")).to_contain_text("10.0.0")
    expect(form.page.get_by_text("Not for a Pico W")).to_be_visible()
    assert read(form.unfold().settings()) == wanted

    other = Form(open_page(beside=form.tab))
    other.field("children").select_option("3")
    other.tab.click("Leave it out")
    expect(form.field("children")).to_have_value("3")
    expect(form.page.locator("#circuitpython-version")).to_be_empty()
    assert read(form.settings()) == wanted | {"children": 3}

    other.page.once("dialog", lambda question: question.accept())
    other.tab.click("Standard settings")
    expect(form.field("sound")).to_be_checked()
    form.tab.choose_file("#settings-file", "settings (1).toml", earlier)
    expect(other.field("lock")).to_have_value("make_ten")
    form.tab.choose_file("#settings-file", "photo.jpg", bytes(range(256)) * 999)
    expect(form.page.locator("#opened")).to_contain_text("nothing was changed")
    assert read(form.settings()) == wanted

    typed = 'WIFI = "secret"\r\nrainbow_lock = “coin jar”\r\nRAINBOW_PLAYERS = 9'
    form.tab.choose_file("#settings-file", "settings.toml", typed.encode("utf-8-sig"))
    expect(form.page.locator("#opened")).to_contain_text("Line 3: PLAYERS is 1 to 6")
    form.tab.click("Download settings.toml")
    expect(form.field("lock")).to_be_focused()  # rather than unlock the class
    assert "does not have “coin_jar”" in form.tab.text("lock-fault")
    form.field("lock").select_option("count")
    assert b"secret" not in (made := form.settings()) and read(made)["sound"]


def test_trying_the_settings_plays_the_locked_lesson(form):
    form.lock()
    form.tab.click("Try these settings here")
    expect(form.page.locator("#trial")).to_be_visible()
    form.tab.ready().wait(3000)
    form.tab.press("menu", "menu")
    form.tab.hold(["1", "3"])
    form.tab.wait(3300)
    form.tab.hold([])
    form.tab.wait(1000)
    expect(form.page.locator("#words")).to_contain_text("Unlock")
    form.page.get_by_role("link", name="Back to the form").click()
    expect(form.field("lock")).to_have_value("make_ten")


@pytest.mark.parametrize("board", uf2.TARGETS)
def test_the_pages_file_passes_the_rom_and_holds_the_commands_drive(form, board):
    form.lock()
    form.choose(circuitpython := boot_rom.circuitpython(board))
    made = form.uf2(board)
    files = locked_set.passes_the_rom(made, board)
    assert {"lock": "make_ten", "level": 2}.items() <= read(files["settings.toml"]).items()
    target = uf2.TARGETS[board]
    image, _ = blocks.circuitpython(circuitpython, target.board_id)
    drive = uf2.drive(board, {"settings.toml": files["settings.toml"]})
    assert made == blocks.joined(image, drive, target.family)
    warning = form.page.get_by_text("Not for a Pico W or a Pico 2 W")
    expect(warning).to_be_visible(visible=board != "macropad")
    steps = form.page.locator(".steps li:visible")
    expect(steps).to_have_count(3)
    expect(steps.nth(1)).to_contain_text(target.boot_drive)


def test_a_wrong_circuitpython_is_refused_with_the_reason(form):
    made, fault = [], form.page.locator("#circuitpython-fault")
    form.page.on("download", made.append)
    form.choose(boot_rom.circuitpython("macropad"))
    expect(form.page.locator("#circuitpython-version")).to_contain_text("10.0.0")
    form.page.get_by_role("radio", name="Pico", exact=True).check()
    expect(fault).to_contain_text("another board")
    for number, (reason, data) in enumerate(boot_rom.wrong_circuitpythons().items()):
        form.choose(data, f"<b>{number}.uf2")
        expect(fault).to_contain_text(f"<b>{number}.uf2")
        assert reason in fault.inner_text()
    form.tab.click("Download the class's file")
    expect(form.page.locator("#circuitpython")).to_be_focused()
    assert not made
    form.tab.click("Leave it out")
    assert not any(boot_rom.dragged(form.uf2("pico"), boot_rom.used_flash("pico"))[:4096])


def test_the_keyboard_alone_reaches_every_control_and_makes_the_file(open_page):
    page = Form(open_page()).page
    expect(page.locator("#set-up")).to_be_focused()
    reached, focused = set(), "document.activeElement"
    while "get-uf2" not in reached:
        page.keyboard.press("Tab")
        tag, name = page.evaluate(f"[{focused}.tagName, {focused}.name || {focused}.id]")
        assert tag != "BODY"
        reached.add(name)
        if tag == "SUMMARY":
            page.keyboard.press("Enter")
        elif name in ("lock", "board"):
            page.keyboard.press("ArrowDown")
    assert reached >= {*NAMES, "try", "board", "circuitpython"}
    with page.expect_download() as waiting:
        page.keyboard.press("Enter")
    assert waiting.value.suggested_filename == "class-pico2.uf2"
    files = locked_set.passes_the_rom(Path(waiting.value.path()).read_bytes(), "pico2")
    assert read(files["settings.toml"])["lock"] == "roll_a_rainbow"


def test_axe_finds_nothing_and_nothing_is_too_wide_for_a_phone(open_page):
    form = Form(open_page(viewport=PHONE)).unfold()
    form.page.get_by_role("radio", name="Pico", exact=True).check()
    form.field("stake").fill("$5")
    form.choose(b"", "a_long_name_" * 9)
    expect(form.page.locator("#circuitpython-fault")).to_contain_text("not a UF2")
    assert form.tab.axe_findings() == []
    assert form.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_new_setting_and_a_makers_activity_appear_by_themselves(open_page, tmp_path, monkeypatch):
    files, table = firmware.files(), "lib/rainbow/settings.py"
    row = b'    ("pets", "word", ("cats", "dogs"), "cats"),\n    ("sound",'
    files[table] = files[table].replace(b'    ("sound",', row)
    monkeypatch.setattr(firmware, "files", lambda: files)
    mine = {
        "lib/rainbow/activities/off.py": files["lib/rainbow/activities/make_ten.py"],
        "settings.toml": b"RAINBOW_STAKE = '\"><b>'\nRAINBOW_NAMES = '\"><b>'",
    }
    (tmp_path / "mine.html").write_bytes(web.build(mine))
    form = Form(open_page(tmp_path / "mine.html")).unfold()
    form.page.get_by_label("Pets").select_option(label="Dogs")
    form.field("lock").select_option(label="Off")
    drive = locked_set.passes_the_rom(form.uf2("pico"), "pico")
    settings = Reading(drive).settings
    assert (settings.pets, settings.lock) == ("dogs", "off")
    assert settings.stake == settings.names[0] == '"><b>'
    assert "lib/rainbow/activities/off.py" in drive


@needs_outside_files
@pytest.mark.parametrize("board", BOARDS)
def test_the_chip_boots_to_the_locked_lesson_with_its_saves(form, board):
    form.lock()
    form.choose(Path(UF2[board]).read_bytes())
    made = form.uf2(board)
    locked_set.passes_the_rom(made, board)
    locked_set.boots_to_the_lesson(made, board)
