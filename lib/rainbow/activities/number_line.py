"""Number line: hop a frog along it, find where the frog is, and hop by tens and hundreds."""

from rainbow.answers import Answer
from rainbow.classroom.blank_lesson import BlankLesson
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.sound import Say
from rules.dice import GREEN
from rules.lessons import number_line
from rules.lessons.number_line import HOP, LEVELS, TICKS

_LEFT, _LENGTH, _LINE_Y = 8, 110, 19


class NumberLine(BlankLesson):
    captions = ("Hop", "To 20", "To 100", "By tens", "To 1000", "By 100s")
    icons = ("line_hop", "line_20", "line_100", "line_tens", "line_1000", "line_hundreds")
    places = (0, 0, 0, 2, 3, 3)
    deal = staticmethod(number_line.questions)
    cards = staticmethod(number_line.cards)

    def prepare(self) -> Answer:
        answer = super().prepare()
        self.end, self.gap, _ = LEVELS[self.level - 1]
        self.to_scale = self.gap or self.level == HOP
        start, distance = self.given[:2]
        if self.to_scale:
            self.stride = self.end // 10 if self.end > 20 else 1  # from one tall mark to the next
            rest = [distance % self.stride] * bool(distance % self.stride)
            self.blank.start, self.blank.hops = (
                start,
                [self.stride] * (distance // self.stride) + rest,
            )
            self.steps = len(self.blank.hops) + 1
        if self.level == HOP:
            self.counts_from = start
            self.offer([GREEN] * distance, distance)
        return answer

    def in_writing(self) -> str:
        return f"0..{self.end} ?" if self.gap else super().in_writing()

    def say_lead_in(self, say: Say) -> None:
        say("Count on from {n}.", n=self.blank.start)

    def say_question(self, say: Say) -> None:
        if self.to_scale:
            say("What number is the frog on?")
        else:
            super().say_question(say)

    def say_working(self, say: Say, step: int) -> None:
        if self.gap and step == self.steps:
            say("The frog is on {n}.", n=self.right)
        else:
            super().say_working(say, step)

    def draw_lead_in(self, screen: Screen) -> None:
        hops = len(self.pressed)
        self._draw_line(screen, self.after(hops), hops < self.presses)
        self.draw_hand(screen, 64)

    def draw_question(self, screen: Screen) -> None:
        if self.to_scale:
            self._draw_line(screen, self.right, self.solved)
        else:
            super().draw_question(screen)

    def draw_working(self, screen: Screen, step: int) -> None:
        if self.to_scale:
            now = self.after(step)
            self._draw_line(screen, now, True)
            if step == self.steps:
                screen.box(38, 35, 56, 29)
            screen.number(now, 66, 38, 50)
        else:
            super().draw_working(screen, step)

    def _draw_line(self, screen: Screen, frog: int, named: bool) -> None:
        """Level 1 has a numeral at every mark that the frog has reached."""
        ticks, end = min(TICKS, self.end), self.end
        screen.fill(_LEFT, _LINE_Y, _LENGTH + 1, 1)
        for number in range(0, end + 1, end // ticks):
            x = _LEFT + _LENGTH * number // end
            marked = not number % self.gap if self.gap else number < frog + named
            tall = 5 if marked else 2 if number % self.stride else 4
            screen.fill(x, _LINE_Y, 1, tall)
            if marked and number == end:
                screen.text(str(number), min(128, x + 3 * len(str(end))), _LINE_Y + 5, RIGHT)
            elif marked:
                screen.text(str(number), x + 1, _LINE_Y + 5, CENTRE)
        x = _LEFT + _LENGTH * frog // end
        screen.picture("frog_on_line", x, _LINE_Y - 9)
        if not (named or self.gap or self.leading_in):
            screen.text("?", x + 1, _LINE_Y + 5, CENTRE)


start = NumberLine.start
