"""The one loop. Each step does one small urgent thing: keys, lights, screen, speech, chores."""

from micropython import const

from rainbow.app import App, Opening
from rainbow.controls import DICE, MENU, MUTE
from rainbow.drivers import clock
from rainbow.drivers.hardware import Hardware
from rainbow.lights import FAINT, OFF, WARNING
from rainbow.system.caretaker import Caretaker
from rainbow.system.gestures import TEACHER, TOUCH, TURN, Gestures
from rainbow.system.navigator import Navigator

_LIGHT_MS = const(25)
_DRAW_MS = const(80)
_REST_MS = const(4)
_BLANK_REST_MS = const(20)
_FAILED_REST_MS = const(50)  # a fault that comes straight back must not flood the console
_SKIP_AFTER_MS = const(200)  # a quicker second press is a stutter, and skipping would flicker


class Loop:
    def __init__(self, app: App, hardware: Hardware) -> None:
        self.app, self.gestures = app, Gestures(hardware.keys)
        self.drive = hardware.drive
        self.navigator = Navigator(app, self.gestures, hardware.reload)
        self.caretaker = Caretaker(app, hardware, self.gestures)
        self._lit = self._drawn = -1  # the values of app.changes that are on show
        self._lit_at = self._drawn_at = clock.now()
        self._failure: BaseException | None = None

    def step(self, called: bool = False) -> int:
        """Returns the milliseconds to rest. It does not raise. `called`: a computer has written."""
        try:
            if self._failure:
                self._recover(self._failure)
                self._failure = None
            if called:
                self.app.saves.patient = False  # the book is told that each order is saved
                self.app.module("rainbow.system.link").serve(self.app)
            self.app.saves.patient = True
            return self._do_next()
        except (Exception, SystemExit) as error:
            self._failure = error  # nothing more here: it may be that memory has run out
            return _FAILED_REST_MS

    def _recover(self, error: BaseException) -> None:
        """To the same place if memory ran out; else to Home, or to a locked activity's start."""
        app, failed = self.app, self.app.activity
        app.scenes.clear()  # a scene that has failed is not told that it is hidden
        app.screen.forget()
        app.screen.busy = False
        app.sound.stop()
        if isinstance(error, MemoryError) and self.navigator.retry():
            return
        app.do_not_resume()
        locked = app.locked
        app.go_home()
        app.module("rainbow.system.apology").apologise(app, error, failed, locked)

    def _do_next(self) -> int:
        app, caretaker = self.app, self.caretaker
        gesture = self.gestures.poll()
        if gesture:
            self._handle(gesture)
        if caretaker.blank:
            app.saves.write()
            caretaker.sleep_if_due()
            return _BLANK_REST_MS
        app.sound.tick()
        scene, screen = app.scenes[-1], app.screen
        light_due = scene.length and clock.since(self._lit_at) >= _LIGHT_MS
        if light_due:
            caretaker.stay_awake()  # a game between computers is not idleness
            scene.advance()
        if not app.opening:  # a move is saved before it is shown, but an opening is shown first
            app.saves.write()
        draw_due = scene.length and clock.since(self._drawn_at) >= _DRAW_MS
        if app.lights.is_out_of_date() or light_due or self._lit != app.changes:
            self._light()
        elif gesture:
            pass  # another key may be waiting
        elif screen.busy:
            screen.work()
            app.opening = app.opening and screen.busy
        elif scene.draws and self._drawn == app.changes and app.sound.work():
            pass
        elif draw_due or self._drawn != app.changes:
            self._drawn, self._drawn_at = app.changes, clock.now()
            if scene.draws:
                screen.begin()
                scene.draw(screen)
        elif isinstance(scene, Opening):
            self.navigator.arrive(scene)
            self.gestures.forget()  # those presses were meant for a scene that has gone
        elif scene.work():
            caretaker.stay_awake()  # nor is listening to an explanation
            if scene not in app.scenes:  # a press to end it must not become a move
                self.gestures.forget()
        else:
            app.saves.work()
            if not scene.length:
                caretaker.do_a_chore()
            return _REST_MS
        return 0

    def _handle(self, gesture: int) -> None:
        app, gestures = self.app, self.gestures
        if gesture == TEACHER and not self.caretaker.blank:
            app.scene.give_way()
        key, scene = gestures.key, app.scene
        app.opening = False
        self.caretaker.note_hands()
        self.navigator.note_hands()
        app.sound.hush()
        if self.caretaker.blank:
            gestures.swallow()
            self.caretaker.wake()
        elif gesture == TOUCH:
            scene.note_touch()
            app.lights.glow(key)
            app.lights.show()
            if scene.length and key != MENU and key != MUTE:
                gestures.swallow()
                if scene.age >= _SKIP_AFTER_MS:
                    scene.skip_animation(key)
            return
        elif gesture == TEACHER:
            app.module("rainbow.classroom.teacher").call(app, gestures)
        elif gesture == TURN:
            scene.turn(gestures.clicks)
        elif scene.takes(key):
            scene.press(key)
        elif key == MENU:
            scene.back()
        elif key == MUTE:
            if not app.locked:
                app.cycle("sound")
                app.sound.stop()
        elif not scene.length:
            scene.note_press(key)
            scene.press(key)
        app.redraw()

    def _light(self) -> None:
        app, lights = self.app, self.app.lights
        self._lit, self._lit_at = app.changes, clock.now()
        lights.clear()
        if app.can_go_back:
            lights[MENU] = FAINT
        if app.settings.sound:
            lights[MUTE] = FAINT
        app.scene.light(lights)
        if app.battery.low:  # the colours would lie, so play goes on by the screen alone
            for key in DICE:
                lights[key] = OFF
            lights[MENU] = WARNING
        lights.show()
