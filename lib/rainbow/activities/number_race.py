"""Number race: roll, say where the frog will land, and see whether it beats the snail."""

from rainbow import dice, sound
from rainbow.answers import Answer, Pick
from rainbow.controls import DICE, ROLL
from rainbow.digits import Digits
from rainbow.font import MEDIUM
from rainbow.lesson import Lesson
from rainbow.lights import FAINT, GO, Lights
from rainbow.question import PRAISE_MS
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.sound import Say
from rules.dice import GREEN
from rules.lessons import SET, chance_from, number_race

UNMARKED = 3  # from this level on, the squares ahead are blank
SQUARE = 18
TUMBLE_MS, SETTLED_MS, HOP_MS = 600, 1100, 360
RESULT_MS = 3000


class NumberRace(Lesson):
    captions = ("1 or 2", "1 to 6", "Blanks", "From 20")
    icons = ("race_two", "race_six", "race_blanks", "race_twenty")
    deal = staticmethod(number_race.questions)
    leading_in = True

    def prepare(self) -> Answer:
        self.square, self.steps = self.given
        self.snail = number_race.snail_throws(self.level, chance_from(self.course.progress.seed))
        self.over = False  # while the race's result is on show
        if self.level >= UNMARKED:
            return Digits(2)
        return Pick(number_race.cards(self.level, self.course.question, self.course.progress))

    def in_writing(self) -> str:
        return f"{self.square}+{self.steps}=?"

    def press_lead_in(self, key: int) -> None:
        if key == ROLL or key in DICE:
            rattle = [(sound.G, 20), (0, TUMBLE_MS // 4 - 20)] * 4
            self.app.sound.play(rattle + [(sound.HIGH_C, 100)])
            self.animate(TUMBLE_MS + SETTLED_MS, self.ask)

    def say_lead_in(self, say: Say) -> None:
        say("Press Roll.")

    def say_question(self, say: Say) -> None:
        say("What is {a} plus {b}?", a=self.square, b=self.steps)

    def say_working(self, say: Say, step: int) -> None:
        say("{n}", n=self.square + step)
        if step == self.steps:
            say("{a} plus {b} makes {n}.", a=self.square, b=step, n=self.right)

    def light_lead_in(self, lights: Lights) -> None:
        if not self.is_animating():
            lights[ROLL] = GO
        elif self.age >= TUMBLE_MS:
            self.light_working(lights, self.steps)

    def draw_lead_in(self, screen: Screen) -> None:
        settled = self.age >= TUMBLE_MS
        self._draw_course(screen, self.number, self.number + settled)
        if not self.is_animating():
            screen.picture("press_roll", 22, 51)
            return
        for runner, throw, x in (("frog", self.steps, 36), ("snail", self.snail[self.number], 106)):
            screen.picture(runner, x - 25, 50)
            screen.box(x - 14, 36, 28, 28)
            if settled:
                dice.draw_spots(screen, throw, x, 50, 8, 6)
            elif self.motion:
                faces = number_race.LEVELS[self.level - 1][0]
                dice.draw_spots(screen, (self.age // 150 + x // 100) % faces + 1, x, 50, 7, 2)

    def _draw_course(self, screen: Screen, frogs_turns: int, snails_turns: int) -> None:
        """The whole race. The flag stands where the further of the two will end."""
        frog = [question.given[1] for question in self.course.questions]
        length = max(sum(frog), sum(self.snail))
        lanes = ("frog", frog[:frogs_turns], 10), ("snail", self.snail[:snails_turns], 26)
        for runner, throws, y in lanes:
            screen.picture(runner, 8 + sum(throws) * 90 // length, y)
            screen.fill(0, y + 7, 106, 1)
            if self.over and sum(throws) == length:
                screen.picture(runner, 38 if runner == "frog" else 90, 50)
        screen.picture("flag", 118, 23)

    def done(self) -> None:
        if self.course.progress.finished and not self.over:
            self.over = True
            self.app.sound.play(sound.RAINBOW)
            self.animate(RESULT_MS, self.done)
        else:
            super().done()

    def draw(self, screen: Screen) -> None:
        if self.over:
            self._draw_course(screen, SET, SET)
            screen.picture("trophy", 64, 50)
        else:
            super().draw(screen)

    def _draw_track(self, screen: Screen, hops: int, flight: int = 0) -> None:
        """The frog after that many hops, and `flight` sixteenths of the next."""
        for index in range(7):
            x = index * SQUARE
            screen.fill(x, 22, 1, 12)
            if index <= hops or self.level < UNMARKED:
                screen.text(str(self.square + index), x + 10, 23, CENTRE)
        screen.fill(126, 22, 1, 12)
        screen.fill(0, 21, 128, 1)
        screen.fill(0, 33, 128, 1)
        x = 10 + hops * SQUARE + flight * SQUARE // 16
        screen.picture("frog", x, 14 - flight * (16 - flight) // 12)

    def draw_question(self, screen: Screen) -> None:
        if self.solved:
            hops = min(self.age // HOP_MS, self.steps)
            flight = self.motion % HOP_MS * 16 // HOP_MS if hops < self.steps else 0
            self._draw_track(screen, hops, flight)
            return
        self._draw_track(screen, 0)
        screen.text(f"{self.square}+", 66, 4, RIGHT, MEDIUM)
        screen.box(69, 2, 18, 18)
        dice.draw_spots(screen, self.steps, 78, 11, 5, 4)
        screen.text("=?", 90, 4, font=MEDIUM)

    def praise(self) -> None:
        tune = [
            each for hop in range(self.steps) for each in ((0, HOP_MS - 80), (sound.SCALE[hop], 80))
        ]
        self.app.sound.play(tune + list(sound.RIGHT))
        self.animate(self.steps * HOP_MS + PRAISE_MS, self.done)

    def light_working(self, lights: Lights, step: int) -> None:
        for key in range(self.steps):
            lights[key] = lights.palette[GREEN] if key < step else FAINT

    def draw_working(self, screen: Screen, step: int) -> None:
        self._draw_track(screen, step)
        sum_ = f"{self.square}+{step}={self.square + step}"
        screen.number(sum_ if step else self.square, 68, 38, 114)


start = NumberRace.start
