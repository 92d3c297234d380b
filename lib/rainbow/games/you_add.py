"""The sums that a game asks of a child who keeps their own score."""

import struct
from binascii import crc32
from micropython import const

from rainbow.answers import Answer, Pick
from rainbow.app import App
from rainbow.classroom.record import scorer
from rainbow.classroom.retrace import Retraced
from rainbow.digits import Digits
from rainbow.font import BIG, MEDIUM, NARROW, SMALL, TALL
from rainbow.games import SHAPES
from rainbow.games.table import Table
from rainbow.screen import CENTRE, Screen
from rainbow.sound import Say
from rules import seats, sums
from rules.type_names import Callable

_MOST_JUMPS = const(20)  # that fit in a row
_TOPICS = const(41)  # the different sums that one roll can lead to
_FIRST_TRY = const(4 + _TOPICS)
_ANSWERED = const(255)


def ask(table: Table, key: int, questions: "list[Sum]", then: "Callable[[], None]") -> None:
    """Asks each that is still open. Menu goes back to the table, with the move not yet made.

    `key` brought them up, and does so again after a power cut.
    """
    still_open = [question for question in questions if question.tries.state != _ANSWERED]
    if still_open:
        question = still_open[0]
        question.then = lambda: ask(table, key, still_open[1:], then)
        question.key = key
        table.remember(key)
        table.app.push(question)
    else:
        then()


class Tries:
    """How one sum has gone. It is saved, so that neither Menu nor a power cut makes it a new one.

    The record is the saved game's checksum, then a byte for each topic: its misses, or _ANSWERED.
    After those may come the latest first try, and the child's total that it is to be added to.
    """

    def __init__(self, app: App, topic: int) -> None:
        self._app, self._name = app, "@sums." + app.activity
        self._move = struct.pack("<I", crc32(app.load() or b""))
        self._place = len(self._move) + topic
        self.which = self._dealt = self._move + bytes([topic])
        self.state = self._record()[self._place]
        self._count()

    def note(self, right: bool) -> None:
        app, record = self._app, self._record()
        if not self.state:
            total = scorer(app.saves, app.settings.children).total
            record = record[:_FIRST_TRY] + struct.pack("<B4H", right, *total)
        self.state = record[self._place] = _ANSWERED if right else min(self.state + 1, 2)
        app.saves.put(self._name, record)
        self._count()

    def _count(self) -> None:
        """Just once, however it is interrupted."""
        child = scorer(self._app.saves, self._app.settings.children)
        first_try = self._record()[_FIRST_TRY:]
        if first_try[1:] == struct.pack("<4H", *child.total):
            child.count(bool(first_try[0]))
            child.save()

    def random_bytes(self, count: int) -> bytes:
        """The same each time this sum is set: fresh cards would show which one stays."""
        self._dealt = struct.pack("<I", crc32(self._dealt))
        return self._dealt[:count]

    def _record(self) -> bytearray:
        record = self._app.saves.get(self._name) or b""
        current = record.startswith(self._move) and len(record) >= _FIRST_TRY
        return bytearray(record if current else self._move + bytes(_TOPICS))


class Sum(Retraced):
    """Some parts to add, worked by counting on from the first in tens and ones.

    `topic` tells it from the other sums of this move, and `icon` says what is being added up.
    """

    then: "Callable[[], None]"
    key: int  # that brought it up

    def __init__(
        self, table: Table, seat: int, topic: int, icon: str, parts: "list[int]", times: int = 1
    ) -> None:
        self.table, self.seat, self.icon, self.times = table, seat, icon, times
        self.parts = [part * times for part in parts]
        self.tries = Tries(table.app, topic)
        misses = self.recall(table.app, self.tries.which, self.tries.state)
        right, answer = self.way_to_answer(table.game.roles[seat])
        super().__init__(table.app, right, answer, misses)
        jumps = [jump * times for part in parts[1:] for jump in sums.jumps(part)]
        self.jumps = jumps if len(jumps) <= _MOST_JUMPS else self.parts[1:]
        self.steps = len(self.jumps)
        self.sum = " + ".join([self.written(part) for part in self.parts])

    def written(self, number: int) -> str:
        return str(number)

    def way_to_answer(self, role: str) -> "tuple[int, Answer]":
        right = sum(self.parts)
        if role == seats.CHILD_ENTERS:
            return right, Digits(len(str(right)))
        return right, Pick(sums.choices(right, self.times, self.tries.random_bytes, self.parts[1:]))

    def answered(self, given: int) -> None:
        if not self.retracing:
            self.tries.note(given == self.right)

    def back(self) -> None:
        self.forget_presses()
        super().back()

    def give_way(self) -> None:
        """It comes back afterwards, as it would from a power cut."""
        self.table.resuming = self.key
        self.app.back()

    def done(self) -> None:
        self.app.back()
        self.then()

    def say_question(self, say: Say) -> None:
        parts = self.parts
        if len(parts) == 2:
            say("What is {a} plus {b}?", a=parts[0], b=parts[1])
        else:
            say("What is {a} plus {b} plus {n}?", a=parts[0], b=parts[1], n=parts[2])

    def say_working(self, say: Say, step: int) -> None:
        say("{n}", n=self.parts[0] + sum(self.jumps[:step]))

    def draw_question(self, screen: Screen) -> None:
        screen.picture(SHAPES[self.seat] + "_small", 4, 4)
        screen.picture(self.icon, 122, 4)
        text = self.sum + " = ?"
        for font in (BIG, TALL, NARROW, SMALL):
            if font.fits(text, 128):
                break
        screen.text(text, 64, 21 - font.height // 2, CENTRE, font)

    def draw_working(self, screen: Screen, step: int) -> None:
        screen.text(self.sum, 64, 0, CENTRE, MEDIUM if MEDIUM.fits(self.sum, 128) else SMALL)
        pitch = min(10, 128 // self.steps)
        for index, jump in enumerate(self.jumps):
            height = 17 if jump >= 10 * self.times else pitch - 2
            x = 64 + (2 * index - self.steps) * pitch // 2
            screen.box(x + 1, 34 - height, pitch - 2, height, index < step)
        screen.number(self.written(self.parts[0] + sum(self.jumps[:step])), 64, 39, 128)
