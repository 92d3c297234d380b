import random
import tomllib
import tracemalloc
import unicodedata
import zlib

import pytest

from desktop.simulator.flash import Nvm
from rainbow.languages.letters import can_show
from rainbow.saves import Saves
from rainbow.settings import CHOICES, NAMES, ROLES, Settings
from rules import seats
from tests.support import ROOT
from tests.support.toml_documents import document

SHIPPED = (ROOT / "settings.toml").read_text()
DEFAULTS = {name: getattr(Settings, name) for name in NAMES}
EDITED = (
    SHIPPED.replace('NAMES = ""', 'NAMES = "Zoë, O\'Neil"')
    .replace("PLAYERS = 2", "PLAYERS = 3")
    .replace("SOUND = true", "SOUND = false")
)
EDITS = {"names": ("Zoë", "O'Neil"), "players": 3, "sound": False}


@pytest.fixture
def load(tmp_path):
    """Power on with this settings.toml, and the same flash each time."""

    def load(content):
        load.path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Settings(Saves(load.nvm), str(load.path))

    load.nvm, load.path = Nvm(), tmp_path / "settings.toml"
    return load


def changed(settings):
    values = {name: getattr(settings, name) for name in NAMES}
    return {name: value for name, value in values.items() if repr(value) != repr(DEFAULTS[name])}


def curly(text):
    return text.replace('= "', "= “").replace('"', "”").replace("'", "’")


SAVED_AS = {
    "plain": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "curly": lambda text: curly(text).encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "odd spaces": lambda text: text.replace(" = ", "\t=\u00a0").encode(),
}


def test_the_shipped_file_is_toml_and_gives_every_default(load):
    offered = SHIPPED.replace("# RAINBOW_SPEECH", "RAINBOW_SPEECH")  # its default is the board's
    assert set(tomllib.loads(offered)) == {"RAINBOW_" + name.upper() for name in NAMES}
    for text in (SHIPPED, SHIPPED.replace(" = ", "=")):
        assert (changed(load(text)), load(text).problems) == ({}, [])


def test_the_seats_are_those_of_the_rules():
    assert ROLES == seats.ROLES


def test_no_file_is_no_problem(tmp_path):
    settings = Settings(Saves(Nvm()), str(tmp_path / "absent"))
    assert (changed(settings), settings.problems) == ({}, [])


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_file_reads_the_same_however_it_was_saved(load, form):
    settings = load(SAVED_AS[form](EDITED + "RAINBOW_LEVEL = 12"))
    assert changed(settings) == EDITS
    assert settings.problems == [f"Line {EDITED.count(chr(10)) + 1}: LEVEL is 0 to 9"]


