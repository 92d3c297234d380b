"""Speech in the page, and a teacher's own voice from the microphone to the class's file."""

import random

import numpy as np

from desktop import uf2, voice, web
from desktop.uf2 import blocks
from desktop.voice import voice_file
from desktop.voice.voice_file import LARGEST, RATE, Clip, Voice
from tests.support import locked_set, microphone, voices
from tests.support.browser import PHONE
from tests.support.recording import played_length
from tests.support.room import NOT_SPEECH, in_a_room, shipped_word

ALLOWED = {"permissions": ["microphone"]}
PHRASES = voice.phrases()
SAYS_ONE_TWO = """
from rainbow.scene import Scene

class Says(Scene):
    def press(self, key):
        self.app.sound.say("{n}", n=1)
        self.app.sound.say("{n}", n=2)

def start(app):
    return Says(app)
"""
SPEAKER = {"lib/rainbow/activities/says.py": SAYS_ONE_TWO, "settings.toml": 'RAINBOW_LOCK = "says"'}
NO_MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
    throw new DOMException("Requested device not found", "NotFoundError");
}; undefined"""
HUM = """navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext(), hum = new OscillatorNode(context, { frequency: 300 });
    hum.start();
    return hum.connect(context.createMediaStreamDestination()).stream;
}; undefined"""
UNANSWERED = """navigator.mediaDevices.getUserMedia = () => new Promise((resolve) => {
    const microphone = () => new AudioContext().createMediaStreamDestination().stream;
    globalThis.allow = () => resolve(late = microphone());
}); undefined"""
HEARS = """(samples) => {
    OfflineAudioContext.prototype.decodeAudioData = async function () {
        const sound = this.createBuffer(1, samples.length, this.sampleRate);
        sound.copyToChannel(Float32Array.from(samples, (each) => each / 32767), 0);
        return sound;
    };
}"""
NO_STORAGE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


def take(tab, pieces=12):
    """With the keyboard, on the button that has the focus."""
    tab.settle()
    tab.page.keyboard.press("Space")
    tab.until("document.querySelector('[data-state=recording]') && pieces >= value", pieces)
    tab.page.keyboard.press("Space")
    tab.settle()


def said(tab):
    """What the drop-in says at a press."""
    before = len(tab.heard)
    tab.press("roll")
    tab.wait(5000)
    return tab.heard[before:]


def lengths(spoken, *texts):
    return [played_length(clip) for clip in spoken.clips if clip.text in texts]


def class_file(tab, board):
    tab.page.get_by_role("radio", name=uf2.TARGETS[board].title, exact=True).check()
    return tab.download("Download the class's file")


def voices_in(file, board):
    files = {path.lower(): data for path, data in locked_set.passes_the_rom(file, board).items()}
    return {path: data for path, data in files.items() if path.endswith(".wav")}


def largest_voice():
    """Of noise."""
    noise = random.Random(1)
    clips = [Clip(each.name, each.text, noise.randbytes(8000)) for each in PHRASES]
    size = 20_000
    fillers = (LARGEST - 8100 * len(clips)) // (size + 40)
    clips += [Clip(f"{at + 1:08x}", "a maker's", noise.randbytes(size)) for at in range(fillers)]
    spare = LARGEST - len(voice_file.pack(Voice("en", clips))) - 10
    clips[-1] = clips[-1]._replace(samples=noise.randbytes(size + spare))
    return Voice("en", clips)


def test_a_voice_is_recorded_resumed_played_and_put_in_the_classs_file(open_page, page_with):
    tab = open_page(page_with(SPEAKER), **ALLOWED)
    ours = lengths(voice_file.unpack(voice.shipped()["en"]), "1", "2")
    assert said(tab) == ours and len(ours) == 2
    tab.click("Mute")
    assert said(tab) == []

    tab.go_to("voice").page.focus("#record")
    assert (tab.text("phrase"), tab.text("room-words")) == ("0", "Room left: 362 s")
    tab.click("Skip")
    tab.page.focus("#record")
    take(tab)
    assert tab.text("take") == "Recorded." and len(tab.heard) == 3  # heard back, though muted
    assert tab.text("room-words") != "Room left: 362 s"
    tab.page.keyboard.press("Space")
    assert tab.text("phrase") == "2" and tab.page.locator("#record:focus").count() == 1
    tab.go_to("")
    assert tab.page.evaluate("microphone.readyState") == "ended"

    tab.reload()
    tab.click("Mute")
    one, two = said(tab)
    assert one != ours[0] and two == ours[1]
    tab.go_to("voice")
    assert (tab.text("phrase"), tab.text("done-words")) == ("2", f"Recorded: 1 of {len(PHRASES)}")
    tab.click("Back")
    tab.click("Listen")
    tab.settle()
    assert tab.heard == [one, two, one]
    first = tab.download("Save as a file")
    tab.page.get_by_role("button", name="Redo").focus()
    take(tab, 20)
    own = voice_file.unpack(saved := tab.download("Save as a file"))
    assert saved != first and [clip.text for clip in own.clips] == ["1"]
    wave = np.frombuffer(own.clips[0].samples, np.uint8) - 128.0
    assert abs(np.abs(np.fft.rfft(wave)).argmax() * RATE / len(wave) - microphone.HERTZ) < 20
    assert np.abs(wave).max() > 8 * 128 * microphone.LOUDNESS  # levelled
    assert np.abs(wave[: RATE // 20]).max() > 8 < np.abs(wave[-RATE // 20 :]).max()  # and trimmed

    tab.go_to("set-up")
    assert "your own voice (English), and ours" in tab.text("which-voice")
    on_drive = voices_in(class_file(tab, "macropad"), "macropad")
    assert on_drive == voice.drive_files(LARGEST * 2, [own])
    assert len(on_drive) == len(voice.for_board("macropad"))  # ours says all the rest
    assert on_drive[f"my_voice/en/{own.clips[0].name}.wav"] == voice_file.wav(own.clips[0])
    tab.go_to("voice").page.get_by_label("Use it in the game").uncheck()
    tab.go_to("").ready().wait(200)
    assert said(tab) == ours


def test_a_refused_missing_or_silent_microphone_is_named_and_no_storage_is_needed(open_page):
    def refusal():
        tab.click("Record")
        return tab.text("take-fault")

    tab = open_page(before=NO_STORAGE, viewport=PHONE).go_to("voice")
    assert "may not use the microphone" in refusal()
    tab.page.evaluate(NO_MICROPHONE)
    assert "No microphone was found" in refusal()
    assert "will not keep your recording" in tab.text("not-kept") and tab.axe_findings() == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    tab.page.evaluate(UNANSWERED)
    tab.click("Record")
    tab.wait(600)
    assert "Choose Allow" in tab.text("asking") and tab.text("take-fault") == ""
    tab.click("Stop")
    assert (tab.text("asking"), tab.text("record")) == ("", "Record")
    tab.page.evaluate("allow()")
    tab.until("!late.active")

    tab.page.evaluate(HUM)
    take(tab, 30)
    assert "Nothing was heard" in tab.text("take-fault")
    tab.page.evaluate("microphone.stop()")  # it is unplugged
    tab.page.evaluate("delete navigator.mediaDevices.getUserMedia; silence = true")
    tab.page.context.grant_permissions(**ALLOWED)
    take(tab, 3)
    assert "Nothing was heard" in tab.text("take-fault") and "0 of" in tab.text("done-words")
    tab.page.evaluate("silence = false")
    tab.click("Record")
    tab.until("document.querySelector('[data-state=recording]') && pieces >= 12")
    tab.wait(12_000)  # nobody presses Stop
    assert tab.text("take") == "Recorded." and tab.axe_findings() == []
    assert tab.page.evaluate("microphone.readyState") == "live"
    tab.wait(120_000)
    assert tab.page.evaluate("microphone.readyState") == "ended"
    assert [clip.text for clip in voice_file.unpack(tab.download("Save as a file")).clips] == ["0"]


def test_a_thump_is_not_kept_and_a_reload_in_a_take_loses_only_that_take(open_page):
    def take_of(*sounds):
        tab.page.evaluate(HEARS, in_a_room(*sounds))
        tab.page.focus("#record")
        take(tab, 1)

    tab = open_page(**ALLOWED).go_to("voice")
    thump, word = NOT_SPEECH["a desk's thump"], shipped_word("0")
    take_of(thump)
    assert "Nothing was heard" in tab.text("take-fault") and "0 of" in tab.text("done-words")
    take_of(thump, word, NOT_SPEECH["a breath"])
    [clip] = voice_file.unpack(saved := tab.download("Save as a file")).clips
    assert abs(len(clip.samples) - len(voice_file.coded(in_a_room(word)))) < RATE / 20
    tab.click("Redo")
    tab.page.locator("[data-state=recording]").wait_for()
    tab.page.reload()
    tab.until("document.getElementById('phrase').textContent === '1'")
    assert tab.download("Save as a file") == saved


def test_a_language_that_the_page_lacks_is_named_and_another_can_be_chosen(open_page):
    tab = open_page().go_to("set-up")
    tab.choose_file("#settings-file", "settings.toml", b'RAINBOW_LANGUAGE = "fr"')
    assert "does not have “fr”" in tab.go_to("voice").text("language-lacking")
    assert tab.text("take-fault") == "" and not tab.page.locator("#studio").is_visible()
    tab.page.select_option("#voice-language", "es")
    assert (tab.text("language-lacking"), tab.text("phrase")) == ("", "0")
    other = open_page(beside=tab).go_to("set-up").unfold()
    other.page.select_option("#settings [name=language]", "en")
    tab.until("document.getElementById('voice-language').value === 'en'")


def test_a_voice_file_is_opened_or_refused_and_a_pico_gets_what_it_needs_most(open_page):
    def opened(data):
        tab.choose_file("#voice-file", "<b>gran.voice", data)
        return tab.text("file-fault") or tab.text("file-outcome")

    tab, largest = open_page(**ALLOWED).go_to("voice"), largest_voice()
    good = voice_file.pack(largest)
    assert opened(good) == "Opened <b>gran.voice." and tab.text("room-words") == "Room left: 0 s"
    for data, reason in [
        (b"RIFF", "not a Pocket Rainbow voice"),
        (good[:5000], "damaged or cut short"),
        (good + bytes(5 << 20), "at most 4 MB"),
        (voice_file.pack(voices.beeps(PHRASES[:1], "fr")), "does not have: fr"),
    ]:
        assert reason in opened(data)
    tab.page.once("dialog", lambda question: question.dismiss())
    assert opened(voice_file.pack(voices.beeps(PHRASES[:1]))) == ""
    assert tab.download("Save as a file") == good

    made = class_file(tab.go_to("set-up"), "pico")
    settings = {"settings.toml": locked_set.passes_the_rom(made, "pico")["settings.toml"]}
    assert made == blocks.joined(b"", uf2.drive_with_voices("pico", settings, [largest])[0])
    fitted = len(voices_in(made, "pico"))
    assert 0 < fitted < len(PHRASES) and f"room for the {fitted} most" in tab.text("outcome")

    tab.go_to("voice").page.once("dialog", lambda question: question.accept())
    tab.click("Erase it")
    assert "0 of" in tab.text("done-words")
    tiny = Clip(PHRASES[0].name, "0", b"\x80")
    filler = Clip("00000000", "of an older release", largest.clips[0].samples[:-100])
    opened(voice_file.pack(Voice("en", [tiny, *largest.clips[1:], filler])))
    tab.page.focus("#record")
    take(tab)
    assert "no room for that" in tab.text("take-fault")


def test_the_devices_language_is_recorded_and_heard_and_every_tab_agrees(open_page):
    tab = open_page(**ALLOWED)
    tab.click("Mute")
    tab.go_to("set-up").unfold().page.locator("#settings [name=language]").select_option("es")
    tab.page.locator("[name=sound]").uncheck()
    tab.click("Try these settings here")
    tab.ready().go_to("set-up").go_to("voice")
    assert tab.page.locator("#voice-language option:checked").text_content() == "Español"
    spanish = voices.beeps(voice.phrases("es")[1:], "es")
    tab.choose_file("#voice-file", "es.voice", voice_file.pack(spanish))
    assert tab.text("phrase") == "0"
    tab.page.focus("#record")
    take(tab)
    recorded = voice_file.unpack(tab.download("Save as a file"))
    assert (recorded.language, recorded.clips[1:]) == spanish and recorded.clips[0].text == "0"
    before = len(tab.heard)
    tab.click("Play with it")
    tab.page.locator("#play:focus").wait_for()
    tab.ready().wait(200)
    tab.press("4", "3", "1")
    tab.wait(3000)
    assert set(tab.heard[before:]) == {played_length(spanish.clips[0])}, tab.words

    assert "your own voice (Español)" in tab.go_to("set-up").text("which-voice")
    other = open_page(beside=tab).go_to("voice")
    other.page.select_option("#voice-language", "es")
    other.page.once("dialog", lambda question: question.accept())
    other.click("Erase it")
    tab.until(
        "document.getElementById('which-voice').textContent.includes('synthetic voice (Español)')"
    )
    assert voices_in(class_file(tab, "macropad"), "macropad") == voice.for_board("macropad")


def test_the_page_holds_our_voices_with_room_for_a_makers_files(chromium):
    assert len(web.build()) < web.LARGEST - 400_000
