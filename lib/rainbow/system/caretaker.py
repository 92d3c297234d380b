"""What waits until nothing is moving: the device's own messages, tidying up, and going to sleep."""

from rainbow import art
from rainbow.app import App
from rainbow.drivers import clock
from rainbow.drivers.hardware import Hardware
from rainbow.storage import ON_EEPROM
from rainbow.system.gestures import Gestures
from rainbow.words import translate

_SLEEP_AFTER_MS = 5 * 60_000  # of being blank
_HANDS_BUSY_MS = 3000


class Caretaker:
    def __init__(self, app: App, hardware: Hardware, gestures: Gestures) -> None:
        self._app, self._hardware, self._gestures = app, hardware, gestures
        self.messages: list[str] = []  # still to be shown
        self.blank = False
        self._active_at = clock.now()
        self._touched_at = clock.now() - _HANDS_BUSY_MS
        self._warned_of_battery = self._warned_of_saves = False
        self._stuck = self._art_faults = 0  # those that have been reported
        self._swept = -1  # the value of app.changes when garbage was last collected

    def stay_awake(self) -> None:
        self._active_at = clock.now()

    def note_hands(self) -> None:
        self._active_at = self._touched_at = clock.now()
        if self._app.saves.awaits_memory:  # whose return would now lose these moves
            self._app.saves.erase(ON_EEPROM)

    def do_a_chore(self) -> None:
        app = self._app
        app.battery.check()
        self._look_for_trouble()
        if app.battery.low != self._warned_of_battery:
            self._warned_of_battery = app.battery.low
            app.redraw()
            if app.battery.low and app.scene.may_interrupt():
                app.tell("battery", translate("The batteries are low. Please change them"))
        elif self.messages and app.scene.may_interrupt():
            app.tell("oops", self.messages.pop(0))
        elif clock.since(self._active_at) >= app.settings.idle_minutes * 60_000:
            self._go_blank()
        elif app.saves.crowded and self._power_looks_steady():
            app.saves.tidy()
        elif self._swept != app.changes:
            self._swept = app.changes  # now, so that it does not fall on a press
            app.loader.sweep()

    def sleep_if_due(self) -> None:
        if clock.since(self._active_at) >= _SLEEP_AFTER_MS:
            self.stay_awake()
            # A key that is squashed in a bag would wake it at once.
            if not self._gestures.held and self._hardware.keys.sleep_until_pressed():
                self._gestures.forget()  # the waking press does nothing else
                self.wake()

    def wake(self) -> None:
        self.blank = self._warned_of_battery = False
        self.stay_awake()
        self._hardware.panel.switch(True)
        if self._app.settings.children > 1:
            self._app.module("rainbow.classroom.holder").ask_who(self._app)
        self._app.scene.note_waking()
        self._app.redraw()

    def _look_for_trouble(self) -> None:
        app, stuck = self._app, self._gestures.stuck()
        newly_stuck = stuck if stuck & ~self._stuck else 0
        newly_behind = app.saves.behind and not self._warned_of_saves
        if newly_stuck or newly_behind or app.saves.news or self._art_faults < len(art.faults):
            troubles = app.module("rainbow.system.troubles")
            self.messages += troubles.worded(app.saves, newly_stuck, newly_behind, self._art_faults)
            app.saves.news, self._art_faults = (), len(art.faults)
        self._stuck, self._warned_of_saves = stuck, app.saves.behind

    def _go_blank(self) -> None:
        app = self._app
        self.blank = True
        self.stay_awake()
        app.sound.stop()
        app.lights.clear()
        app.lights.show()
        self._hardware.panel.switch(False)

    def _power_looks_steady(self) -> bool:
        """Without the spare, power must hold in an erase. A hand on the keys is off the switch."""
        return not self._app.battery.low and clock.since(self._touched_at) < _HANDS_BUSY_MS
