"""Finds the pupils in a list, as a spreadsheet or a school's system saves it."""

from classbook import Fault
from classbook.book import LONGEST_NAME
from rainbow.words import translatable

LARGEST = 200_000  # bytes
_TOO_LARGE = translatable("It is too large for a list of pupils: the limit is {kilobytes} KB.")
_NOT_TEXT = translatable("It is not UTF-8 text. Save it as CSV UTF-8, or copy and paste the names.")
_NO_NAMES = translatable("There are no names in it.")
_TOO_LONG = translatable("“{start}…” is too long for a name: the limit is {most} letters.")

_SEPARATORS = "\t;|,"
# A column's heading, without the words that only say whose name it is.
_WHOSE = "pupil pupils student students child children learner alumno alumna alumnos estudiante"
_FILLERS = _WHOSE + " s legal preferred full del de la a y and completo"
_WHOLE, _FIRST, _LAST = range(3)
_HEADINGS = (
    "|name|names|nombre|nombres|nombre apellidos|apellidos nombre|last first|surname forename",
    "first name|first names|firstname|first|forename|forenames|given name|givenname",
    "last name|lastname|last|surname|family name|familyname|apellido|apellidos|primer apellido",
)
# A row with one of these is a title or a total, and no pupil.
_ABOUT = (
    _WHOSE + " class classes year grade room list register roster total clase grupo curso lista"
)
_MOST_TITLES = 10


def readings(data: bytes) -> "list[list[str]]":
    """Each list of names that it might be. If there are several, the teacher must choose."""
    text = _decoded(data)
    separator = _separator(text)
    rows = _rows(text, separator)
    at, kinds = _headings(rows)
    if at >= 0 and separator == "," and len(rows[at]) == 1:  # each is "Surname, Name"
        rows = _rows(text, "\0")
    found = _by_headings(rows[at + 1 :], kinds) if at >= 0 else _by_sight(rows, ", " in text)
    options: list[list[str]] = []
    for names in found:
        names = [name for name in map(_tidied, names) if name and not _is_about(name)]
        if names and names not in options and max(map(len, names)) <= LONGEST_NAME:
            options.append(names)
    too_long = [name for names in found for name in names if len(name) > LONGEST_NAME]
    if too_long and not options:
        raise Fault(_TOO_LONG, start=too_long[0][:20], most=LONGEST_NAME)
    if not options:
        raise Fault(_NO_NAMES)
    return options


