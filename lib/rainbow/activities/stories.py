"""Stories: ducks arrive, leave, hide or line up beside frogs. One number is missing."""

from rainbow import sound
from rainbow.answers import Pick
from rainbow.classroom.sum_lesson import SumLesson
from rainbow.classroom.things import draw_keys, draw_row
from rainbow.controls import DICE, ROLL
from rainbow.font import MEDIUM
from rainbow.lights import FAINT, GO, Lights
from rainbow.question import ASKING
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say
from rules.dice import BLUE, YELLOW
from rules.lessons import stories
from rules.lessons.stories import CHANGE, COMPARE, HIDE, KEYS, RESULT, START
from rules.type_names import Collection

SCENE_MS, FLIGHT_MS = 2000, 1100
QUACK = ((440, 50), (330, 90), (0, 80)) * 2


def draw_pond(screen: Screen, x: int, things: "list[str]", counted: "Collection[int]" = ()) -> None:
    """Two rows of five, 90 pixels wide."""
    for row in range(2):
        here = [place - 5 * row for place in counted]
        draw_row(screen, things[5 * row : 5 * row + 5], x, 9 + 16 * row, here)
        screen.picture("water", x + 44, 16 + 16 * row)


class Stories(SumLesson):
    captions = ("Keys", "Ducks", "Hide", "Change", "Compare", "Start")
    icons = ("story_keys", "story_end", "story_hide", "story_change", "story_rows", "story_start")
    deal = staticmethod(stories.questions)
    leading_in = True
    step_ms, sum_top = 800, 38

    def prepare(self) -> Pick:
        course = self.course
        self.before, self.change, self.after, self.asked = self.given
        self.moving, self.arriving = abs(self.change), self.change > 0
        self.sentence = stories.sentence(course.question, self.level)
        self.steps = (self.right if self.level == KEYS else self.moving) + 1
        self.telling = START  # the part of the story that is on show
        if self.level == KEYS:
            ducks, water = self.before, 6 - self.before
            faces = [None] * ducks + [BLUE] * water if self.arriving else [YELLOW] * ducks
            self.offer(faces, self.moving)
            self.counts_from = ducks if self.arriving else 0
        self.cards = Pick(stories.cards(self.level, course.question, course.progress))
        return self.cards

    def press(self, key: int) -> None:
        """With no card chosen, Roll tells the story again."""
        waiting = self.stage == ASKING and self.is_listening() and self.cards.highlight is None
        if key == ROLL and waiting and not self.leading_in and self.level != KEYS:
            self.leading_in, self.telling = True, START
            self.say_lead_in(self.app.sound.say)
            self.animate(FLIGHT_MS, self._tell_on)
        else:
            super().press(key)

    def press_lead_in(self, key: int) -> None:
        if self.level == KEYS:
            super().press_lead_in(key)
        elif key == ROLL or key in DICE:
            self._tell_on()

    def _tell_on(self) -> None:
        self.telling += 1
        self.app.sound.play(QUACK if self.telling == CHANGE else sound.UP)
        self.say_lead_in(self.app.sound.say)
        last = self.telling == RESULT or self.level == COMPARE
        self.animate(SCENE_MS, self.ask if last else self._tell_on)

    def say_lead_in(self, say: Say) -> None:
        """The part of the story that is on show."""
        telling, arriving = self.telling, self.arriving
        number = self.moving if self.level == KEYS else abs(self.given[telling])
        if self.level == KEYS:
            say("Add {n}." if arriving else "Take away {n}.", n=number)
        elif self.level == COMPARE:
            frogs = self.after
            say("{n} ducks." if not telling else "{n} frogs." if frogs > 1 else "One frog.",
                n=frogs if telling else number)  # fmt: skip
        elif telling == self.asked:
            if telling == START or self.level == HIDE:
                say("Some are hiding.")
        elif telling == CHANGE:
            say("{n} flew in." if arriving else "{n} flew away.", n=number)
        else:
            say("Now we see {n}." if telling else "We start with {n}.", n=number)

    def say_question(self, say: Say) -> None:
        if self.asked == RESULT:
            say("How many altogether?" if self.arriving else "How many are left?")
        elif self.asked == START:
            say("How many did we start with?")
        elif self.level in (HIDE, COMPARE):
            say("How many are hiding?" if self.level == HIDE else "How many more ducks than frogs?")
        else:
            say("How many came?" if self.arriving else "How many flew away?")

    def say_working(self, say: Say, step: int) -> None:
        if step == self.steps:
            self.say_sum(say)
        else:
            say("{n}", n=step if self.level == KEYS or self.asked == CHANGE else self._ducks(step))

    def _ducks(self, step: int) -> int:
        """On the pond, in the working. A story whose start is missing is told backwards."""
        known = self.after if self.asked == START else self.before
        return known + (step if self.arriving != (self.asked == START) else -step)

    def light_lead_in(self, lights: Lights) -> None:
        if self.level == KEYS:
            super().light_lead_in(lights)
            for key in DICE if self.arriving else ():
                if key < self.before or key in self.pressed:
                    lights.die(key, YELLOW)
        elif not self.is_animating():
            lights[ROLL] = GO

    def draw_lead_in(self, screen: Screen) -> None:
        if self.level == KEYS:
            self._draw_keys(screen)
            return
        if not self.is_animating():
            screen.picture("press_roll", 22, 51)
        if self.level == COMPARE:
            self._draw_rows(screen, 0)
            screen.number(self.after if self.telling else self.before, 72, 38, 40)
            screen.picture("frog" if self.telling else "duck", 94, 52)
            return
        self._draw_story(screen)
        ends = (self.sentence.find("+" if self.arriving else "-"), self.sentence.find("="), 9)
        screen.number(self.sentence[: ends[self.telling]], 64, 38, 128)

    def _draw_keys(self, screen: Screen) -> None:
        """The keys are the pond. Ducks wait beside it to land, or have places in the sky."""
        moved, arriving = len(self.pressed), self.arriving
        pond: list[str | None] = []
        for key in DICE:
            has_duck = (key < self.before) != (key in self.pressed)
            pond.append("duck" if has_duck else "ripple" if arriving or key < self.before else None)
        draw_keys(screen, pond, 64 if arriving else 0)
        x = 2 if arriving else 74
        for duck in range(self.moving - moved if arriving else self.moving):
            picture = "duck_flying" if arriving or duck < moved else "duck_place"
            screen.picture(picture, x + 8 + duck % 3 * 18, 10 + duck // 3 * 16)
        screen.picture("right", 59 if arriving else 68, 33)
        self.draw_hand(screen, x + 32)

    def _draw_story(self, screen: Screen) -> None:
        """Everything moves to the right, so the pond is on the side that the ducks fly to."""
        telling, arriving = self.telling, self.arriving
        pond, side = (38, 0) if arriving else (0, 93)
        if telling == CHANGE == self.asked:
            screen.picture("eyes_shut", 64, 19)
            return
        if self.asked == telling or self.asked == START and telling == CHANGE:
            screen.picture("bush_wide", pond + 44, 18)
        else:
            ducks = min(self.before, self.after) if telling == CHANGE else self.given[telling]
            draw_pond(screen, pond, ["duck"] * ducks)
        if self.level == HIDE:
            screen.picture("bush", 110, 26)
            screen.text("?" if telling else "", 110, 3, CENTRE, MEDIUM)
        elif telling == CHANGE:
            # Arriving ducks wait and then fly. Leaving ones fly and then wait.
            flown = self.motion - (SCENE_MS - FLIGHT_MS) if arriving else FLIGHT_MS - self.motion
            near = max(0, flown) if self.motion else 0
            for duck in range(self.moving):
                place = 2 if self.asked == START else min(self.before, self.after) + duck
                x, y = side + 8 + duck % 2 * 18, 9 + duck // 2 * 16
                x += (pond + 8 + place % 5 * 18 - x) * near // FLIGHT_MS
                y += (9 + place // 5 * 16 - y) * near // FLIGHT_MS
                screen.picture("duck_flying", x, y)

    def light_question(self, lights: Lights) -> None:
        if self.level != KEYS and self.is_listening():
            lights[ROLL] = FAINT

    def draw_question(self, screen: Screen) -> None:
        if self.level == KEYS:
            self._draw_swimming(screen, 0)
        elif self.level == COMPARE:
            self._draw_rows(screen, self.right if self.solved else 0)
        else:
            for part in (START, CHANGE, RESULT):
                self._draw_panel(screen, part)

    def _draw_panel(self, screen: Screen, part: int) -> None:
        """One third of the story as a comic strip: its number over its ducks."""
        x, ducks = 21 + 43 * part, abs(self.given[part])
        hidden = part == self.asked and not self.solved
        sign = ("", "+" if self.arriving else "-", "=")[part]
        screen.text(sign + ("?" if hidden else str(ducks)), x, 2, CENTRE, MEDIUM)
        if hidden and (part != CHANGE or self.level == HIDE):
            screen.picture("bush", x, 25)
        elif hidden:
            screen.picture("duck_flying", x - 5, 25)
        if part == CHANGE and self.level != HIDE and (hidden or ducks < 5):
            x -= 4
            arrow = "landing" if self.arriving else "taking_off"
            screen.picture(arrow, x + 4 + (9 if hidden else 4 * ducks), 25)
        for duck in range(0 if hidden else ducks):
            left = x + 4 - 4 * min(ducks, 5) + duck % 5 * 8
            screen.picture("duckling", left, 21 + duck // 5 * 8 + 4 * (ducks <= 5))

    def _draw_swimming(self, screen: Screen, counted: int) -> None:
        """The ducks that are on the water at the end, and any that are flying off."""
        gone = 0 if self.arriving else self.moving
        x = 56 - 9 * (self.after + gone)
        draw_row(screen, ["duck"] * self.after, x, 22, range(counted))
        for place in range(self.after):
            screen.picture("ripple", x + 8 + place * 18, 31)
        x += 18 * self.after
        if self.stage == ASKING:
            screen.number("?", x + 9, 9, 18)
        draw_row(screen, ["duck_flying"] * gone, x + 20, 9)

    def _draw_rows(self, screen: Screen, counted: int) -> None:
        """Each frog is under a duck. A question mark stands for each frog too few."""
        x, frogs = 65 - 9 * self.before, self.after
        draw_row(screen, ["duck"] * self.before, x, 9, range(frogs, frogs + counted))
        if not self.leading_in:
            draw_row(screen, ["frog"] * frogs, x, 26)
            if not counted:
                screen.box(x + 18 * frogs, 17, 18 * self.right - 1, 18)
                screen.text("?", x + 18 * frogs + 9 * self.right, 19, CENTRE, MEDIUM)
        elif self.telling:
            hopped = self.motion * frogs // FLIGHT_MS + 1 if self.motion else frogs
            draw_row(screen, ["frog"] * min(frogs, hopped), x, 26)

    def light_working(self, lights: Lights, step: int) -> None:
        for key in range(min(step, self.steps - 1)):
            lights.die(key, YELLOW)

    def draw_step(self, screen: Screen, done: int) -> str:
        so_far = str(done or "")
        if self.level == KEYS:
            self._draw_swimming(screen, done)
        elif self.level == COMPARE:
            self._draw_rows(screen, done)
        else:
            known, now = self._ducks(0), self._ducks(done)
            so_far = f"{known}{'+' if now > known else '-'}{done}={now}" if done else str(known)
            ducks = ["duck"] * now + ["duck_place"] * (known - now)
            draw_pond(screen, 20, ducks, range(known, now))
        return so_far


start = Stories.start