WRITTEN = [
    ("rainbow_sound = No", "sound", False),
    ("RAINBOW_SOUND = 0", "sound", False),
    ('RAINBOW_FINAL_ROUND = "yes"', "final_round", True),
    ("RAINBOW_FINAL_ROUND = 1", "final_round", True),
    ("  Rainbow Players='4' # for now", "players", 4),
    ("RAINBOW_COLORS = AID", "colours", "aid"),
    ("RAINBOW_COLOR_CHOICE = coin", "colour_choice", "coin"),
    ("RAINBOW_DICE_TARGET = Junior", "dice_target", 700_000),
    ("RAINBOW_DICE_TARGET = 1,000,000", "dice_target", 1_000_000),
    ("RAINBOW_DICE_TARGET = 1_000_000", "dice_target", 1_000_000),
    ('RAINBOW_NAMES = ["Ana", "Bo"]', "names", ("Ana", "Bo")),
    ('RAINBOW_NAMES = "Ana", "Bo"', "names", ("Ana", "Bo")),
    ("RAINBOW_NAMES = Ana, , O'Neil,", "names", ("Ana", "", "O'Neil")),
    ('RAINBOW_NAMES = "Zo\\u00eb, #1, 007"', "names", ("Zoë", "#1", "007")),
    ('RAINBOW_SEATS = "Digits, , easy"', "seats", ("digits", "device", "easy")),
    ('RAINBOW_STAKE = "Say \\"please\\", twice"', "stake", 'Say "please", twice'),
    ('RAINBOW_STAKE = "Say “moo”"', "stake", 'Say "moo"'),
    ('RAINBOW_LOCK = "Make ten"', "lock", "make_ten"),
    ('RAINBOW_LOCK = "Which is more?"', "lock", "which_is_more"),
    ("[pocket]\nCIRCUITPY_PYSTACK_SIZE = 4000\nRAINBOW_LEVEL = 2", "level", 2),
    ("RAINBOW_LEVEL = 2 # " + "long " * 500, "level", 2),
    ('RAINBOW_NAMES = [\n"Ana",\n"Bo",\n]', "names", ("Ana", "Bo")),
    ("RAINBOW_NAMES = [ # ours\n  “Ana”  # left\n  ‘Bo’\n]", "names", ("Ana", "Bo")),
    ('RAINBOW_NAMES = ["Ana, Bo"]', "names", ("Ana", "Bo")),
    ('RAINBOW_NAMES = """Ana, Bo"""', "names", ("Ana", "Bo")),
    ("RAINBOW_NAMES = “””Ana; Bo”””", "names", ("Ana", "Bo")),
    ('RAINBOW_NAMES = "Ana” # such as "Bo"', "names", ("Ana",)),
    ("RAINBOW_NAMES = 'O'Neil'", "names", ("O'Neil",)),
    ('RAINBOW_STAKE = "Do “it” #1"', "stake", 'Do "it" #1'),
    ("RAINBOW_STAKE = 'a\\u0041'", "stake", "a\\u0041"),
    ("RAINBOW_STAKE = Wash, dry", "stake", "Wash, dry"),
    ('NOTE = """\nRAINBOW_LOCK = "count"\n"""\nRAINBOW_LEVEL = 2', "level", 2),
    ('RADIO_POWER_LEVEL = 5\nBRIGHTNESS = "0.3"\nRAINBOW_LEVEL = 2', "level", 2),
    ("RAINBOW_LEVEL = 2\n[radio] # theirs\nlevel = 3", "level", 2),
    ('THEIRS = [1,\nAND = {\nALSO = """\nRAINBOW_LEVEL = 2', "level", 2),
    ("RAINBOW_DICE_TARGET = 700.000", "dice_target", 700_000),
    ("RAINBOW_DICE_TARGET = 1e6", "dice_target", 1_000_000),
    ("RAINBOW_PLAYERS = 3.0", "players", 3),
    ('RAINBOW_LOCK = "CoinJar"', "lock", "coinjar"),
    ('RAINBOW_LOCK = "game v1.2"', "lock", "game_v1.2"),
    ('RAINBOW_LOCK = "mu\u0308nzen.PY"', "lock", "münzen"),
]


@pytest.mark.parametrize(("line", "name", "value"), WRITTEN)
def test_other_ways_to_write_a_value(load, line, name, value):
    settings = load(line)
    assert (changed(settings), settings.problems) == ({name: value}, [])


