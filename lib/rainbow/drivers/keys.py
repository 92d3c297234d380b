"""The switches and the knob, as they are: what they mean is for system/gestures.py."""

import digitalio
import keypad
import time

from rules.type_names import Any

try:
    import alarm
except ImportError:  # the Pico 2 cannot sleep
    alarm = None  # type: ignore[assignment]

_SCAN_SECONDS = 0.004


class Keys:
    def __init__(self, board: Any) -> None:
        self._board = board
        self._event = keypad.Event()  # reused, so that polling allocates nothing
        self.key, self.pressed, self.timestamp = 0, False, 0  # of the latest change
        self._knob = None
        if board.KNOB_PINS:
            import rotaryio  # noqa: PLC0415 - a board with no knob may lack it

            self._knob = rotaryio.IncrementalEncoder(*board.KNOB_PINS)
        self._open()

    def changed(self) -> bool:
        """Takes the next change, if there is one."""
        event = self._event
        if not self._events.get_into(event):
            return False
        number, columns = event.key_number, len(self._board.COLUMN_PINS)
        if columns:  # scanned column by column, and listed row by row
            rows = len(self._board.KEY_PINS)
            number = number % rows * columns + number // rows
        self.key, self.pressed = self._board.KEYS[number], event.pressed
        self.timestamp = event.timestamp
        return True

    def knob_position(self) -> int:
        return self._knob.position if self._knob else 0

    def started_again(self) -> bool:
        """True if changes were lost. The keys that are down are then reported afresh."""
        overflowed = self._events.overflowed
        if overflowed:
            self._scanner.deinit()
            self._open()
        return overflowed

    def sleep_until_pressed(self) -> bool:
        """False at once on a chip that cannot sleep."""
        if not alarm:
            return False
        self._scanner.deinit()
        # With every column low, any key pulls its row down. Deep sleep would let the columns go.
        columns = [digitalio.DigitalInOut(pin) for pin in self._board.COLUMN_PINS]
        try:
            for column in columns:
                column.switch_to_output(False)
            rows = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in self._board.KEY_PINS]
            alarm.light_sleep_until_alarms(*rows)
        finally:
            for column in columns:
                column.deinit()
            self._open()
        return True

    def _open(self) -> None:
        pins, columns = self._board.KEY_PINS, self._board.COLUMN_PINS
        timing: Any = {"interval": _SCAN_SECONDS, "debounce_threshold": 2}
        if columns:  # as its rows, since the other way needs pull-downs, which fail on a Pico 2
            self._scanner: Any = keypad.KeyMatrix(columns, pins, **timing)
        else:
            self._scanner = keypad.Keys(pins, value_when_pressed=False, **timing)
        self._scanner.reset()  # without this, a key that is already down is never reported
        self._events = self._scanner.events
        time.sleep(3 * _SCAN_SECONDS)  # by then it has been
