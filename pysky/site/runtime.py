"""The Python that runs in the browser: Pyodide, a trimmed standard library and our package, both as bytecode."""

import ast
import json
import sys
from pathlib import Path
from typing import NamedTuple

from pysky.site.system import Files, SiteError, cached, node_program, npm_install, read_files, run

NOT_SHIPPED = ("pysky/cli/", "pysky/site/", "pysky/web/", "pysky/__main__.py")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


class Runtime(NamedTuple):
    pyodide: Files
    lock: object
    library: bytes
    package: bytes


def shipped_sources(package: Path) -> Files:
    sources = {f"pysky/{name}": source for name, source in read_files(package, "*.py").items()}
    return {name: source for name, source in sources.items() if not name.startswith(NOT_SHIPPED)}


def standard_imports(sources: Files) -> list[str]:
    """Every name that the sources import from the standard library, even inside a function.

    `from a import b` gives both `a` and `a.b`, since only Python can tell whether `b` is a module.
    """
    names: set[str] = set()
    for path, source in sources.items():
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            raise SiteError(f"{path}, line {error.lineno}: {error.msg}") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def prepare(web: Path, package: Path) -> Runtime:
    """Fetch and compile whatever the cache does not hold yet."""
    pins = {name: (web / name).read_bytes() for name in ("package.json", "package-lock.json")}
    installed = cached("pyodide", pins, _fetch_pyodide)
    driver = (web / "tools" / "run-python.js").read_text(encoding="utf-8")
    tools = {**pins, "bytecode.py": Path(__file__).with_name("bytecode.py").read_bytes()}

    def in_pyodide(folder: Path, function: str, *library: str) -> None:
        code = f"import bytecode; bytecode.{function}()"
        command = [node_program("node"), "--input-type=module", "-", str(folder), code, *library]
        run("compile Python for the browser", command, installed, driver)

    def trim_library(folder: Path) -> None:
        print("Compiling the standard library for the browser…", file=sys.stderr)
        in_pyodide(folder, "pack_library")

    sources = shipped_sources(package)
    imports = {"imports.txt": "\n".join(standard_imports(sources)).encode()}
    library = cached("library", tools | imports, trim_library) / "library.zip"
    # The trimmed library starts Pyodide in less than half the time.
    compiled = cached("package", tools | sources, lambda folder: in_pyodide(folder, "pack_package", str(library)))

    pyodide = installed / "node_modules" / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return Runtime(
        pyodide={name: (pyodide / name).read_bytes() for name in PYODIDE_FILES},
        lock={"info": lock["info"], "packages": {}},
        library=library.read_bytes(),
        package=(compiled / "pysky.zip").read_bytes(),
    )


def _fetch_pyodide(folder: Path) -> None:
    node_program("npm")
    print("Fetching Pyodide with npm…", file=sys.stderr)
    npm_install(folder, "--omit=dev")
