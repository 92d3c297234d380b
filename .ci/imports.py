"""Checks the imports of the checkout in the current folder against its .importlinter."""

import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
from importlinter.cli import lint_imports

PACKAGES = ("rainbow", "rules", "desktop", "trials")


def circles() -> Iterator[list[str]]:
    """import-linter's own check misses those that pass through a package's __init__.py."""
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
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
    for modules in circles():
        print("A circle of imports:", " -> ".join(modules))
        status = 1
    sys.exit(status)
