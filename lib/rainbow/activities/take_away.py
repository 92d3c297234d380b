"""Take away: put keys out and say how many are left, then find a difference."""

from rainbow.answers import Answer, Pick
from rainbow.classroom.sum_lesson import SumLesson
from rainbow.classroom.things import draw_keys, draw_row, draw_tray
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.lesson_pictures import THINGS, draw_frame
from rainbow.lights import Lights
from rainbow.question import ASKING
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.sound import Say
from rules.lessons import take_away
from rules.lessons.take_away import DIFFERENCE, NUMERALS, PUT_OUT, TO_TEN


class TakeAway(SumLesson):
    captions = ("Put out", "To 10", "To 20", "Sums", "Gap")
    icons = ("take_out", "take_ten", "take_twenty", "take_sums", "take_gap")
    deal = staticmethod(take_away.questions)

    def prepare(self) -> Answer:
        course, level = self.course, self.level
        self.whole, self.taken, self.kind = self.given
        self.sentence = take_away.sentence(course.question)
        self.steps = (self.right if level in (PUT_OUT, DIFFERENCE) else self.taken) + 1
        if level >= NUMERALS:
            return Digits(2 if level == NUMERALS else 1)
        self.offer([self.kind] * (self.whole if level == PUT_OUT else self.taken), self.taken)
        return Pick(take_away.cards(level, course.question, course.progress))

    def say_lead_in(self, say: Say) -> None:
        say("Take away {n}.", n=self.taken)

    def say_question(self, say: Say) -> None:
        if self.level == PUT_OUT:
            say("How many are left?")
        elif self.level == DIFFERENCE:
            say("{a} and how many more make {b}?", a=self.taken, b=self.whole)
        else:
            say("What is {a} take away {b}?", a=self.whole, b=self.taken)

    def say_working(self, say: Say, step: int) -> None:
        if step == self.steps:
            self.say_sum(say)
        else:
            say("{n}", n=step if self.level in (PUT_OUT, DIFFERENCE) else self.whole - step)

    def draw_lead_in(self, screen: Screen) -> None:
        out = len(self.pressed)
        if self.level == PUT_OUT:
            thing = THINGS[self.kind]
            draw_keys(screen, ["gone" if at in self.pressed else thing for at in range(self.whole)])
            for cross in range(self.taken - out):  # one for each key that is still to be put out
                screen.picture("gone", 104 - 6 * self.taken + 12 * cross, 20)
            self.draw_hand(screen, 98, 43)
        else:
            self._draw_frames(screen, out)
            screen.number(self.sentence[:-2], 68, 37, 80)
            self.draw_hand(screen, 14)

    def draw_question(self, screen: Screen) -> None:
        if self.level == PUT_OUT:
            self._draw_things(screen, 0)
        elif self.level == DIFFERENCE:
            self._draw_bars(screen, self.right if self.solved else 0)
            if not self.solved:
                screen.number(self.sentence[:-1], 90, 38, 80, RIGHT)
        elif self.level == NUMERALS and not self.solved:
            screen.number(self.sentence, 64, 5, 128)
        elif self.level == TO_TEN and not self.solved:
            self._draw_frames(screen, self.taken, 0)
            screen.text(self.sentence, 96, 11, CENTRE, MEDIUM)
        elif self.solved:
            self._draw_frames(screen, self.taken)
        else:
            screen.text(self.sentence, 64, 0, CENTRE)
            self._draw_frames(screen, self.taken, y=10)

    def light_working(self, lights: Lights, step: int) -> None:
        done = min(step, self.steps - 1)
        lit = done if self.level in (PUT_OUT, DIFFERENCE) else self.taken - done
        for key in range(min(lit, 6)):
            lights.die(key, self.kind)

    def draw_step(self, screen: Screen, done: int) -> str:
        if self.level == PUT_OUT:
            self._draw_things(screen, done)
            return str(done or "")
        if self.level == DIFFERENCE:
            self._draw_bars(screen, done)
            return f"{self.taken}+{done}={self.taken + done}" if done else str(self.taken)
        self._draw_frames(screen, done)
        return f"{self.whole}-{done}={self.whole - done}" if done else str(self.whole)

    def _draw_things(self, screen: Screen, counted: int) -> None:
        x, width = 55 - 9 * self.right - 6 * self.taken, 18 * self.right + 3
        draw_tray(screen, x, 27, width)
        draw_row(screen, [THINGS[self.kind]] * self.right, x + 2, 16, range(counted))
        if self.stage == ASKING:
            screen.number("?", x + width + 8, 5, 14)
        for cross in range(self.taken):
            screen.picture("gone", x + width + 23 + 12 * cross, 17)

    def _draw_frames(self, screen: Screen, out: int, x: int = 33, y: int = 5) -> None:
        """Counters are put out from the last, so that the ten is broken into only if need be."""
        left, x = self.whole - out, x if self.level == TO_TEN else 0
        draw_frame(screen, x, y, left, left)
        if self.level > TO_TEN:
            draw_frame(screen, 67, y, left - 10, left - 10)
        for cell in range(left, self.whole):
            across = x + cell // 10 * 67 + cell % 5 * 12
            screen.picture("gone_small", across + 6, y + 6 + cell // 5 % 2 * 12)

    def _draw_bars(self, screen: Screen, filled: int) -> None:
        """One over the other, with `filled` smaller cubes in the gap."""
        for cube in range(self.whole):
            x = 63 - 3 * self.whole + cube * 6 + cube // 5 * 2 - self.whole // 7
            screen.fill(x, 5, 5, 11)
            if cube < self.taken:
                screen.fill(x, 19, 5, 11)
            elif cube < self.taken + filled:
                screen.fill(x, 25, 5, 5)
            else:
                screen.picture("counter_missing", x + 2, 24)


start = TakeAway.start
