"""How deep the simulated firmware's calls go, in the bytes that they would take on the chip."""

import ast
import inspect
import io
import linecache
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from types import CodeType, FrameType

from desktop.firmware.compiler import compile_module
from desktop.firmware.names import Module, read_number

LIMIT = 1400  # CircuitPython 9 has 1,536. The rest is for unpacked arguments, which are not counted
_CALL = 20  # what each takes beside its values and handlers
_DRIVE = "CIRCUITPY/"
_STRING, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant in an .mpy file. Numbers lie between them


@dataclass
class Deepest:
    size: int = 0
    calls: list[tuple[str, int]] = field(default_factory=list)  # innermost first, with sizes


@contextmanager
def measuring() -> Iterator[Deepest]:
    """Of every device that is switched on meanwhile, each of which is a thread."""
    deepest = Deepest()
    threading.setprofile(lambda *_: sys.setprofile(_watcher(deepest)))
    try:
        yield deepest
    finally:
        threading.setprofile(None)


def _watcher(deepest: Deepest) -> Callable[[FrameType, str, object], None]:
    depths = [0]

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            depths.append(depths[-1] + _size(frame.f_code))
            if depths[-1] > deepest.size:
                codes = [each.f_code for each, _ in traceback.walk_stack(frame)]
                deepest.size = depths[-1]
                deepest.calls = [(each.co_name, _size(each)) for each in codes if _size(each)]
        elif event == "return" and len(depths) > 1:
            depths.pop()

    return watch


@cache
def _size(code: CodeType) -> int:
    """A generator's frame is on the heap."""
    if not code.co_filename.startswith(_DRIVE) or code.co_flags & inspect.CO_GENERATOR:
        return 0
    sizes = _sizes("".join(linecache.getlines(code.co_filename)))
    name = code.co_name if code.co_name.startswith("<") else f"L{code.co_firstlineno}"
    return sizes.get(name, sizes[""])


@cache
def _sizes(source: str) -> dict[str, int]:
    """Each function is compiled under the name of its line. One with none counts as the largest."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.name = f"L{min(each.lineno for each in [node, *node.decorator_list])}"
    module = Module(compile_module("measured.py", ast.unparse(tree).encode()))
    file = io.BytesIO(module.rest)
    for _ in range(module.constants):
        _skip_constant(file)
    (_, size), *others = _frames(file)
    sizes = {"<module>": size, "": size}
    for place, size in sorted(others, key=lambda each: each[1]):
        name = str(module.names[place])
        sizes[name if name.startswith("L") else ""] = size
    return sizes


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(read_number(file)):
            _skip_constant(file)
    elif kind >= _STRING:
        file.read(read_number(file) + (kind <= _BYTES))


def _frames(file: io.BytesIO) -> Iterator[tuple[int, int]]:
    """The place of each function's name, and its frame's size. The format is in py/bc.h."""
    head = read_number(file)
    code = io.BytesIO(file.read(head >> 3))
    byte, shift = code.read(1)[0], 0
    slots, handlers = byte >> 3 & 15, byte >> 2 & 1
    while byte & 0x80:
        byte = code.read(1)[0]
        slots, handlers = slots | (byte & 0x30) << 2 * shift, handlers | (byte & 2) << shift
        shift += 1
    read_number(code)  # the length of what follows
    yield read_number(code), (_CALL + 4 * (slots + 1) + 12 * handlers + 7) // 8 * 8
    for _ in range(read_number(file) if head & 4 else 0):
        yield from _frames(file)
