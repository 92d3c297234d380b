"""Make 5, make 10: find the missing part."""

from rainbow.answers import Answer, Pick
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.lesson import Lesson
from rainbow.lesson_pictures import draw_frame, draw_frames
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say, spoken
from rules.lessons import make_ten

FIVE, SUMS = 1, 3  # levels


class MakeTen(Lesson):
    captions = ("Make 5", "Make 10", "Sums", "Make 20")
    icons = ("make_five", "make_ten", "make_sums", "make_twenty")
    deal = staticmethod(make_ten.questions)

    def prepare(self) -> Answer:
        self.steps = self.right
        if self.level < SUMS:
            return Pick(make_ten.cards(self.level, self.course.question, self.course.progress))
        return Digits(1 if self.level == SUMS else 2)

    def in_writing(self) -> str:
        return f"{self.given[0]}+?={self.given[1]}"

    def say_question(self, say: Say) -> None:
        say("{a} and how many more make {b}?", a=self.given[0], b=self.given[1])

    def say_working(self, say: Say, step: int) -> None:
        say("{n}", n=step)
        if step == self.steps:
            say(
                spoken("{a} plus {b} makes {n}.", question=True),
                a=self.given[0],
                b=step,
                n=self.given[1],
            )

    def draw_question(self, screen: Screen) -> None:
        there, whole = self.given
        total = whole if self.solved else there
        sum_ = f"{there}+{self.right if self.solved else '?'}={whole}"
        if self.level < SUMS:
            top = 12 if self.level == FIVE else 6
            draw_frame(screen, 0, top, there, total, whole // 5)
            for cell in range(total, whole):
                screen.picture("counter_missing", 6 + cell % 5 * 12, top + 6 + cell // 5 * 12)
            screen.text(sum_, 96, 11, CENTRE, MEDIUM)
        elif self.solved:
            draw_frames(screen, 5, there, total, whole)
        else:
            screen.number(sum_, 64, 5, 128)

    def draw_working(self, screen: Screen, step: int) -> None:
        there, whole = self.given
        draw_frames(screen, 12 if self.level == FIVE else 5, there, there + step, whole)
        screen.number(f"{there}+{step}={there + step}" if step else there, 68, 36, 114)


start = MakeTen.start