BAD = [
    ("RAINBOW_PLAYERS = 7", "PLAYERS is 1 to 6"),
    ("RAINBOW_PLAYERS = true", "PLAYERS is 1 to 6"),
    ("RAINBOW_PLAYERS =", "PLAYERS is 1 to 6"),
    ("RAINBOW_TARGET = 1.5", "TARGET is 10 to 100"),
    ("RAINBOW_TARGET = 0.100", "TARGET is 10 to 100"),
    ("RAINBOW_TIMES = 5", "TIMES is 1, 10 or 100"),
    ("RAINBOW_SOUND = loud", "SOUND is true or false"),
    ("RAINBOW_PLAYRS = 3", "there is no setting PLAYRS"),
    ("PLAYERS = 3", "write RAINBOW_PLAYERS"),
    ("RAINBOX_DICE_TARGET = 25", "write RAINBOW_DICE_TARGET"),
    ("RAINBOW_PLAYERS: 3", "write it as NAME = value, or start it with #"),
    ('RAINBOW_NAMES = "Ana', "NAMES needs a closing quote"),
    ('RAINBOW_NAMES = "Ana" Bo', "NAMES has more after its closing quote"),
    ('RAINBOW_STAKE = "£5"', "STAKE is never money"),
    ('RAINBOW_STAKE = "Two Dollars"', "STAKE is never money"),
    ('RAINBOW_STAKE = "5 DÓLARES"', "STAKE is never money"),
    ('RAINBOW_STAKE = "10 pesos"', "STAKE is never money"),
    ('RAINBOW_STAKE = "50p"', "STAKE is never money"),
    *[
        (f'RAINBOW_STAKE = "{stake}"', "STAKE is never money")
        for stake in ("Penny", "A Penny", "Pay 1 Buck", "Pay Penny a pound")
    ],
    ("RAINBOW_LOCK = true", "LOCK is an activity, such as make_ten"),
    ('RAINBOW_LOCK = "../code"', "LOCK is an activity, such as make_ten"),
    ("RAINBOW_DICE_TARGET = 700000.5", "DICE_TARGET is 10, 25, 100, 700000 or 1000000"),
    ("RAINBOW_DICE_TARGET = 100.000", "DICE_TARGET is 10, 25, 100, 700000 or 1000000"),
    ("RAINBOW_PLAYERS = 1e999999999", "PLAYERS is 1 to 6"),
    ("RAINBOW_PLAYERS = 1979-05-27", "PLAYERS is 1 to 6"),
    ('RAINBOW_NAMES = ["Ana", "Bo"', "NAMES needs a closing ]"),
    ('RAINBOW_NAMES = ["Ana"] Bo', "NAMES has more after its closing ]"),
    ('RAINBOW_NAMES = """Ana', "NAMES needs a closing quote"),
    ('RAINBOW_NAMES = Ana"', "NAMES needs an opening quote"),
    ('RAINBOW_NAMES = { first = "Ana" }', "NAMES cannot hold a table or a second list"),
    ('RAINBOW_STAKE = "Empty the dishwashers"', "STAKE has 20 letters at most"),
    ('RAINBOW_STAKE = "Build a ☃"', "STAKE has a letter that the screen cannot show"),
]


@pytest.mark.parametrize(("line", "message"), BAD)
def test_a_bad_line_is_named_and_the_rest_applies(load, line, message):
    settings = load(f"# mine\n{line}\nRAINBOW_LEVEL = 2\n")
    assert (changed(settings), settings.problems) == ({"level": 2}, ["Line 2: " + message])


PARTLY_BAD = [
    (
        'RAINBOW_NAMES = "Ana, Charlotte"',
        ("Ana", "Charlott"),
        "name 2 in NAMES, Charlotte, is shown as Charlott",
    ),
    *[
        (
            unicodedata.normalize(form, 'RAINBOW_NAMES = "Zoë, Nguyễn"'),
            ("Zoë", "Nguyen"),
            f"name 2 in NAMES, {quoted}, is shown as Nguyen",
        )
        for form, quoted in (("NFC", "Nguy?n"), ("NFD", "Nguyê?n"))
    ],
    ('RAINBOW_NAMES = "美, Bo"', ("", "Bo"), "name 1 in NAMES, ?, cannot be shown"),
    ('RAINBOW_NAMES = ["Li, A", "Bo"]', ("Li A", "Bo"), "name 1 in NAMES, Li, A, is shown as Li A"),
    ("RAINBOW_NAMES = a,b,c,d,e,f,g,h", tuple("abcdef"), "NAMES has 6 at most, so ends before g"),
    (
        "RAINBOW_SEATS = hard, easy",
        ("device", "easy"),
        "SEATS are device, child, digits, easy, medium or perfect, not hard",
    ),
]


@pytest.mark.parametrize(("line", "kept", "message"), PARTLY_BAD)
def test_a_bad_item_costs_only_itself_and_is_named(load, line, kept, message):
    settings = load(line)
    assert (list(changed(settings).values()), settings.problems) == ([kept], ["Line 1: " + message])


