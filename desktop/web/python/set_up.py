"""Turns the form into settings.toml or a UF2. It has a MicroPython of its own: see maker.js."""

import json
import os
import zlib

import blocks
import clips
import drive
import folders
import voice_file

with open("given.json") as file:
    _given = json.loads(file.read())  # as desktop/web/form.py prepared it
drive.mount()
os.chdir("/page")

from rainbow import words  # noqa: E402
from rainbow.languages.letters import can_show  # noqa: E402
from rainbow.settings import TABLE  # noqa: E402
from rainbow.system import finder  # noqa: E402
from rainbow.system.settings_file import questions  # noqa: E402
from rainbow.system.settings_file.reader import Reader  # noqa: E402
from rainbow.system.settings_file.values import checked, tidy  # noqa: E402
from rules.lessons.blanks import Blank  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    Row = tuple[str, str, object, object]

_ROWS = {row[0]: row for row in TABLE}
_LEFT_OUT = {name: line for name, _, line in _given["entries"] if line}


def write_settings(answers: str, time: str, language: str) -> str:
    """Takes the texts in each setting's controls, and returns the faults, as JSON."""
    words.use(language)
    typed, values, faults = json.loads(answers), {}, {}
    for name, row in _ROWS.items():
        if name in _LEFT_OUT and typed[name] == [""]:
            continue
        values[name], notes = checked(row, _as_written(row, typed.get(name, [])))
        if notes:
            faults[name] = _fault(row, typed[name], notes[0])
    if not faults:
        with open("settings.toml", "w") as file:
            file.write(_toml(values, time))
        read = Reader("/page/settings.toml", _ROWS).values
        for name in values:
            if read.get(name) != values[name]:
                faults[name] = {"place": 0}
    return json.dumps(faults)


def values() -> "dict[str, object]":
    """Those of the form, as `write_settings` last wrote them."""
    return dict(Reader("/page/settings.toml", _ROWS).values)


def preview_questions(typed: str, language: str) -> str:
    """Each as the device shows it, with its answer, and then each that is refused, as JSON."""
    words.use(language)
    kept, refused = questions.read(typed, _ROWS["questions"][2])
    asked = [{"text": Blank(each).shown, "answer": Blank(each).answers[0]} for each in kept]
    return json.dumps(asked + [{"text": text[:40], "refusal": why} for text, why in refused])


def read_settings(language: str) -> str:
    """The texts for each control, from an earlier settings.toml, and its problems, as JSON."""
    words.use(language)
    file = Reader("/page/earlier/settings.toml", _ROWS)
    answers = {name: _as_typed(row, file.values.get(name)) for name, row in _ROWS.items()}
    return json.dumps(
        {"answers": answers if file.values else None, "problems": file.mistakes + file.hints}
    )


def check_circuitpython(board: str) -> str:
    """Its version, or the reason why it will not do, as JSON."""
    try:
        return json.dumps({"version": _circuitpython(board)[1]})
    except blocks.Unusable as reason:
        return json.dumps({"fault": {"sentences": reason.sentences, "blanks": reason.blanks}})


def write_uf2(board: str, with_circuitpython: bool, language: str, own_voice: bool) -> str:
    """Returns how many clips the language's voice has, and how many of them fitted, as JSON."""
    at, room = _given["drives"][board]["at"], _given["room"]
    volume, settings = zlib.decompress(drive.read(board + ".zipped")), drive.read("settings.toml")
    assert len(settings) <= room, "the settings are too long"
    volume = volume[:at] + settings + b" " * (room - len(settings)) + volume[at + room :]
    ours = [voice_file.unpack(drive.read(path)) for path in _shipped_voices()]
    owners = [voice_file.unpack(drive.read("own.voice"))] if own_voice else []
    free, cluster = _room(board, volume), folders.cluster(volume)
    files = voice_file.drive_files(owners, ours, free, _given["needs"], language, cluster)
    codes = (language[:8], language.partition("_")[0])
    spoken = [each for each in owners + ours if each.language[:8] in codes]
    waves = [path for path in files if path.endswith(".wav")]
    counts = {
        "clips": len({clip.name for each in spoken for clip in each.clips}),
        "fitted": len([path for path in waves if path.split("/")[1] in codes]),
    }
    image = _circuitpython(board)[0] if with_circuitpython else b""
    family = _given["drives"][board]["family"]
    drive.write("made.uf2", blocks.joined(image, folders.with_folder(volume, files), family))
    return json.dumps(counts)


