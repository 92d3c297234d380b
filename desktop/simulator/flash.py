"""A stand-in for `microcontroller.nvm` that erases and programs as the RP2040's flash does."""

import random
from collections.abc import Callable

SIZE = 4096
ERASE_STEPS = 8


class PowerCut(BaseException):
    """The power has gone. Not an Exception, so that the firmware cannot catch it."""


class Nvm:
    """One erase sector. Writing to blank bytes programs them; any other write erases it all first.

    `steps` counts the work done: one step for each byte programmed, and ERASE_STEPS for an erase.
    `on_write` is called with no arguments after each write, even one that was cut short.
    """

    def __init__(
        self, data: bytes | bytearray | None = None, on_write: Callable[[], object] | None = None
    ) -> None:
        self.data = bytearray(b"\xff" * SIZE if data is None else data)
        if len(self.data) != SIZE:
            raise ValueError(f"nvm is {SIZE} bytes, not {len(self.data)}")
        self.on_write = on_write
        self.erases = 0
        self.steps = 0
        self._cut_at: int | None = None
        self._chance = random.Random(0)

    def cut_after(self, steps: int | None, seed: int = 0) -> None:
        """Let this many steps finish, leave the next half done, and raise PowerCut once."""
        self._cut_at = None if steps is None else self.steps + steps
        self._chance.seed(seed)

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            start, stop = _span(index)
            return self.data[start:stop]
        return self.data[index]

    def __setitem__(self, index: int | slice, value: int | bytes | bytearray | memoryview) -> None:
        if isinstance(index, slice):
            start, stop = _span(index)
            if not isinstance(value, bytes | bytearray | memoryview):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != stop - start:
                raise ValueError("Slice and value different lengths.")
            values = bytes(value)
        else:
            if not isinstance(value, int):
                raise TypeError(f"can't convert {type(value).__name__} to int")
            start, values = range(SIZE)[index], bytes([value])
        try:
            self._write(start, values)
        finally:
            if self.on_write:
                self.on_write()

    def _write(self, start: int, values: bytes) -> None:
        stop = start + len(values)
        if self.data[start:stop] != b"\xff" * len(values):
            self.write(0, bytes(self.data[:start] + values + self.data[stop:]), erasing=True)
        else:
            self.write(start, values, erasing=False)

    def write(self, start: int, values: bytes, erasing: bool) -> None:
        """As the flash itself is told to."""
        if erasing:
            self._erase()
        done = self._work(len(values))
        self.data[start : start + done] = values[:done]
        if done < len(values):
            self.data[start + done] = values[done] | self._chance.getrandbits(8)
            raise PowerCut

    def _erase(self) -> None:
        self.erases += 1
        done = self._work(ERASE_STEPS)
        if done == ERASE_STEPS:
            self.data[:] = b"\xff" * SIZE
            return
        # Every cell is erased at once, so a cut leaves bits set all over: more, the later it comes.
        for _ in range(4 ** (done + 1)):
            self.data[self._chance.randrange(SIZE)] |= 1 << self._chance.randrange(8)
        raise PowerCut

    def _work(self, steps: int) -> int:
        """How many of these steps finish before the power goes."""
        if self._cut_at is not None and self._cut_at < self.steps + steps:
            steps, self._cut_at = self._cut_at - self.steps, None
        self.steps += steps
        return steps


def _span(index: slice) -> tuple[int, int]:
    start, stop, step = index.indices(SIZE)
    if step != 1:
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
    return start, max(start, stop)
