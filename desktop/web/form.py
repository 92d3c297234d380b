"""Makes "Set up a class": a field for each row of the firmware's table, and each board's drive."""

import re
import zlib
from collections.abc import Mapping
from html import escape
from string import Template
from typing import Any, NamedTuple

from desktop import firmware, licences, uf2, voice
from desktop.uf2 import blocks
from desktop.uf2.settings_check import Reading
from desktop.web.wording import CHOICES, GROUPS, LABELS, LEFT_OUT_OR_SWITCHED, NO_LOCK

PLAYERS = 6
ROOM_TO_GROW = 1280  # bytes by which the form's settings.toml may be longer than the shipped one
_SETTING = re.compile(r"((?:#.*\n|\n)*?)((# )?RAINBOW_(\w+) = .*\n)")
_HEADING = re.compile(r"# -+ (.*) -+\n")


class Entry(NamedTuple):
    """What the shipped settings.toml has for a setting."""

    preamble: str = ""  # the comments and blank lines above it
    heading: str = "More"
    left_out: str = ""  # its line, if that is commented out so that the board decides


def markup(template: str, reading: Reading, languages: Mapping[str, str]) -> str:
    """The fields start with the values on the page's own drive. `languages` has their names."""
    entries = _entries()
    groups: dict[str, list[str]] = {heading: [] for heading in GROUPS}
    place = {name: index for index, name in enumerate(entries)}
    for row in sorted(reading.module("settings").TABLE, key=lambda row: place.get(row[0], 999)):
        entry = entries.get(row[0], Entry())
        groups.setdefault(entry.heading, []).append(_field(row, entry, reading, languages))
    first, *others = groups
    folded = [
        f"<details><summary>{escape(GROUPS.get(heading, heading))}</summary>"
        f"{''.join(groups[heading])}</details>"
        for heading in others
    ]
    return Template(template).substitute(
        fields="".join(groups[first] + folded),
        newest=blocks.NEWEST,
        licences=escape(licences.text()),
    )


def data(makers_files: Mapping[str, bytes]) -> dict[str, object]:
    """For python/set_up.py, which has only to add the settings and a voice to a drive."""
    room = len(firmware.files()["settings.toml"]) + ROOM_TO_GROW
    blank = b"# The page's settings go here".ljust(room)
    drives = {}
    for board, target in uf2.TARGETS.items():
        drive = uf2.drive(board, dict(makers_files) | {"settings.toml": blank}, with_voice=False)
        drives[board] = {
            "id": target.board_id,
            "family": target.family,
            "zipped": zlib.compress(drive, 9),
            "at": drive.index(blank),
        }
    return {
        "largest": blocks.LARGEST,
        "room": room,
        "needs": voice.needs_by_language(),
        "drives": drives,
        "entries": [(name, entry.preamble, entry.left_out) for name, entry in _entries().items()],
    }


def _entries() -> dict[str, Entry]:
    entries, heading, shipped = {}, Entry().heading, firmware.files()["settings.toml"].decode()
    for preamble, line, commented, name in _SETTING.findall(shipped):
        heading = found[1] if (found := _HEADING.search(preamble)) else heading
        entries[name.lower()] = Entry(preamble, heading, line if commented else "")
    return entries


def _field(
    row: tuple[str, str, Any, Any], entry: Entry, reading: Reading, languages: Mapping[str, str]
) -> str:
    name, kind, allowed, _ = row
    comment = _HEADING.split(entry.preamble)[-1].replace("#", "").strip()
    label, hint = map(escape, LABELS.get(name, (name.replace("_", " ").capitalize(), comment)))
    value = getattr(reading.settings, name)
    common = f'name="{name}" aria-describedby="{name}-hint {name}-fault"'
    notes = f'<p id="{name}-hint" class="hint">{hint}</p>'
    notes += f'<p id="{name}-fault" class="fault" aria-live="polite"></p>'
    if kind == "list":
        items = [
            f'<label><span data-number="{place}">Player {{number}}</span> '
            f"{_control(common, name, allowed, item)}</label>"
            for place, item in enumerate([*value, *[""] * PLAYERS][:PLAYERS], 1)
        ]
        return f"<fieldset><legend>{label}</legend><div>{''.join(items)}</div>{notes}</fieldset>"
    if kind == "questions":
        control = f'<textarea {common} rows="3">{escape(value.replace(",", ", "))}</textarea>'
        notes += '<ol id="own-questions" translate="no"></ol>'
    elif entry.left_out:
        chosen = str(reading.in_file().get(name, "")).lower()
        control = _select(common, LEFT_OUT_OR_SWITCHED, chosen)
    elif kind == "switch":
        control = f'<input type="checkbox" {common}{" checked" * value}>'
    elif kind == "language":
        control = _select(common + ' translate="no"', languages, value)
    elif kind == "activity":
        chosen = reading.module("system.finder").find(value)
        titles = _options(_activities(reading), chosen, ' data-context="title"')
        control = f"<select {common}>{_options({'': NO_LOCK}, chosen)}{titles}</select>"
    else:
        control = _control(common, name, allowed, value)
    return f'<div class="field"><label><span>{label}</span> {control}</label>{notes}</div>'


def _control(attributes: str, name: str, allowed: Any, value: object) -> str:
    if isinstance(allowed, int):  # no maxlength, which would cut a pasted name short unseen
        return f'<input {attributes} value="{escape(str(value))}">'
    if isinstance(allowed, range):
        limits = f'min="{allowed[0]}" max="{allowed[-1]}"'
        return f'<input type="number" {attributes} {limits} value="{value}">'
    words = CHOICES.get(name, {})
    return _select(attributes, {each: words.get(each, _plain(each)) for each in allowed}, value)


def _plain(choice: int | str) -> str:
    """Thousands are parted by a space, since a comma is a decimal point in many languages."""
    return choice.capitalize() if isinstance(choice, str) else f"{choice:,}".replace(",", "\u202f")


def _select(attributes: str, choices: Mapping[Any, str], chosen: object) -> str:
    return f"<select {attributes}>{_options(choices, chosen)}</select>"


def _options(choices: Mapping[Any, str], chosen: object, attributes: str = "") -> str:
    return "".join(
        f'<option value="{escape(str(each))}"{" selected" * (each == chosen)}{attributes}>'
        f"{escape(label)}</option>"
        for each, label in choices.items()
    )


def _activities(reading: Reading) -> dict[str, str]:
    titles = {name: title for name, _, title in reading.module("catalogue").LISTED}
    for name in reading.module("system.finder").installed():
        titles.setdefault(name, name.replace("_", " ").capitalize())
    del titles["settings"]
    return titles
