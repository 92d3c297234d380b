"""Memory that runs out at any press costs no move and no answer, and leaves nobody stuck.

Each game or set is played once in peace, and then again with a failure at each of those presses.
"""

import gc
import os
import random
import sys
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import pytest

from desktop.driving.answers import answer_keys
from desktop.simulator import modules
from desktop.simulator.flash import Nvm
from desktop.simulator.interpreter import Interpreter
from rules import rainbow_dice, roll_a_rainbow
from tests.support.classroom import at_steps
from trials.bench import Saves, switch_on
from trials.onlooker import hold, lit, wait_until

SEEDS = range(int(os.environ.get("RAINBOW_SEEDS", 1)))  # each plants in other places
GAMES = {"roll_a_rainbow": roll_a_rainbow, "rainbow_dice": rainbow_dice}
LASTING = "until a restart"  # in the place of a seed
MOST_PRESSES = 400


class Pastime(NamedTuple):
    activity: str
    way_in: str
    settings: dict
    saved: bytes = b""


def nearly_won():
    game = rainbow_dice.Game(roles=("digits", "easy"))
    game.skip(18, 18, 18)
    return game.pack()


PASTIMES = {
    "Roll a Rainbow": Pastime("roll_a_rainbow", "1", {"seats": "child, perfect", "target": 20}),
    "Rainbow Dice": Pastime("rainbow_dice", "2", {"seats": "digits, easy"}, nearly_won()),
    "an only child": Pastime("make_ten", "43", {}),
    "a station": Pastime("path", "2", {"children": 3, "lock": "path"}),
}


class Saboteur:
    """Stands between the firmware and CircuitPython's modules, and knows nothing of its code."""

    def __init__(self, monkeypatch):
        self.called = None  # while it watches: the firmware's functions, in the order first called
        self.fail_at = None  # a place in that list
        self.short = False  # while it is, whatever imports or draws fails. A restart ends it
        self.failures = []
        self.too_early = False  # the last came before a key was heard, so it counts as a repeat
        self.position, self._seeded_at = lambda: None, None
        built_in, load = modules.built_in, Interpreter.load

        def our_built_in(*parts):
            found, self.short = built_in(*parts), False
            found["os"].urandom = self._urandom
            found["time"].sleep = self._watching(found["time"].sleep)
            drawing = vars(found["bitmaptools"])
            drawing.update({name: self._needing_memory(each) for name, each in drawing.items()})
            return found

        def our_load(interpreter, name):
            loaded = name in interpreter.modules
            return (load if loaded else self._needing_memory(load))(interpreter, name)

        monkeypatch.setattr(modules, "built_in", our_built_in)
        monkeypatch.setattr(Interpreter, "load", our_load)

    def _urandom(self, size):
        """The same for the same position, so that a move made again has the same dice."""
        now = self.position(), len(self.failures)
        if now != self._seeded_at or now[0] is None:
            self._seeded_at, self._chance = now, random.Random(f"1 {now[0]}")
        return self._chance.randbytes(size)

    def _needing_memory(self, function):
        def call(*arguments, **keywords):
            if self.short:
                self._fail(function.__name__)
            return function(*arguments, **keywords)

        return call

    def _watching(self, sleep):
        def call(seconds):  # in the firmware's thread, which is the one to trace
            sleep(seconds)
            sys.settrace(None if self.called is None else self._note_call)

        return call

    def _note_call(self, frame, *_):
        code, called = frame.f_code, self.called
        if called is not None and code.co_filename.startswith("CIRCUITPY") and code not in called:
            called[code] = None
            if len(called) - 1 == self.fail_at:
                self.called = None
                self.too_early = "note_hands" not in [each.co_name for each in called][:-2]
                self._fail(f"{code.co_qualname} in {code.co_filename}")

    def _fail(self, where):
        self.failures.append(where)
        raise MemoryError("planted")


