"""Gives MicroPython what the firmware and drop-ins expect of CircuitPython."""

import os
import sys
import time

import drive
import graphics
import page


class Board:
    board_id = "browser"


class Nvm:
    def __init__(self) -> None:
        self._data = bytearray(bytes.fromhex(page.saves))

    def __getitem__(self, place: slice) -> bytearray:
        return self._data[place]

    def __setitem__(self, place: slice, data: bytes) -> None:
        self._data[place] = data
        page.keep_saves(self._data.hex())


class Microcontroller:
    nvm = Nvm()


class Supervisor:
    ticks_ms = page.ticks_ms


class Traceback:
    print_exception = sys.print_exception  # type: ignore[attr-defined]


def install() -> None:
    os.urandom = lambda size: bytes([page.random_byte() for _ in range(size)])
    time.monotonic = lambda: page.ticks_ms() / 1000
    modules: dict[str, object] = sys.modules  # type: ignore[assignment]
    modules.update(board=Board, supervisor=Supervisor, traceback=Traceback)
    modules.update(microcontroller=Microcontroller)
    modules.update(displayio=graphics, bitmaptools=graphics, fontio=graphics)
    drive.mount()
