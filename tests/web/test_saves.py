"""The saves that the page keeps in the browser."""

import pytest

KEY = "pocket-rainbow saves"
REFUSE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """for (let size = 1 << 22, item = 0; size && !sessionStorage.filled; ) {
    try { localStorage.setItem(item++, "x".repeat(size)); } catch { size >>= 1; }
}
sessionStorage.filled = true"""


def stored(tab):
    return tab.page.evaluate("key => localStorage.getItem(key)", KEY)


def notice(tab):
    return tab.page.inner_text("#saves-notice")


def play_a_round(tab):
    tab.press("roll")
    return tab.hear_out()


def begin_a_game(tab):
    tab.press("2", "roll")
    tab.hear_out()
    return play_a_round(tab)


def test_a_die_that_was_taken_back_stays_so_after_a_reload(open_page):
    tab = open_page()
    tab.press("1", "roll")
    tab.hear_out()
    for faces in ("PPRROY", "RROOYG", "PPRROY"):  # two for who starts, and then the first turn's
        tab.load_dice(map("ROYGBP".index, faces))
        with_both = play_a_round(tab)
    tab.press("1")
    with_one = tab.hear_out()
    assert "Rainbow ends RPP" in with_both and "RPP" not in with_one
    tab.reload()
    tab.wait(5000)
    assert tab.words == with_one


def test_a_tab_gives_way_to_one_that_saves_and_takes_over_from_there(open_page):
    first = open_page()
    before = begin_a_game(first)
    second = open_page(beside=first)
    assert second.words == before
    second.load_dice(bytes([5, 0, 5, 0]))
    after = play_a_round(second)
    first.page.get_by_text("in another tab").wait_for()
    first.catch_up_with(second)
    first.page.keyboard.press("a")  # any key
    first.ready().wait(5000)
    assert first.words == after != before


def test_a_tab_that_missed_the_news_does_not_overwrite_the_other(open_page):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = open_page(before=deaf)
    second = open_page(beside=first)
    begin_a_game(second)
    kept = stored(second)
    first.catch_up_with(second)
    first.hold({"6"})
    first.wait(200)
    first.hold({"4"})  # in Settings, which saves
    first.wait(200)
    assert "in another tab" in first.page.inner_text("#cover") and stored(second) == kept


def test_a_browser_that_refuses_storage_plays_and_says_so(open_page):
    tab = open_page(before=REFUSE)
    words = begin_a_game(tab)
    assert "will not keep saves" in notice(tab) and "red" in words
    tab.page.get_by_role("button", name="Mute").click()
    tab.page.get_by_role("button", name="Help").click()
    tab.page.get_by_role("button", name="Switch off and on").click()
    tab.ready().wait(5000)
    assert tab.words == words
    assert tab.axe_findings() == []


def test_full_storage_is_named_until_there_is_room_again(open_page):
    tab = open_page(before=FILL)
    begin_a_game(tab)
    assert "no room" in notice(tab) and stored(tab) is None
    tab.page.evaluate("localStorage.clear()")
    words = play_a_round(tab)
    assert notice(tab) == ""
    tab.reload()
    tab.wait(5000)
    assert tab.words == words


@pytest.mark.parametrize(
    ("damage", "survives"),
    [(lambda log: log[:3000] + "<é>", True), (lambda log: '{"not": "ours"}' * 999, False)],
    ids=["cut short", "rubbish"],
)
def test_damaged_saves_are_named_and_what_is_sound_is_kept(open_page, damage, survives):
    tab = open_page()
    words = begin_a_game(tab)
    tab.page.evaluate("([key, log]) => localStorage.setItem(key, log)", [KEY, damage(stored(tab))])
    tab.reload()
    tab.wait(5000)
    assert "damaged" in notice(tab)
    assert tab.words == words if survives else "Free dice" in tab.words
    words = play_a_round(tab) if survives else begin_a_game(tab)
    tab.reload()
    tab.wait(5000)
    assert (notice(tab), tab.words) == ("", words)
