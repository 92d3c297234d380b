"""Fair dice, from any source of random bytes."""

from rules.type_names import RandomBytes

RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE = range(6)
LETTERS = "ROYGBP"
# Messages in context "colour"
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


def below(limit: int, random_bytes: RandomBytes) -> int:
    """A number from 0 to limit - 1, each as likely as the next. The limit is 65,536 at most."""
    size, span = (1, 256) if limit <= 256 else (2, 65536)
    while True:
        number = int.from_bytes(random_bytes(size), "big")
        if number < span - span % limit:  # the leftover numbers would favour low faces
            return number % limit


def roll(count: int, random_bytes: RandomBytes) -> "list[int]":
    """That many dice, each 0 to 5."""
    return [below(6, random_bytes) for _ in range(count)]
