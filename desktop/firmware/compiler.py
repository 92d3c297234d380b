"""Compiles a module to CircuitPython's .mpy format."""

import ast
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from desktop.errors import CommandError

# MicroPython's compiler writes what CircuitPython's does, but for this first byte and async code.
MAGIC = b"C"
_ANNOTATIONS = {"annotation", "returns"}  # CircuitPython never reads them
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


@cache
def compile_module(name: str, source: bytes) -> bytes:
    """`name` is the module's path on the drive."""
    try:
        import mpy_cross
    except ModuleNotFoundError:
        raise CommandError(
            "compiling needs the Python package mpy-cross, which is not installed, and which some "
            "computers cannot have. `rainbow install --source` does without it"
        ) from None

    tree = ast.parse(source, name)
    if any(isinstance(node, _ASYNC) for node in ast.walk(tree)):
        raise CommandError(f"cannot compile {name}: async code needs CircuitPython's own compiler")
    shown_as = Path(name).stem  # in tracebacks; a path or an ending would be one more name
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(_without_type_imports(source, tree))
        # Line numbers would take 3 KB of heap. A drive of source has them.
        arguments = ("-O3", "-s", shown_as, "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=scratch, stderr=subprocess.PIPE, text=True)
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            raise CommandError(f"cannot compile {name}: {complaint.strip()}")
        return MAGIC + Path(scratch, "out.mpy").read_bytes()[1:]


def _without_type_imports(source: bytes, tree: ast.Module) -> bytes:
    """Leaves out of our own modules what only the type checker reads, which would take heap."""
    lines, used = source.splitlines(), _names_at_run_time(tree)
    for node in tree.body:
        match node:
            case ast.ImportFrom(str(module), names) if module.startswith(("rainbow.", "rules.")):
                node.names = [each for each in names if each.asname or each.name in used]
                kept = ast.unparse(node) if node.names else ""
            case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.If(ast.Name("TYPE_CHECKING"), _, []):
                kept = ""
            case _:
                continue
        span = range(node.lineno - 1, node.end_lineno or 0)
        lines[span.start : span.stop] = [kept.encode()] + [b""] * (len(span) - 1)
    return b"\n".join(lines) + b"\n"


def _names_at_run_time(node: object) -> set[str]:
    match node:
        case ast.If(ast.Name("TYPE_CHECKING")):
            return set()
        case ast.Name(name):
            return {name}
        case list():
            return set().union(*map(_names_at_run_time, node))
        case ast.AST():
            fields = dict(ast.iter_fields(node))
            return _names_at_run_time([fields[each] for each in fields.keys() - _ANNOTATIONS])
    return set()
