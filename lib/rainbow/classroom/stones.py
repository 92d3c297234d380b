"""Between a check-up's questions: the frog hops on, while the next or the child's step is found."""

from rainbow import sound
from rainbow.app import DOOR, App
from rainbow.classroom import on_path
from rainbow.classroom.child import (
    ANSWERS,
    ASKED,
    BY_TEACHER,
    FIRST_CHECK_UP,
    LATEST_CHECK_UP,
    NEW_ANSWER,
    STEP,
    TALLY,
    Child,
)  # fmt: skip
from rainbow.classroom.record import PATH
from rainbow.controls import ROLL
from rainbow.lights import GO, Lights
from rainbow.scene import Scene
from rainbow.screen import Screen
from rules.check_up import MOST_QUESTIONS, Check
from rules.path import STEPS, first_from

_HOP_MS = 700


class Stones(Scene):
    """It is the same after a right answer and a wrong one. At the far side, Roll goes on."""

    asks_who = True

    def __init__(self, app: App, child: Child) -> None:
        super().__init__(app)
        self.child, self.crossed = child, child.data[TALLY] % BY_TEACHER
        self.over = False
        on_path.add_makers_steps()
        self._check: Check | None = Check()
        self._answers = int.from_bytes(child.data[ANSWERS:TALLY], "little")

    def shown(self) -> None:
        if self._check:
            self.app.sound.play(sound.UP)

    def work(self) -> bool:
        """Takes the answers again from the first, one at a time."""
        check, child = self._check, self.child
        if not check:
            return False
        if check.step is not None and check.asked < self.crossed:
            check.answer(bool(self._answers >> check.asked & 1))
            return True
        self._check, self.over = None, check.step is None
        child.set_step(ASKED, None if check.step is None else STEPS[check.step])
        if self.over:
            self._place(check.result, bool(child.data[TALLY] & BY_TEACHER))
        child.data[TALLY] %= NEW_ANSWER
        child.save()
        self.animate(_HOP_MS * (1 + 2 * self.over), None if self.over else self._ask)
        return True

    def _ask(self) -> None:
        self.app.open(self.app.activity)

    def _place(self, result: int, by_teacher: bool) -> None:
        child = self.child
        child.set_step(FIRST_CHECK_UP, child.step(FIRST_CHECK_UP) or STEPS[result])
        child.set_step(LATEST_CHECK_UP, STEPS[result])
        before = on_path.place_of(child)
        place = first_from(result, before.mastered)
        moves = place.step > before.step or by_teacher and place.step < before.step
        if moves or child.step(STEP) not in STEPS:
            child.give_up(PATH)
            on_path.move(child, place)
        self.crossed = MOST_QUESTIONS
        self.app.do_not_resume()
        self.app.sound.play(sound.FANFARE)
        self.app.sound.say("All done. Good work!")

    def press(self, key: int) -> None:
        if key == ROLL and self.over:
            self.back()

    def back(self) -> None:
        self.app.passed_round = self.over
        self.app.leave_for(DOOR, self.app.activity)

    def light(self, lights: Lights) -> None:
        if self.over:
            lights.rainbow(self.motion)
        if self.over and not self.is_animating():
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        flight = 0 if self.over else self.motion * 16 // _HOP_MS
        x = 9 + 90 * self.crossed // MOST_QUESTIONS
        screen.picture("stones", 64, 46)
        screen.picture("frog", x, 36 - flight * (16 - flight) // 4)
        screen.picture("flag", 118, 32)
        if self.over:
            screen.picture("rainbow", 52, 18)
            screen.sparkles(self.motion, ((12, 10), (22, 26), (92, 8)))
        if self.over and not self.is_animating():
            screen.picture("roll_small", 4, 59)
