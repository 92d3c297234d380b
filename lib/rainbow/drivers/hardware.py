"""Opens every part of a board."""

from rainbow.drivers.battery import Battery
from rainbow.drivers.keys import Keys
from rainbow.drivers.panel import Panel
from rainbow.drivers.pixels import Pixels
from rainbow.drivers.reload import Reload
from rainbow.drivers.speaker import Speaker
from rainbow.drivers.store import Drive, open_memory, open_store
from rules.type_names import Any


class NoScreen(Exception):
    """It comes with the pixels, which are then the only way to say so."""


class Hardware:
    def __init__(self, board: Any) -> None:
        self.board = board
        self.keys = Keys(board)
        self.pixels = Pixels(board)
        try:
            self.i2c = board.open_i2c() if hasattr(board, "open_i2c") else None
            self.panel = Panel(board.open_display(self.i2c) if self.i2c else board.open_display())
        except (RuntimeError, ValueError, OSError) as error:
            raise NoScreen(error, self.pixels)
        self.speaker = Speaker(board)
        self.battery = Battery(board)
        self.store, self.drive = open_store(), Drive()
        self.eeprom = open_memory(self.i2c) if getattr(board, "OUR_BOARD", False) else None
        self.reload = Reload(self.panel, self.drive)
