"""Build a number from hundreds, tens and ones. Each column of keys works the column above it."""

from rainbow.controls import DICE
from rainbow.digits import Digits
from rainbow.drivers import clock
from rainbow.font import MEDIUM
from rainbow.lesson import HOW_MANY_SIGN, MAKE_SIGN, Lesson
from rainbow.lesson_pictures import draw_ones, draw_tens
from rainbow.lights import FAINT, Lights
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say
from rules.dice import BLUE, RED, YELLOW
from rules.lessons import build_number
from rules.lessons.build_number import PLACES, digits

COLOURS = (RED, BLUE, YELLOW)  # of each column's keys
COLUMN = 43
TRADE_MS = 700


def draw_blocks(screen: Screen, counts: "list[int]", places: int, y: int) -> None:
    """32 rows tall. With hundreds on show everything is smaller, so that they stay the largest."""
    hundreds, tens, ones = counts
    if places == 2:
        draw_tens(screen, tens, COLUMN + 3, y + 2)
        draw_ones(screen, ones, 2 * COLUMN + 16, y + 2)
        return
    for flat in range(hundreds):
        screen.fill(4 + flat % 3 * 12, y + flat // 3 * 11, 10, 10)
    for rod in range(tens):
        screen.fill(COLUMN + 8 + rod % 5 * 6, y + rod // 5 * 14, 3, 10)
    for one in range(ones):
        screen.fill(2 * COLUMN + 8 + one % 5 * 6, y + 7 + one // 5 * 7, 3, 3)


class Blocks(Digits):
    """Digits that are seen only as blocks. Ten of one kind become one of the next, and back."""

    before_trade: "list[int] | None" = None  # on show for a moment, with ten in one column

    def press(self, key: int) -> "int | None":
        self.before_trade, places, column = None, len(self.digits), key % 3
        if key not in DICE or column < 3 - places:
            return super().press(key)
        counts, value = digits(self.value), self.value + PLACES[column] * (1 if key < 3 else -1)
        if 0 <= value < 10**places:
            self.reveal(value)
            if key < 3 and counts[column] == 9:
                counts[column] = 10
                self.before_trade, self.traded_at = counts, clock.now()
        return None

    def end_trade_if_due(self) -> bool:
        if not self.before_trade or clock.since(self.traded_at) < TRADE_MS:
            return False
        self.before_trade = None
        return True

    def light(self, lights: Lights) -> None:
        super().light(lights)
        for column in range(3 - len(self.digits), 3):
            if self.cursor in (None, column - 3 + len(self.digits)):
                lights.die(column, COLOURS[column])
            lights[column + 3] = FAINT if self.value >= PLACES[column] else 0

    def draw(self, screen: Screen) -> None:
        places, counts = len(self.digits), self.before_trade or digits(self.value)
        draw_blocks(screen, counts, places, 2)
        for column in range(3 - places, 3):
            x = column * COLUMN
            if column:
                screen.fill(x - 1, 3, 1, 58 if places == 2 else 30)
            if counts[column] == 10:
                screen.box(x + 2, 0, COLUMN - 3, 35)
                screen.fill(x - 1, 12, 4, 13, False)
                screen.picture("trade", x, 18)
            if places == 2 or not counts[column]:  # wherever there is room
                screen.text(f"+{PLACES[column]}", x + 21, 43 if places == 2 else 11, CENTRE, MEDIUM)
            if self.cursor == column - (3 - places):
                top, height = (33, 3) if places == 3 else (58, 6)
                screen.box(x + 2, top, COLUMN - 5, height, True)
        if self._touched:
            screen.picture("roll_small", 4, 59)
        elif not self.value:
            screen.picture("press", 18, 50)


class BuildNumber(Lesson):
    captions = ("To 20", "To 99", "To 999", "Read")
    icons = ("build_twenty", "build_tens", "build_hundreds", "build_read")
    deal = staticmethod(build_number.questions)

    def prepare(self) -> Digits:
        _, most, self.building = build_number.LEVELS[self.level - 1]
        self.places = len(str(most))
        self.added_up = self.places + 1  # the step after one for each column
        return Blocks(self.places) if self.building else Digits(self.places)

    def in_writing(self) -> str:
        return f"{MAKE_SIGN}{self.right}" if self.building else HOW_MANY_SIGN

    def answered(self, attempt: int) -> None:
        super().answered(attempt)
        # After one miss we add up what the child built and then show what was asked for.
        self.explained = attempt if self.building and not self.misses else self.right
        self.steps = self.added_up + (self.explained != self.right)

    @property
    def step_ms(self) -> int:  # type: ignore[override]
        return 2000 if self.step == self.added_up else 1000

    def work(self) -> bool:
        blocks = self.answer
        if isinstance(blocks, Blocks) and blocks.end_trade_if_due():
            self.app.redraw()
        return super().work()

    def say_question(self, say: Say) -> None:
        if self.building:
            say("Can you make {n}?", n=self.right)
        else:
            say("What number is this?")

    def say_working(self, say: Say, step: int) -> None:
        if step < self.added_up:
            column = 2 - self.places + step
            say("{n}", n=digits(self.explained)[column] * PLACES[column])
        elif step == self.added_up:
            say("That makes {n}.", n=self.explained)
        else:
            say("We need {n}.", n=self.right)

    def draw_question(self, screen: Screen) -> None:
        if self.building and not self.solved:
            x, y, width = (64, 36, 56) if self.places == 3 else (19, 4, 38)
            screen.box(x - width // 2, y, width, 28)
            screen.number(self.right, x, y + 2, width)
        else:
            draw_blocks(screen, digits(self.right), self.places, 2)

    def light_working(self, lights: Lights, step: int) -> None:
        for column in range(3 - self.places, min(3, 3 - self.places + step)):
            lights.die(column, COLOURS[column])

    def draw_working(self, screen: Screen, step: int) -> None:
        number = self.right if step == self.steps else self.explained
        draw_blocks(screen, digits(number), self.places, 0)
        if step < self.added_up:
            for column in range(3 - self.places, 3 - self.places + step):
                worth = digits(self.explained)[column] * PLACES[column]
                screen.number(worth, column * 40 + 28, 37, 36)
        elif step == self.steps:
            x = 64 if self.places == 3 else 85
            screen.box(x - 28, 34, 56, 30)
            screen.number(self.right, x, 37, 52)
        else:
            screen.number(self.explained, 34, 37, 46)
            screen.number("<" if self.explained < self.right else ">", 67, 37, 16)
            screen.box(77, 34, 51, 30)
            screen.number(self.right, 103, 37, 46)


start = BuildNumber.start
