"""Divide: share things out with the keys, then halves, groups, missing factors and the tables."""

from rainbow import dice
from rainbow.answers import Answer
from rainbow.classroom.blank_lesson import BlankLesson
from rainbow.lesson_pictures import draw_array
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.dice import BLUE, ORANGE, PURPLE
from rules.lessons import divide
from rules.lessons.divide import GROUPS, HALVES, SHARE


class Divide(BlankLesson):
    captions = ("Share", "Halves", "Groups", "Missing", "Tables")
    icons = ("divide_share", "divide_halves", "divide_groups", "divide_missing", "divide_tables")
    places = (0, 0, 0, 1, 2)
    deal = staticmethod(divide.questions)
    cards = staticmethod(divide.cards)

    def prepare(self) -> Answer:
        answer = super().prepare()
        self.whole, self.plates = self.given[:2]
        self.with_array = self.level == GROUPS
        if self.level == SHARE:
            self.offer((ORANGE, BLUE, PURPLE)[: self.plates], self.whole)
        elif self.level == HALVES:
            self.sentence = f"{self.right}+?={self.whole}"
        return answer

    def waiting(self) -> "list[int]":
        """Nobody gets another until everyone has had theirs."""
        had = len(self.pressed) // self.plates
        keys = range(self.plates if had < self.right else 0)
        return [key for key in keys if self.pressed.count(key) == had]

    def counted(self) -> int:
        return self.pressed.count(self.pressed[-1])

    def say_lead_in(self, say: Say) -> None:
        say("Share them out.")

    def say_question(self, say: Say) -> None:
        if self.level == SHARE:
            say("How many are on each plate?")
        elif self.level == HALVES:
            say("What is half of {n}?", n=self.whole)
        else:
            super().say_question(say)

    def say_working(self, say: Say, step: int) -> None:
        if self.level > HALVES:
            super().say_working(say, step)
        elif step < self.steps:
            say("{n}", n=step)
        elif self.level == SHARE:
            say("Each plate has {n}.", n=self.right)
        else:
            say("{a} plus {b} makes {n}.", a=self.right, b=self.right, n=self.whole)

    def draw_lead_in(self, screen: Screen) -> None:
        self._draw_plates(screen, [self.pressed.count(key) for key in range(self.plates)])
        left = self.whole - len(self.pressed)
        for each in range(left):
            screen.picture("biscuit", 44 + each % 8 * 10, 44 + each // 8 * 10)
        self.draw_hand(screen, 14)

    def draw_question(self, screen: Screen) -> None:
        if self.level == SHARE:
            self._draw_plates(screen, [self.right] * self.plates)
            screen.picture("left", 38, 16)
        elif self.level == HALVES and not self.solved:
            screen.number(f"?+?={self.whole}", 64, 5, 128)
        else:
            super().draw_question(screen)

    def draw_step(self, screen: Screen, done: int) -> str:
        if self.level == SHARE:
            self._draw_plates(screen, [done] * self.plates)
            return str(done or "")
        if self.level == HALVES:
            draw_array(screen, self.right, 2, done)
            return f"{done}+{done}={2 * done}" if done else ""
        return super().draw_step(screen, done)

    def _draw_plates(self, screen: Screen, counts: "list[int]") -> None:
        """Each is above the column of its key."""
        for key, count in enumerate(counts):
            screen.picture("plate", 21 + 43 * key, 16)
            dice.draw_spots(screen, count, 21 + 43 * key, 16)


start = Divide.start
