"""The class book: what the devices know of each child, under the names that only it has.

The web page and `rainbow book` both run this, so it uses only what MicroPython has. It reads a
child's record with the firmware's own code. docs/formats.md has its files.
"""

from rules.type_names import Any, TypeAlias

Entry: TypeAlias = "dict[str, Any]"  # part of the book, just as its file has it


class Fault(Exception):
    """A sentence and its blanks, so that the page can translate it. Nothing has been changed."""

    def __init__(self, sentence: str, **blanks: object) -> None:
        super().__init__(sentence.format(**blanks))
        self.sentence, self.blanks = sentence, blanks
