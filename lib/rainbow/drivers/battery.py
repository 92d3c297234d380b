"""Watches the battery."""

import analogio

from rainbow.drivers import clock
from rules.type_names import Any

_CHECK_MS = 1000
_LOW_READINGS = 3  # in a row, so that the dip from one bright frame does not count
_RECOVERY_VOLTS = 0.2
_FAILING_VOLTS = 0.5  # this far below low, cells can give out at any moment


class Battery:
    def __init__(self, board: Any) -> None:
        self._sensor = analogio.AnalogIn(board.BATTERY_PIN) if board.BATTERY_PIN else None
        self._low_volts = board.LOW_VOLTS
        self._checked = clock.now()
        self._low_readings = 0
        self.low = False

    def volts(self) -> "float | None":
        return self._sensor.value / 65535 * 3.3 * 3 if self._sensor else None

    def can_erase_flash(self) -> bool:
        volts = self.volts()
        return volts is None or volts >= self._low_volts - _FAILING_VOLTS

    def check(self) -> None:
        if clock.since(self._checked) < _CHECK_MS:
            return
        self._checked = clock.now()
        volts = self.volts()
        if volts is not None:
            sagging = volts < self._low_volts + (_RECOVERY_VOLTS if self.low else 0)
            self._low_readings = min(self._low_readings + 1, _LOW_READINGS) if sagging else 0
            self.low = self._low_readings == _LOW_READINGS
