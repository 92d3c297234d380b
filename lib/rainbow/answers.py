"""Ways to answer a question. Each needs only Roll and Bank.

Roll gives no answer until the child has chosen one, so hammering it cannot count as a miss.
"""

from rainbow.art import is_picture
from rainbow.controls import BANK, ROLL
from rainbow.dice import draw_spots
from rainbow.font import BIG, MEDIUM, NARROW, SMALL, TALL
from rainbow.lights import FAINT, GO, WHITE, Lights
from rainbow.screen import CENTRE, Screen
from rainbow.words import Label
from rules.type_names import Sequence

TOP = 36


class Answer:
    """What a question needs of a way to answer it."""

    def press(self, key: int) -> "int | None":
        """The answer, once one is given."""
        raise NotImplementedError

    def retry(self) -> None:
        """Forgets that an answer was about to be handed in."""

    def reveal(self, answer: int) -> None:
        """Leaves the right answer ready for Roll."""

    def label(self, answer: int) -> Label:
        return str(answer)

    def light(self, lights: Lights) -> None:
        """Sets the keys that it uses."""

    def draw(self, screen: Screen) -> None:
        """From row 36 down."""


class Pick(Answer):
    """Up to three cards, picked with the lower row of dice keys.

    A card shows its number, with that many dots up to 20. `labels` replace the numbers with
    signs such as "<", the names of pictures, or Text; an empty label leaves a gap. `faces` light
    the keys in the dice's colours instead of white.
    """

    def __init__(
        self,
        choices: "Sequence[int]",
        labels: "Sequence[Label]" = (),
        faces: "Sequence[int | None]" = (None, None, None),
    ) -> None:
        self.choices, self.labels, self.faces = choices, labels, faces
        self.offered = [card for card in range(len(choices)) if not labels or labels[card]]
        self.highlight: int | None = None

    def retry(self) -> None:
        self.highlight = None

    def press(self, key: int) -> "int | None":
        if key == BANK:
            later = [
                card for card in self.offered if self.highlight is None or card > self.highlight
            ]
            self.highlight = (later or self.offered)[0]
        elif key == ROLL and self.highlight is not None:
            return self.press(3 + self.highlight)
        elif key - 3 in self.offered:
            self.highlight = None
            return self.choices[key - 3]
        return None

    def label(self, answer: int) -> Label:
        return self.labels[list(self.choices).index(answer)] if self.labels else str(answer)

    def reveal(self, answer: int) -> None:
        """Leaves only the right answer to give."""
        self.highlight = list(self.choices).index(answer)
        self.offered = [self.highlight]

    def light(self, lights: Lights) -> None:
        for card in self.offered:
            face = self.faces[card]
            plain = GO if card == self.highlight else WHITE
            colour = plain if face is None else lights.palette[face]
            lights[3 + card] = colour if self.highlight in (None, card) else FAINT
        lights[BANK] = FAINT
        if self.highlight is not None:
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        """All in one size of type."""
        most = 99 if self.labels else max(self.choices)
        labels = [self.label(self.choices[card]) for card in self.offered]
        for font in (BIG, TALL, NARROW, MEDIUM, SMALL):
            room = 21 if most <= 20 else 38
            if all(is_picture(each) or font.fits(str(each), room) for each in labels):
                break
        for card, label in zip(self.offered, labels):
            x, number = card * 43, self.choices[card]
            if card == self.highlight:  # a heavy frame, and none round the others
                screen.box(x, TOP - 1, 42, 29, True)
                screen.fill(x + 2, TOP + 2, 38, 24, False)
            elif self.highlight is None:
                screen.box(x, TOP, 42, 28)
            if is_picture(label):
                screen.picture(str(label), x + 21, TOP + 14)
                continue
            if most <= 6:
                draw_spots(screen, number, x + 30, TOP + 14)
            elif most <= 20:
                _draw_dots(screen, number, x + (28 if number <= 10 else 25))
            x += 13 if most <= 20 else 21
            screen.text(str(label), x, TOP + 14 - font.height // 2, CENTRE, font)


def _draw_dots(screen: Screen, count: int, x: int) -> None:
    """Ten-frames stood on end: columns of five. Bars that are then cut take fewer steps to draw."""
    size, right = 3 if count <= 10 else 2, x
    for column in range((count + 4) // 5):
        left, height = x + column * (size + 1) + column // 2, 4 * min(5, count - 5 * column) - 1
        screen.fill(left, TOP + 24 - height, size, height)
        right = left + size
    for row in range(1, min(5, count)):
        screen.fill(x, TOP + 24 - 4 * row, right - x, 1, False)
