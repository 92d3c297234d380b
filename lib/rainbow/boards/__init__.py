"""One file for each board, named after its `board.board_id`."""

import board
import os

from rules.type_names import Any


def find() -> Any:
    """This board's file. The longest name that fits wins, so one file serves a whole family."""
    names = [file[:-3] for file in os.listdir("/lib/rainbow/boards") if file.endswith(".py")]
    fitting = [name for name in names if board.board_id.startswith(name)]
    if not fitting:
        raise RuntimeError(f"add lib/rainbow/boards/{board.board_id}.py for this board")
    return __import__("rainbow.boards." + max(fitting, key=len), None, None, ["KEYS"])
