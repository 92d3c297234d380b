"""Hop along a line, and find where a number lies. Each is a sum from a number that is marked."""

from rules.lessons import Progress, Question, blanks, deal
from rules.type_names import Chance

# For each level: where the line ends, and either the gap between its numerals or the hops to make.
LEVELS = (
    (10, 0, (1, 2, 3, 4)),
    (20, 5, ()),
    (100, 50, ()),
    (100, 0, (1, -1, 10, -10, 20, -20, 30, 11, -11, 21)),
    (1000, 500, ()),
    (1000, 0, (10, -10, 100, -100, 200, -200, 20, -20, 110, -110)),
)
HOP = 1
TICKS = 20  # on a line where a number is to be found


def questions(level: int, chance: Chance) -> blanks.Blanks:
    end, gap, hops = LEVELS[level - 1]
    if gap:
        unmarked = [each for each in range(0, end, end // TICKS) if each % gap]
        sums = [(each - each % gap, each % gap) for each in deal(unmarked, chance)]
    elif level == HOP:
        landings = [(each, 1 + chance(min(each, len(hops)))) for each in deal(range(2, 11), chance)]
        sums = [(landing - hop, hop) for landing, hop in landings]
    else:  # no answer leaves the line, or is small enough for ten-frames
        sums = [(end * 3 // 10 + 11 + chance(end * 28 // 100), hop) for hop in deal(hops, chance)]
    return blanks.Blanks([f"{start}{hop:+d}=?" for start, hop in sums])


def cards(level: int, question: Question, progress: Progress) -> "list[int]":
    unit, most = (1, 10) if level == HOP else (LEVELS[level - 1][0] // TICKS, TICKS - 1)
    return blanks.cards(question.answers[0], unit, 1, most, progress)
