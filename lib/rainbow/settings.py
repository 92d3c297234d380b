"""The settings: those in settings.toml, under the choices made on the device since it changed."""

import json

from rainbow import words
from rainbow.saves import Saves
from rules.type_names import Any

ROLES = ("device", "child", "digits", "easy", "medium", "perfect")
# Name, kind, what is allowed (the choices, or else the greatest length), default.
# A list has an item for each player. In the file, a name is in capitals after RAINBOW_.
TABLE: "tuple[tuple[str, str, Any, Any], ...]" = (
    ("sound", "switch", (True, False), True),
    ("speech", "switch", (True, False), True),  # but off on a board with only a piezo
    ("language", "language", 12, "en"),
    ("brightness", "number", (1, 2, 3, 4, 5), 3),
    ("colours", "word", ("standard", "aid"), "standard"),
    ("marks", "word", ("letters", "shapes"), "letters"),
    ("motion", "word", ("full", "reduced"), "full"),
    ("idle_minutes", "number", range(1, 61), 2),
    ("players", "number", (1, 2, 3, 4, 5, 6), 2),
    ("target", "number", range(10, 101), 50),
    ("times", "number", (1, 10, 100), 1),
    ("final_round", "switch", (False, True), False),
    ("dice_target", "number", (10, 25, 100, 700_000, 1_000_000), 10),
    ("tie", "word", ("half", "whole"), "half"),
    ("faces", "word", ("spots", "numerals", "pictures"), "spots"),
    ("colour_choice", "word", ("chosen", "throw", "coin"), "chosen"),
    ("name_loser", "switch", (False, True), False),
    ("level", "number", tuple(range(10)), 0),
    ("children", "number", (1, 2, 3, 4, 5, 6), 1),
    ("names", "list", 8, ()),
    ("seats", "list", ROLES, ()),
    ("stake", "text", 20, ""),
    ("lock", "activity", 200, ""),
    ("questions", "questions", 20, ""),
)
NAMES = tuple(row[0] for row in TABLE)
TEXTS = tuple(row[0] for row in TABLE if row[1] not in ("switch", "number", "word"))
CHOICES = {row[0]: row[2] for row in TABLE if row[0] not in TEXTS}
PERSONAL = ("colours", "marks", "motion", "speech", "language")  # each child may have their own


class Settings:
    """Each setting is an attribute. The class's own attributes are the defaults."""

    def __init__(self, saves: Saves, path: str = "/settings.toml") -> None:
        from rainbow.system.settings_file import Contents  # noqa: PLC0415 - so as to let it go

        file = Contents(saves, path, TABLE)
        self._saves, self._from_file, self._edition = saves, file.values, file.edition
        for name in NAMES:
            setattr(self, name, self._recall(name))
        if file.problems and self.language != "en" and words.use(self.language):
            file = Contents(saves, path, TABLE)  # again, to word them in that language
        self.problems, self._mistakes, self._hinted = file.problems, file.mistakes, file.hinted

    def __getattr__(self, name: str) -> Any:  # tells the type checker of the table's names
        raise AttributeError("there is no setting " + name)

    def change(self, name: str, value: Any, save: bool = True) -> None:
        """Set and save a choice made on the device. Raises ValueError if it is not allowed."""
        value = _checked(name, value)
        if save and value == self.in_file(name):
            self._saves.put_long("set." + name, b"")
        elif save:
            text = ",".join(value) if isinstance(value, tuple) else value
            stored = text if name in TEXTS else json.dumps(value)
            self._saves.put_long("set." + name, self._edition + stored.encode())
        setattr(self, name, value)

    def follow(self, preferences: "dict[str, Any]") -> None:
        """Puts a child's preferences over the device's, in place of the last child's."""
        for name in PERSONAL:
            setattr(self, name, preferences[name] if name in preferences else self._recall(name))

    def in_file(self, name: str) -> Any:
        """The value with no choice made on the device."""
        value = self._from_file.get(name, getattr(Settings, name))
        return tuple(value) if isinstance(value, list) else value

    def unheard_problems(self) -> "list[str]":
        """What to show at power-on: every mistake, and any hints not yet given for this file."""
        from rainbow.system.settings_file import unheard  # noqa: PLC0415 - so as to let it go

        return unheard(self._saves, self.problems, self._mistakes, self._hinted, self.language)

    def _recall(self, name: str) -> Any:
        if (record := self._saves.get_long("set." + name)) and record[:4] == self._edition:
            try:
                text = record[4:].decode()
                if isinstance(self.in_file(name), tuple):
                    return tuple(text.split(",")) if text else ()
                return text if name in TEXTS else _checked(name, json.loads(text))
            except ValueError:
                pass  # a later release's choice: the file's value stands
        elif record:  # the file has changed, so it wins again
            self._saves.put_long("set." + name, b"")
        return self.in_file(name)


for row in TABLE:
    setattr(Settings, row[0], row[3])


def same_name(one: str, other: str) -> bool:
    """Of two activities, however a person spelt them."""
    return _plain(one) == _plain(other)


def _plain(name: str) -> "list[str]":
    return name.lower().replace("color", "colour").replace("_", " ").replace("-", " ").split()


def _checked(name: str, value: Any) -> Any:
    if (choices := CHOICES.get(name)) and type(value) is type(choices[0]) and value in choices:
        return value
    if name not in NAMES:
        raise ValueError(f"there is no setting {name}")
    from rainbow.system.settings_file.values import checked  # noqa: PLC0415 - so as to let it go

    if name == "lock" and isinstance(value, str) and not value.lower().endswith(".py"):
        value += ".py"  # an activity may be called 1, or off
    value, faults = checked(TABLE[NAMES.index(name)], value)
    if faults:
        raise ValueError(faults[0])
    return value
