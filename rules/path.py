"""The path: which lesson and level a child does next.

A child moves on with 18 of 20 over two sets running, or a perfect first set, and moves back after
a set with five or fewer. After every four sets of seven or more comes one from an earlier step.
"""

from rules.lessons import SET

# Each comes after all that it needs.
STEPS = (
    # To six, with the fingers
    ("count", 1), ("quick_look", 1), ("count", 2), ("add", 1), ("take_away", 1),
    ("quick_look", 2), ("stories", 1),
    # To ten, with pictures
    ("count", 3), ("which_is_more", 2), ("make_ten", 1), ("add", 2),
    ("take_away", 2), ("stories", 2), ("quick_look", 3), ("quick_look", 4),
    # Numerals, and missing parts
    ("which_is_more", 3), ("add", 3), ("stories", 3), ("make_ten", 2), ("stories", 4),
    ("stories", 5), ("make_ten", 3), ("stories", 6),
    # To twenty, across the ten
    ("count", 4), ("number_race", 1), ("count", 5), ("build_number", 1), ("add", 4),
    ("take_away", 3), ("add", 5), ("take_away", 4), ("make_ten", 4), ("take_away", 5),
    # Tens and ones
    ("build_number", 2), ("number_race", 2), ("which_is_more", 4), ("number_race", 3),
    ("number_race", 4), ("trade", 1), ("trade", 2), ("trade", 3), ("trade", 4),
    # Hundreds
    ("build_number", 3), ("build_number", 4), ("trade", 5), ("trade", 6),
)  # fmt: skip
PASS, GOOD, STRUGGLE = 18, 7, 5  # right first time: over two sets, in one, in one
GOOD_SETS = 4  # between two visits to old ground
OLD_GROUND = 6  # steps
UNTRIED = 255


class Place:
    """Where a child is. Past the last step, every set is on old ground."""

    def __init__(self, step: int = 0, last: int = UNTRIED, count: int = 0) -> None:
        self.step = min(step, len(STEPS))
        self.last = last  # the score of their last set at this step
        self.count = count  # good sets and revisits, which say when to go back, and how far

    @property
    def revisiting(self) -> bool:
        due = self.count % (GOOD_SETS + 1) == GOOD_SETS
        return due and self.step > 0 or self.step == len(STEPS)

    @property
    def next_step(self) -> int:
        back = 1 + self.count % min(self.step, OLD_GROUND) if self.revisiting else 0
        return self.step - back

    def after(self, right: int) -> "Place":
        """Where a set at `next_step` leads, with so many right first time."""
        count = (self.count + (self.revisiting or right >= GOOD)) % 240  # it must fit in a byte
        if self.revisiting:
            return Place(self.step, self.last, count)
        if right == SET if self.last == UNTRIED else self.last + right >= PASS:
            return Place(self.step + 1, UNTRIED, count)
        if right <= STRUGGLE and self.step:
            return Place(self.step - 1, UNTRIED, count)
        return Place(self.step, right, count)

    def pack(self) -> bytes:
        """`Place(*packed)` reads it."""
        return bytes((self.step, self.last, self.count))
