"""Power-on must keep every piece of the heap, whatever sizes they turn out to have."""

import ast

import pytest

from desktop import chip
from tests.support import ROOT
from tests.support.outside_files import BOOTROM, UF2, needs_outside_files

FUNCTIONS = "_take_the_whole_heap", "_lay_slabs"
# The next file's name is stored outside the heap. So a long one makes the heap's pieces smaller,
# and another fits beside it only if a piece has been given back.
WITH_MANY_SIZES = """
import gc, supervisor

firmware = [bytearray(1000) for _ in range(70)]
kept = 0
for size in range(40, 8000, 40):
    supervisor.set_next_code_file("/" * size + "code.py")
    longer = "/" * (size + 2000) + "code.py"
    anchors = _take_the_whole_heap()
    gc.collect()
    try:
        supervisor.set_next_code_file(longer)
    except MemoryError:
        kept += 1
    supervisor.set_next_code_file(None)
    anchors = longer = None
    gc.collect()
print("kept", kept)
while True:
    pass
"""


def that_part_of_power_on():
    """With their constants. The build would rename them, as they are private."""
    module = ast.parse((ROOT / "lib/rainbow/system/power_on.py").read_text())
    parts = [
        node
        for node in module.body
        if isinstance(node, ast.Assign) or getattr(node, "name", "") in FUNCTIONS
    ]
    return "\n".join(map(ast.unparse, parts))


@needs_outside_files
@pytest.mark.parametrize("board", UF2)
def test_no_piece_is_given_back(board):
    code = that_part_of_power_on() + WITH_MANY_SIZES
    with chip.Chip({"code.py": code.encode()}, board, UF2[board], BOOTROM) as pad:
        while not (pad.failed or pad.millis > 90_000 or "kept" in "".join(pad.console)):
            pad.wait(1000)
        assert pad.console[-1] == "kept 199", pad.console
