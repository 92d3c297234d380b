"""Stands in for `typing`, which CircuitPython lacks. It reads no annotation, so any value does."""

__all__ = (
    "Any", "Callable", "Collection", "Generator", "Iterable", "Iterator", "Sequence", "TypeAlias",
    "Chance", "Choice", "Combination", "Dice", "Item", "RandomBytes",
)  # fmt: skip
globals().update({name: object for name in __all__})

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
    from typing import Any, TypeAlias, TypeVar

    Item = TypeVar("Item")
    RandomBytes = Callable[[int], bytes]  # like os.urandom
    Chance = Callable[[int], int]  # gives a number below the one it is given
    Dice = tuple[int, ...]
    Choice = tuple[Dice, bool]  # what to keep, and whether to bank
    Combination = tuple[str, int, Dice]  # its name, its points and its dice
