"""Quick look: see a pattern for a moment, and say how many."""

from rainbow import dice, sound
from rainbow.answers import Pick
from rainbow.controls import DICE, ROLL
from rainbow.lesson import COLOUR_SIGNS, HOW_MANY_SIGN, Lesson
from rainbow.lesson_pictures import draw_frames
from rainbow.lights import FAINT, GO, Lights
from rainbow.question import ASKING
from rainbow.screen import Screen
from rainbow.sound import Say
from rules.dice import COLOURS
from rules.lessons import quick_look

READY_MS = 450  # dark first, so that asking to look again and again cannot make the keys flash
GLANCE_MS, LOOK_MS = 800, 1500


class QuickLook(Lesson):
    captions = ("To 4", "To 6", "Colours", "To 10")
    icons = ("look_four", "look_six", "look_colours", "look_ten")
    deal = staticmethod(quick_look.questions)
    leading_in = True

    def prepare(self) -> Pick:
        self.faces = [None if face == quick_look.EMPTY else face for face in self.given]
        self.framed = len(self.faces) > 6
        self.colour = quick_look.PAIR[self.part - 1] if self.part else None
        self.to_count = [
            place
            for place, face in enumerate(self.faces)
            if face is not None and self.colour in (None, face)
        ]
        self.steps = self.right
        self.cards = Pick(quick_look.cards(self.level, self.course.question, self.course.progress))
        return self.cards

    def in_writing(self) -> str:
        return HOW_MANY_SIGN + ("" if self.colour is None else COLOUR_SIGNS[self.colour])

    @property
    def _looking(self) -> bool:
        return self.age >= READY_MS

    def press(self, key: int) -> None:
        if key == ROLL and self.stage == ASKING and self.cards.highlight is None:
            self.leading_in = True  # another look is free
        super().press(key)

    def finish(self) -> None:
        """A hasty key cannot skip the look, or the question would be about something unseen."""
        if not self.leading_in or self.age >= READY_MS + GLANCE_MS:
            super().finish()

    def press_lead_in(self, key: int) -> None:
        self.app.sound.play(((sound.C, 60), (0, READY_MS - 60), (sound.HIGH_C, 120)))
        self.animate(READY_MS + LOOK_MS, self.ask)

    def say_lead_in(self, say: Say) -> None:
        say("Press Roll.")

    def say_question(self, say: Say) -> None:
        if self.colour is None:
            say("How many did you see?")
        else:
            say("How many are {colour}?", colour=COLOURS[self.colour])

    def say_working(self, say: Say, step: int) -> None:
        say("{n}", n=step)

    def light_lead_in(self, lights: Lights) -> None:
        if not self.is_animating():
            lights[ROLL] = GO
        elif self._looking and not self.framed:
            dice.light_block(lights, self.faces)

    def draw_lead_in(self, screen: Screen) -> None:
        if not self.is_animating():
            screen.picture("eyes_shut", 64, 20)
            screen.picture("press_roll", 22, 51)
        elif not self._looking:
            screen.picture("eyes_open", 64, 20)
        elif self.framed:
            draw_frames(screen, 20, self.right, self.right, 10)
        else:
            for key in DICE:
                if self.faces[key] is not None:
                    x, y = 22 + key % 3 * 29, 5 + key // 3 * 29
                    screen.box(x, y, 26, 26, True)
                    screen.picture(dice.mark(self.app, self.given[key]), x + 13, y + 13, True)

    def light_question(self, lights: Lights) -> None:
        lights[ROLL] = FAINT
        if self.colour is not None:
            lights.die(1, self.colour)

    def draw_question(self, screen: Screen) -> None:
        if self.solved and self.framed:
            draw_frames(screen, 5, self.right, self.right, 10)
        elif self.solved:
            for index, place in enumerate(self.to_count):
                x = 65 - self.right * 21 // 2 + index * 21
                dice.draw_die(screen, dice.mark(self.app, self.given[place]), x, 8, True)
        else:
            if self.colour is None:
                screen.picture("eyes_shut", 50, 18)
            else:
                dice.draw_die(screen, dice.mark(self.app, self.colour), 54, 8, True)
            screen.number("?", 96, 6, 30)

    def light_working(self, lights: Lights, step: int) -> None:
        if self.framed:
            super().light_working(lights, step)
            return
        dice.light_block(lights, self.faces)
        for place in self.to_count[step:]:
            lights[place] = FAINT

    def draw_working(self, screen: Screen, step: int) -> None:
        if self.framed:
            draw_frames(screen, 5, step, self.right, 10)
        else:
            dice.draw_block(screen, self.app, self.faces, self.to_count[:step], 12, 10)
        if step:
            screen.number(step, 64 if self.framed else 103, 36 if self.framed else 19, 40)


start = QuickLook.start
