"""Runs Python files from a drive held in memory, with nothing to import but what is given."""

import __future__

import builtins
import codecs
import linecache
from collections.abc import Callable, Sequence
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from desktop.simulator.drive import Drive

COMPILED = b"C\x06"  # how a real .mpy file starts; the simulator's own hold source


@cache
def _compile(path: str, source: bytes) -> CodeType:
    name = f"CIRCUITPY/{path}"
    if source.startswith(COMPILED):
        raise ImportError(f"the simulator needs the source of {path}")
    if source.startswith(codecs.BOM_UTF8):  # CPython would skip it
        raise SyntaxError("invalid syntax", (name, 1, 1, None))
    # CircuitPython never evaluates annotations.
    return compile(source, name, "exec", __future__.annotations.compiler_flag, dont_inherit=True)


class Interpreter:
    def __init__(
        self,
        drive: Drive,
        built_in: dict[str, Any],
        on_print: Callable[[str], None],
        on_import: Callable[[ModuleType], None],
    ) -> None:
        self._drive, self._built_in, self._on_import = drive, built_in, on_import
        self.modules: dict[str, ModuleType] = {}
        built_in["sys"].modules = self.modules
        built_in["os"].listdir, built_in["os"].stat = self._drive.listdir, self._drive.stat
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "next": lambda iterator: next(iterator),  # CircuitPython's takes no default
            "open": self._drive.open,
            "print": lambda *words, sep=" ", end="\n": on_print(sep.join(map(str, words))),
        }

    def run(self, path: str) -> None:
        if self._drive.read(path) is not None:
            self._execute(path, ModuleType("__main__"))

    def _execute(self, path: str, module: ModuleType) -> None:
        vars(module).update(__builtins__=self._builtins, __file__="/" + path)
        name, source = f"CIRCUITPY/{path}", self._drive.read(path) or b""
        # For tracebacks. It is done each time, since another device may have had another file.
        lines = source.decode(errors="replace").splitlines(keepends=True)
        linecache.cache[name] = (len(source), None, lines, name)
        exec(_compile(path, source), vars(module))

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _: object = None,
        wanted: Sequence[str] | None = None,
        level: int = 0,
    ) -> Any:
        if name in self._built_in and not level:
            return self._built_in[name]
        if level and scope:
            name = f"{scope['__package__'].rsplit('.', level - 1)[0]}.{name}".rstrip(".")
        module = self.load(name)
        for child in wanted or ():
            if not hasattr(module, child) and self._find(f"{name}.{child}"):
                self.load(f"{name}.{child}")
        return module if wanted else self.load(name.partition(".")[0])

    def _find(self, name: str) -> str | None:
        """As on the chip, any folder is a package, and hides a module of the same name."""
        for stem in (name.replace(".", "/"), "lib/" + name.replace(".", "/")):
            if self._drive.is_folder(stem):
                return self._file(stem + "/__init__") or stem + "/__init__.py"
            if path := self._file(stem):
                return path
        return None

    def _file(self, stem: str) -> str | None:
        """Source wins over a compiled file beside it."""
        paths = (stem + ".py", stem + ".mpy")
        return next((path for path in paths if self._drive.read(path) is not None), None)

    def load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        package, _, child = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:  # its package imported it
            return self.modules[name]
        path = self._find(name)
        if not path:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        module.__package__ = name if "/__init__." in path else package
        try:
            self._execute(path, module)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        self._on_import(module)
        return module
