"""A scene is one screenful: what the keys do, how they are lit, and what is drawn."""

from rainbow.drivers import clock
from rainbow.lights import Lights
from rainbow.screen import Screen
from rules.type_names import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from rainbow.app import App


class Scene:
    """Override what you need. After anything happens, the app calls `light` and `draw` again."""

    draws = True  # False leaves the last picture on the screen
    reserve = 12_000  # bytes that must be free as it opens: for side pages, a frame and a sentence

    # For the teacher's screen, on an activity's first scene.
    levels = 0
    level = 0
    asks_who = False  # whether, with several children, it opens by asking whose turn it is

    def __init__(self, app: "App") -> None:
        self.app = app
        self.length = 0  # of the running animation, in milliseconds
        self.age = 0  # how far into it this frame is
        self._started = 0
        self._then: Callable[[], None] | None = None

    def shown(self) -> None:
        """This scene came to the top, for the first time or again. Start tunes here."""

    def hidden(self) -> None:
        """Another scene covered this one, or took its place."""

    def press(self, key: int) -> None:
        """A key other than Menu was pressed while the scene was still."""

    def note_touch(self) -> None:
        """A key went down, whether or not that becomes a press."""

    def note_press(self, key: int) -> None:
        """That key is about to be sent to `press`."""

    def note_waking(self) -> None:
        """The screen is on again after being idle."""

    def back(self) -> None:
        """Menu was pressed."""
        self.app.back()

    def takes(self, key: int) -> bool:
        """True to have Menu or Mute sent to `press`, instead of doing its usual job."""
        return False

    def turn(self, clicks: int) -> None:
        """The knob was turned."""

    def light(self, lights: Lights) -> None:
        """Sets the keys that should be lit. All start dark but Menu."""

    def draw(self, screen: Screen) -> None:
        """Draws the whole screen, which starts dark."""

    def work(self) -> bool:
        """Does 10 ms at most of some long job in the loop's spare time. True if there was any."""
        return False

    def may_interrupt(self) -> bool:
        """False makes the device's own messages wait."""
        return True

    def give_way(self) -> None:
        """The teacher's screen is about to open. A large page closes, to leave it the memory."""

    def hand_over(self) -> None:
        """The teacher is passing the device on: forget what this child was in the middle of."""

    def set_level(self, level: int) -> None:
        """The teacher chose this level. Save it: the activity is about to be opened again."""

    def animate(self, length: int, then: "Callable[[], None] | None" = None) -> None:
        """Redraws for that many milliseconds, or until a key skips it. Then calls `then`."""
        self.length, self.age, self._then = length, 0, then
        self._started = clock.now()

    def is_animating(self) -> bool:
        return self.length > 0

    def skip_animation(self, key: int) -> None:
        """That key was touched during one."""
        self.app.sound.stop()
        self.finish()

    def finish(self) -> None:
        """Ends the animation now."""
        then, self._then = self._then, None
        self.length = self.age = 0
        self.app.redraw()
        if then:
            then()

    def advance(self) -> None:
        self.age = clock.since(self._started)
        if self.age >= self.length:
            self.finish()

    def resume(self) -> None:
        """Carries on from where the animation was when another scene covered this one."""
        self._started = clock.now() - self.age

    @property
    def motion(self) -> int:
        """The age, for decoration that should stand still when motion is reduced."""
        return 0 if self.app.reduced_motion else self.age