def test_an_accent_that_the_font_lacks_is_left_off_its_letter(load):
    for letter in map(chr, [*range(0x100, 0x21C), *range(0x1E00, 0x1EFA)]):
        plain = unicodedata.normalize("NFD", letter)[0]
        if plain.isascii() and not can_show(letter):
            assert load(f'RAINBOW_NAMES = "{letter}"').names == (plain,)


def test_any_toml_gives_our_keys_what_tomllib_gives_them(load):
    for seed in range(300):
        text = document(random.Random(seed))
        theirs, settings = tomllib.loads(text), load(text)
        for name in NAMES:
            value = theirs.get("RAINBOW_" + name.upper(), DEFAULTS[name])
            if name in ("names", "seats"):
                value = tuple(value.split(", ") if isinstance(value, str) else value)
            assert getattr(settings, name) == value, text
        assert settings.problems == [], text


@pytest.mark.parametrize("other", ["[class]\nRAINBOW_PLAYERS = 4", "\nrainbow_players = 4"])
def test_a_key_as_toml_finds_it_wins_over_one_like_it(load, other):
    settings = load("RAINBOW_PLAYERS = 3\n" + other)
    assert settings.players == 3
    assert settings.problems == ["Line 3: PLAYERS is set twice. Line 1 is used"]


def test_a_line_is_numbered_rightly_after_a_value_of_many_lines(load):
    settings = load('A = """\n\n"""\nB = [\n1,\n]\nRAINBOW_LEVEL = 12')
    assert settings.problems == ["Line 7: LEVEL is 0 to 9"]


def test_a_mistake_is_told_every_time_and_a_hint_once_for_each_version_of_the_file(load):
    text = "RAINBOW_SPEED = 3\nRAINBOW_LEVEL = 12\nPLAYERS = 3\n"
    told = [
        "settings.toml: Line 2: LEVEL is 0 to 9",
        "settings.toml: Line 1: there is no setting SPEED",
        "settings.toml: Line 3: write RAINBOW_PLAYERS",
    ]
    load(text)  # as boot.py does, which shows nothing
    assert load(text).unheard_problems() == told
    assert load(text).unheard_problems() == told[:1]
    assert load(text + "#").unheard_problems() == told


def test_a_file_with_no_hints_writes_nothing_to_flash(load):
    load("RAINBOW_LEVEL = 12").unheard_problems()
    assert set(load.nvm.data) == {0xFF}


def test_a_hint_does_not_erase_the_saves_of_a_newer_version(load):
    start = b"RBOW\x02\x0b\x00"
    load.nvm.data[:11] = newer = start + zlib.crc32(start).to_bytes(4, "little")
    assert len(load("PLAYERS = 3").unheard_problems()) == 1
    assert load.nvm.data.rstrip(b"\xff") == newer


def test_a_hint_comes_again_if_the_saves_have_no_room_to_note_it(load):
    saves = Saves(load.nvm)
    while (room := saves.room("@")) > 12:
        saves.put(f"@{room}", bytes(min(240, room - 12)))
    assert len(load("PLAYERS = 3").unheard_problems()) == 1
    assert len(load("PLAYERS = 3").unheard_problems()) == 1


@pytest.mark.parametrize(
    "name",
    [
        *("settings.toml.txt", "Settings.TOML.rtf", "settings.txt", "settings", "settings.tmol"),
        *("setting.toml", "setings.toml", "settings (1).toml", "Copy of settings.toml"),
    ],
)
def test_a_near_miss_of_the_name_gets_a_hint_until_there_is_a_true_file(load, name):
    near, hint = load.path.with_name(name), [name + " is not read. Name it settings.toml"]
    near.write_text("RAINBOW_PLAYERS = 3")
    for _ in range(2):
        assert Settings(Saves(load.nvm), str(load.path)).unheard_problems() == hint
    assert (load(SHIPPED).unheard_problems(), load(SHIPPED).unheard_problems()) == (hint, [])
    near.write_text("RAINBOW_PLAYERS = 3 # another try")
    assert load(SHIPPED).unheard_problems() == hint


def test_other_files_get_no_hint(load):
    for name in ("settings-example.toml", "._settings.toml", "settings.py", "secrets.toml"):
        load.path.with_name(name).touch()
    assert load(SHIPPED).problems == []


