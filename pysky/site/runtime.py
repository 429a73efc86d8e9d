"""The Python that runs in the browser: Pyodide, a trimmed standard library and our package, both as bytecode."""

import ast
import gzip
import json
import shutil
import sys
import zipfile
from collections.abc import Collection
from encodings.aliases import aliases
from pathlib import Path
from typing import NamedTuple

from pysky.site.bytecode import imported_names, source_file
from pysky.site.system import Files, SiteError, cached, node_program, npm_install, read_files, run_tool

NOT_SHIPPED = ("pysky/cli/", "pysky/languages/", "pysky/site/", "pysky/tester/", "pysky/web/", "pysky/__main__.py")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


class Runtime(NamedTuple):
    pyodide: Files
    lock: object
    library: bytes
    package: bytes
    installed: Path


def shipped_sources(package: Path) -> Files:
    sources = {f"pysky/{name}": source for name, source in read_files(package, "*.py").items()}
    return {name: source for name, source in sources.items() if not name.startswith(NOT_SHIPPED)}


def standard_imports(sources: Files, library: Collection[str]) -> list[str]:
    """The modules, among the library's files, that the sources import anywhere or name as a text encoding."""
    names: set[str] = set()
    for path, source in sources.items():
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            raise SiteError(f"{path}, line {error.lineno}: {error.msg}") from error
        names.update(imported_names(tree))
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                codec = node.value.lower().replace("-", "_")
                names.add(f"encodings.{aliases.get(codec, codec)}")
    return sorted(name for name in names if source_file(name, library))


def prepare(web: Path, package: Path) -> Runtime:
    """Fetch and compile whatever the cache does not hold yet."""
    pins = {name: (web / name).read_bytes() for name in ("package.json", "package-lock.json")}
    installed = cached("npm", pins, _fetch_packages)
    pyodide = installed / "node_modules" / "pyodide"
    sources = shipped_sources(package)
    driver = web / "tools" / "run-python.js"
    makers = (driver, Path(__file__), Path(__file__).with_name("bytecode.py"))
    tools = pins | {path.name: path.read_bytes() for path in makers}

    def in_pyodide(folder: Path, function: str, *library: str) -> None:
        code = f"import bytecode; bytecode.{function}()"
        run_tool("compile Python for the browser", driver, installed, str(folder), code, *library)

    def trim_library(folder: Path) -> None:
        print("Compiling the standard library for the browser…", file=sys.stderr)
        in_pyodide(folder, "pack_library")
        _compress(folder / "library.zip")

    def compile_package(folder: Path) -> None:
        with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stock:
            imports = {"imports.txt": "\n".join(standard_imports(sources, set(stock.namelist()))).encode()}
        library = cached("library", tools | imports, trim_library)
        shutil.copy(library / "library.gzip", folder)
        # The trimmed library starts Pyodide in less than half the time.
        in_pyodide(folder, "pack_package", str(library / "library.zip"))
        _compress(folder / "pysky.zip")

    compiled = cached("package", tools | sources, compile_package)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return Runtime(
        pyodide={name: (pyodide / name).read_bytes() for name in PYODIDE_FILES},
        lock={"info": lock["info"], "packages": {}},
        library=(compiled / "library.gzip").read_bytes(),
        package=(compiled / "pysky.gzip").read_bytes(),
        installed=installed,
    )


def _compress(archive: Path) -> None:
    """A zip compressed whole is smaller, and the browser unpacks it faster than Python would each module.

    The ending is not .gz, which some hosts take as an order to unpack it on the way.
    """
    archive.with_suffix(".gzip").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))


def _fetch_packages(folder: Path) -> None:
    node_program("npm")
    print("Fetching Pyodide and esbuild with npm…", file=sys.stderr)
    npm_install(folder, "--omit=dev", "--include=optional")
