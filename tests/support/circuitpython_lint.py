"""Finds Python that a computer runs and CircuitPython 9.2 or 10 does not.

Syntax that mpy-cross refuses is left to it, since CI compiles every file.
"""

import ast
import builtins
import io
import json
import tokenize

from tests.support.circuitpython_names import NAMES, TYPES

_FOUND = json.loads(NAMES.read_text())
MODULES = {name: set(names.split()) for name, names in _FOUND["modules"].items()}
MISSING_BUILTINS = set(dir(builtins)) - MODULES["builtins"] - {"__debug__"}
MISSING_METHODS = {name for kind in TYPES for name in dir(kind) if name[0] != "_"} - {
    name for names in _FOUND["types"].values() for name in names.split()
}
NO_KEYWORDS = {"zip", "sum", "int", "round", "split", "rsplit", "decode", "encode"}


def missing_imports(source, drive):
    """Modules and their members that are neither built in nor among the drive's paths."""
    paths = {
        name.removeprefix("lib/").removesuffix(".py") for name in drive if name.endswith(".py")
    }
    on_drive = {path.removesuffix("/__init__").replace("/", ".") for path in paths}
    nodes = list(_running(ast.parse(source), skip_optional=True))
    imported, members = {}, []
    for node in nodes:
        if isinstance(node, ast.Import):
            imported |= {alias.asname or alias.name: alias.name for alias in node.names}
            members += [(node, alias.name, None) for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            members += [(node, node.module, alias.name) for alias in node.names]
    for node in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in imported:
            members.append((node, imported[node.value.id], node.attr))
    for node, module, member in members:
        if module not in on_drive and module not in MODULES:
            yield f"line {node.lineno}: no module {module}"
        # Pins differ from board to board, and are left to the type check.
        elif member and module in MODULES and module != "board" and member not in MODULES[module]:
            yield f"line {node.lineno}: no {module}.{member}"


def missing_python(source, own_names=frozenset()):
    """`own_names` are functions that the firmware defines, which may share a method's name."""
    nodes = list(_running(ast.parse(source)))
    bound = defined_names(source) | {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    bound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    for node in nodes:
        if fault := _fault(node, bound, own_names):
            yield f"line {getattr(node, 'lineno', '?')}: {fault}"
    yield from _string_faults(source)


def defined_names(source):
    nodes = ast.walk(ast.parse(source))
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _fault(node, bound, own_names):
    match node:
        case ast.Slice(step=step) if step:
            return "a slice with a step, which str, bytes and tuple refuse"
        case ast.FormattedValue(value):
            return any(isinstance(n, ast.JoinedStr) for n in ast.walk(value)) and "nested f-string"
        case ast.Name(name, ast.Load()) if name in MISSING_BUILTINS - bound:
            return f"no builtin {name}"
        case ast.Call(ast.Name("next"), [_, _]):
            return "next() takes no default"
        case ast.Call(ast.Attribute(attr=name)) if name in MISSING_METHODS - own_names:
            return f"no method {name}"
        case ast.Call(ast.Attribute(attr="startswith" | "endswith"), [ast.Tuple(), *_]):
            return "startswith() and endswith() take no tuple"
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), keywords=[_, *_]):
            return name in NO_KEYWORDS - own_names and f"{name}() takes no keywords"
    return None


def _running(node, skip_optional=False):
    """The nodes that a device runs, which leaves out annotations and `if TYPE_CHECKING`."""
    yield node
    skipped = {"annotation", "returns"}
    match node:
        case ast.If(ast.Name("TYPE_CHECKING")):
            skipped.add("body")
        case ast.Try(handlers=[ast.ExceptHandler(ast.Name("ImportError")), *_]) if skip_optional:
            skipped.add("body")
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if field not in skipped and isinstance(child, ast.AST):
                yield from _running(child, skip_optional)


def _string_faults(source):
    run = []  # the literals side by side so far: "f", "{" for one with braces, or ""
    depth = 0  # from Python 3.12, an f-string is several tokens
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if not depth and kind in ("STRING", "FSTRING_START"):
            prefix = token.string.replace("'", '"').split('"')[0].lower()
            run.append("f" if "f" in prefix else "{" if set(token.string) & set("{}") else "")
            if {"r", "f"} <= set(prefix):
                yield f"line {token.start[0]}: raw f-string"
            if run.count("f") > 1 or {"f", "{"} <= set(run):
                yield f"line {token.start[0]}: f-string beside another, or beside braces"
        elif not depth and kind not in ("NL", "COMMENT"):
            run = []
        depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")
