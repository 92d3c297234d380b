"""Tally: guess which colour will reach the top, watch the bar chart grow, then read it."""

from rainbow import dice, sound
from rainbow.answers import Answer
from rainbow.controls import BANK, DICE, ROLL
from rainbow.digits import Digits
from rainbow.lesson import COLOUR_SIGNS, HOW_MANY_SIGN, MOST_SIGN, Lesson
from rainbow.lights import FAINT, GO, Lights
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.dice import COLOURS
from rules.lessons import tally
from rules.lessons.tally import HOW_MANY, MOST

PAUSE_MS = 1200
LEFT, BAR, FLOOR = 10, 14, 48  # of the chart, with the pitch of its bars
SIDE = 112  # the middle of the side panel


class Chart:
    """Room for `height` blocks in each of six bars."""

    def __init__(self, marks: "list[str]", height: int) -> None:
        self.marks, self.height, self.pitch = marks, height, 45 // height

    def draw(self, screen: Screen, bars: "list[int]", wide: "list[int]", boxed: int) -> None:
        """Each bar is wide as far as `wide`, and thin above that."""
        pitch = self.pitch
        screen.fill(LEFT, FLOOR, 6 * BAR, 1)
        for colour in DICE:
            x = LEFT + colour * BAR
            screen.fill(x + 4, FLOOR - self.height * pitch - 2, 6, 1)
            for block in range(bars[colour]):
                inset = 1 if block < wide[colour] else 5
                screen.fill(x + inset, FLOOR - (block + 1) * pitch + 1, BAR - 2 * inset, pitch - 2)
            if colour == boxed:
                screen.box(x, 50, BAR, BAR, True)
            screen.picture(self.marks[colour], x + 7, 57, colour == boxed)

    def outline(self, screen: Screen, colour: int, blocks: int) -> None:
        """Round the top blocks of that bar."""
        top = FLOOR - self.height * self.pitch - 1
        screen.box(LEFT + colour * BAR, top, BAR, blocks * self.pitch + 1)


class Colours(Answer):
    """One of the six colours. A dice key or Bank chooses it, and Roll hands it in.

    No key answers by itself, since red and yellow are also the teacher's chord.
    """

    def __init__(self) -> None:
        self.retry()

    def retry(self) -> None:
        self.chosen = -1

    def press(self, key: int) -> "int | None":
        if key == ROLL:
            chosen, self.chosen = self.chosen, -1
            return chosen if chosen >= 0 else None
        if key <= BANK:
            self.chosen = (self.chosen + 1) % 6 if key == BANK else key
        return None

    def reveal(self, answer: int) -> None:
        self.chosen = answer

    def light(self, lights: Lights) -> None:
        for key in DICE:
            lights[key] = lights.palette[key] if self.chosen in (-1, key) else FAINT
        lights[BANK] = FAINT
        if self.chosen >= 0:
            lights[ROLL] = GO

    def draw(self, screen: Screen) -> None:
        if self.chosen >= 0:
            screen.picture("roll_small", 4, 59)
        else:
            screen.picture("press", SIDE, 48)


