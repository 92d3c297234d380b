"""What each kind of setting may be, and the other ways in which people write it."""

from rainbow.languages.letters import ACCENTED, can_show, split_accent
from rainbow.words import translatable, translate
from rules.type_names import Any

_YES, _NO = (b"true", b"yes", b"on", b"1"), (b"false", b"no", b"off", b"0")
_MONEY = b"money cash dollar buck cent euro pound quid penny pennies pence rupee yen"
_MONEY += b" dinero peso dolar dolares centavo centimo"
_ALSO_NAMES = (b"Penny", b"Buck", b"Pound", b"Yen")
_AMOUNTS = b"a one two three four five ten half"


def checked(row: "tuple[str, str, Any, Any]", value: object) -> "tuple[object, list[str]]":
    """The value in its proper form, or None if it is no use; and what was wrong with it.

    Whatever finds a fault raises it as a message whose {name} is still to be filled in.
    """
    name, kind, allowed, _ = row
    try:
        if isinstance(value, ValueError):  # the reader could not make it out
            raise value
        items = [str(item) for item in value] if isinstance(value, (tuple, list)) else None
        text = (str(value) if items is None else ",".join(items)).strip()
        if kind == "questions" and not text:
            return "", []
        if kind == "list":
            return _list(name, items or text.replace(";", ",").split(","), allowed)
        if kind == "questions":
            from rainbow.system.settings_file.questions import read  # noqa: PLC0415 - seldom needed

            kept, refused = read(text, allowed)
            return ",".join(kept), [_refusal(name, *each) for each in refused]
        if kind == "text":
            return _stake(tidy(text), allowed) if text else "", []
        if kind == "language":
            return _language(text.encode().lower().replace(b"-", b"_"), allowed), []
        if kind == "activity":
            return _activity(_composed(text).encode().lower(), allowed) if text else "", []
        return _choice(kind, text.encode().lower(), allowed), []
    except ValueError as error:
        return None, [str(error).replace("{name}", name.upper())]


def shown(text: str) -> str:
    """Someone's own words, made fit to quote in a message."""
    return "".join(each if can_show(each) else "?" for each in text[:24])


def _refusal(name: str, typed: str, reason: str) -> str:
    return translate("{name}: {text} {reason}", name=name.upper(), text=shown(typed), reason=reason)


def _fault(message: str, **blanks: object) -> ValueError:
    return ValueError(translate(message, name="{name}", **blanks))


def _either(choices: "tuple[object, ...]") -> str:
    others = ", ".join(str(choice) for choice in choices[:-1])
    return translate("{a} or {b}", a=others, b=choices[-1])


def _choice(kind: str, word: bytes, choices: Any) -> object:
    if kind == "switch" and (word in _YES or word in _NO):
        return word in _YES
    if kind == "number":
        if (number := 700_000 if word == b"junior" else _number(word)) in choices:
            return int(number)
        if choices[-1] - choices[0] == len(choices) - 1:
            raise _fault(translatable("{name} is {a} to {b}"), a=choices[0], b=choices[-1])
    for choice in choices:
        if isinstance(choice, str) and choice.encode().rstrip(b"s") == word.rstrip(b"s"):
            return choice
    allowed = _either(("true", "false") if kind == "switch" else choices)
    raise _fault(translatable("{name} is {choices}"), choices=allowed)


def _number(word: bytes) -> float:
    """In groups of three (1,000,000 or 700.000), or else as TOML writes one."""
    groups = word.lstrip(b"+").replace(b",", b" ").replace(b".", b" ").split(b" ")
    grouped = groups[0].strip(b"0") and all(len(g) == 3 and g.isdigit() for g in groups[1:])
    text = (b"".join(groups) if grouped else word).replace(b"_", b"").decode()
    try:
        return int(text, 0) if word[:2] in (b"0x", b"0o", b"0b") else float(text)
    except ValueError:
        return -1  # which no setting allows


