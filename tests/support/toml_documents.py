"""Valid TOML at random: legal values for some of our keys, among much that is not ours."""

import random

from rainbow.settings import ROLES, TABLE

TRAPS = (
    *"\"'\\#=[]{},. \t\n“”‘’ë美😀",
    *('"""', "'''", '""', "\\u0041", "\u00a0", "word", "[table]", '\nRAINBOW_LOCK = "count"\n'),
)
SCALARS = ["1", "-0.5", "+1e3", "0xFF", "1_000", "inf", "nan", "true", "1979-05-27", "07:32:00"] + [
    "1979-05-27 07:32:00Z"
]
KEYS = (
    "RADIO_POWER_LEVEL",
    "CIRCUITPY_WIFI_SSID",
    "RAIN_LEVEL",
    "sea-level",
    "x.RAINBOW_LOCK",
    "1",
)
ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def document(chance: random.Random) -> str:
    ours = [
        _pair(chance, _key(chance, "RAINBOW_" + name.upper()), _our_value(chance, kind, allowed))
        for name, kind, allowed, _ in chance.sample(TABLE, chance.randint(0, 8))
    ]
    lines = ours + _their_pairs(chance)
    chance.shuffle(lines)
    for number in range(chance.randint(0, 2)):
        name = f"tool{number}.{_key(chance, _awkward(chance))}"
        lines.append(chance.choice((f"[{name}]", f" [[ {name} ]]")) + _comment(chance))
        lines += [*_their_pairs(chance), "level = 3"]
    text = "\n".join(line + _gap(chance) for line in lines)
    return text.replace("\n", chance.choice(("\n", "\r\n")))


def _our_value(chance, kind, allowed):
    if kind == "switch":
        return chance.choice(("true", "false"))
    if kind == "number":
        form = chance.choice(("{}", "+{}", "{:_}", "{:#x}", "{:#o}", "{:#b}", "{}.0", "{}e0"))
        return form.format(chance.choice(allowed))
    if kind == "list":
        pool = ROLES if allowed == ROLES else ("Ana", "Zoë", "O'Neil", "#1", "[x]", 'a"b', "a=\\")
        items = chance.choices(pool, k=chance.randint(0, 6))
        if items and chance.random() < 0.4:
            return _string(chance, ", ".join(items))
        return _array(chance, [_string(chance, item) for item in items])
    if kind == "language":
        return _string(chance, "en")
    if kind == "questions":
        return _string(chance, chance.choice(("", "6+6=?", "14-?=9,5 10 ? 20")))
    if kind == "text":
        return _string(chance, "".join(chance.choices("\"'\\#=[]{},.në", k=chance.randint(0, 20))))
    return _string(chance, chance.choice(allowed if kind == "word" else ("", "make_ten", "münzen")))


def _their_pairs(chance, depth=0):
    keys = chance.sample(KEYS, chance.randint(0, 3))
    keys += [f"{_key(chance, 'a' + _awkward(chance))} . {_key(chance, _awkward(chance))}"]
    return [_pair(chance, key, _their_value(chance, depth)) for key in keys]


def _their_value(chance, depth):
    kind = chance.randrange(3 if depth > 1 else 5)
    if kind == 3:
        return _array(chance, [_their_value(chance, depth + 1) for _ in range(chance.randrange(4))])
    if kind == 4:
        return "{" + ",".join(_their_pairs(chance, depth + 1)) + "}"
    return _string(chance, _awkward(chance)) if kind else chance.choice(SCALARS)


def _pair(chance, key, value):
    return chance.choice(("", " ", "\t")) + key + chance.choice(("=", " = ", "\t=  ")) + value


def _key(chance, text):
    bare = text.isascii() and text.isidentifier() and chance.random() < 0.7
    return text if bare else _string(chance, text, one_line=True)


def _array(chance, items):
    inside = ",".join(_gap(chance) + item + _gap(chance) for item in items)
    return "[" + inside + chance.choice(("", "," if items else "")) + _gap(chance) + "]"


def _string(chance, text, one_line=False):
    """In any of the four kinds that can hold it."""
    forms = ['"' + "".join(_escaped(chance, each, ESCAPES) for each in text) + '"']
    if "'" not in text and "\n" not in text:
        forms.append(f"'{text}'")
    if not one_line:
        letters = [_escaped(chance, each, {"\\": "\\\\"}) for each in text]
        inside = "".join(letters).replace('"""', '""\\"') + chance.choice(("", "\\ \n\n  "))
        forms.append(chance.choice(('"""', '"""\n', '"""\\\n ')) + inside + '"""')
        if "'''" not in text:
            forms.append(chance.choice(("'''", "'''\n")) + text + "'''")
    return chance.choice(forms)


def _escaped(chance, character, escapes):
    if chance.random() > 0.1:
        return escapes.get(character, character)
    short = ord(character) < 0x10000 and chance.random() < 0.5
    return f"\\u{ord(character):04x}" if short else f"\\U{ord(character):08X}"


def _awkward(chance):
    return "".join(chance.choices(TRAPS, k=chance.randint(0, 6)))


def _comment(chance):
    return chance.choice(("", " # " + _awkward(chance).replace("\n", " ")))


def _gap(chance):
    return chance.choice(("", " ", _comment(chance) + "\n"))
