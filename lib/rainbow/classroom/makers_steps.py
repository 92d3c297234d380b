"""A maker's lesson joins the path by a line in its file: ON_THE_PATH = "1 after add 3"."""

from rainbow.words import translate
from rules.path import STEPS, insert


def add_from(folder: str, sources: "list[str]") -> str:
    """Returns what is wrong with such a line, if anything is. The file is read, and not run."""
    problem = ""
    for file in sorted(sources):
        lesson = file[:-3]
        if file[0] not in "._" and (lesson, 1) not in STEPS:
            try:
                for place in _places(folder + file):
                    level, _, other, its_level = place.split()
                    if not 0 < int(level) < 16:
                        raise ValueError
                    insert((lesson, int(level)), (other, int(its_level)))
            except ValueError:
                problem = translate(
                    '{name}: ON_THE_PATH needs a step of the path, as in "1 after add 3"', name=file
                )
    return problem


def _places(path: str) -> "list[str]":
    with open(path, "rb") as source:
        for line in source:
            if line.startswith(b"ON_THE_PATH"):
                return (
                    line.partition(b"=")[2].split(b"#")[0].strip(b" \t\r\n\"'").decode().split(",")
                )
    return []
