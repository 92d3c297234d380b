import ast

import pytest

from desktop import firmware
from rainbow.languages import letters
from tests.support.menus import ONLY_DROP_IN

EVERY_LETTER = "".join(filter(letters.can_show, map(chr, range(0x1F00))))
SHOW = """
from rainbow.scene import Scene
class Show(Scene):
    at = 0
    def press(self, key):
        self.at += 15
    def draw(self, screen):
        screen.text(TEXT[self.at : self.at + 15], 0, 20)
def start(app):
    return Show(app)
"""


def showing(power_on, text, **expected):
    files = {"lib/rainbow/activities/show.py": f"TEXT = {text!r}{SHOW}".encode()}
    device = power_on(files=files, **expected)
    device.press(*ONLY_DROP_IN)
    return device


def test_every_letter_that_a_name_may_have_is_drawn(power_on):
    device = showing(power_on, EVERY_LETTER)
    for start in range(0, len(EVERY_LETTER), 15):
        assert device.text == EVERY_LETTER[start : start + 15]
        device.press("roll")


def test_the_font_has_europes_latin_letters():
    latin = {chr(code) for code in range(0xC0, 0x180)} - set("÷Ĳĳĸŉſ")  # those are out of use
    assert latin | set("șțȘȚẁẃẅỳẀẂẄỲəƏǧǩǥʒǯẞ·") <= set(EVERY_LETTER)


def test_no_two_letters_look_alike(power_on):
    letters = [each for each in EVERY_LETTER if each > "¿"]
    device, pictures = showing(power_on, "".join(each.ljust(15) for each in letters)), {}
    for letter in letters:
        pictures.setdefault(device.pixels.tobytes(), []).append(letter)
        device.press("roll")
    assert ["".join(each) for each in pictures.values() if each[1:]] == ["ÐĐ"]


def test_a_character_that_the_font_lacks_is_an_error(power_on):
    device = showing(power_on, "snow ☃", errors_expected=True)
    assert "the font has no '☃'" in device.errors[0]


def test_the_firmware_writes_only_characters_that_the_font_has():
    """The settings reader, the accents and speech name others, to replace them or drop them."""
    exempt = ("adafruit_", "neopixel", "settings_file/", "letters.py", "accents.py", "speech.py")
    for path, source in firmware.files().items():
        if path.endswith(".py") and not any(part in path for part in exempt):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                if isinstance(node, ast.Constant) and node not in docstrings:
                    text = node.value if isinstance(node.value, str) else ""
                    assert set(text) <= set(EVERY_LETTER + "÷" + "".join(map(chr, range(32)))), (
                        path,
                        text,
                    )


def test_large_type_can_be_used_before_the_first_still_screen(power_on):
    device = power_on(parts={"held": ["bank"]})  # the self-test keeps the device busy
    device.hold(["1", "3"])
    device.wait(3300)
    assert "0 of 0" in device.text


@pytest.mark.parametrize("ending", [b"\r\n", b"\r", b" \n"])
@pytest.mark.parametrize("name", ["rainbow_dice", "font_small"])
def test_art_reads_the_same_whatever_ends_its_lines(power_on, name, ending):
    path = f"lib/rainbow/art/{name}.txt"
    saved = b"\xef\xbb\xbf" + firmware.files()[path].replace(b"\n", ending)
    assert (power_on(files={path: saved}).pixels == power_on().pixels).all()
