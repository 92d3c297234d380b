"""Asks any sum or sequence with one blank. Its `deal` returns rules.lessons.blanks.Blanks."""

from rainbow.answers import Answer, Pick
from rainbow.classroom.sum_lesson import SumLesson
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.lesson_pictures import draw_array
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say, spoken
from rules.lessons.blanks import FRAMES, SIGNS, Blank
from rules.type_names import Any

# For each of the signs.
_QUESTIONS = (
    spoken("What is {a} plus {b}?"),
    spoken("What is {a} take away {b}?"),
    spoken("What is {a} times {b}?"),
    spoken("What is {a} divided by {b}?"),
)
_STATEMENTS = (
    spoken("{a} plus {b} makes {n}.", question=True),
    spoken("{a} take away {b} makes {n}.", question=True),
    spoken("{a} times {b} makes {n}.", question=True),
    spoken("{a} divided by {b} makes {n}.", question=True),
)
_WHAT = spoken("what", question=True)


class BlankLesson(SumLesson):
    places: "tuple[int, ...]"  # for each level: the digits to enter, or 0 to pick from `cards`
    cards: Any
    blank: Blank
    with_array = False  # beside the question

    def prepare(self) -> Answer:
        course = self.course
        self.blank = course.question  # type: ignore[assignment]
        self.sentence, self.steps = self.blank.shown, len(self.blank.hops) + 1
        self.step_ms = 550 if self.blank.picture == FRAMES else 900
        if places := self.places[self.level - 1]:
            return Digits(places)
        return Pick(self.cards(self.level, self.blank, course.progress))

    def in_writing(self) -> str:
        blank = self.blank
        text = blank.text
        if not blank.sign:
            text = " ".join(text.split()[max(0, blank.place - 2) :][:3])
        text = text[:-2] if len(text) > 9 and text.endswith("=?") else text
        return text if len(text) <= 9 else ""

    def after(self, hops: int) -> int:
        return self.blank.start + sum(self.blank.hops[:hops])

    def say_question(self, say: Say) -> None:
        blank, terms = self.blank, list(self.given) + [""] * 2
        terms[blank.place] = _WHAT
        if blank.sign:
            sentence = (_QUESTIONS if blank.place == 2 else _STATEMENTS)[SIGNS.index(blank.sign)]
            say(sentence, a=terms[0], b=terms[1], n=terms[2])
        else:
            say(
                "{a}, {b}, {c}, {d}, {e}",
                a=terms[0],
                b=terms[1],
                c=terms[2],
                d=terms[3],
                e=terms[4],
            )
        if blank.place != 2 or not blank.sign:
            say("What number is missing?")

    def say_working(self, say: Say, step: int) -> None:
        if step < self.steps:
            say("{n}", n=self.after(step))
        elif self.blank.sign:
            a, b, n = self.given
            say(_STATEMENTS[SIGNS.index(self.blank.sign)], a=a, b=b, n=n)
        else:
            say("The missing number is {n}.", n=self.right)

    def draw_question(self, screen: Screen) -> None:
        text = self.sentence.replace("?", str(self.right)) if self.solved else self.sentence
        if self.with_array:
            draw_array(screen, len(self.blank.hops), self.blank.size, len(self.blank.hops), 32)
            screen.text(text, 97, 11, CENTRE, MEDIUM)
        else:
            screen.number(text, 64, 5, 128)

    def draw_right(self, screen: Screen) -> None:
        screen.number(self.right, 65, 38, 84)

    def draw_step(self, screen: Screen, done: int) -> str:
        pictures = self.app.module("rainbow.classroom.blank_pictures")
        return str(pictures.draw(screen, self.blank, done))
