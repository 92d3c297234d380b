"""For a newly built device: every pixel, every light, the speaker, each key, the memory."""

from rainbow import controls, sound
from rainbow.app import App
from rainbow.lights import Lights
from rainbow.scene import Scene
from rainbow.screen import CENTRE, LINE, Screen
from rainbow.words import translatable, translate

# What the screen says, the colour of every key, and the note. The first lights the whole screen.
STAGES = (
    ("", 0x181818, sound.C),
    (translatable("Red keys, and a note"), 0x300000, sound.E),
    (translatable("Green keys, and a note"), 0x003000, sound.G),
    (translatable("Blue keys, and a note"), 0x000030, sound.HIGH_C),
)
STAGE_MS = 1200
WAITING, PASSED = 0x000030, 0x003000
JACKS = (controls.ROLL, controls.BANK)  # on our own board, each is wired across its key


class SelfTest(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.keys = app.board.KEYS[: len(app.board.PIXELS)]
        self.untried = set(self.keys)
        self.stage, self.clicks = -1, 0
        self.our_board = getattr(app.board, "OUR_BOARD", False)
        self.at_jacks = False
        self.eeprom = getattr(app.saves, "eeprom", None)

    def shown(self) -> None:
        if self.stage < 0:
            self._next_stage()

    def takes(self, key: int) -> bool:
        return key in self.untried and self.stage == len(STAGES)

    def press(self, key: int) -> None:
        if self.untried:
            self.untried.discard(key)
            if self.our_board and not self.untried and not self.at_jacks:
                self.untried, self.at_jacks = set(JACKS), True
            self.app.sound.play(sound.UP if self.untried else sound.FANFARE, even_if_muted=True)
        elif key == controls.ROLL:
            self.back()

    def turn(self, clicks: int) -> None:
        self.clicks = (self.clicks + clicks) % 100

    def light(self, lights: Lights) -> None:
        for key in self.keys:
            if self.stage < len(STAGES):
                lights[key] = STAGES[self.stage][1]
            else:
                lights[key] = WAITING if key in self.untried else PASSED

    def draw(self, screen: Screen) -> None:
        screen.box(0, 0, 128, 64, self.stage == 0)
        if self.stage == len(STAGES):
            self._draw_keys(screen)
        elif self.stage:
            screen.picture("sound_on", 64, 20)
            screen.text(translate(STAGES[self.stage][0]), 64, 38, CENTRE)

    def _draw_keys(self, screen: Screen) -> None:
        top = 33 - len(self.keys) // 3 * 7
        for index, key in enumerate(self.keys):
            screen.box(5 + index % 3 * 14, top + index // 3 * 14, 12, 12, key not in self.untried)
        facts = self._facts()
        if len(facts) < 3:
            screen.picture("self_test" if self.untried else "tick", 87, 17)
        screen.text(self._heading(), 87, 31 if len(facts) < 3 else 12, CENTRE)
        for row, fact in enumerate(reversed(facts)):
            screen.text(fact, 87, 50 - row * LINE, CENTRE)

    def _heading(self) -> str:
        if self.at_jacks:
            return translate("Try both jacks" if self.untried else "Keys, jacks work")
        return translate("Press every key" if self.untried else "All keys work")

    def _facts(self) -> "list[str]":
        facts, volts = [], self.app.battery.volts()
        if volts is not None:
            facts.append(translate("Supply {number} V", number=f"{volts:.1f}"))
        if self.eeprom and getattr(self.app.saves, "lost", False):
            facts.append(translate("MEMORY FAULT"))
        elif self.eeprom:
            facts.append(translate("Memory {number} KB", number=8))
        elif self.our_board:
            facts.append(translate("NO MEMORY"))
        if self.app.board.KNOB_PINS:
            return facts + [translate("Knob {number}", number=self.clicks)]
        return facts + [translate("Circuit board") if self.our_board else ""]

    def _next_stage(self) -> None:
        self.stage += 1
        if self.stage < len(STAGES):
            self.app.sound.play(((STAGES[self.stage][2], 300),), even_if_muted=True)
            self.animate(STAGE_MS, self._next_stage)
        else:
            self.app.sound.say("{n}", n=123)
            if self.eeprom:
                self.app.saves.tidy()  # a rewrite reads back every page that it writes
