"""What release 1.1.0's page kept in the browser opens whole."""

from desktop.driving.answers import number_keys
from tests.support import released
from tests.support.by_sight import press

AS_IT_WAS_LEFT = """
for (const [key, value] of Object.entries(%s)) localStorage.setItem(key, value);
indexedDB.open("pocket-rainbow", 1).onupgradeneeded = ({ target }) => {
    const store = target.result.createObjectStore("voices", { keyPath: "language" });
    store.put({ language: "en", file: new Uint8Array(%s) });
    target.onsuccess = () => target.result.close();
};
"""


def test_the_saves_the_choices_and_the_recording_are_all_there(open_page):
    storage, own = released.stored("local_storage.json").decode(), released.stored("own.voice")
    tab = open_page(before=AS_IT_WAS_LEFT % (storage, list(own)))
    assert tab.page.get_attribute("html", "lang") == "es"
    assert [tab.page.get_attribute(id, "aria-pressed") for id in ("#mute", "#big-view")] == [
        "true"
    ] * 2
    tab.page.click("#big-view")
    tab.page.locator(".chooser select:visible").first.select_option("en")
    tab.ready().wait(700)

    assert tab.words.startswith("5+?=10\n")
    tab.press(*number_keys(5))
    tab.wait(4000)
    assert tab.words.startswith("9 of 10") and "prize, prize hollow" + ", prize" * 8 in tab.words
    press(tab, "menu menu menu 2")
    assert tab.hear_out().split()[:7] == ["7", ">", "3", "+1", "2", "25", "1"]
    press(tab, "menu 6")
    tab.hold("13")
    tab.wait(3100)
    tab.hold(())
    tab.wait(1000)
    press(tab, "3 1")
    assert "18 of 20" in tab.words
    press(tab, "roll")
    assert tab.words.count("Make 10 (3)") == tab.words.count("9 of 10") == 2
    press(tab, "roll")
    assert "5 + ? = 10\nsaid 4" in tab.words and "1 + ? = 10\nsaid 8" in tab.words

    tab.go_to("voice")
    assert not tab.page.get_by_label("Use it in the game").is_checked()
    assert tab.download("Save as a file") == own
