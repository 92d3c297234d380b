"""Turns the switches' ups and downs into what a hand meant by them."""

from micropython import const

from rainbow import controls
from rainbow.controls import BANK, DICE, MENU, ROLL
from rainbow.drivers import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rainbow.drivers.keys import Keys

NOTHING = 0
TOUCH = 1  # a key went down: time for feedback, but it may yet be part of a chord
PRESS = 2  # it went down alone
TEACHER = 3  # keys 1 and 3 were held, or Menu from power-on
TURN = 4  # the knob moved

_BOUNCE_MS = const(25)
_PALM_MS = const(40)  # keys that land closer together than this press nothing
_FINGERS_MS = const(330)  # two fingers can land this far apart, so 1 and 3 wait for each other
_RESTING_MS = const(1000)  # after this, Roll no longer blocks Bank, nor Bank Roll
_HOLD_MS = const(3000)
_STUCK_MS = const(15_000)

_SWALLOWED = const(1 << 16)  # as if another key had been touched too
_LEFT, _RIGHT = DICE[0], DICE[2]
_CHORD = 1 << _LEFT | 1 << _RIGHT


def _at_most_one(keys: int) -> bool:
    return not keys & keys - 1


class Gestures:
    """A set of keys is a number with one bit for each control."""

    def __init__(self, keys: "Keys") -> None:
        self._keys = keys
        self.key = 0  # of the latest TOUCH or PRESS
        self.clicks = 0  # of the latest TURN
        self.held = self._touched = self._held_from_power_on = 0
        self._last_touched = self._last_released = self._waiting = -1
        self._touched_at = self._released_at = self._changed_at = 0
        self._down_at = [0] * controls.COUNT
        self._knob_position = 0
        self._hold_due = False
        self._may_be_stuck = 0  # they called the teacher, and press nothing until they let go
        self.forget()
        self._held_from_power_on = self.held
        self._down_at = [clock.now() - _HOLD_MS] * controls.COUNT  # who knows for how long

    def poll(self) -> int:
        """The next thing that happened, or NOTHING."""
        keys = self._keys
        if keys.started_again():  # a key that is still down has had its press
            self.held = 0
            self.forget()
        while keys.changed():
            if self._note_change():
                return TOUCH
        if self._take_press() and not self._may_be_stuck & ~self.stuck():
            return PRESS
        if self._hold_due and clock.since(self._changed_at) >= _HOLD_MS:
            self._hold_due = False
            if calling := self._calling_teacher():
                self._may_be_stuck = calling & self._held_from_power_on
                return TEACHER
        self.clicks = keys.knob_position() - self._knob_position
        self._knob_position += self.clicks
        return TURN if self.clicks else NOTHING

    def swallow(self) -> None:
        """The latest touch has done its job, and will not become a press."""
        self._touched |= _SWALLOWED

    def forget(self) -> None:
        """Drops the presses that were made while nobody was listening."""
        while self._keys.changed():
            self._note_change()
        self._touched, self._waiting = 0, -1

    def stuck(self) -> int:
        return self.held & ~self._newer_than(_STUCK_MS)

    def was_false_call(self) -> bool:
        """Whether the keys that called the teacher have turned out to be stuck."""
        return bool(self._may_be_stuck & self.stuck())

    def _newer_than(self, millis: int) -> int:
        """The keys that are down, and have been for less than that."""
        keys = 0
        for key in range(controls.COUNT if self.held else 0):
            if self.held >> key & 1 and clock.since(self._down_at[key]) < millis:
                keys |= 1 << key
        return keys

    def _take_press(self) -> bool:
        key = self._waiting
        if key >= 0 and (self._touched or not self._newer_than(_FINGERS_MS) >> key & 1):
            self.key, self._waiting = key, -1
            return True
        if not self._touched or clock.since(self._touched_at) < _PALM_MS:
            return False
        self.key = key = self._last_touched
        alone, self._touched = self._touched == 1 << key, 0
        if alone and _CHORD >> key & 1:
            self._waiting = key
            return False
        rival = 1 << ROLL + BANK - key if key in (ROLL, BANK) else 0
        return alone and not rival & self._newer_than(_RESTING_MS)

    def _calling_teacher(self) -> int:
        """The keys that do. A palm must not, but a stuck key must not prevent it."""
        held = self._newer_than(_STUCK_MS)
        menu = held & self._held_from_power_on & 1 << MENU
        if menu and _at_most_one(held & ~menu):
            return menu
        if held & _CHORD != _CHORD:
            return 0
        left, right = clock.since(self._down_at[_LEFT]), clock.since(self._down_at[_RIGHT])
        alone = self._newer_than(max(left, right) + _FINGERS_MS) == _CHORD
        together = abs(left - right) < _HOLD_MS
        return _CHORD if alone and together and _at_most_one(held & ~_CHORD) else 0

    def _note_change(self) -> bool:
        """True for a real touch."""
        keys = self._keys
        key, bit = keys.key, 1 << keys.key
        self._changed_at = clock.now()
        self.held = self.held | bit if keys.pressed else self.held & ~bit
        self._hold_due = self.held != 0
        if not keys.pressed:
            self._last_released, self._released_at = key, keys.timestamp
            self._held_from_power_on &= ~bit
            if self._may_be_stuck & bit:
                self._may_be_stuck = 0
            return False
        self._down_at[key] = self._changed_at
        gap = clock.between(self._released_at, keys.timestamp)
        if key == self._last_released and gap < _BOUNCE_MS:
            return False
        if not self._touched:
            self._touched_at = self._changed_at
        self._touched |= bit
        self.key = self._last_touched = key
        if bit & _CHORD and self._newer_than(_HOLD_MS) & _CHORD == _CHORD:
            self._waiting = -1
            self.swallow()
        return True
