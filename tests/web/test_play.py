"""The page, played as a child plays it."""

import pytest

from desktop.driving.settings import settings_toml
from tests.support.browser import KEYS, LAPTOP, PHONE, WHITEBOARD
from tests.support.players import DicePlayers, RainbowPlayers, play
from tests.support.pupil import Pupil
from tests.support.recording import replay
from tests.support.saved_games import taught

HOME = "Rainbow\nDice\nFree dice\nCounting\nExplore\nSettings"
TARGET = 20  # for a shorter game
TOUCH = {"has_touch": True, "viewport": PHONE}
LISTENER = """
    window.notes = [];
    let wave;
    OscillatorNode = class extends OscillatorNode {
      constructor(...words) { super(...words); wave = this; }
    };
    AudioParam.prototype.setTargetAtTime = (volume) => notes.push(volume && wave.frequency.value);
"""
AN_IPAD = """
    navigator.audioSession = { type: "auto" };
    window.asked = 0;
    navigator.storage.persist = async () => ++asked;
"""


def switch_off_and_on(device):
    device.wait(3000)
    device.look("Before the reload")
    device.power()
    device.wait(3000)
    device.look("After the reload")


def roll_a_rainbow(device):
    play(device, "roll", "roll")
    players = RainbowPlayers(device, target=TARGET)
    players.roll_off()
    players.turn()
    assert not players.over
    switch_off_and_on(device)
    while not players.over:
        players.turn()
    players.check_winner()
    return "wins"


def rainbow_dice(device):
    play(device, "2", "roll")
    players = DicePlayers(device)
    for _ in range(5):
        players.round()
    switch_off_and_on(device)
    players.whole_game()
    return "Winner"


def make_ten(device):
    device.press("4", "3", "1")
    pupil = Pupil(device, "make_ten", 1)
    for question in range(10):
        if question == 5:
            switch_off_and_on(device)
        pupil.give(pupil.right)
        pupil.go_on()
    return "10 of 10"


@pytest.mark.parametrize(
    ("activity", "hands"),
    [(roll_a_rainbow, {}), (rainbow_dice, {}), (make_ten, TOUCH)],
    ids=["roll_a_rainbow", "rainbow_dice", "make_ten by touch"],
)
def test_it_is_played_to_the_end_with_a_reload_midway(
    open_page, page_with, recorded, activity, hands
):
    settings = settings_toml(target=TARGET, speech=True)
    with recorded("pico", seed=3, files={"settings.toml": settings}) as device:
        device.wait(200)
        ending = activity(device)
        device.wait(6000)
        device.look("The end")
    tab = open_page(page_with({"settings.toml": settings.decode()}), **hands)
    assert replay(device, tab) == 3
    assert ending in tab.words


def test_several_fingers_are_a_palm_or_the_teachers_chord(open_page):
    tab = open_page(has_touch=True)
    tab.press("4+5+6")
    assert tab.words.startswith(HOME)
    tab.hold({"1", "3"})
    tab.wait(3200)
    assert "Right first time" in tab.words


def test_a_mouse_presses_keys_even_if_it_slips_off_and_can_call_the_teacher(open_page):
    tab = open_page()
    tab.button("4").hover()
    tab.page.mouse.down()
    tab.page.mouse.move(1, 1)
    tab.page.mouse.up()
    tab.wait(200)
    assert tab.words.startswith("Count\nLook") and tab.page.locator(".down").count() == 0
    tab.press("bank")  # Enter is still Bank, and not the key that was clicked
    assert tab.words.startswith("Count\nLook")
    tab.page.get_by_role("button", name="Help").click()
    tab.page.get_by_role("button", name="Teacher's screen").click()
    tab.wait(3200)
    assert "Right first time" in tab.words


def test_a_key_is_let_go_when_the_window_is_left_and_shortcuts_are_the_browsers(open_page):
    tab = open_page()
    tab.page.keyboard.press("Control+4")
    tab.wait(200)
    assert tab.words.startswith(HOME)
    tab.hold({"bank"})
    assert tab.page.locator(".down").count() == 1
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert tab.page.locator(".down").count() == 0
    tab.hold({"4"})
    tab.page.keyboard.press("Meta")  # under which a Mac loses the 4's coming up
    assert tab.page.locator(".down").count() == 0


def test_on_a_small_phone_the_screen_can_be_tapped_and_help_pauses_the_game(open_page):
    def tap(x, y):
        """Returns the key that went down."""
        screen = tab.page.locator("#screen")
        scale = screen.bounding_box()["width"] / 128
        tab.page.evaluate("delete told().key")
        screen.tap(position={"x": x * scale, "y": y * scale})
        tab.wait(4000)
        key = tab.page.evaluate("told().key")
        return None if key is None else KEYS[key]

    tab = open_page(has_touch=True, viewport={"width": 568, "height": 320}, before=AN_IPAD)
    assert tab.page.evaluate("[navigator.audioSession.type, asked]") == ["playback", 0]
    assert tap(21, 11) == "1" and "Options" in tab.words
    assert tab.page.evaluate("asked") == 1
    assert [tap(54, 21), tap(32, 21), tap(95, 35), tap(100, 59)] == ["3", "2", None, "bank"]
    assert tap(21, 11) == "1"  # Done
    assert tap(20, 59) == "roll" and "Who starts?" in tab.hear_out()

    tab.press("roll")
    in_the_air = tab.colours
    tab.page.get_by_role("button", name="Help").tap()
    assert tab.page.evaluate("help.scrollHeight > help.clientHeight && help.scrollTop") == 0
    assert tab.page.locator("#help-title").bounding_box()["y"] > 0
    assert tab.wait(10_000) == 0
    tab.page.get_by_role("button", name="Close").tap()
    tab.wait(100)
    assert tab.colours != in_the_air and not any(tab.colours["roll"])

    tab.page.evaluate("for (let ping = 0; ping < 10; ping++) watchdog()")  # too busy to answer
    assert tab.page.inner_text("#device-notice") == ""
    tab.go_to("set-up").go_to("voice")
    assert tab.page.evaluate("navigator.audioSession.type") == "play-and-record"
    assert "&" not in tab.page.evaluate("document.querySelector('style').textContent")  # nesting


