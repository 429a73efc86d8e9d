"""A layer imports only from the layers before it, and the package only from the standard library."""

import ast
import sys
from pathlib import Path

import pysky

PACKAGE = Path(pysky.__file__).parent
LAYERS = [
    *("errors", "work", "rng", "masks", "rules", "layout", "puzzle", "names", "formats", "reading", "solver"),
    *("problems", "logic", "generator", "play", "workshop", "drawing", "bridge", "api", "__init__", "site"),
    *("tester", "cli", "__main__"),
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_one_way():
    wrong = []
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for root, *rest in imported(path):
            if root == "pysky":
                target = rest[0] if rest and rest[0] in LAYERS else "__init__"
                allowed = LAYERS.index(target) <= LAYERS.index(layer)
            else:
                allowed = root in sys.stdlib_module_names
            if not allowed:
                wrong.append(f"{path.relative_to(PACKAGE)} imports {'.'.join([root, *rest])}")
    assert not wrong
