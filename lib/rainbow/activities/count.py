"""Count: press each lit key once and say how many, or make exactly so many."""

from rainbow import dice, sound
from rainbow.answers import Answer, Pick
from rainbow.controls import BANK, DICE, ROLL
from rainbow.lesson import HOW_MANY_SIGN, MAKE_SIGN, Lesson
from rainbow.lesson_pictures import THINGS, draw_frames
from rainbow.lights import FAINT, GO, Lights
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.lessons import count

PAUSE_MS = 900


class Tray(Answer):
    """An answer made by putting things out. Roll hands it in, and Bank adds one.

    Up to six, each key is a place. Past that, the top keys add one and the lower keys take one.
    """

    def __init__(self, kind: int, room: int, say: "Say | None" = None) -> None:
        self.kind, self.room, self._say = kind, room, say
        self.filled: list[int] = []
        self.touched = False

    def retry(self) -> None:
        self.touched = False

    def press(self, key: int) -> "int | None":
        filled = self.filled
        empty = [place for place in range(self.room) if place not in filled]
        if key == ROLL:
            touched, self.touched = self.touched, False
            return len(filled) if touched and filled else None
        if key == BANK:
            self.filled = filled + empty[:1] if empty else []
        elif key not in DICE:
            return None
        elif self.room > 6:
            self.filled = filled + empty[:1] if key < 3 else filled[:-1]
        elif key in filled:
            filled.remove(key)
        else:
            filled.append(key)
        self.touched = True
        if self._say:
            self._say("{n}", n=len(self.filled))
        return None

    def reveal(self, answer: int) -> None:
        self.filled, self.touched = list(range(answer)), True

    def light(self, lights: Lights) -> None:
        for key in DICE:
            lit = key < 3 if self.room > 6 else key in self.filled
            lights[key] = lights.palette[self.kind] if lit else FAINT
        lights[BANK] = FAINT
        if self.touched and self.filled:
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        if self.touched and self.filled:
            screen.picture("roll_small", 4, 59)
        elif not self.filled:
            screen.picture("press", 30 if self.room == 6 else 20, 50)
        if self.room > 6:
            draw_frames(screen, 5, len(self.filled), len(self.filled), 20)
            screen.picture("more_or_fewer", 112, 49)
            return
        for key in DICE:
            x, y = dice.corner(key, 62, 12)
            dice.draw_die(screen, THINGS[self.kind] if key in self.filled else "", x, y)


class Count(Lesson):
    captions = ("To 6", "Make 6", "To 10", "To 20", "Make 20")
    icons = ("count_ducks", "count_make", "count_ten", "count_twenty", "count_make_twenty")
    deal = staticmethod(count.questions)
    leading_in = True

    def prepare(self) -> Answer:
        _, self.room, self.making = count.LEVELS[self.level - 1]
        self.kind, self.steps, self.worked = self.given[0], self.right, self.right
        self.counted = 0
        self._light_more_keys()
        if self.making:
            self.leading_in = False
            return Tray(self.kind, self.room, self.app.sound.say)
        return Pick(count.cards(self.level, self.course.question, self.course.progress))

    def in_writing(self) -> str:
        return f"{MAKE_SIGN}{self.right}" if self.making else HOW_MANY_SIGN

    def _light_more_keys(self) -> None:
        """All at once, or on a ten-frame one row at a time."""
        self.batch = self.given[1 : 1 + min(self.right - self.counted, 5 if self.room > 6 else 6)]
        self.waiting = sorted(self.batch)

    def press_lead_in(self, key: int) -> None:
        key = self.waiting[0] if key == ROLL else key
        if key not in self.waiting:
            self.app.sound.play(sound.NOPE)
            return
        self.waiting.remove(key)
        self.app.sound.play(((sound.SCALE[self.counted % (5 if self.room > 6 else 6)], 120),))
        self.counted += 1
        self.app.sound.say("{n}", n=self.counted)
        if self.counted == self.right:
            self.animate(PAUSE_MS, self.ask)
        elif not self.waiting:
            self._light_more_keys()

    def say_lead_in(self, say: Say) -> None:
        say("Press and count.")

    def say_question(self, say: Say) -> None:
        say("Can you make {n}?" if self.making else "How many?", n=self.right)

    def say_working(self, say: Say, step: int) -> None:
        if step > self.worked:
            say("We need {n}.", n=self.right)
        else:
            say("{n}", n=step)

    def light_lead_in(self, lights: Lights) -> None:
        for key in self.waiting:
            lights.die(key, self.kind)
        if self.waiting:
            lights[ROLL] = FAINT

    def draw_lead_in(self, screen: Screen) -> None:
        if self.room > 6:
            draw_frames(screen, 4, self.counted, self.right, self.room)
            x, y = 64, 36
        else:
            for key in DICE:
                left, top = dice.corner(key, 2, 12)
                if key in self.batch:
                    dice.draw_die(screen, THINGS[self.kind], left, top, key not in self.waiting)
                else:
                    dice.draw_place(screen, self.app, None, left, top)
            x, y = 98, 21
        if self.counted:  # the last number is the child's to say
            screen.number(self.counted if self.waiting else "?", x, y, 60)
        else:
            screen.picture("press", x, y + 12)

    def _draw_things(self, screen: Screen, total: int, counted: int) -> None:
        if self.room > 6:
            draw_frames(screen, 5, counted, total, self.room)
            return
        for index in range(total):
            x = 65 - total * 21 // 2 + index * 21
            dice.draw_die(screen, THINGS[self.kind], x, 8, index < counted)

    def draw_question(self, screen: Screen) -> None:
        if self.making and not self.solved:
            x, y = (64, 36) if self.room > 6 else (30, 7)
            screen.box(x - 20, y - 4, 40, 32)
            screen.number(self.right, x, y, 36)
        else:
            self._draw_things(screen, self.right, self.right if self.room > 6 else 0)

    def answered(self, attempt: int) -> None:
        super().answered(attempt)
        # After one miss we count what the child made and then show what was asked for.
        self.worked = attempt if self.making and not self.misses else self.right
        self.steps = self.worked + (self.worked != self.right)

    @property
    def step_ms(self) -> int:  # type: ignore[override]
        return 1500 if self.step == self.worked else 500

    def light_working(self, lights: Lights, step: int) -> None:
        step = self.right if step > self.worked else step
        for key in range((step - 1) % (5 if self.room > 6 else 6) + 1 if step else 0):
            lights.die(key, self.kind)

    def draw_working(self, screen: Screen, step: int) -> None:
        if step > self.worked:
            self._draw_things(screen, self.right, self.right)
            screen.box(44, 32, 40, 32)
            screen.number(self.right, 64, 36, 36)
            return
        self._draw_things(screen, self.worked, step)
        screen.number(step or "", 64, 36, 60)


start = Count.start
