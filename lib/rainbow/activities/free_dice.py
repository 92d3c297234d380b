"""Free dice: roll up to six, hold some, and count them. Nothing is asked and nothing is marked."""

from rainbow import dice, sound
from rainbow.app import App
from rainbow.controls import BANK, DICE, ROLL
from rainbow.font import MEDIUM
from rainbow.lights import FAINT, GO, GOLD, WHITE, Lights
from rainbow.menu import Entry, Menu
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate
from rules.dice import roll

FORMAT = 1
KINDS = (("colours", "Colours"), ("faces_spots", "Spots"), ("faces_numerals", "Numbers"))
COLOURS, SPOTS = 1, 2  # levels
WHICH_KIND, HOW_MANY, ROLLING = range(3)  # views


class FreeDice(Menu):
    """Three screens in a row, and Menu steps back through them."""

    levels = len(KINDS)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        preferred = min(app.settings.level, self.levels)
        self.level, self.view, self.count = preferred or 1, WHICH_KIND, 6
        self.faces, self.held = list(DICE), 0  # a bit for each die
        self.picked = -1  # the face that Bank last picked out
        self.tumble: dice.Tumble | None = None
        record = app.load()
        self.unreadable = record is not None and not self._load(record)
        if app.locked:
            self.held *= preferred in (0, self.level)
            self.level, self.view = preferred or self.level, max(self.view, HOW_MANY)
        self.highlight = self.level - 1

    def _load(self, record: bytes) -> bool:
        lowest, highest = (FORMAT, 1, 0, 1, 0) + (0,) * 6, (FORMAT, 3, ROLLING, 6, 63) + (5,) * 6
        if len(record) != 11 or any(not a <= b <= c for a, b, c in zip(lowest, record, highest)):
            return False
        _, self.level, self.view, self.count, self.held = record[:5]
        self.faces = list(record[5:])
        return True

    def _save(self) -> None:
        record = [FORMAT, self.level, self.view, self.count, self.held] + self.faces
        self.app.save(bytes(record), self.view == ROLLING)

    def shown(self) -> None:
        if self.unreadable:
            self.unreadable = False
            self.app.tell("oops", translate("The saved dice could not be read, so these are new."))

    def entries(self) -> "list[Entry]":
        return [
            (icon, caption, lambda level=level: self.set_level(level))  # type: ignore[misc]
            for level, (icon, caption) in enumerate(KINDS, 1)
        ]

    def set_level(self, level: int) -> None:
        self.held *= level == self.level  # other dice are a fresh hand
        self.level, self.view = level, max(self.view, HOW_MANY)
        self._save()

    def hand_over(self) -> None:
        self.held = 0
        self._save()

    def back(self) -> None:
        self.finish()
        if self.view == WHICH_KIND:
            self.app.back()
        elif self.view == ROLLING or not self.app.locked:
            self.view -= 1
            self._save()

    @property
    def _kept(self) -> "list[int]":
        return [key for key in range(self.count) if self.held >> key & 1]

    def press(self, key: int) -> None:
        if self.view == WHICH_KIND:
            super().press(key)
            return
        if key == ROLL:
            self._roll()
        elif self.view == HOW_MANY and (key in DICE or key == BANK):
            self.count, self.held = self.count % 6 + 1 if key == BANK else key + 1, 0
            self.app.sound.play(((sound.SCALE[self.count - 1], 80),))
            self.app.sound.say("{n}", n=self.count)
        elif key == BANK:
            self._pick_out_next()
            self._say_total()
        elif key < self.count:
            self.held ^= 1 << key
            self.app.sound.play(sound.UP if self.held >> key & 1 else sound.DOWN)
            self._say_total()
        self._save()

    def _say_total(self) -> None:
        if self.held:
            worths = [1 if self.level == COLOURS else self.faces[key] + 1 for key in self._kept]
            self.app.sound.say("{n}", n=sum(worths))

    def _roll(self) -> None:
        if len(self._kept) == self.count:
            self.held = 0
        for key, face in enumerate(roll(self.count, self.app.random_bytes)):
            if not self.held >> key & 1:
                self.faces[key] = face
        self.view, self.picked = ROLLING, -1
        self.tumble = dice.Tumble(self.app, self.faces[: self.count], self._kept)
        self.app.sound.play(self.tumble.tune)
        self.animate(self.tumble.length)

    def _pick_out_next(self) -> None:
        """Holds all the dice of the next colour, and after the last colour lets go."""
        faces = self.faces[: self.count]
        later = [face for face in faces if face > self.picked]
        self.picked = min(later) if later else -1
        self.held = sum(1 << key for key, face in enumerate(faces) if face == self.picked)
        self.app.sound.play(((sound.SCALE[self.picked], 80),) if later else sound.DOWN)

    def light(self, lights: Lights) -> None:
        if self.view == WHICH_KIND:
            super().light(lights)
        elif self.is_animating() and self.tumble:
            self.tumble.light(lights, self.age)
        else:
            lights[ROLL], lights[BANK] = GO, GOLD if self.view == ROLLING else FAINT
            if self.view == ROLLING:
                dice.light_block(lights, self.faces[: self.count], self._kept)
            else:
                for key in DICE:
                    lights[key] = WHITE if key < self.count else FAINT

    def draw(self, screen: Screen) -> None:
        if self.view == WHICH_KIND:
            super().draw(screen)
        elif self.view == HOW_MANY:
            for key in DICE:
                x, y = dice.corner(key, 62, 11)
                dice.draw_die(screen, "", x, y, key < self.count)
            screen.number(self.count, 30, 6, 60)
            screen.picture("press_roll", 22, 51)
        else:
            self._draw_table(screen)

    def _draw_table(self, screen: Screen) -> None:
        kept = self._kept
        for key in range(self.count):
            x, y = dice.corner(key, 2, 1)
            if not self.is_animating() or not self.tumble or self.tumble.settled(key, self.age):
                dice.draw_die(screen, self._picture(self.faces[key]), x, y, key in kept)
            elif (face := self.tumble.face(key, self.age)) is not None:
                hop = self.tumble.hop(key, self.age)
                screen.picture(self._picture(face), x + 10, y + 8 + 2 * hop)
        if not kept:
            if not self.is_animating():  # beside held dice, Roll's sign would look like one more
                screen.picture("roll_small", 4, 59)
                screen.picture("press", 98, 22)
        elif self.level == COLOURS:
            screen.number(len(kept), 98, 10, 60)
            self._draw_sorted(screen, [self.faces[key] for key in kept])
        else:
            values = [self.faces[key] + 1 for key in kept]
            screen.number(sum(values), 98, 10, 60)
            screen.text("+".join([str(value) for value in values]), 64, 49, CENTRE, MEDIUM)

    def _draw_sorted(self, screen: Screen, faces: "list[int]") -> None:
        """The held dice in a row, with a box round each colour."""
        x = 14
        for face in sorted(set(faces)):
            alike = faces.count(face)
            screen.box(x, 47, alike * 14 + 2, 17, True)
            for index in range(alike):
                screen.picture(self._picture(face), x + 8 + index * 14, 55, True)
            x += alike * 14 + 5

    def _picture(self, face: int) -> str:
        if self.level == COLOURS:
            return dice.mark(self.app, face)
        return ("spots_" if self.level == SPOTS else "numeral_") + str(face + 1)


def start(app: App) -> Scene:
    return FreeDice(app)