def _shipped_voices() -> "list[str]":
    top = "/" + voice_file.OURS
    codes = sorted(os.listdir(top)) if voice_file.OURS in os.listdir("/") else []
    return [f"{top}/{code}{clips.PACKED}" for code in codes]


def _room(board: str, volume: bytes) -> int:
    return min(voice_file.ROOM[board], folders.room(volume))


def _fault(row: "Row", texts: "list[str]", note: str) -> "dict[str, object]":
    """The firmware's words, and which of the setting's controls is wrong."""
    wrong = [place for place, text in enumerate(texts) if checked(row, [text])[1]]
    place = wrong[0] if wrong else 0
    if (
        row[1] != "questions"
        and isinstance(row[2], int)
        and (letters := _not_in_font(texts[place]))
    ):
        plainer = checked(row, [texts[place]])[0]
        return {"place": place, "letters": letters, "plainer": "".join(plainer or "")}  # type: ignore[arg-type]
    return {"note": note, "place": place}


def _not_in_font(text: str) -> "list[str]":
    letters = [each for each in tidy(text[:40]) if not can_show(each)]
    return sorted(set(letters), key=letters.index)


def _as_typed(row: "Row", value: object) -> "list[str]":
    """For a value that a file has, or None if it has none."""
    name, kind, _, default = row
    if name in _LEFT_OUT:
        return ["" if value is None else str(value).lower()]
    value = default if value is None else value
    if kind == "switch":
        return ["on"] if value else []
    if isinstance(value, tuple):
        return list(value)
    text = str(value).replace(",", ", ") if kind == "questions" else str(value)
    if kind == "language":  # es stands in for es-MX
        return [text if text in words.on_drive() else text.split("_")[0]]
    return [finder.find(text) or text if kind == "activity" else text]


def _as_written(row: "Row", texts: "list[str]") -> object:
    name, kind, allowed, _ = row
    if kind == "switch" and name not in _LEFT_OUT:  # a tick box
        return bool(texts)
    if kind == "list":  # a first choice is what an empty place means, and need not be written
        return ["" if isinstance(allowed, tuple) and text == allowed[0] else text for text in texts]
    return texts[0] + ".py" if kind == "activity" and texts[0] else texts[0]


def _toml(values: "dict[str, object]", time: str) -> str:
    """The time makes each download a changed file, which wins over the choices on a device."""
    preambles = {name: preamble for name, preamble, _ in _given["entries"]}
    names = [name for name, _, _ in _given["entries"]]
    names += [name for name in values if name not in preambles]
    text = ""
    for name in names:
        text += preambles.get(name, "")
        if name not in values:
            text += _LEFT_OUT[name]
            continue
        value = values[name]
        if _ROWS[name][1] == "activity" and checked(_ROWS[name], value)[0] != value:
            value = f"{value}.py"  # a maker's activity may be called 1, or off
        if _ROWS[name][1] == "questions":
            value = str(value).replace(",", ", ")
        text += f"RAINBOW_{name.upper()} = {json.dumps(value)}\n"
    return text + f"\n# Made by Set up a class at {time}\n"


def _circuitpython(board: str) -> "tuple[bytes, str]":
    return blocks.circuitpython(drive.read("circuitpython.uf2"), _given["drives"][board]["id"])
