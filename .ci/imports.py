"""Checks the imports of the checkout in the current folder against its .importlinter."""

import ast
import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
from importlinter.cli import lint_imports

PACKAGES = ("rainbow", "rules", "classbook", "desktop", "trials")


def parsed(module: str) -> ast.Module:
    top = Path("lib" if module.startswith("rainbow") else ".", *module.split("."))
    return ast.parse((top / "__init__.py" if top.is_dir() else top.with_suffix(".py")).read_bytes())


def is_only(module: str, other: str) -> bool:
    """Whether it is that module under another name, as the path and the check-up are."""
    match parsed(module).body:
        case [ast.Expr(), ast.ImportFrom(name)]:
            return name == other
    return module == other


def let_go(tree: ast.Module) -> Iterator[ast.AST]:
    """What is handed to `loader.let_go`, on the spot or through one of the module's constants."""
    constants = {
        ast.unparse(node.targets[0]): node for node in tree.body if isinstance(node, ast.Assign)
    }
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="let_go"), [ast.Starred(ast.Name(name))]):
                yield from ast.walk(constants[name])
            case ast.Call(ast.Attribute(attr="let_go"), names):
                yield from names


def loads_by_name(module: str, every: set[str]) -> Iterator[str]:
    """Any module that a string names. A name that is put together may be any that starts so."""
    tree = parsed(module)
    released = set(let_go(tree))
    for node in ast.walk(tree):
        match node:
            case ast.Constant(name) if node in released and name in every:
                pass  # a misspelt one is still reported
            case ast.Constant(str(name)) if re.fullmatch(r"(rainbow|rules)\.[\w.]*", name):
                started = [
                    each for each in every if each.startswith(name) and not is_only(each, module)
                ]
                yield from started if name.endswith(".") else [name]


def imports_of_each() -> dict[str, set[str]]:
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    for name in graph.find_descendants("rainbow"):
        imports[name] |= set(loads_by_name(name, graph.modules))
    return imports


def circles(imports: dict[str, set[str]]) -> Iterator[list[str]]:
    """import-linter's own check misses those that pass through an __init__.py or a name."""
    while True:
        try:
            TopologicalSorter(imports).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        yield circle
        imports[circle[0]].remove(circle[1])


if __name__ == "__main__":
    sys.path.insert(0, str(Path("lib").resolve()))
    status = lint_imports(no_cache=True, no_logo=True)
    imports = imports_of_each()
    for name, wanted in imports.items():
        for missing in wanted - imports.keys():
            print(f"{name} loads {missing}, which does not exist")
            status = 1
    for modules in circles(imports):
        print("A circle of imports:", " -> ".join(modules))
        status = 1
    sys.exit(status)
