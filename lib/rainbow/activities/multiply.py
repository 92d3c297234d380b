"""Multiply: fill equal plates with the keys, then doubles, steps, arrays and the tables."""

from rainbow import dice
from rainbow.answers import Answer
from rainbow.classroom.blank_lesson import BlankLesson
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.dice import ORANGE
from rules.lessons import multiply
from rules.lessons.multiply import ARRAYS, DOUBLES, GROUPS


class Multiply(BlankLesson):
    captions = ("Groups", "Doubles", "In steps", "Arrays", "2, 5, 10", "Tables")
    icons = ("times_groups", "times_two", "times_steps", "times_array", "times_five", "times_ten")
    places = (0, 0, 2, 0, 2, 3)
    deal = staticmethod(multiply.questions)
    cards = staticmethod(multiply.cards)

    def prepare(self) -> Answer:
        answer = super().prepare()
        self.groups, self.size = self.given[:2]
        self.with_array = self.level == ARRAYS
        if self.level == GROUPS:
            self.offer([ORANGE] * self.groups, self.groups)
        return answer

    def counted(self) -> int:
        return len(self.pressed) * self.size

    def say_lead_in(self, say: Say) -> None:
        say("Fill each plate.")

    def say_question(self, say: Say) -> None:
        if self.level == GROUPS:
            say("How many altogether?")
        elif self.level == DOUBLES:
            say("What is double {n}?", n=self.size)
        else:
            super().say_question(say)

    def say_working(self, say: Say, step: int) -> None:
        if self.level == GROUPS and step == self.steps:
            say("{a} groups of {b} make {n}.", a=self.groups, b=self.size, n=self.right)
        else:
            super().say_working(say, step)

    def draw_lead_in(self, screen: Screen) -> None:
        self._draw_plates(screen, len(self.pressed), 0)
        self.draw_hand(screen, 64)

    def draw_question(self, screen: Screen) -> None:
        if self.level == GROUPS:
            self._draw_plates(screen, self.groups, 0)
        else:
            super().draw_question(screen)

    def draw_step(self, screen: Screen, done: int) -> str:
        if self.level != GROUPS:
            return super().draw_step(screen, done)
        self._draw_plates(screen, self.groups, done)
        return str(done * self.size or "")

    def _draw_plates(self, screen: Screen, filled: int, counted: int) -> None:
        for plate in range(self.groups):
            x = 64 + 25 * plate - 25 * (self.groups - 1) // 2
            screen.picture("plate", x, 16)
            dice.draw_spots(screen, self.size * (plate < filled), x, 16)
            if plate < counted:
                screen.fill(x - 9, 30, 19, 3)


start = Multiply.start