def test_the_device_shows_a_hint_once(power_on, tmp_path):
    (tmp_path / "settings.toml.txt").write_text("RAINBOW_PLAYERS = 3")
    device = power_on(parts={"drive": tmp_path})
    device.wait(100)
    assert "settings.toml.txt" in device.text
    device.power()
    device.wait(100)
    assert "Counting" in device.text


def test_the_reader_does_not_stay_in_memory(power_on):
    device = power_on(files={"settings.toml": EDITED.encode()})
    device.wait(100)
    assert device.app.settings.players == 3
    in_memory = device.module("rainbow.system.loader").sys.modules
    assert [name for name in in_memory if "settings" in name] == ["rainbow.settings"]


@pytest.mark.parametrize("end", [b"\n", b"\r", b"\r\n"])
@pytest.mark.parametrize("line", ["RAINBOW_STAKE = Olé", "RAINBOW_STAKE\xa0= “Hop”", "# olé"])
@pytest.mark.parametrize("before", [0, 200])
def test_a_line_that_is_not_utf8_is_named_and_spoils_no_other(load, end, line, before):
    lines = [b"# mine"] * before + ['RAINBOW_NAMES = "Zoë"'.encode(), line.encode("cp1252")]
    settings = load(end.join([*lines, b"RAINBOW_LEVEL = 2"]))
    assert changed(settings) == {"names": ("Zoë",), "level": 2}
    assert settings.problems == [f"Line {before + 2}: save the file as UTF-8"]


def test_a_stray_control_character_costs_only_its_line(load):
    assert changed(load("\0\n" + EDITED)) == EDITS


def test_of_two_lines_for_one_key_the_later_is_used(load):
    settings = load("RAINBOW_PLAYERS = 3\nRAINBOW_PLAYERS = 4\n")
    assert settings.players == 4
    assert settings.problems == ["Line 2: PLAYERS is set twice. This line is used"]


def test_a_file_over_16_kb_is_refused(load):
    assert load("RAINBOW_PLAYERS = 3\n".ljust(16384, "#")).players == 3
    settings = load("RAINBOW_PLAYERS = 3\n".ljust(16385, "#"))
    assert (changed(settings), settings.problems) == (
        {},
        ["settings.toml is over 16 KB, so it was not read"],
    )


