"""Numbers the names that no other module can use, so that all the modules share them.

CircuitPython never frees a name, and keeps them in a table that doubles: by 15 KB at about 2,550.
"""

import ast
import io
import symtable
from collections import Counter
from functools import lru_cache

OURS = ("rules/", "lib/rainbow/")


class Module:
    """An .mpy file. Its code refers to `names` by place; a number is one of the chip's own."""

    def __init__(self, compiled: bytes) -> None:
        file = io.BytesIO(compiled)
        self._header = file.read(4)
        count, self.constants = read_number(file), read_number(file)
        self.names: list[str | int] = []
        for _ in range(count):
            number, built_in = divmod(read_number(file), 2)
            self.names.append(number if built_in else file.read(number + 1)[:-1].decode())
        self.rest = file.read()

    def __bytes__(self) -> bytes:
        parts = [self._header, _number(len(self.names)), _number(self.constants)]
        for name in self.names:
            if isinstance(name, int):
                parts.append(_number(2 * name + 1))
            else:
                parts += [_number(2 * len(name.encode())), name.encode(), b"\0"]
        return b"".join(parts) + self.rest


def with_fewer_names(drive: dict[str, bytes], sources: dict[str, bytes]) -> dict[str, bytes]:
    """`sources` has the source of each .mpy file of the drive, under the same path."""
    compiled = [path for path in drive if path.endswith(".mpy")]
    return drive | _edited(tuple((path, drive[path], sources[path]) for path in compiled))


@lru_cache(maxsize=2)  # the web page and a release each build the same drive several times
def _edited(files: tuple[tuple[str, bytes, bytes], ...]) -> dict[str, bytes]:
    modules = {path: Module(compiled) for path, compiled, _ in files}
    _number_private_names(modules, {path: ast.parse(source) for path, _, source in files})
    return {path: bytes(module) for path, module in modules.items()}


def _number_private_names(modules: dict[str, Module], trees: dict[str, ast.Module]) -> None:
    """Each module calls those that are its alone, and its unseen parameters, _0, _1, and so on."""
    users = Counter(name for module in modules.values() for name in set(module.names))
    every_node = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in every_node if isinstance(node, ast.keyword)}
    offered = {
        each for path in trees if path.count("/") <= 2 for each in _with_imports(path, trees)
    }
    for path, module in modules.items():
        if path.startswith(OURS):
            unseen = _bare_parameters(trees[path], path not in offered) - keywords
            fixed = _fixed_names(trees[path], [trees[other] for other in trees if other != path])
            places = [
                place
                for place, name in enumerate(module.names)
                if (name in unseen or _is_private(name) and users[name] == 1) and name not in fixed
            ]
            for number, place in enumerate(places):
                module.names[place] = f"_{number}"


def _with_imports(path: str, trees: dict[str, ast.Module]) -> set[str]:
    """Makers are offered rules/ and the top level, and so whatever those are made from."""
    imports = [str(node.module) for node in trees[path].body if isinstance(node, ast.ImportFrom)]
    paths = trees.keys() & {f"lib/{name.replace('.', '/')}.mpy" for name in imports}
    return {path}.union(*(_with_imports(each, trees) for each in paths))


def _is_private(name: str | int) -> bool:
    return isinstance(name, str) and name.isidentifier() and name[0] == "_" and name[:2] != "__"


def _bare_parameters(tree: ast.Module, internal: bool) -> set[str]:
    """The names that are only parameters, of functions that no maker calls."""
    hidden: set[str] = set()
    others: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name, arguments):
                parameters = {each.arg for each in arguments.args}
                (hidden if internal or _is_private(name) else others).update(parameters)
                others.add(name)
            case ast.Attribute(attr=name) | ast.ClassDef(name):
                others.add(name)
            case ast.alias(name):
                others.update(name.split("."))
            case ast.ImportFrom(str(name)):
                others.update(name.split("."))
    scope = symtable.symtable(ast.unparse(tree), "module", "exec")
    return hidden - others - _globals(scope)


def _globals(scope: symtable.SymbolTable) -> set[str]:
    """The names that are looked up as text: all but a function's own variables."""
    symbols = scope.get_symbols()
    found = {
        each.get_name() for each in symbols if each.is_global() or scope.get_type() != "function"
    }
    return found.union(*map(_globals, scope.get_children()))


def _fixed_names(tree: ast.Module, others: list[ast.Module]) -> set[object]:
    """Strings, and a base class's attributes, whose numbers would be its subclasses' too."""
    fixed: set[object] = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    bases = {
        ast.unparse(base).rpartition(".")[2]
        for other in others
        for each in _classes(other)
        for base in each.bases
    }
    if any(each.name in bases for each in _classes(tree)):
        fixed |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return fixed


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]


def read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, highest first. The top bit says that more follow."""
    number, more = 0, 1
    while more:
        more, bits = divmod(file.read(1)[0], 128)
        number = number * 128 + bits
    return number


def _number(number: int) -> bytes:
    written = [number % 128]
    while number := number // 128:
        written.insert(0, 128 + number % 128)
    return bytes(written)
