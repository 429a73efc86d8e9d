"""A layer imports only from the layers before it, and the package only from the standard library."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pysky

PACKAGE = Path(pysky.__file__).parent
LAYERS = [
    *("masks", "messages", "errors", "languages", "work", "rng", "rules", "literals", "layout", "puzzle", "names"),
    *("formats", "shapes", "solver", "reading", "pictures"),
    *(
        "problems",
        "logic",
        "generator",
        "play",
        "learn",
        "workshop",
        "drawing",
        "writing",
        "paper",
        "bridge",
        "notebook",
        "api",
        "__init__",
    ),
    *("site", "tester", "cli", "__main__"),
]
# Folders of one layer do not import from each other.
PAGE_LAYERS = [
    *("words", "engine", "ui", "store", "city", "board", "share", "game", "print"),
    *("classic workshop", "proof watch stuck", "learn daily queue review records saved", "home"),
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
                allowed = root in sys.stdlib_module_names or (root, path) == ("PIL", PACKAGE / "cli" / "pictures.py")
            if not allowed:
                wrong.append(f"{path.relative_to(PACKAGE)} imports {'.'.join([root, *rest])}")
    # A notebook asks the puzzle itself for its picture, which is imported only then.
    assert wrong == ["puzzle.py imports pysky.drawing.puzzle_svg"]


def test_the_pages_imports_run_one_way():
    page = PACKAGE.parent / "web" / "js"
    ranks = {folder: rank for rank, folders in enumerate(PAGE_LAYERS) for folder in folders.split()}
    wrong = [
        f"{path.relative_to(page)} imports from {target}/"
        for path in page.glob("*/*.js*")
        for target in re.findall(r'from "\.\./(\w+)/', path.read_text(encoding="utf-8"))
        if ranks[target] >= ranks[path.parent.name]
    ]
    assert not wrong


def test_a_first_move_in_the_page_loads_neither_the_human_solver_nor_the_generator():
    code = "import sys, pysky.bridge.jobs, pysky.bridge.operations, pysky.bridge.classic; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "pysky.play.classic" in loaded
    assert not {"pysky.logic", "pysky.generator", "pysky.reading"} & set(loaded)