NOT_PLAIN = {
    **{code: EDITED.encode(code) for code in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "rich text": b"{\\rtf1\\ansi\n\\f0 RAINBOW_PLAYERS = 3\\\nRAINBOW_LEVEL = 2}",
    "a document": b"PK" + random.Random(0).randbytes(12_000),
}


@pytest.mark.parametrize("form", NOT_PLAIN)
def test_a_file_that_is_not_plain_utf8_is_refused_with_one_message(load, form):
    settings = load(NOT_PLAIN[form])
    assert settings.problems == ["settings.toml was not read. Save it as plain UTF-8"]
    assert changed(settings) == {}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_long_file_is_never_held_in_memory_whole(load, form):
    def peak(lines):
        saves = Saves(Nvm())
        load(SAVED_AS[form]('THEIRS = ["one",\n"two"]\n' * lines + EDITED))
        tracemalloc.start()
        assert changed(Settings(saves, str(load.path))) == EDITS
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(200) < peak(30) + 2_000


def test_a_choice_on_the_device_wins_until_the_file_changes(load):
    choices = {"players": 5, "sound": True, "names": ("Zoë", "", "Bo"), "stake": "Wash, dry"}
    settings = load(EDITED)
    for name, value in choices.items():
        settings.change(name, value)
    assert {name: getattr(load(EDITED), name) for name in choices} == choices
    assert changed(load(EDITED + "# touched")) == EDITS
    assert changed(load(EDITED)) == EDITS


def test_every_listed_choice_can_be_saved_and_written_in_the_file(load):
    for name, choices in CHOICES.items():
        for choice in [*choices[:3], *choices[-2:]]:
            load(SHIPPED).change(name, choice)
            assert repr(getattr(load(SHIPPED), name)) == repr(choice)
            written = f'"{choice}"' if isinstance(choice, str) else str(choice).lower()
            for equals in (" = ", "="):
                settings = load(f"RAINBOW_{name.upper()}{equals}{written}")
                assert repr(getattr(settings, name)) == repr(choice)


@pytest.mark.parametrize(("name", "value"), [("players", 7), ("nope", 1), ("names", ["a,b"])])
def test_a_wrong_choice_is_refused(load, name, value):
    settings = load(SHIPPED)
    with pytest.raises(ValueError, match=f"(?i){name}"):
        settings.change(name, value)
    assert changed(settings) == {}


def damaged(chance):
    active = "".join(line + "\n" for line in EDITED.splitlines() if "#" not in line)
    data = bytearray(chance.choice(list(SAVED_AS.values()))(active))
    for _ in range(chance.choice((1, 5, 40))):
        at = chance.randrange(len(data) + 1)
        noise = chance.choice((chance.randbytes(3), b"\\u", b"\\'", b'"', b"[", b"{", b"\n"))
        data[at : at + chance.randint(0, 3)] = noise
    return chance.randbytes(400) if chance.random() < 0.1 else bytes(data)


def test_arbitrary_bytes_give_legal_settings_and_messages_that_can_be_shown(load):
    for seed in range(600):
        settings = load(damaged(random.Random(seed)))
        assert all(getattr(settings, name) in choices for name, choices in CHOICES.items())
        shown = "".join([*settings.problems, *settings.names, settings.stake])
        assert all(map(can_show, shown))
        assert all(len(problem) <= 100 for problem in settings.problems)


@pytest.fixture
def is_locked(load, power_on):
    def hides_the_drive():
        files = {"settings.toml": load.path.read_bytes()}
        return "drive" not in power_on(files=files, parts={"nvm": load.nvm}).circuit.usb

    return hides_the_drive


@pytest.mark.parametrize("form", SAVED_AS)
def test_boot_sees_a_lock_in_the_file(load, is_locked, form):
    load(SAVED_AS[form](SHIPPED))
    assert not is_locked()
    load(SAVED_AS[form](SHIPPED.replace('LOCK = ""', 'LOCK = "Make ten"')))
    assert is_locked()


def test_boot_sees_a_lock_made_or_lifted_on_the_device(load, is_locked):
    load(SHIPPED).change("lock", "count")
    assert is_locked()
    load('RAINBOW_LOCK = "count"').change("lock", "")
    assert not is_locked()


def test_a_misspelt_lock_leaves_the_drive_in_view(load, is_locked):
    load('RAINBOW_LOCK = "cuont"')
    assert not is_locked()


@pytest.mark.parametrize("name", ["CoinJar", "game v1.2", "münzen", "color - wheel", "off", "1"])
def test_a_lock_made_on_the_device_is_kept_whatever_the_activity_is_called(load, name):
    settings = load(SHIPPED)
    settings.change("lock", name)
    assert load(SHIPPED).lock == settings.lock == load(f'RAINBOW_LOCK = "{name}.py"').lock != ""


@pytest.mark.parametrize("name", ["CoinJar", "münzen", "color - wheel"])
def test_a_drop_in_is_locked_by_the_file_or_on_the_device(power_on, name):
    lesson = (ROOT / "lib/rainbow/activities/quick_look.py").read_bytes()
    device = power_on(files={f"lib/rainbow/activities/{name}.py": lesson}, lock=name)
    assert device.app.locked and "drive" not in device.circuit.usb
    device.files["settings.toml"] = b""
    device.power()
    device.app.open(name)
    device.app.change("lock", name)
    device.wait(500)
    assert device.app.locked
    device.power()
    assert device.app.locked and "drive" not in device.circuit.usb


@pytest.mark.parametrize("stake", ["Penny feeds the cat", "Help Penny"])
def test_a_name_that_is_also_a_coin_is_no_money(load, stake):
    settings = load(f'RAINBOW_STAKE = "{stake}"')
    assert settings.stake == stake and not settings.problems
