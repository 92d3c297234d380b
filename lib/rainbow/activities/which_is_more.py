"""Which is more? Red is always on the left, and green on the right."""

from rainbow import dice
from rainbow.answers import Pick
from rainbow.lesson import MOST_SIGN, OR_SIGN, SAME_SIGN, Lesson
from rainbow.lesson_pictures import draw_ones, draw_tens
from rainbow.lights import Lights
from rainbow.screen import Screen
from rainbow.sound import Say, spoken
from rules.dice import GREEN, RED
from rules.lessons import which_is_more
from rules.lessons.which_is_more import GREEN_MORE, RED_MORE, SAME, SIGNS, compare
from rules.type_names import Sequence

DICE, FRAMES, NUMERALS, TENS = 1, 2, 3, 4  # levels
VERDICTS = (
    spoken("{a} is more than {b}."),
    spoken("{a} is the same as {b}."),
    spoken("{a} is less than {b}."),
)


def statement(red: int, green: int) -> str:
    return f"{red}{SIGNS[compare(red, green)]}{green}"


class WhichIsMore(Lesson):
    captions = ("Dice", "To 10", "< = >", "To 99")
    icons = ("more_dice", "more_frames", "more_signs", "more_tens")
    deal = staticmethod(which_is_more.questions)

    def prepare(self) -> Pick:
        red, green = self.given
        if self.level == TENS:  # the ones matter only if the tens are the same
            self.steps, self.step_ms = 3 if red // 10 == green // 10 else 2, 1400
        else:
            self.steps = min(red, green) + 1
        sides = "this_one", "" if self.level == DICE else "=", "this_one"
        labels = SIGNS if self.level >= NUMERALS else sides
        return Pick((RED_MORE, SAME, GREEN_MORE), labels, (RED, None, GREEN))

    def in_writing(self) -> str:
        red, green = self.given
        return f"{red}?{green}" if self.level >= NUMERALS else f"{MOST_SIGN}{red}{OR_SIGN}{green}"

    def answer_in_writing(self, answer: int) -> "int | str":
        if self.level >= NUMERALS:
            return SIGNS[answer]
        return SAME_SIGN if answer == SAME else self.given[answer == GREEN_MORE]

    def say_question(self, say: Say) -> None:
        if self.level >= NUMERALS:
            say("{a}, {b}. Which is more, or are they the same?", a=self.given[0], b=self.given[1])
        else:  # how many there are is for the child to see
            say("Which is more?" if self.level == DICE else "Which is more, or are they the same?")

    def say_working(self, say: Say, step: int) -> None:
        if step == self.steps or self.level == TENS:
            red, green = self._compared(step)
            say(VERDICTS[compare(red, green)], a=red, b=green)
        else:
            say("{n}", n=step)

    def _compared(self, step: int) -> "Sequence[int]":
        """The tens, then the ones if need be, and last the whole numbers."""
        if step == self.steps:
            return self.given
        return [each % 10 if step == 2 else each // 10 * 10 for each in self.given]

    def draw_question(self, screen: Screen) -> None:
        for number, x in zip(self.given, (21, 107)):
            if self.level == DICE:
                screen.box(x - 15, 3, 30, 30)
                dice.draw_spots(screen, number, x, 18, 8, 6)
            elif self.level == FRAMES:
                left = 0 if x < 64 else 82
                screen.picture("small_frame", left + 23, 18)
                for cell in range(number):
                    screen.box(left + 2 + cell % 5 * 9, 11 + cell // 5 * 9, 6, 6, True)
            else:
                screen.number(number, x, 6, 42)
        if self.level < NUMERALS:
            screen.picture("trophy", 64, 18)
        else:
            screen.number(SIGNS[self.right] if self.solved else "?", 64, 6, 30)

    def draw_right(self, screen: Screen) -> None:
        if self.level == DICE:
            screen.picture("trophy", 46, 50)
            screen.box(66, 37, 26, 26)
            dice.draw_spots(screen, max(self.given), 79, 50, 7, 4)
        elif self.level == FRAMES:
            screen.number(statement(*self.given), 66, 38, 80)
        elif self.right == SAME:
            super().draw_right(screen)
        else:
            screen.picture("trophy", 46, 50)
            screen.number(max(self.given), 80, 38, 40)

    def light_working(self, lights: Lights, step: int) -> None:
        for key, colour, loses in ((0, RED, GREEN_MORE), (2, GREEN, RED_MORE)):
            if step < self.steps or self.right != loses:
                lights.die(key, colour)
                lights.die(key + 3, colour)

    def draw_working(self, screen: Screen, step: int) -> None:
        red, green = self.given
        if self.level == TENS:
            for number, middle in ((red, 30), (green, 96)):
                x = middle - number // 10 * 2 - 8
                draw_tens(screen, number // 10, x, 2)
                if step != 1:
                    draw_ones(screen, number % 10, x + number // 10 * 4 + 6, 2)
        else:
            self._draw_pairs(screen, min(step, self.steps - 1))
        if step == self.steps and self.level == DICE:
            self.draw_right(screen)
        elif step == self.steps or step and self.level == TENS:
            screen.number(statement(*self._compared(step)), 66, 38, 110)

    def _draw_pairs(self, screen: Screen, pairs: int) -> None:
        """Two rows, joined off in pairs. Whatever stays solid is how many more."""
        for colour, number, y in zip((RED, GREEN), self.given, (7, 26)):
            if self.level == DICE:
                screen.box(0, y - 7, 15, 15)
                dice.draw_spots(screen, number, 7, y, 4, 3)
            else:
                screen.picture(dice.mark(self.app, colour), 6, y)
            for index in range(number):
                screen.picture("counter_ring" if index < pairs else "counter", 22 + index * 11, y)
        for index in range(pairs):
            screen.fill(22 + index * 11, 12, 1, 10)


start = WhichIsMore.start
