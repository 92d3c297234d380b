"""What a lesson's file is made from: a Lesson asks each question, and its Course does the rest."""

from rainbow.answers import Answer
from rainbow.app import App
from rainbow.classroom.course import Course as Course
from rainbow.classroom.retrace import Retraced
from rainbow.classroom.sitting import InCourse
from rainbow.controls import HELP
from rainbow.lights import Lights
from rainbow.question import EXPLAINING, PRAISING, Question
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.type_names import Any, Callable, Chance

# For `in_writing`. The teacher reads each sign as a word: see classroom/signs.py.
COLOUR_SIGNS = "\1\2\3\4\5\6"  # red to purple
HOW_MANY_SIGN, MAKE_SIGN, MOST_SIGN, OR_SIGN, SAME_SIGN = "\16\17\20\21\22"


class Lesson(InCourse, Retraced):
    """Set `captions` and `deal`, and fill in Question's pictures. The marking is done here.

    A lesson that has something to do before it asks (count, look, roll) sets `leading_in`, fills
    in the three lead-in methods, and calls `ask` when that is over.
    """

    captions: "tuple[str, ...]" = ()  # one for each level
    icons: "tuple[str, ...]" = ()  # likewise, from art/levels/; without them, numerals
    deal: "Callable[[int, Chance], Any]"  # returns ten questions, or what indexes like them
    leading_in = False
    answer_signs = ""  # for the teacher, if the answers are not numbers: a character for each

    def __init__(self, course: Course) -> None:
        self.join(course)
        progress = course.progress
        self.app, self.given = course.app, course.question.given
        self.number, self.part = progress.done, progress.part
        self.right = course.question.answers[self.part]
        which = f"{course.name}{self.level} {progress.seed} {course.along} {self.part}"
        self.misses = self.recall(self.app, which.encode(), progress.misses)
        if progress.part or self.misses:
            self.leading_in = False
        Question.__init__(self, course.app, self.right, self.prepare(), self.misses)

    @classmethod
    def start(cls, app: App) -> Scene:
        """A lesson's file can offer this as its own `start`."""
        return Course(app, cls).scene()

    def prepare(self) -> Answer:
        """Sets `steps`, and returns the way to answer."""
        raise NotImplementedError

    @classmethod
    def icon_of(cls, level: int) -> str:
        return "levels/" + cls.icons[level - 1] if cls.icons else str(level)

    def in_writing(self) -> str:
        """The question for the teacher's list of misses, in nine characters: 7+?=10."""
        return ""

    def answer_in_writing(self, answer: int) -> "int | str":
        """Likewise an answer, as a number or one character."""
        return self.answer_signs[answer] if 0 <= answer < len(self.answer_signs) else answer

    def press_lead_in(self, key: int) -> None:
        """Like `press`, before the question is asked."""

    def light_lead_in(self, lights: Lights) -> None:
        """Like `light`."""

    def draw_lead_in(self, screen: Screen) -> None:
        """Like `draw`."""

    def say_lead_in(self, say: Say) -> None:
        """Like `say_question`: what there is to do."""

    def ask(self) -> None:
        self.leading_in = False
        self.wait_for_a_pause()
        self._say_stage()

    def _say_stage(self) -> None:
        if not self.leading_in:
            Question._say_stage(self)
        elif not self.is_animating():
            self.say_lead_in(self.app.sound.say)

    def shown(self) -> None:
        Retraced.shown(self)
        InCourse.shown(self)

    def back(self) -> None:
        if not self.app.locked or self.app.child is not None:
            self.forget_presses()
        InCourse.back(self)

    @property
    def solved(self) -> bool:
        return self.stage == PRAISING

    def judge(self, attempt: int) -> None:
        if not self.course.checking or attempt == self.right:
            Retraced.judge(self, attempt)
        elif not self.retracing:
            self.answered(attempt)
            self.go_on()

    def answered(self, given: int) -> None:
        if self.retracing:
            return
        if given != self.right and not self.misses:
            right, said = self.answer_in_writing(self.right), self.answer_in_writing(given)
            self.course.note_miss(self.in_writing(), right, said)
        self.course.mark(given)

    def done(self) -> None:
        self.go_on()

    def press(self, key: int) -> None:
        if self.leading_in:
            self.press_lead_in(key)
            if key == HELP and self.leading_in:
                self._say_stage()
                if self.app.sound.speaking:
                    self.app.sound.play(())  # no buzz for a wrong key
        else:
            Question.press(self, key)

    def light_working(self, lights: Lights, step: int) -> None:
        for key in range((step - 1) % 6 + 1 if step else 0):
            lights.die(key, key)

    def light(self, lights: Lights) -> None:
        if self.leading_in:
            self.light_lead_in(lights)
        else:
            Question.light(self, lights)

    def draw(self, screen: Screen) -> None:
        if self.leading_in:
            self.draw_lead_in(screen)
        else:
            Question.draw(self, screen)
        if self.stage != EXPLAINING:  # a line along the top grows through the set
            screen.fill(0, 0, self.course.along, 1)
