"""The page, for someone with a keyboard alone, a screen reader, or a wish for less motion."""

from tests.support.browser import KEYS

CONTROLS = [f"Key {die}" for die in "123456"] + ["Roll", "Menu", "Bank"]
CONTROLS += ["Mute", "Big view", "Full screen", "Help", "Class book", "Set up a class"]
CONTROLS += ["Record a voice", "Language of this page"]


def test_axe_finds_nothing_in_any_view(open_page):
    tab = open_page()
    assert tab.axe_findings() == []
    for view in ("Big view", "Help"):
        tab.page.get_by_role("button", name=view).click()
        assert tab.axe_findings() == []


def test_a_preview_with_no_scripts_says_what_an_ipad_needs(chromium, page_file):
    with chromium.new_page(java_script_enabled=False) as page:
        page.goto(page_file.as_uri())
        assert "An iPad or an iPhone cannot play from a file" in page.inner_text("#play")


def test_tab_reaches_every_control_by_its_name_and_enter_presses_it(open_page):
    tab = open_page()
    for name in CONTROLS:
        tab.page.keyboard.press("Tab")
        assert f'"{name}"' in tab.page.locator(":focus").aria_snapshot()
    tab.button("4").focus()
    tab.press("bank")
    assert tab.words.startswith("Count\nLook")
    tab.page.get_by_role("button", name="Mute").focus()
    tab.press("roll")
    assert tab.page.get_by_role("button", name="Mute", pressed=True).is_visible()
    assert tab.words.startswith("Count\nLook")


def test_a_screen_reader_can_press_a_key_and_is_told_the_screen_and_the_colours(open_page):
    tab = open_page()
    assert tab.page.get_attribute("#words", "aria-live") == "polite"
    lights = [tab.button(key).get_attribute("aria-description") for key in KEYS[:8]]
    colours = ["red", "orange", "yellow", "green", "blue", "purple"]
    assert lights == [f"lit {colour}" for colour in colours] + ["lit", "dark"]
    tab.button("4").evaluate("key => key.click()")  # with no pointer before it
    tab.wait(200)
    assert tab.words.startswith("Count\nLook\nMake 10\nMore?\nRace\nBuild\nPictures: ")


def test_the_browsers_wish_for_less_motion_stills_the_dice(open_page):
    def in_the_air():
        tab.press("roll")
        tab.wait(200)
        colours = {tab.colours[key] for key in KEYS[:6]}
        tab.wait(5000)
        return colours

    tab = open_page(reduced_motion="reduce")
    tab.press("1", "roll")
    assert all(red == green == blue for red, green, blue in in_the_air())
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.until("told().reducedMotion === false")
    assert not all(red == green == blue for red, green, blue in in_the_air())
