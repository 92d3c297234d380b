"""A check-up under way. Each question is a lesson's own, asked once, with no score."""

from rainbow import sound
from rainbow.classroom.child import ANSWERS, ASKED
from rainbow.classroom.sitting import InCourse, Sitting
from rainbow.controls import ROLL
from rainbow.lights import GO, Lights
from rainbow.scene import Scene
from rainbow.screen import Screen
from rules.lessons import SET, Progress

_THANKS_MS = 900
_STONES = 24  # one for each question that there can be


class CheckUp(Sitting):
    """The answers so far are bits in the child's record, and all else follows from them."""

    checking = True

    def load(self) -> None:
        super().load()
        child = self.child
        self.name, self.level = child.step(ASKED) or ("", 0)
        self.app.sound.activity = self.name
        self.playing, self.asked = True, child.data[ANSWERS + 3] >> 1
        # One set serves each step. Going down it and up again, no question comes twice running.
        self.progress = Progress(int.from_bytes(child.mark[:3], "big") ^ child.set_count)
        self.progress.done = abs(self.asked % (2 * SET - 2) - SET + 1)
        self._marked = False

    @property
    def along(self) -> int:
        return 128 * self.asked // _STONES

    def scene(self) -> Scene:
        if not self._marked:
            return self.lesson(self)
        if not self.child.step(ASKED):
            return Thanks(self, _STONES)
        return Onward(self.app)

    def pass_over(self) -> None:
        """In place of a worked answer."""
        self.app.restart(Thanks(self, self.asked + 1 if self.child.step(ASKED) else _STONES))

    def leave(self) -> None:
        self.app.passed_round = not self.child.step(ASKED)
        self.app.restart(self.app.module("rainbow.classroom.station").door(self.app, None))

    def note_miss(self, question: str, right: "int | str", said: "int | str") -> None:
        pass

    def mark(self, answer: int) -> None:
        right = self.progress.mark(self.question, answer)
        if right is not None:
            self._marked = True
            self.app.module("rainbow.classroom.placing").note_answer(self.child, right)
            self.save()

    def hand_over(self) -> None:
        self.app.module("rainbow.classroom.on_path").give_check_up(self.child)
        self.save()

    def save(self) -> None:
        self._news = self.child.save() or self._news
        if self.app.child is None and self.child.step(ASKED):
            self.app.resume_here()
        else:
            self.app.do_not_resume()


class Onward(Scene):
    """The next question may be another lesson's, and only one fits in the memory."""

    draws = False

    def shown(self) -> None:
        self.app.open(self.app.activity)


class Thanks(InCourse, Scene):
    """The frog has crossed so many of the stones. At the far side, Roll goes on."""

    def __init__(self, course: CheckUp, crossed: int) -> None:
        Scene.__init__(self, course.app)
        self.join(course)
        self.crossed, self.over = crossed, crossed == _STONES
        self.animate(_THANKS_MS * (1 + self.over), None if self.over else self.go_on)

    def shown(self) -> None:
        if self.is_animating() and not self.age:
            self.app.sound.play(sound.FANFARE if self.over else sound.UP)
            self.app.sound.say("All done. Good work!" if self.over else "Thank you.")

    def press(self, key: int) -> None:
        if key == ROLL:
            self.course.leave()

    def light(self, lights: Lights) -> None:
        if self.over:
            lights.rainbow(self.motion)
        if not self.is_animating():
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        x = 9 + 92 * self.crossed // _STONES
        screen.picture("stones", 64, 46)
        screen.picture("frog", x, 34)
        screen.picture("flag", 118, 30)
        if self.over:
            screen.picture("rainbow", 52, 18)
            screen.sparkles(self.motion, ((12, 10), (22, 26), (92, 8)))
        if not self.is_animating():
            screen.picture("roll_small", 4, 59)
