"""The page, and the device on it, in other languages."""

import re
import tomllib

from desktop import languages
from desktop.cli import main
from desktop.web import messages
from tests.support import made_up
from tests.support.browser import PHONE

# Everything that is there to be seen or read out, in every view, folded or not.
ALL_TEXT = """() => {
    const texts = [];
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest("script, noscript, pre")) continue;
        texts.push(...[...element.childNodes].map((node) => node.data ?? ""));
        for (const name of ["aria-label", "aria-description", "title", "alt", "placeholder"]) {
            texts.push(element.getAttribute(name) ?? "");
        }
    }
    return texts.join(" ");
}"""
PROPER_NAMES = ["Pocket", "Rainbow", "MacroPad", "Pico", "English", "Español"]


def lang(tab):
    return tab.page.get_attribute("html", "lang")


def choose(tab, name):
    tab.page.locator(".chooser:visible select").select_option(label=name)
    tab.wait(200)


def test_the_page_and_its_device_follow_the_browser_the_chooser_and_each_other(open_page):
    tab = open_page(locale="es-MX", viewport=PHONE)
    assert lang(tab) == "es" and "Ajustes" in tab.words and "Dibujos: " in tab.words
    assert tab.button("1").get_attribute("aria-description") == "con luz roja"
    assert "modelo" in tab.page.inner_text(".credit:visible") and tab.axe_findings() == []
    choose(tab, "English")
    assert lang(tab) == "en-GB" and "Settings" in tab.words
    assert tab.page.locator(".credit:not(:empty)").count() == 0
    tab.reload()
    assert lang(tab) == "en-GB" and "Settings" in tab.words
    tab.press("6", *["bank"] * 6, "1")  # the language, in the device's own Settings
    assert lang(tab) == "es" and tab.page.get_by_role("button", name="Ayuda").is_visible()

    form = tab.go_to("set-up").page.locator("#settings")
    assert tab.page.get_attribute("#circuitpython-hint a", "href").startswith("https://circuit")
    assert "voz sintética (Español)" in tab.text("which-voice")
    tab.unfold()
    assert (
        tomllib.loads(tab.download("Descargar settings.toml").decode())["RAINBOW_LANGUAGE"] == "es"
    )
    tab.page.get_by_label("Lo que está en juego").fill("$5")
    assert "“Lo que está en juego” nunca es dinero" in tab.text("stake-fault")
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    form.get_by_label("Idioma de los aparatos").select_option("es")
    choose(tab, "English")
    assert "“Playing for” is never money" in tab.text("stake-fault")
    assert form.get_by_label("Language of the devices").input_value() == "es"


def test_one_childs_spanish_is_theirs_alone_through_a_game_and_a_reload(open_page, page_with):
    def teacher():
        tab.hold({"1", "3"})
        tab.wait(3300)
        tab.hold(())
        tab.wait(1000)

    tab = open_page(page_with({"settings.toml": "RAINBOW_CHILDREN = 2"}))
    teacher()
    tab.press("3", "2", "roll", "roll", "roll", "4", "5")  # the second child's own language
    tab.reload()
    tab.press("2")
    tab.wait(3000)
    assert "Inicio" in tab.words
    tab.press("6", "2", "roll", "roll")  # Home, and into Rainbow Dice
    tab.wait(5000)
    assert tab.page.get_attribute("#words", "lang") == "es" and lang(tab) == "en-GB"
    tab.reload()
    tab.wait(5000)
    assert "red" in tab.words or "roj" in tab.words  # the game is back
    teacher()
    assert lang(tab) == "en-GB" and "Children" in tab.words
    tab.press("roll", "menu", "6")
    teacher()
    tab.press("6")  # Next, which asks who is there
    tab.wait(1000)
    tab.press("1")
    tab.wait(3000)
    assert lang(tab) == "en-GB" and "Home" in tab.words


def test_one_po_file_leaves_no_english_on_the_page(open_page, tmp_path):
    (drive := tmp_path / "drive").mkdir()
    (drive / "xx_BR.po").write_bytes(made_up.po())
    assert main(["web", str(tmp_path / "xx.html"), "--drive", str(drive)]) == 0
    tab = open_page(tmp_path / "xx.html", locale="xx")  # it has no region, and the file has one
    assert lang(tab) == "xx-br" and made_up.MARK in tab.words
    tab.go_to("voice").page.click("#record")  # which is refused
    tab.page.wait_for_selector("#take-fault:not(:empty)")
    tab.choose_file("#voice-file", "1", b"?")
    tab.go_to("set-up").choose_file("#circuitpython", "2", b"?")
    tab.page.locator("[name=target]").evaluate("field => field.value = 5")
    tab.page.locator("[name=children]").select_option("2")
    notices = ("take-fault", "file-fault", "circuitpython-fault", "target-fault")
    assert all(map(tab.text, notices))
    assert set(re.findall(r"[A-Za-zñ]+", tab.page.evaluate(ALL_TEXT))) == set(PROPER_NAMES)


def test_a_translation_keeps_the_tags_of_its_message():
    spanish = languages.load("es").messages(messages.CONTEXT)
    marked_up = [each.message for each in messages.found() if "</" in each.message]
    assert marked_up
    for english in marked_up:
        assert re.findall("<.*?>", spanish[english]) == re.findall("<.*?>", english)
