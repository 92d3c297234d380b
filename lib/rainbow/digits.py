"""Answering with digits."""

from rainbow.answers import TOP, Answer
from rainbow.controls import BANK, DICE, ROLL
from rainbow.font import BIG, TALL
from rainbow.lights import FAINT, GO, WHITE, Lights
from rainbow.screen import Screen


class Digits(Answer):
    """A number set like a padlock: each column's top key counts up, and its lower key down.

    More than three places are entered in threes, as they are read, with Roll after each group.
    Bank counts one digit up, and from then on Roll moves one digit at a time.
    """

    def __init__(self, places: int, suffix: str = "") -> None:
        self.digits = [0] * places
        self.suffix = suffix
        self.retry()

    @property
    def value(self) -> int:
        return int("".join([str(digit) for digit in self.digits]))

    def retry(self) -> None:
        self._start, self._end = 0, len(self.digits) % 3 or 3  # the places that the keys work
        self.cursor: int | None = None
        self._touched = False

    def press(self, key: int) -> "int | None":
        if key == ROLL:
            return self._move_on()
        if key == BANK:
            self.cursor = self._start if self.cursor is None else self.cursor
            self.digits[self.cursor] = (self.digits[self.cursor] + 1) % 10
            self._touched = True
        elif key in DICE and self._place(key) >= self._start:
            place = self._place(key)
            self.digits[place] = (self.digits[place] + (1 if key < 3 else -1)) % 10
            self.cursor, self._touched = None, True
        return None

    def label(self, answer: int) -> str:
        return str(answer) + self.suffix

    def reveal(self, answer: int) -> None:
        places = len(self.digits)
        self.digits = [answer // 10**power % 10 for power in range(places - 1, -1, -1)]
        self._start, self._end, self.cursor = max(0, places - 3), places, None
        self._touched = True

    def light(self, lights: Lights) -> None:
        for key in DICE:
            if self._place(key) >= self._start:
                chosen = key < 3 and self.cursor in (None, self._place(key))
                lights[key] = WHITE if chosen else FAINT
        if self._touched or self._end < len(self.digits):
            lights[ROLL] = GO
        lights[BANK] = FAINT

    def draw(self, screen: Screen) -> None:
        """Each digit that the keys work is in a box, above the column of its keys."""
        font = BIG if len(self.digits) < 5 else TALL
        narrow, boxes = font.width("0") + 2, self._end - self._start
        rest = (len(self.digits) - boxes) * narrow + 11 * len(self.suffix)
        wide = min(39, max(24, (118 - rest) // boxes), (128 - rest) // boxes)
        x = 128 - rest - boxes * wide
        if self._touched and x > 9:
            screen.picture("roll_small", 4, 59)
        for place, digit in enumerate(self.digits):
            left = x + 1
            if self._start <= place < self._end:
                left += (wide - 23) // 3
                x += wide
                screen.box(left, TOP, x - left, 28)
                screen.picture("spinner", x - 6, TOP + 14)
                if place == self.cursor:
                    screen.box(left, TOP - 3, x - left, 5, True)
                left = (left + x - narrow - 8) // 2
            else:
                x += narrow
            screen.text(str(digit), left, TOP + 2, font=font)
        screen.text(self.suffix, x + 1, TOP + 2, font=font)

    def _place(self, key: int) -> int:
        return self._end - 3 + key % 3

    def _move_on(self) -> "int | None":
        if self.cursor is not None:
            self.cursor += 1
            if self.cursor < self._end:
                return None
        if self._end < len(self.digits):
            self._start, self._end = self._end, self._end + 3
            return None
        touched = self._touched
        self.retry()
        return self.value if touched else None
