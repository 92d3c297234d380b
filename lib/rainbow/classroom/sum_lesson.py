"""What the lessons of sums share: the sum is done on the lit keys before it is asked."""

from rainbow import sound
from rainbow.controls import DICE, ROLL
from rainbow.font import MEDIUM, TALL
from rainbow.lesson import Lesson
from rainbow.lights import FAINT, Lights
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.type_names import Sequence

_PAUSE_MS = 1100


class SumLesson(Lesson):
    """In `prepare`, set `sentence`, such as "7+?=10", and call `offer` to light some keys."""

    sentence: str
    step_ms, sum_top = 550, 37
    counts_from = 0  # the presses are counted aloud, on from this
    faces: "Sequence[int | None]" = ()

    def in_writing(self) -> str:
        return self.sentence

    def offer(self, faces: "Sequence[int | None]", presses: int) -> None:
        """Lights the keys in these colours. The question comes after that many are pressed."""
        self.faces, self.presses = faces, presses
        self.pressed: list[int] = []
        self.leading_in = not self.misses

    def waiting(self) -> "list[int]":
        lit = [key for key, face in enumerate(self.faces) if face is not None]
        return [key for key in lit if key not in self.pressed]

    def counted(self) -> int:
        return self.counts_from + len(self.pressed)

    def press_lead_in(self, key: int) -> None:
        key = self.waiting()[0] if key == ROLL else key
        if key not in self.waiting():
            self.app.sound.play(sound.NOPE)
            return
        self.app.sound.play(((sound.SCALE[len(self.pressed) % 6], 120),))
        self.pressed.append(key)
        self.app.sound.say("{n}", n=self.counted())
        if len(self.pressed) == self.presses:
            self.animate(_PAUSE_MS, self.ask)

    def skip_animation(self, key: int) -> None:
        """A child who goes on pressing the keys that are left must not run on into a card."""
        if self.leading_in and key in DICE and self.waiting():
            self.animate(_PAUSE_MS, self.ask)
        else:
            super().skip_animation(key)

    def light_lead_in(self, lights: Lights) -> None:
        for key in self.waiting():
            lights.die(key, self.faces[key] or 0)
        if not self.is_animating():
            lights[ROLL] = FAINT

    def draw_hand(self, screen: Screen, x: int, y: int = 50) -> None:
        if not self.is_animating():
            screen.picture("press", x, y)

    def draw_right(self, screen: Screen) -> None:
        screen.number(self.sentence.replace("?", str(self.right)), 65, 38, 84)

    def draw_step(self, screen: Screen, done: int) -> str:
        """The picture, after so many steps. Returns the sum so far."""
        raise NotImplementedError

    def say_sum(self, say: Say) -> None:
        text = self.sentence.replace("?", str(self.right))
        a, b, n = map(int, text.replace("+", "=").replace("-", "=").split("="))
        say("{a} plus {b} makes {n}." if n > a else "{a} take away {b} makes {n}.", a=a, b=b, n=n)

    def draw_working(self, screen: Screen, step: int) -> None:
        """It ends with the whole sum, and its answer in a box."""
        so_far = self.draw_step(screen, min(step, self.steps - 1))
        if step < self.steps:
            screen.number(so_far, 66, self.sum_top, 112)
            return
        whole = self.sentence.replace("?", str(self.right))
        if MEDIUM.fits(whole, 116) and not TALL.fits(whole, 106):
            screen.number(whole, 68, 37, 116)
            return
        before, after = (self.sentence if TALL.fits(whole, 106) else "?").split("?")
        left, width = TALL.width(before) + 4, TALL.width(str(self.right)) + 6
        x = 68 + (left - width - TALL.width(after) - 4) // 2
        screen.text(before, x - left + 2, 37, font=TALL)
        screen.box(x, 34, width, 30)
        screen.text(str(self.right), x + 3, 37, font=TALL)
        screen.text(after, x + width + 2, 37, font=TALL)