def test_tunes_are_heard_until_it_is_muted(open_page):
    def heard(*keys):
        tab.page.evaluate("notes.length = 0")
        tab.press(*keys)
        tab.hear_out()
        return tab.page.evaluate("notes")

    tab = open_page(before=LISTENER)
    tab.press("2", "roll")
    tab.hear_out()
    notes = heard("roll")
    assert set(notes) & {523, 587, 659, 784, 880, 1047} and notes[-1] == 0
    tab.page.get_by_role("button", name="Mute").click()
    assert not any(heard("roll"))
    tab.reload()
    assert not any(heard("roll"))
    tab.page.get_by_role("button", name="Mute", pressed=True).click()
    assert any(heard("roll"))


def test_it_fills_each_screen_and_the_big_view_is_bigger(open_page):
    def sizes():
        boxes = [tab.button(key).bounding_box() for key in KEYS]
        boxes += [page.locator(part).bounding_box() for part in ("#screen", ".chooser:visible")]
        for box in boxes:
            assert 0 <= box["x"] <= viewport["width"] - box["width"]
            assert 0 <= box["y"] <= viewport["height"] - box["height"]
            assert min(box["width"], box["height"]) >= 44  # a finger
        device = page.locator(".device").bounding_box()
        assert max(device[side] / viewport[side] for side in ("width", "height")) > 0.8
        return boxes[len(KEYS)]["width"]

    tab = open_page()
    page, big_view = tab.page, tab.page.get_by_role("button", name="Big view")
    sideways, small = {"width": 740, "height": 340}, {"width": 320, "height": 520}
    for viewport in (small, PHONE, sideways, LAPTOP, WHITEBOARD):
        tab.resize(viewport)
        usual = sizes()
        big_view.click()
        assert sizes() > 1.1 * usual
        big_view.click()


def test_full_screen_goes_on_and_off(open_page):
    page = open_page().page
    for pressed in (True, False):
        page.get_by_role("button", name="Full screen").click()
        page.get_by_role("button", name="Full screen", pressed=pressed).wait_for()
        assert page.evaluate("Boolean(document.fullscreenElement)") == pressed


def test_it_rests_when_idle_and_stops_when_asleep_or_hidden(open_page):
    def hide(hidden):
        tab.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    tab = open_page()
    tab.wait(3000)
    assert tab.wait(10_000) <= 50
    tab.wait(120_000)
    assert "Asleep" in tab.page.inner_text("#cover") and tab.wait(600_000) == 0
    tab.press("2")  # which only wakes it
    assert tab.words.startswith(HOME) and tab.pixels.any()
    keyboard, big_view = tab.page.keyboard, tab.page.get_by_role("button", name="Big view")
    for nudge in (
        lambda: keyboard.press("a"),
        lambda: keyboard.press("PageDown"),
        tab.page.locator("#cover").click,
        big_view.click,
    ):
        tab.wait(121_000)
        assert "Asleep" in tab.page.inner_text("#cover")
        nudge()
        tab.wait(200)
        assert tab.words.startswith(HOME) and tab.pixels.any()
    tab.wait(150_000)
    assert tab.pixels.any()
    tab.press("1", "roll")
    tab.hear_out()
    tab.press("roll")
    in_the_air = tab.colours
    hide(True)
    assert tab.wait(600_000) == 0
    hide(False)
    tab.wait(100)
    assert tab.colours != in_the_air and not any(tab.colours["roll"])  # the roll goes on


def no_teaching():
    return f"localStorage['pocket-rainbow saves'] = '{taught().data.hex()}'"


def test_a_press_counts_though_a_busy_computer_hears_it_with_the_last_release(open_page):
    tab = open_page(before=no_teaching())
    tab.press("1")
    tab.wait(500)
    tab.hold(["roll"])
    tab.wait(500)
    assert "Circle rolls" in tab.words
    tab.hold(())
    tab.press("roll")
    assert "Triangle rolls" in tab.hear_out()


def test_it_plays_by_the_browsers_own_clock_and_dice(open_page):
    tab = open_page(real_time=True, dice=(), before=no_teaching())
    for key, then in (("1", "Options"), ("roll", "Who starts?"), ("roll", "Triangle rolls")):
        tab.press(key)
        tab.page.locator("#words", has_text=then).wait_for()
        tab.page.locator("[aria-keyshortcuts=R][aria-description=lit]").wait_for()
    tab.until("look().lights.slice(0, 6).every((light) => light.some(Boolean))")