class Tally(Lesson):
    captions = ("Most", "Count", "More")
    icons = ("tally_most", "tally_count", "tally_more")
    deal = staticmethod(tally.questions)
    leading_in = True
    step_ms = 500

    def prepare(self) -> Answer:
        self.other, self.rolls = self.given[0], list(self.given[1:])
        self.winner, self.bars = self.rolls[-1], tally.bars(self.rolls)
        self.height = tally.LEVELS[self.level - 1]
        self.marks = [  # the first level is for children who do not know their letters
            name + "_shape" if self.level == MOST else dice.mark(self.app, colour)
            for colour, name in enumerate(COLOURS)
        ]
        self.chart, self.roll_ms = Chart(self.marks, self.height), 1200 // self.height
        self.guess, self.colours = Colours(), Colours()
        self.steps = self.height if self.level == MOST else self.right
        self.answer_signs = COLOUR_SIGNS if self.level == MOST else ""
        return self.colours if self.level == MOST else Digits(1)

    def in_writing(self) -> str:
        if self.level > HOW_MANY:
            return f"{self.height}-{self.bars[self.other]}=?"
        return MOST_SIGN if self.level == MOST else HOW_MANY_SIGN + COLOUR_SIGNS[self.other]

    def press_lead_in(self, key: int) -> None:
        if key == ROLL:
            rest = (0, self.roll_ms - 50)
            tune = [each for roll in self.rolls for each in ((sound.SCALE[roll], 50), rest)]
            self.app.sound.play(tune)
            self.animate(len(self.rolls) * self.roll_ms + PAUSE_MS, self.ask)
        elif key <= BANK:
            self.guess.press(key)
            self.app.sound.play(((sound.SCALE[self.guess.chosen], 80),))

    def say_lead_in(self, say: Say) -> None:
        say("Guess which colour will win.")

    def say_question(self, say: Say) -> None:
        if self.level == MOST:
            say("Which colour has the most?")
        elif self.level == HOW_MANY:
            say("How many are {colour}?", colour=COLOURS[self.other])
        else:
            say("{colour}. How many more to catch up?", colour=COLOURS[self.other])

    def say_working(self, say: Say, step: int) -> None:
        say("{n}", n=step)
        if step == self.steps and self.level == MOST:
            say("{name} is the winner!", name=COLOURS[self.winner])

    def light_lead_in(self, lights: Lights) -> None:
        if not self.is_animating():
            lights[ROLL] = FAINT
            self.guess.light(lights)
        elif self.guess.chosen >= 0:
            lights.die(self.guess.chosen, self.guess.chosen)

    def draw_lead_in(self, screen: Screen) -> None:
        if not self.is_animating():
            self._draw_runners(screen)
            return
        rolled = self.age // self.roll_ms + 1
        bars = tally.bars(self.rolls[:rolled])
        self.chart.draw(screen, bars, bars, self.guess.chosen)
        if rolled < len(self.rolls):  # the last die is the winner, which may be the answer
            if not self.app.reduced_motion:
                self._draw_die(screen, self.rolls[rolled - 1], 8)
            screen.number(rolled, SIDE, 36, 32)

    def _draw_runners(self, screen: Screen) -> None:
        """Each where its key is: who will reach the flag?"""
        for key in DICE:
            x, y = dice.corner(key, 16, 6)
            dice.draw_die(screen, self.marks[key], x, y, key == self.guess.chosen)
        screen.picture("flag", 100, 16)
        screen.number("?", 120, 4, 16)
        self.guess.draw(screen)

    def _draw_die(self, screen: Screen, colour: int, y: int) -> None:
        dice.draw_die(screen, self.marks[colour], SIDE - 10, y, True)

    def light_question(self, lights: Lights) -> None:
        if self.level == HOW_MANY:
            lights.die(1, self.other)

    def draw_question(self, screen: Screen) -> None:
        self._draw_count(screen, self.steps if self.solved or self.level <= HOW_MANY else 0)

    def _draw_count(self, screen: Screen, step: int) -> None:
        """The chart with `step` blocks counted, and what is asked about it."""
        bars, wide, boxed = self.bars, [0] * 6, self.other
        if self.level == MOST:
            wide, boxed = [step] * 6, self.colours.chosen
            if self.stage and step == self.steps:
                boxed = self.winner
        elif self.level == HOW_MANY:
            wide[boxed] = step
        else:  # only the two bars, and an outline of what the shorter one lacks
            wide[boxed], wide[self.winner] = bars[boxed], self.height
            bars = list(wide)
            bars[boxed] += step
            self.chart.outline(screen, boxed, self.right)
        self.chart.draw(screen, bars, wide, boxed)
        if self.solved:
            screen.picture("tick", SIDE, 16)
        elif self.level == HOW_MANY:
            self._draw_die(screen, boxed, 8)
        else:
            screen.picture("tallest" if self.level == MOST else "how_many_more", SIDE, 17)

    def praise(self) -> None:
        """A lucky guess is cheered only now, as it would give the first level's answer away."""
        super().praise()
        if self.guess.chosen == self.winner:
            self.app.sound.play(sound.COINS)

    def draw_praise(self, screen: Screen) -> None:
        if self.guess.chosen == self.winner:
            screen.picture("trophy_small", 4, 56)
        if self.level == MOST:
            self._draw_die(screen, self.winner, 38)
        else:
            screen.number(self.right, SIDE, 36, 32)

    def light_working(self, lights: Lights, step: int) -> None:
        for key in DICE:  # each colour goes out as the count passes the top of its bar
            if self.bars[key] >= step if self.level == MOST else key == self.other:
                lights.die(key, key)

    def draw_working(self, screen: Screen, step: int) -> None:
        self._draw_count(screen, step)
        screen.number(step or "", SIDE, 36, 32)


start = Tally.start
