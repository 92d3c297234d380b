"""The everyday settings. Each game's own options are on its set-up screen."""

from rainbow import dice, sound, words
from rainbow.app import App
from rainbow.controls import BANK, DICE, ROLL
from rainbow.lights import GO, GOLD, Lights
from rainbow.menu import Entry, Menu
from rainbow.scene import Scene
from rainbow.screen import CENTRE, Screen
from rainbow.words import translate, translate_in

_BACK = 6  # where the way back comes, among the places of the highlight


def start(app: App) -> Scene:
    return Settings(app)


class Settings(Menu):
    """Bank or the knob goes on past the six, to the way back and two more beside it."""

    def entries(self) -> "list[Entry]":
        app, settings = self.app, self.app.settings
        noise = ("sound_on", "Sound") if settings.sound else ("sound_off", "Muted")
        marks = ("letters", "Letters") if settings.marks == "letters" else ("shapes", "Shapes")
        motion = ("calm", "Calm") if app.reduced_motion else ("lively", "Lively")
        light = translate_in("menu", "Light {number}", number=settings.brightness)
        return [
            noise + (lambda: app.cycle("sound"),),
            (f"brightness_{settings.brightness}", light, lambda: app.cycle("brightness")),
            ("colours", "Colours", lambda: app.push(CompareColours(app))),
            marks + (lambda: app.cycle("marks"),),
            motion + (lambda: app.cycle("motion"),),
            ("self_test", "Self-test", self._self_test),
        ]

    def turn(self, clicks: int) -> None:
        self.highlight = (self.highlight + clicks) % (_BACK + 1 + len(self._more()))

    def press(self, key: int) -> None:
        index = self.highlight - _BACK - 1 if key == ROLL else key
        if self.leaving and 0 <= index < len(self._more()):
            self.highlight = _BACK + 1 + index
            self._more()[index][2]()
            self.app.sound.play(sound.CLICK)
        else:
            super().press(key)

    def light(self, lights: Lights) -> None:
        super().light(lights)
        for key in range(len(self._more()) if self.leaving else 0):
            lights.die(key, key)

    def draw(self, screen: Screen) -> None:
        if self.leaving:
            for key, entry in enumerate(self._more()):
                screen.entry(key, entry, self.highlight == _BACK + 1 + key)
            screen.entry(3, ("back", "Back", self.back), self.highlight == _BACK)
        else:
            super().draw(screen)

    def _more(self) -> "list[Entry]":
        app, english = self.app, words.language == "en"
        name = "English" if english else words.look_up("language", "English") or words.language
        speech = ("speech_on", "Speech") if app.settings.speech else ("speech_off", "No speech")
        return [("language", name, self._next_language), speech + (lambda: app.cycle("speech"),)]

    def _self_test(self) -> None:
        self.app.push(self.app.module("rainbow.system.self_test").SelfTest(self.app))

    def _next_language(self) -> None:
        codes, chosen = words.on_drive(), self.app.settings.language
        place = codes.index(chosen if chosen in codes else words.language)
        self.app.change("language", codes[(place + 1) % len(codes)])


class CompareColours(Scene):
    """All six colours on the real keys. Roll changes the palette, and Bank the brightness."""

    def press(self, key: int) -> None:
        if key in (ROLL, BANK):
            self.app.cycle("colours" if key == ROLL else "brightness")

    def light(self, lights: Lights) -> None:
        dice.light_block(lights, DICE)
        lights[ROLL] = GO
        lights[BANK] = GOLD

    def draw(self, screen: Screen) -> None:
        settings = self.app.settings
        dice.draw_block(screen, self.app, DICE, x=32)
        screen.picture("colours", 13, 54)
        screen.picture(f"brightness_{settings.brightness}", 113, 54)
        aid = settings.colours == "aid"
        screen.text(translate("Colour-blind\naid" if aid else "Standard\ncolours"), 63, 44, CENTRE)
