"""Mix colours as paint does, and sort them into primary and secondary."""

from rainbow import dice
from rainbow.answers import Pick
from rainbow.font import MEDIUM
from rainbow.lesson import COLOUR_SIGNS, Lesson
from rainbow.lights import Lights, blend
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say, spoken
from rainbow.words import translate, translate_in
from rules.dice import COLOURS
from rules.lessons import mix_colours
from rules.lessons.mix_colours import MIX, PRIMARIES, PRIMARY, RECIPES, SECONDARIES, SECONDARY, SORT
from rules.type_names import Sequence

ACROSS = (15, 64, 113)  # each drop is above the key that shows its colour
BINS = ("one_drop", "", "two_drops")  # straight from the tube, or mixed in a bowl
NAMES = (  # Quick look, Tally and Rainbow Dice say these too
    spoken("red", question=True),
    spoken("orange", question=True),
    spoken("yellow", question=True),
    spoken("green", question=True),
    spoken("blue", question=True),
    spoken("purple", question=True),
)


class MixColours(Lesson):
    captions = ("Mix", "Sort", "Unmix")
    icons = ("mix_mix", "mix_sort", "mix_unmix")
    deal = staticmethod(mix_colours.questions)
    steps = 2
    step_ms = 1000
    answer_signs = COLOUR_SIGNS

    def prepare(self) -> Pick:
        self.drops: Sequence[int] = self.given
        if self.level == SORT:
            colour = self.given[0]
            self.mixed = colour in RECIPES
            self.drops = RECIPES[colour] + (colour,) if self.mixed else PRIMARIES
            self.answer_signs = "\7\10"  # the teacher reads these as primary and secondary
            return Pick((PRIMARY, -1, SECONDARY), BINS)
        self.mixed, self.missing = True, 2 if self.level == MIX else 1
        choices = SECONDARIES if self.level == MIX else PRIMARIES
        return Pick(choices, [dice.mark(self.app, colour) for colour in choices], choices)

    def in_writing(self) -> str:
        signs = [COLOUR_SIGNS[colour] for colour in self.given]
        if self.level == SORT:
            return signs[0]
        signs[self.missing] = "?"
        return f"{signs[0]}+{signs[1]}={signs[2]}"

    def say_question(self, say: Say) -> None:
        names = [NAMES[colour] for colour in self.given]
        if self.level == SORT:
            say("{colour}. Primary, or secondary?", colour=names[0])
        elif self.level == MIX:
            say("{a} plus {b}. What colour do we get?", a=names[0], b=names[1])
        else:
            say("{a} plus which colour makes {b}?", a=names[0], b=names[2])

    def say_working(self, say: Say, step: int) -> None:
        if step == 2 and self.mixed:
            one, other, mixture = [NAMES[colour] for colour in self.drops]
            say("{a} plus {b} makes {colour}.", a=one, b=other, colour=mixture)
        if step == 2 and self.level == SORT:
            name = NAMES[self.given[0]]
            say("{colour} is secondary." if self.mixed else "{colour} is primary.", colour=name)

    def _draw_drop(self, screen: Screen, colour: int, x: int, y: int = 18) -> None:
        screen.picture("drop", x, y)
        screen.picture(dice.mark(self.app, colour), x, y + 4, True)

    def _draw_sum(self, screen: Screen, missing: int = -1) -> None:
        for place, x in enumerate(ACROSS):
            if place == missing:
                screen.picture("drop_empty", x, 18)
                screen.text("?", x, 15, CENTRE, MEDIUM)
            else:
                self._draw_drop(screen, self.drops[place], x)
        if self.mixed:
            screen.text("+", 40, 15, CENTRE, MEDIUM)
            screen.text("=", 89, 15, CENTRE, MEDIUM)
        else:  # the three primaries, with a line under the one that was asked about
            screen.fill(ACROSS[PRIMARIES.index(self.given[0])] - 9, 35, 18, 2)

    def light_question(self, lights: Lights) -> None:
        if self.level == SORT:
            lights.die(1, self.given[0])
        else:
            for key in range(3):
                if key != self.missing:
                    lights.die(key, self.drops[key])

    def draw_question(self, screen: Screen) -> None:
        if self.level != SORT:
            self._draw_sum(screen, -1 if self.solved else self.missing)
        elif self.solved:
            self._draw_sum(screen)
        else:
            self._draw_drop(screen, self.given[0], 64)
            screen.number("?", 96, 6, 30)

    def draw_right(self, screen: Screen) -> None:
        if self.level == SORT:
            super().draw_right(screen)
        else:
            dice.draw_die(screen, dice.mark(self.app, self.right), 34, 40, True)
            screen.text(translate_in("colour", COLOURS[self.right]), 60, 45)

    def light(self, lights: Lights) -> None:
        super().light(lights)
        if self.solved:  # the colours are the lesson, so they stay instead of the usual rainbow
            self.light_working(lights, self.steps)

    def light_working(self, lights: Lights, step: int) -> None:
        """The top keys show the sum. On the lower ones the two paints run together."""
        stirred = 256 if step == 2 else self.motion * 256 // self.step_ms if step else 0
        for key, colour in enumerate(self.drops):
            known = step == 2 or key < 2 or not self.mixed
            lights[key] = lights.palette[colour] if known else 0
            paint, mixture = lights.palette[colour], lights.palette[self.drops[2]]
            lights[key + 3] = blend(paint, mixture, stirred) if known and self.mixed else 0

    def draw_working(self, screen: Screen, step: int) -> None:
        if step == 2 or not self.mixed:
            self._draw_sum(screen)
            if self.level == SORT and step:
                screen.picture(str(self.answer.label(self.right)), 34, 50)
                screen.text(translate("Secondary" if self.mixed else "Primary"), 58, 46)
            elif self.level != SORT:
                screen.picture("bowl", 64, 53)
                screen.picture(dice.mark(self.app, self.drops[2]), 64, 53, True)
        else:
            pouring = step and self.is_animating()
            poured = self.motion * 16 // self.step_ms if pouring else 16 * step
            self._draw_drop(screen, self.drops[0], 20 + 2 * poured, 15 + poured * 3 // 4)
            self._draw_drop(screen, self.drops[1], 108 - 2 * poured, 15 + poured * 3 // 4)
            screen.picture("bowl", 64, 53)


start = MixColours.start
