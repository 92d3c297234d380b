"""The edits made to compiled modules' names."""

import ast

from desktop import firmware
from desktop.firmware import compile_module
from desktop.firmware.names import Module

BASE = """
_LIMIT = [3]
class Base:
    def _count(self):
        return _LIMIT
    def count(self):
        return self._count(), self._shared
"""
LEAF = """
from rules.base import Base
class Leaf(Base):
    _shared = "_small"
    def _mine(self):
        return self._small
"""


def test_only_a_name_that_is_one_modules_alone_is_numbered():
    drive = firmware.compiled({"rules/base.py": BASE.encode(), "rules/leaf.py": LEAF.encode()})
    base, leaf = (
        {name for name in Module(data).names if str(name).startswith("_")}
        for data in drive.values()
    )
    assert base == {"_0", "_count", "_shared"}
    assert leaf == {"_0", "_small", "_shared"}


def test_a_module_is_written_back_as_it_was_read():
    source = "\n".join(f"name_{number} = 'é{number}'" for number in range(200))
    compiled = compile_module("long.mpy", source.encode())
    assert bytes(Module(compiled)) == compiled


def test_a_parameter_is_numbered_only_if_no_caller_can_name_it():
    source = b"""
limit = 1
def public(offered):
    return _private(offered, 2, 3, by_name=4)
def _private(unseen, limit, member, by_name):
    return lambda: unseen.member
"""
    names = Module(firmware.compiled({"rules/one.py": source})["rules/one.mpy"]).names
    assert {"offered", "limit", "member", "by_name"} <= set(names) and "unseen" not in names


def test_what_only_the_type_checker_reads_is_left_out():
    source = b"""
from rules.other import Annotated, called
Alias: TypeAlias = "list[Annotated]"
def public(one: Annotated) -> Alias:
    return called(one)
"""
    names = Module(firmware.compiled({"rules/one.py": source})["rules/one.mpy"]).names
    assert {"called", "Alias"} <= set(names) and "Annotated" not in names


def test_the_source_of_any_module_finds_all_that_it_imports_on_a_compiled_drive():
    """A maker may put one of our files, changed, beside the compiled ones."""
    sources = firmware.files()
    drive, chips_own = firmware.compiled(sources), {"start", "insert", "find"}
    for path in [path for path in sources if path.endswith(".py")]:
        for node in ast.parse(sources[path]).body:
            if isinstance(node, ast.ImportFrom) and node.module != "rules.type_names":
                stem = node.module.replace(".", "/")
                if compiled := drive.get(f"lib/{stem}.mpy") or drive.get(f"{stem}.mpy"):
                    wanted = {each.name for each in node.names} - chips_own
                    assert wanted <= set(Module(compiled).names), (path, node.module)
