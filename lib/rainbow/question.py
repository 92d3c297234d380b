"""One question, from asking to the right answer."""

from rainbow import sound
from rainbow.answers import Answer, Pick
from rainbow.app import App
from rainbow.art import is_picture
from rainbow.controls import BANK, DICE, HELP, ROLL
from rainbow.drivers import clock
from rainbow.lights import GO, OFF, Lights
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.sound import Say

ASKING, EXPLAINING, PRAISING = range(3)
STEP_MS = 650
PRAISE_MS = 900
LOOK_MS = 500


class Question(Scene):
    """A miss is followed by a worked picture, one step at a time, and another try.

    After a second miss the child takes each step with Roll, and only the right answer is left.
    Nothing is judged until the question has been on show for LOOK_MS with the keys left alone.
    Help says it again, and so does Roll while there is nothing to hand in.
    """

    steps = 1  # of the worked picture
    step_ms = STEP_MS

    def __init__(self, app: App, right: int, answer: Answer, misses: int = 0) -> None:
        super().__init__(app)
        self.right, self.answer, self.misses = right, answer, misses
        self.stage = ASKING
        self.step = 0
        self._too_soon = False
        self.wait_for_a_pause()
        if misses > 1:
            answer.reveal(right)

    def draw_question(self, screen: Screen) -> None:
        """Above row 35."""

    def draw_working(self, screen: Screen, step: int) -> None:
        """The whole screen but Roll's corner, after `step` of the `steps`."""
        self.draw_question(screen)
        self.draw_right(screen)

    def light_question(self, lights: Lights) -> None:
        """Keys that the answer uses are lit over these."""

    def light_working(self, lights: Lights, step: int) -> None:
        """The dice keys, after `step` of the `steps`."""

    def say_question(self, say: Say) -> None:
        """Whenever it comes on show, or the child asks to hear it again."""

    def say_working(self, say: Say, step: int) -> None:
        """From step 1. The next step waits for the words."""

    def answered(self, given: int) -> None:
        """Called at once for each try, before `misses` counts it."""

    def praise(self) -> None:
        self.app.sound.play(sound.RIGHT)
        self.animate(PRAISE_MS, self.done)

    def done(self) -> None:
        """Called when the praise for the right answer is over."""

    def wait_for_a_pause(self) -> None:
        """Call it when a choice appears, so that taps meant for something else cannot make it."""
        self._quiet_since: int | None = clock.now()

    def is_listening(self) -> bool:
        return self._quiet_since is None or clock.since(self._quiet_since) >= LOOK_MS

    def shown(self) -> None:
        self.wait_for_a_pause()
        self._say_stage()

    def note_waking(self) -> None:
        self.wait_for_a_pause()
        self._say_stage()

    def note_touch(self) -> None:
        if not self.is_listening():
            self.wait_for_a_pause()

    def work(self) -> bool:
        if self._quiet_since is not None and self.is_listening():
            if self._too_soon:  # that press cut the question short
                self._say_stage()
            self._quiet_since, self._too_soon = None, False
            self.app.redraw()
        return False

    def advance(self) -> None:
        if self.stage == EXPLAINING and self.app.sound.speaking:
            self.age = min(clock.since(self._started), self.length)
        else:
            super().advance()

    def hidden(self) -> None:
        self.app.sound.hush()
        if self.misses < 2:  # what the teacher's chord chose is not the child's answer
            self.answer.retry()

    def press(self, key: int) -> None:
        if self.stage == ASKING:
            self._press_answer(key)
        elif key in (ROLL, BANK) and self.step < self.steps:
            self._take_step()
        elif self.step == self.steps:
            self.stage = ASKING
            self.wait_for_a_pause()
            self._say_stage()
        elif key == HELP:
            self._say_stage()

    def light(self, lights: Lights) -> None:
        if self.stage == ASKING:
            self.light_question(lights)
            if self.is_listening():
                self.answer.light(lights)
            elif not isinstance(self.answer, Pick):  # digits and blocks can be set meanwhile
                self.answer.light(lights)
                lights[ROLL] = lights[BANK] = OFF
        elif self.stage == PRAISING:
            lights.rainbow(self.motion)
        else:
            self.light_working(lights, self.step)
            if not self.is_animating():
                lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        if self.stage == EXPLAINING:
            self.draw_working(screen, self.step)
            if not self.is_animating():
                screen.picture("roll_small", 4, 59)
            return
        if self._too_soon and not self.is_listening():
            screen.picture("wait", 64, 18)
            if isinstance(self.answer, Pick):
                self.answer.draw(screen)
            return
        self.draw_question(screen)
        if self.stage == ASKING:
            self.answer.draw(screen)
        else:
            self.draw_praise(screen)

    def draw_praise(self, screen: Screen) -> None:
        self.draw_right(screen)
        screen.picture("tick", 12, 50)
        screen.sparkles(self.motion, ((112, 42), (122, 51), (113, 59)))

    def draw_right(self, screen: Screen) -> None:
        """The right answer, below row 37 and between columns 26 and 106."""
        label = self.answer.label(self.right)
        if is_picture(label):
            screen.picture(str(label), 66, 50)
        else:
            screen.number(label, 66, 38, 80)

    def _say_stage(self) -> None:
        """The words for what is on show."""
        say = self.app.sound.say
        if self.stage == ASKING:
            self.say_question(say)
        elif self.stage == EXPLAINING and self.step:
            self.say_working(say, self.step)
        elif self.stage == EXPLAINING:
            say("Let's look together.")

    def _press_answer(self, key: int) -> None:
        listening = self.is_listening()
        attempt = self.answer.press(key) if listening or key != ROLL else None
        self._too_soon = not listening and (key == ROLL or attempt is not None)
        if listening and attempt is not None:
            self.judge(attempt)
            return
        self.app.sound.play(sound.NOPE if self._too_soon else sound.CLICK)
        if listening and key in DICE and isinstance(self.answer, Pick):
            self.wait_for_a_pause()  # counting along the keys must not run on into a card
        if key == HELP or key == ROLL and listening and not getattr(self.answer, "cursor", None):
            self._say_stage()  # unless Roll was only moving on to the next digit

    def judge(self, attempt: int) -> None:
        self.answered(attempt)
        if attempt == self.right:
            self.stage = PRAISING
            self.praise()
            return
        self.misses += 1
        self.stage, self.step = EXPLAINING, 0
        self.app.sound.play(sound.TRY_AGAIN)
        self._say_stage()
        if self.misses == 1:
            self.animate(self.step_ms, self._take_step)
        else:
            self.answer.reveal(self.right)

    def _take_step(self) -> None:
        self.step += 1
        self.app.sound.play(((sound.SCALE[(self.step - 1) % 5], 90),))
        self._say_stage()
        if self.misses == 1 and self.step < self.steps:
            self.animate(self.step_ms, self._take_step)
