"""Reads the teacher's own questions, however she types them, into the form that Blank takes."""

from rainbow.words import translate
from rules.lessons.blanks import SIGNS, Blank
from rules.type_names import Iterator

_MOST_ANSWER, _MOST_DIGITS, _LONGEST_LIST = 999, 4, 2000
_OPENINGS = "¿|what is|what's|how much is|cuánto es|cuanto es|cuánto son"
# What each is written as. The longer ways come first.
_OTHER_WAYS = (
    (" ", ",|\xa0|\t"),
    ("?", "...|…|[ ]|[]|( )|()|□|☐|▢|⬜|◻|_|what|cuánto"),
    ("=", "equals|makes|es igual a|igual a|is|son"),
    ("/", "divided by|shared by|dividido entre|dividido por|entre|÷|:|∕"),
    ("*", "multiplied by|groups of|lots of|times|por|×|✕|✖|·|∙|⋅|•"),
    ("-", "take away|subtract|minus|menos|−|–|—"),
    ("+", "plus|add|and|más|mas|＋"),
    ("2*", "el doble de|doble de|double"),
    ("h", "la mitad de|mitad de|half of|half"),
)


def read(text: str, most: int) -> "tuple[list[str], list[tuple[str, str]]]":
    """Those that can be asked, each once, and the others as they were typed, with the reason."""
    if len(text) > _LONGEST_LIST:
        return [], [(text, translate("is too long"))]
    kept: list[str] = []
    refused = []
    for typed in items(text):
        try:
            question = plain(typed)
            if question not in kept and len(kept) == most:
                refused.append((typed, translate("and any after it are over {n}", n=most)))
                break
            kept += [question] * (question not in kept)
        except ValueError as reason:
            refused.append((typed, str(reason)))
    return kept, refused


def items(text: str) -> "Iterator[str]":
    """A comma parts two questions, unless it is inside a sequence: 5, 10, ?, 20."""
    for line in text.replace("\r", "\n").replace(";", "\n").replace("|", "\n").split("\n"):
        run = ""
        for item in [each.strip() for each in line.split(",") if each.strip()]:
            words = _words(item)
            bare = len(words) == 1 and (words[0] == "?" or _is_number(words[0]))
            if run and (not bare or _is_sound(run) and not _is_sound(run + ", " + item)):
                yield run
                run = ""
            if bare:
                run += ", " * bool(run) + item
            else:
                yield item
        if run:
            yield run


def _is_sound(typed: str) -> bool:
    try:
        return bool(plain(typed))
    except ValueError:
        return False


def plain(typed: str) -> str:
    """Raises ValueError with the reason."""
    words = _words(typed)
    shape = "".join(["n" if _is_number(each) or each == "?" else each for each in words])
    for sign in SIGNS:
        shape = shape.replace(sign, "o")
    if any([len(each) > _MOST_DIGITS for each in words]):
        raise ValueError(translate("has a number that is too large"))
    if shape in ("nonn", "non=nn", "n=nonn") and words[-1] == "?":  # it only ends the question
        words, shape = words[:-1], shape[:-1]
    if shape in ("non", "non="):
        words, shape = words[:3] + ["=", "?"], "non=n"
    elif shape == "n=non":
        words, shape = words[2:] + ["=", words[0]], "non=n"
    if shape != "non=n" and (len(shape) < 3 or shape.strip("n")):
        raise ValueError(translate("is not one sum, or a row of numbers"))
    answer_given = words[-1] if shape == "non=n" and "?" not in words else ""
    words = words[:-1] + ["?"] if answer_given else words
    if words.count("?") != 1:
        raise ValueError(translate("needs just one blank"))
    try:
        answer = Blank((" " * (shape != "non=n")).join(words)).answers[0]
    except ValueError:
        answer = -1
    if not 0 <= answer <= _MOST_ANSWER:
        raise ValueError(translate("has no single whole answer from 0 to 999"))
    if answer_given not in ("", str(answer)):
        raise ValueError(translate("is not right"))
    return "".join(words) if shape == "non=n" else " ".join(_round_the_blank(words))


def _round_the_blank(words: "list[str]") -> "list[str]":
    """As many as the screen has room for."""
    room = 5 if max(map(len, words)) < 3 else 4
    first = max(0, min(words.index("?") - room + 2, len(words) - room))
    return words[first : first + room]


def _words(typed: str) -> "list[str]":
    """Its numbers and signs. Whatever else it has stays, and so makes it no question."""
    text = typed.lower().replace("Á", "á")
    number, _, rest = text.replace(")", ". ").partition(". ")
    if rest.strip() and (_is_number(number) or len(number) == 1 and number.isalpha()):  # 1. or a)
        text = rest
    for opening in _OPENINGS.split("|"):
        text = text.strip()[len(opening) :] if text.strip().startswith(opening) else text
    for usual, others in _OTHER_WAYS:
        for other in others.split("|"):
            text = text.replace(other, " " + usual + " ")
    spaced = [each if _is_number(each) else " " + each + " " for each in text.rstrip(". ")]
    words: list[str] = []
    for word in "".join(spaced).split():
        wants_number = not words or words[-1] in SIGNS + "="
        if word in "xn" and wants_number:
            word = "?"
        if word != "?" or words[-1:] != ["?"]:  # ___ is one blank
            words.append("*" if word == "x" else str(int(word)) if _is_number(word) else word)
    return words[1:2] + ["/", "2"] + words[2:] if words[:1] == ["h"] else words


def _is_number(word: str) -> bool:
    return bool(word) and not word.strip("0123456789")