def _list(name: str, items: "list[str]", allowed: Any) -> "tuple[object, list[str]]":
    """A bad item costs only itself, and the others keep their places."""
    kept, faults, label = [], [], name.upper()
    for place, item in enumerate(items, 1):
        item = usable = item and tidy(item)
        if item and place > 6:
            fault = translatable("{name} has 6 at most, so ends before {text}")
            faults.append(translate(fault, name=label, text=shown(item)))
            break
        if isinstance(allowed, int):
            if (usable := _simplified(item)[:allowed].strip()) != item:
                fault = translatable("name {number} in {name}, {text}, is shown as {shown}")
                if not usable:
                    fault = translatable("name {number} in {name}, {text}, cannot be shown")
                text = shown(item)
                faults.append(translate(fault, number=place, name=label, text=text, shown=usable))
        elif item and (usable := item.lower()) not in allowed:
            fault = translatable("{name} are {choices}, not {text}")
            faults.append(translate(fault, name=label, choices=_either(allowed), text=shown(item)))
            usable = ""
        kept.append(usable)
    while kept and not kept[-1]:
        kept.pop()
    return tuple(each or ("" if isinstance(allowed, int) else allowed[0]) for each in kept), faults


def _activity(word: bytes, longest: int) -> str:
    name = (word[:-3] if word.endswith(b".py") else word).replace(b"?", b" ")
    name = b"_".join(name.replace(b"-", b" ").replace(b"_", b" ").split())
    if word in _YES or len(name) > longest or any(b < 32 or b in b'/\\:*"<>|' for b in name):
        raise ValueError(translate("{name} is an activity, such as make_ten"))
    return "" if word in _NO or word == b"none" else name.replace(b"color", b"colour").decode()


def _language(code: bytes, longest: int) -> str:
    if len(code) > longest or code.strip(b"abcdefghijklmnopqrstuvwxyz0123456789_"):
        raise ValueError(translate('{name} is a short code, such as "es"'))
    return code.decode() or "en"


def _stake(text: str, longest: int) -> str:
    if _is_money(text):
        raise ValueError(translate("{name} is never money"))
    if len(text) > longest:
        raise _fault(translatable("{name} has {number} letters at most"), number=longest)
    if shown(text) != text:
        raise ValueError(translate("{name} has a letter that the screen cannot show"))
    return text


def _is_money(text: str) -> bool:
    """A Penny is money, but not in "Penny feeds the cat" or "Help Penny"."""
    plain = "".join([(split_accent(each) or each)[0] for each in text]).encode()
    typed = bytes(byte if bytes([byte]).isalpha() else ord(" ") for byte in plain).split()
    words: list[bytes] = []
    counted = len(typed) < 2 or any(digit in text for digit in "0123456789")
    for word in typed:
        if counted or word not in _ALSO_NAMES or (words and words[-1] in _AMOUNTS.split()):
            words.append(word.lower())
    named = any(each in words or each + b"s" in words for each in _MONEY.split())
    coins = any(word[:-1].isdigit() and word[-1:] in b"pc" for word in plain.lower().split())  # 50p
    return named or coins or any(sign in text for sign in "$£€¥¢₹")


def tidy(text: str) -> str:
    """Undoes what a word processor does to spaces, quotes and dashes."""
    for fancy, plain in zip("\t\r\n\xa0‘’“”–—", "    ''\"\"--"):
        text = text.replace(fancy, plain)
    return _composed(text).strip()


def _composed(text: str) -> str:
    """A Mac may save ë as e and then two dots."""
    for accent, letters, plain in ACCENTED:
        for letter, base in zip(letters, plain) if accent in text else ():
            text = text.replace(base + accent, letter)
    return text


def _simplified(name: str) -> str:
    """Without the accents and signs that the font lacks, or a comma, which parts saved names."""
    simple = ""
    for each in name[:40].replace(",", ""):
        if can_show(each):
            simple += each
        elif "\u0300" <= each < "\u0370":  # a second accent on the last letter
            simple = simple and simple[:-1] + (split_accent(simple[-1]) or simple[-1])[0]
        elif each > "~":
            with open(__file__[: __file__.rfind("values")] + "plain_letters.txt", "rb") as file:
                simple += "".join([chr(line[0]) for line in file if each.encode() in line])
    return simple.strip()
