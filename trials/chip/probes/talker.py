"""An activity for the chip. Roll says a long number, and Bank measures the heap as it does."""

import gc

from rainbow import sound
from rainbow.app import App
from rainbow.controls import BANK, DICE, ROLL
from rainbow.lights import Lights
from rainbow.scene import Scene
from rainbow.screen import Screen

WATCHED, SWITCH_ON, MEASURE = DICE[1], DICE[3], DICE[4]


class Talker(Scene):
    number = 920

    def press(self, key: int) -> None:
        if key == SWITCH_ON:
            self.app.change("speech", True)
        elif key == MEASURE:
            self.report()
        elif key in (ROLL, BANK):
            self.number += 1
            self.app.sound.play(sound.CLICK)
            self.app.sound.say("{n}", n=self.number)
            if key == BANK:
                self.animate(400, self.report)

    def report(self) -> None:
        gc.collect()
        print(gc.mem_free())  # type: ignore[attr-defined]

    def light(self, lights: Lights) -> None:
        lights[WATCHED] = 0x400000

    def draw(self, screen: Screen) -> None:
        screen.picture("speech_on", 34 + self.number % 2 * 60, 32)


def start(app: App) -> Scene:
    return Talker(app)
