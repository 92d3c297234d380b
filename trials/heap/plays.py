"""What is played while the heap is measured. Roll and Bank are enough to play anything."""

from functools import cache
from typing import NamedTuple

from desktop.driving.settings import SAMPLE_QUESTIONS, settings_toml
from trials.bench import activities

HOME, HEAVIEST_GAME = "Home", "roll_a_rainbow"
# A language, a full station, the top level of each lesson, and every kind of seat.
_SETTINGS = {
    "language": "es",
    "children": 6,
    "level": 9,
    "questions": SAMPLE_QUESTIONS,
    "players": 6,
    "seats": "perfect, digits, child, device, easy, medium",
    "target": 100,
    "times": 100,
    "final_round": True,
}
_START = "teacher look menu 5 "  # the whale, five players, or a game to a million
_MOVE = "roll look teacher look menu bank look answer answer answer answer "
_SIDE_PAGES = "menu 2 look menu 3 1 look menu 4 look menu menu "


class Play(NamedTuple):
    """A word is a key, or one of these:

    teacher   holds 1 and 3
    look      takes a reading
    answer    gets a question right, if one is being asked
    """

    settings: bytes
    words: list[str]


@cache
def plays() -> dict[str, Play]:
    """Home, and each activity of the catalogue."""
    found = {HOME: Play(settings_toml(**_SETTINGS | {"children": 1}), ["look"])}
    for activity in activities():
        moves = 21 if activity.name == HEAVIEST_GAME else 4  # a round of six seats; a set of ten
        words = _START + _MOVE * moves + (_SIDE_PAGES + _MOVE) * (moves // 10 + 1)
        found[activity.name] = Play(settings_toml(lock=activity.name, **_SETTINGS), words.split())
    return found
