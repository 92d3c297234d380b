"""Add: join two colours of keys, count on from a numeral, then cross ten by making ten."""

from rainbow import dice
from rainbow.answers import Answer, Pick
from rainbow.classroom.sum_lesson import SumLesson
from rainbow.classroom.things import draw_keys, draw_row, draw_tray
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.lesson_pictures import THINGS, draw_frame, draw_frames
from rainbow.lights import Lights
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say
from rules.lessons import add
from rules.lessons.add import COUNT_ON, JOIN, MAKE_TEN, TO_TEN, TO_TWENTY


class Add(SumLesson):
    captions = ("Join", "Count on", "To 10", "Make 10", "To 20")
    icons = ("add_join", "add_on", "add_ten", "add_make_ten", "add_twenty")
    deal = staticmethod(add.questions)

    def prepare(self) -> Answer:
        course, level = self.course, self.level
        self.first, self.second, warm, self.cool = self.given
        self.sentence = add.sentence(course.question)
        self.steps = self.second + 1
        self.colours = [self.cool] * self.second
        if level == JOIN:
            self.steps = self.right + 1
            self.colours = [warm] * self.first + self.colours
            gap = [None] * (6 - self.right)
            self.offer(self.colours[: self.first] + gap + self.colours[self.first :], self.right)
        elif level >= MAKE_TEN:
            self.steps, self.step_ms = 12 - max(self.first, self.second), 1100
        if level in (COUNT_ON, MAKE_TEN):
            self.counts_from = self.first
            self.offer(self.colours, self.second if level == COUNT_ON else 10 - self.first)
        if level == TO_TWENTY:
            return Digits(2)
        return Pick(add.cards(level, course.question, course.progress))

    def say_lead_in(self, say: Say) -> None:
        if self.level == JOIN:
            say("Press and count.")
        else:
            say("Count on from {n}." if self.level == COUNT_ON else "Fill the ten.", n=self.first)

    def say_question(self, say: Say) -> None:
        if self.level == JOIN:
            say("How many altogether?")
        else:
            say("What is {a} plus {b}?", a=self.first, b=self.second)

    def say_working(self, say: Say, step: int) -> None:
        ten = max(self.first, self.second) + step
        if step == self.steps:
            self.say_sum(say)
        elif self.level < MAKE_TEN:
            say("{n}", n=step if self.level == JOIN else self.first + step)
        elif ten <= 10:
            say("{a} plus {b}.", a=ten, b=self.right - ten)
        else:
            say("That makes {n}.", n=self.right)

    def draw_lead_in(self, screen: Screen) -> None:
        moved = len(self.pressed)
        if self.level == JOIN:
            things = [None if face is None else THINGS[face] for face in self.faces]
            draw_keys(screen, [None if at in self.pressed else it for at, it in enumerate(things)])
            draw_tray(screen, 68, 54, 60)
            joined = [str(things[key]) for key in self.pressed]
            draw_row(screen, joined[:3], 72, 44)
            draw_row(screen, joined[3:], 72, 29)
            if not moved:
                self.draw_hand(screen, 98, 30)
            return
        self.draw_hand(screen, 14)
        if self.level == COUNT_ON:
            self._draw_counting_on(screen, moved)
            if moved:  # the last number is the child's to say
                screen.number(self.first + moved if moved < self.second else "?", 64, 37, 60)
        else:
            self._draw_making_ten(screen, moved)
            screen.number(f"{self.first + moved}+{self.second - moved}", 68, 37, 80)

    def draw_question(self, screen: Screen) -> None:
        if self.level == JOIN:
            self._draw_joined(screen, 0, 0 if self.solved else 18)
        elif self.level == COUNT_ON:
            self._draw_counting_on(screen, 0)
        elif self.level == MAKE_TEN and not self.solved:
            draw_frame(screen, 0, 6, self.first, 10)
            screen.text(self.sentence, 96, 3, CENTRE, MEDIUM)
            for left_over in range(self.right - 10):
                screen.picture("counter_ring", 72 + left_over * 12, 24)
        elif self.solved:
            draw_frames(screen, 5, self.first, self.right, 10 if self.level == TO_TEN else 20)
        else:
            screen.number(self.sentence, 64, 5, 128)

    def light_working(self, lights: Lights, step: int) -> None:
        for key, face in enumerate(self.colours[: min(step, 6)]):
            lights.die(key, face)

    def draw_step(self, screen: Screen, done: int) -> str:
        first = self.first
        if self.level == JOIN:
            self._draw_joined(screen, done, 0)
            so_far = str(done or "")
        elif self.level == COUNT_ON:
            self._draw_counting_on(screen, done)
            so_far = str(first + done)
        elif self.level == TO_TEN:
            draw_frames(screen, 5, first, first + done, 10)
            so_far = f"{first}+{done}={first + done}" if done else str(first)
        else:
            ten = min(10, max(first, self.second) + done)
            self._draw_making_ten(screen, ten - max(first, self.second))
            so_far = f"{ten}+{self.right - ten}"
            if done == self.steps - 1:
                so_far += f"={self.right}"
        return so_far

    def _draw_joined(self, screen: Screen, counted: int, room_to_ask: int) -> None:
        width = 18 * self.right + 3
        x = (129 - width - room_to_ask) // 2
        draw_tray(screen, x, 27, width)
        draw_row(screen, [THINGS[face] for face in self.colours], x + 2, 16, range(counted))
        if room_to_ask:
            screen.number("?", x + width + 9, 5, 18)

    def _draw_counting_on(self, screen: Screen, counted: int) -> None:
        """The first part is shut in a box, so that it cannot be counted from one."""
        x = 35 - 11 * self.second
        screen.box(x, 3, 24, 30)
        screen.number(self.first, x + 12, 6, 24)
        screen.text("+", x + 27, 11, font=MEDIUM)
        for place in range(self.second):
            dice.draw_die(screen, THINGS[self.cool], x + 38 + 22 * place, 8, place < counted)
        if not (self.leading_in or counted or self.solved):
            screen.text("=?", x + 40 + 22 * self.second, 11, font=MEDIUM)

    def _draw_making_ten(self, screen: Screen, moved: int) -> None:
        larger = max(self.first, self.second)
        draw_frame(screen, 0, 5, larger, larger + moved)
        draw_frame(screen, 67, 5, 0, self.right - larger - moved)
        if larger + moved < 10:
            screen.picture("left", 64, 23)


start = Add.start
