"""Works a simulated device by its keys, and takes pictures on the way."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, Self

from desktop.driving import script
from desktop.driving.answers import DICE_KEYS, answer_keys
from desktop.driving.settings import settings_toml
from desktop.simulator.circuit import Colour, Pixels
from desktop.simulator.device import Device
from desktop.simulator.flash import Nvm

PATIENCE = 400  # presses or waits, before a tour is taken to be lost
_Setting = tuple[str, Mapping[str, bytes], list[str]]
_language: ContextVar[_Setting | None] = ContextVar("language", default=None)


@contextmanager
def in_language(code: str, files: Mapping[str, bytes] | None = None) -> Iterator[list[str]]:
    """Every Visitor that is made inside is in that language, with those files on its drive.

    The list that it gives gathers their layout faults.
    """
    faults: list[str] = []
    token = _language.set((code, files or {}, faults))
    try:
        yield faults
    finally:
        _language.reset(token)


class LostError(RuntimeError):
    """The firmware did not do what a tour expected."""


class Shot(NamedTuple):
    caption: str
    pixels: Pixels
    colours: Mapping[str, Colour]
    pressed: tuple[str, ...] = ()  # what came next
    moving: bool = False


class Activity(NamedTuple):
    name: str
    title: str
    icon: str
    route: tuple[str, ...]  # the keys that lead to it from Home


class Visitor:
    """`settings` are those of settings.toml, in lower case and without RAINBOW_.

    `do` takes the words of a script, and these as well:

    still         waits for the animation to end, and for a question to light its keys
    lit           presses each dice key that is lit
    move          presses lit dice keys one by one, until the screen moves or Bank is lit
    asked         counts, looks or plays on until there is a question
    choice        rolls until there is something to bank
    right, wrong  answers the question
    beginner      misses every question of a check-up, to its end
    until:X       plays on, banking when it may, until the screen has the picture or the text X
    dare:X        the same, but never banks
    shows:X       fails unless the screen has X now, so that a caption cannot drift from its picture
    """

    def __init__(
        self,
        seed: int = 1,
        board: str = "pico",
        files: Mapping[str, bytes] | None = None,
        nvm: Nvm | None = None,
        **settings: object,
    ) -> None:
        self._language, its_files, self._faults = _language.get() or ("en", {}, [])
        if self._language != "en":
            settings = {"language": self._language} | settings
        toml = {"settings.toml": settings_toml(**settings)}
        self.device = Device(board, seed, files={**toml, **its_files, **(files or {})}, nvm=nvm)
        self.device.wait(200)
        self._pressed: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.device.close()
        self._faults += self.device.layout_faults

    @property
    def app(self) -> Any:
        return self.device.app

    def activities(self) -> Iterator[Activity]:
        modules = "rainbow.catalogue", "rainbow.menu", "rainbow.system.home"
        listed, menu, home = map(self.device.module, modules)

        def on_shelf(way: str, listings: Any) -> Iterator[Activity]:
            listings = [*listings, *home.drop_ins(self.app) * (listings is listed.EXPLORE)]
            for index, (name, _, title) in enumerate(listings):
                page, key = divmod(index, 5) if len(listings) > 6 else (0, index)
                route = way + "6" * page + DICE_KEYS[key]
                if isinstance(title, str):
                    yield Activity(name, title, menu.icon_of(name), tuple(route))
                else:
                    yield from on_shelf(route, title)

        yield from on_shelf("", home.HOME)

    def see(self, caption: str, after: str = "", then: str = "") -> Shot:
        """The device `after` some words, marked with the keys that are pressed in `then`."""
        self.do(after)
        if self.device.errors:
            raise LostError(f"the firmware failed before {caption!r}:\n{self.device.errors[0]}")
        pixels, colours = self.device.pixels, self.device.colours
        moving, self._pressed = self.app.scene.is_animating(), []
        self.do(then)
        return Shot(caption, pixels, colours, tuple(dict.fromkeys(self._pressed)), moving)

    def do(self, words: str) -> Self:
        remaining = iter(words.split())
        for word in remaining:
            if word == "still":
                self._still()
            elif word == "lit":
                self._press(*(key for key in DICE_KEYS if any(self.device.colours[key])))
            elif word == "move":
                while not (self.app.scene.is_animating() or any(self.device.colours["bank"])):
                    self._press(DICE_KEYS[self.app.scene.waiting()[-1]])
            elif word == "asked":
                self.lead_in()
            elif word == "beginner":
                while "stones" not in self.do("still").device.icons:
                    self.do("asked wrong wait 200")
            elif word == "choice":
                self._roll_until_choice()
            elif word in ("right", "wrong"):
                self._wait_to_be_heard()
                self._press(*answer_keys(self.app.scene, word == "right"))
            elif word.startswith(("until:", "dare:")):
                self._play_until(word.partition(":")[2], banks=word.startswith("until:"))
            elif word.startswith("shows:"):
                wanted = word.partition(":")[2]
                if not self._shows(wanted) and self._language == "en":  # X may be an English word
                    raise LostError(f"{words!r} does not lead to {wanted}:\n{self.device.text}")
            elif word in self.device.board.switches:
                self._press(word)
            else:
                text = f"{word} {next(remaining)}" if word in ("wait", "down") else word
                [step] = script.parse(text.encode(), self.device.board)
                script.perform(self.device, step)
        return self

    def lead_in(self) -> None:
        """Counts, looks, rolls or trades, until a lesson or a game asks its question."""
        for _ in range(PATIENCE):
            scene = self.app.scene
            if hasattr(scene, "answer") and not getattr(scene, "leading_in", False):
                return
            trading = hasattr(scene, "mat") and scene.mat.due
            self.do("wait 100 bank" if trading else "wait 100 roll")
        raise LostError(f"{self.app.activity} never asks its question")

    def _press(self, *keys: str) -> None:
        self._pressed += keys
        self.device.press(*keys)

    def _still(self) -> None:
        for _ in range(3 * PATIENCE):  # a first game may have much to explain
            if not self.app.scene.is_animating():
                self.device.wait(400)  # for the glow under the last key to fade
                self._wait_to_be_heard()
                return
            self.device.wait(100)
        raise LostError(f"{self.app.activity} never stands still")

    def _wait_to_be_heard(self) -> None:
        while hasattr(self.app.scene, "is_listening") and not self.app.scene.is_listening():
            self.device.wait(150)

    def _shows(self, wanted: str) -> bool:
        return wanted in self.device.icons or wanted in self.device.text

    def _roll_until_choice(self) -> None:
        for _ in range(PATIENCE):
            self.do("roll still")
            if any(self.device.colours["bank"]):
                return
        raise LostError(f"{self.app.activity} never lights Bank")

    def _play_until(self, wanted: str, banks: bool) -> None:
        device = self.device
        for _ in range(PATIENCE):
            if self._shows(wanted):
                return
            game = getattr(self.app.scene, "game", None)
            if "trophy" in device.icons and game and game.winner is not None:
                device.wait(1500)  # a winner stays while the keys are being tapped
            device.press("bank" if banks and any(device.colours["bank"]) else "roll")
            device.wait(60)
        raise LostError(f"{self.app.activity} never shows {wanted}")


def catalogue(files: Mapping[str, bytes] | None = None) -> list[Activity]:
    """Every activity. `files` are put on the drive, on top of the firmware's."""
    with Visitor(files=files) as visitor:
        return list(visitor.activities())