class Player:
    """Banks at the first chance, and gets some answers wrong at first."""

    def __init__(self, device, pastime, saboteur):
        self.device, self.pastime, self.saboteur = device, pastime, saboteur
        saboteur.position = lambda: self.position() if self.started() else None
        self.go_in()

    def go_in(self):
        for key in self.pastime.way_in:
            self.device.wait(600)
            self.device.press(key)
        self.rest()

    def started(self):
        return hasattr(self.device.interpreter.modules.get("rainbow.start"), "loop")

    def position(self):
        """How far the game or the set has got. None before it begins, and once it is over."""
        app = self.device.app
        if app.activity in GAMES:
            record, rules = app.load(), GAMES[app.activity]
            return bytes(record) if record and rules.unpack(record).winner is None else None
        course = app.scenes and getattr(app.first_scene, "course", None)
        if not course or course.progress.finished:
            return None
        slips = tuple(filter(course.progress.slipped, range(10)))
        return (course.progress.done, slips) if course.progress.done or slips else None

    def next_key(self):
        scene = self.device.app.scene
        if hasattr(scene, "answer") and not scene.stage and not getattr(scene, "leading_in", False):
            return answer_keys(scene, correctly=bool(scene.misses or scene.right % 4))[0]
        may_bank = self.pastime.activity in GAMES and self.position() and lit(self.device, "bank")
        return "bank" if may_bank else "roll"

    def situation(self):
        return self.position(), self.device.pixels.tobytes(), self.next_key()

    def press(self, fail_at=None):
        """Returns how many functions it called, but for an idle loop's, which take no memory."""
        saboteur, key = self.saboteur, self.next_key()
        saboteur.called = called = {}
        saboteur.fail_at = None
        self.device.wait(20)
        idle = len(called)
        saboteur.fail_at = None if fail_at is None else idle + fail_at
        self.device.press(key)
        self.rest()
        saboteur.called = None
        if fail_at is not None:  # it may have come at the last moment
            self.rest()
        return len(called) - idle

    def rest(self):
        def waits_for_a_key():
            invites = lit(self.device, "roll") or lit(self.device, "bank")
            return self.started() and invites and not self.device.app.scene.is_animating()

        self.device.wait(100)
        wait_until(self.device, waits_for_a_key, most_ms=60_000)

    def results(self):
        """The teacher's screen, and its page of the children."""
        hold(self.device, "1", "3")
        first = self.device.text
        self.device.press("3")
        self.device.wait(500)
        return first, self.device.text


@contextmanager
def playing(pastime):
    nvm = at_steps() if pastime.activity == "path" else Nvm()
    if pastime.saved:
        Saves(nvm).put(pastime.activity, pastime.saved)
    with pytest.MonkeyPatch.context() as monkeypatch:
        saboteur = Saboteur(monkeypatch)
        with switch_on("pico", 1, pastime.settings | {"motion": "reduced"}, nvm=nvm) as device:
            gc.disable()  # CPython would close old generators, and those calls would be counted
            try:
                yield Player(device, pastime, saboteur)
            finally:
                gc.enable()


@cache
def in_peace(name):
    """The positions in turn, the functions called by each press, and the teacher's figures."""
    with playing(PASTIMES[name]) as player:
        positions, calls = [player.position()], {}
        for _ in range(MOST_PRESSES):
            over, situation = None in positions[1:], player.situation()
            calls[situation] = player.press()
            if over:  # that press was on the winner, or the prize
                break
            if player.position() != positions[-1]:
                positions.append(player.position())
        assert over and len(calls) > 10 and not player.device.errors
        return positions, calls, player.results()


@pytest.mark.parametrize("seed", [*SEEDS, LASTING])
@pytest.mark.parametrize("name", PASTIMES)
def test_memory_that_runs_out_at_each_press_costs_nothing(name, seed):
    lasting = seed == LASTING
    positions, calls, results = in_peace(name)
    to_plant, chance, at = dict(calls), random.Random(seed), 0
    with playing(PASTIMES[name]) as player:
        device, saboteur = player.device, player.saboteur
        for _ in range(MOST_PRESSES):
            count = to_plant.pop(player.situation(), 0)
            if at == len(positions) - 1 and not count:
                break
            saboteur.short = lasting and count > 0
            player.press(chance.randrange(count) if count and not lasting else None)
            assert not saboteur.short, f"stuck with no memory, at:\n{device.text}"
            allowed = positions[at : at + 2]
            if saboteur.too_early and not device.app.activity:
                device.press(*["roll"] * ("oops" in device.icons))
                player.go_in()
            if "oops" in device.icons or player.position() is None and None not in allowed:
                device.press("roll")
                player.rest()
            story = f"after a failure in {saboteur.failures[-1:]}, at:\n{device.text}"
            story += "".join(device.errors[-2:])
            assert device.app.activity == player.pastime.activity, story
            assert player.position() in allowed, story
            at += allowed.index(player.position())
        assert at == len(positions) - 1, "it was never finished"
        assert player.results() == results, saboteur.failures
        assert len(saboteur.failures) > len(calls) / 2  # a restart can skip a worked picture
