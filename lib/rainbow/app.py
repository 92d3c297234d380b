"""What an activity can use: the scenes on show, its own saved record, sound, settings, dice."""

import os

from rainbow import words
from rainbow.controls import DICE
from rainbow.lights import FAINT, PALE, PALETTES, Lights
from rainbow.saves import Saves
from rainbow.scene import Scene
from rainbow.screen import Screen
from rainbow.settings import CHOICES, PERSONAL, Settings, same_name
from rainbow.sound import Sound
from rainbow.system.loader import Loader
from rules.type_names import Any

RESUME = "@resume"  # the record that names the activity to come back to
ACTIVITY, HOME, CHILDREN, HOW_MANY, DOOR = range(5)  # the places that open, one at a time


class Opening(Scene):
    """Stands for a place until the loop has it opened, by when the last has left the memory."""

    draws = False  # it would only make the wait longer

    def __init__(self, app: "App", place: int, activity: str) -> None:
        super().__init__(app)
        self.place, self.activity = place, activity

    def light(self, lights: Lights) -> None:
        for key in DICE:
            lights[key] = FAINT


class App:
    def __init__(self, hardware: Any, saves: Saves, settings: Settings, core: "list[str]") -> None:
        self.board, self.battery, self.saves = hardware.board, hardware.battery, saves
        self.lights = Lights(hardware.pixels)
        self.screen = Screen(hardware.panel)
        saves.clear_the_way = self.screen.forget
        self.sound = Sound(hardware.speaker)
        self.loader = Loader(core, self.screen)
        self.random_bytes = os.urandom
        self.scenes: list[Scene] = []  # the menus, or else the open activity's; the last is on show
        self.place = HOME  # the one that is open, or is about to be
        self.activity = ""  # the name of the one that is open, or "" in the menus
        self.changes = 0  # counts the reasons to draw again
        self.opening = False  # whether the first scene is new, and its first frame is still to come
        self.child: int | None = None  # which of several has picked their animal, from 0
        self.passed_round = False  # in a game since then, so that it may be in other hands
        self.settings = settings
        self.apply_settings()

    @property
    def scene(self) -> Scene:
        """The one on show."""
        return self.scenes[-1]

    @property
    def first_scene(self) -> Scene:
        """The open activity's, or else Home."""
        return self.scenes[0]

    @property
    def locked(self) -> bool:
        lock = self.settings.lock
        return bool(lock) and same_name(lock, self.activity)

    @property
    def in_progress(self) -> bool:
        """Whether the open activity is the one that power-on would come back to."""
        return self.saves.get(RESUME) == self.activity.encode()

    @property
    def reduced_motion(self) -> bool:
        return self.settings.motion == "reduced"

    @property
    def can_go_back(self) -> bool:
        return len(self.scenes) > 1 or bool(self.activity) and not self.locked

    def redraw(self) -> None:
        self.changes = (self.changes + 1) & 0xFFFF

    def show(self, scenes: "list[Scene]") -> None:
        """Makes these the open scenes."""
        if self.scenes[:1] != scenes[:1]:
            self.opening = True
        before, self.scenes = self.scenes[-1] if self.scenes else None, scenes
        self.redraw()
        if scenes[-1] is not before:
            if before:
                before.hidden()
            scenes[-1].shown()

    def push(self, scene: Scene) -> None:
        self.loader.page_opened()
        self.show(self.scenes + [scene])

    def swap(self, scene: Scene) -> None:
        self.show(self.scenes[:-1] + [scene])

    def restart(self, scene: Scene) -> None:
        """Makes this the activity's only scene."""
        self.loader.back_to(1)
        scene.resume()
        self.show([scene])

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.loader.back_to(len(self.scenes) - 1)
            self.scenes[-2].resume()
            self.show(self.scenes[:-1])
        elif self.can_go_back:
            self.go_home(self.activity)

    def tell(self, icon: str, message: str) -> None:
        self.push(self.module("rainbow.notice").Notice(self, icon, message))

    def open(self, name: str) -> None:
        self.leave_for(ACTIVITY, name)

    def go_home(self, near: str = "") -> None:
        """To the menu that has that activity."""
        self.leave_for(HOME, near)

    def leave_for(self, place: int, activity: str) -> None:
        self.show([Opening(self, place, activity)])
        self.place = place
        self.activity = self.sound.activity = "" if place == HOME else activity
        self.loader.leave_place()

    def module(self, name: str) -> Any:
        """Loads a side page's module, which is let go again when that page is closed."""
        return self.loader.module(name)

    def load(self) -> "bytes | None":
        """The open activity's record."""
        return self.saves.get(self.activity)

    def save(self, record: bytes, in_progress: bool = True) -> None:
        """Keeps the open activity's record. Power-on comes back to one that is in progress."""
        self.saves.put(self.activity, record)
        if in_progress:
            self.resume_here()
        else:
            self.do_not_resume()

    def erase(self) -> None:
        """Forgets the open activity's record."""
        self.do_not_resume()
        self.saves.erase(self.activity)

    def resume_here(self) -> None:
        self.saves.put(RESUME, self.activity.encode())

    def do_not_resume(self) -> None:
        if self.in_progress:
            self.saves.erase(RESUME)

    def change(self, setting: str, value: object) -> None:
        own = self.child is not None and setting in PERSONAL
        self.settings.change(setting, value, save=not own)
        if own:
            record = self.module("rainbow.classroom.record").Record(self.saves, self.child)
            record.prefer(setting, getattr(self.settings, setting))
        self.apply_settings()

    def cycle(self, setting: str, choices: "tuple[object, ...]" = ()) -> None:
        """Steps a setting on to the next of its choices, among which is the file's own value."""
        choices, value = choices or CHOICES[setting], getattr(self.settings, setting)
        if self.settings.in_file(setting) not in choices:
            choices += (self.settings.in_file(setting),)
        following = choices.index(value) + 1 if value in choices else 0
        self.change(setting, choices[following % len(choices)])

    def apply_settings(self) -> None:
        if self.settings.language != words.language:
            words.use(self.settings.language)
            self.screen.forget()  # it may have kept the last language's initials
        self.lights.palette = PALETTES[self.settings.colours]
        self.lights.pale = PALE[self.settings.colours]
        self.lights.brightness = self.settings.brightness
        self.sound.muted = not self.settings.sound
        voice = words.language if "_" in words.language else self.settings.language  # pt_br for pt
        self.sound.language = voice if self.settings.speech else ""