def _decoded(data: bytes) -> str:
    if len(data) > LARGEST:
        raise Fault(_TOO_LARGE, kilobytes=LARGEST // 1000)
    try:
        text = data.decode().replace("\ufeff", "")
    except ValueError:
        raise Fault(_NOT_TEXT) from None
    if "\0" in text:
        raise Fault(_NOT_TEXT)
    for old, new in (("\r", "\n"), ("\xa0", " "), ("“", '"'), ("”", '"')):
        text = text.replace(old, new)
    return text.partition("\n")[2] if text.startswith("sep=") else text


def _separator(text: str) -> str:
    """The first that parts most of the rows."""
    for separator in _SEPARATORS:
        rows = _rows(text, separator) if separator in text else []
        if 2 * len([row for row in rows if len(row) > 1]) >= len(rows) > 0:
            return separator
    return "\0"


def _rows(text: str, separator: str) -> "list[list[str]]":
    """Those that have anything in them. MicroPython has no csv module."""
    pieces = text.split('"') if text.count('"') % 2 == 0 else [text]
    rows, quoted = [[""]], False
    for at, piece in enumerate(pieces):
        if at % 2:
            doubled = quoted and not pieces[at - 1]
            quoted = doubled or not rows[-1][-1].strip()
            rows[-1][-1] += '"' * doubled + piece if quoted else '"' + piece + '"'
            continue
        for number, line in enumerate(piece.split("\n")):
            rows += [[""]] * (number > 0)
            cells = line.split(separator)
            rows[-1] = rows[-1][:-1] + [rows[-1][-1] + cells[0]] + cells[1:]
    cleaned = [[" ".join(cell.split()) for cell in row] for row in rows]
    return [row for row in cleaned if any(row)]


def _words(cell: str) -> "list[str]":
    for mark in "_-.,:/()'’":
        cell = cell.replace(mark, " ")
    return cell.lower().split()


def _kind(heading: str) -> int:
    words = _words(heading)
    plain = " ".join([word for word in words if word not in _FILLERS.split()])
    if plain or any(word in _WHOSE.split() for word in words):
        for kind, headings in enumerate(_HEADINGS):
            if plain in headings.split("|"):
                return kind
    return -1


def _headings(rows: "list[list[str]]") -> "tuple[int, list[int]]":
    """Which row has them, or -1, and the kind of each column."""
    best: tuple[int, int, list[int]] = (0, -1, [])
    for at, row in enumerate(rows[:_MOST_TITLES]):
        kinds = [_kind(cell) for cell in row]
        if score := len(kinds) - kinds.count(-1):
            best = max(best, (score, at, kinds))
        elif _is_like_the_last(row, rows):
            break  # the pupils have begun
    return best[1], best[2]


def _by_headings(rows: "list[list[str]]", kinds: "list[int]") -> "list[list[str]]":
    whole, first, last = (
        [at for at, each in enumerate(kinds) if each == kind] for kind in range(3)
    )
    if last:
        return [_joined(rows, each, last[0]) for each in first or whole or [len(kinds)]]
    return [_joined(rows, each) for each in whole or first]


def _by_sight(rows: "list[list[str]]", spaced: bool) -> "list[list[str]]":
    """With no headings. `spaced` commas may be those of "Surname, Name"."""
    if len(rows) == 1 and len(rows[0]) > 2:
        return [rows[0]]
    filled = sorted([len(list(filter(None, row))) for row in rows])
    while len(rows) > 1 and filled[len(filled) // 2] > 1 == len(list(filter(None, rows[0]))):
        if not _is_title(rows[0]):
            break
        rows = rows[1:]
    columns = [at for at in range(max([0] + [len(row) for row in rows])) if _has_names(rows, at)]
    single = [_joined(rows, at) for at in columns or [0]]
    if len(single) == 1:
        names = single[0]
        may_be_title = names[1:] and " " in names[0] and _has_digits(_tidied(names[0]))
        return [names, names[1:]] if may_be_title and not _is_about(names[0]) else [names]
    in_order, reversed_ = _joined(rows, *columns[:2]), _joined(rows, *columns[:2][::-1])
    long_ones = [len([name for name in names if " " in name]) for names in single]
    if len(single) == 2 and not spaced and 2 * min(long_ones) < len(rows):
        return [in_order]
    return [in_order, reversed_] + single[:4]


def _has_names(rows: "list[list[str]]", column: int) -> bool:
    """Rather than numbers, addresses, or the same few words all the way down."""
    cells = _joined(rows, column)
    names = [cell for cell in cells if len(cell) > 1 and not _has_digits(cell) and "@" not in cell]
    return 2 * len(set(names)) > len(cells)


def _is_like_the_last(row: "list[str]", rows: "list[list[str]]") -> bool:
    """It has as many cells filled as the last row, and is not about the class."""
    filled = [len(list(filter(None, each))) for each in (row, rows[-1])]
    return filled[0] == filled[1] > 1 and not any(map(_is_about, row))


def _is_title(row: "list[str]") -> bool:
    return any(_is_about(cell) or _has_digits(cell) for cell in row)


def _has_digits(text: str) -> bool:
    return any(digit in text for digit in "0123456789")


def _joined(rows: "list[list[str]]", *columns: int) -> "list[str]":
    return [" ".join([row[at] for at in columns if at < len(row) and row[at]]) for row in rows]


def _tidied(name: str) -> str:
    """Without its number in the list, and with a surname after a comma put last."""
    number, _, rest = name.partition(" ")
    name = rest if rest and number.rstrip(".)").isdigit() else name
    last, _, first = name.partition(",")
    return (
        first.strip() + " " + last.strip()
        if first.strip() and "," not in first
        else name.strip(", ")
    )


def _is_about(name: str) -> bool:
    words = _words(name)
    about = [word for word in words if word in _ABOUT.split()]
    # Child and Room are surnames too.
    return (
        name.endswith(":")
        or bool(about)
        and (_has_digits(name) or about[0] not in ("child", "room"))
    )
