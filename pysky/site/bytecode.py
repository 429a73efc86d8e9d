"""Finds modules and packs them as .pyc files.

The packing runs inside Pyodide, because bytecode suits only the Python that made it. So it must not import pysky.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# Python's own C code, or json.detect_encoding, names these, with no import statement to find.
CODECS = "cp437 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
ALWAYS = [f"encodings.{codec}" for codec in CODECS.split()]
SELF_TESTS = {"main", "_main", "test", "_test", "_parse_args"}
# Starting makes next to no garbage, so looking for it is wasted. The worker turns the collector on again.
QUICK_START = b"import gc; gc.disable()"
# Pyodide starts an event loop and gets ready to unpack packages, a fifth of a start that the game has no use for.
LEFT_OUT: tuple[str, ...] = ("asyncio/", "concurrent/", "pyodide/webloop.py", "bz2.py", "lzma.py", "compression/")
# Only those use these, or else a standard module does in a function that the game never calls.
LEFT_OUT += ("logging/", "subprocess.py", "signal.py", "selectors.py", "socket.py", "ssl.py", "_ssl.py", "tempfile.py")
LEFT_OUT += ("statistics.py", "fractions.py", "difflib.py")
NO_PACKAGES = b"""
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
"""
STAND_INS = {
    "sitecustomize.py": QUICK_START,
    "asyncio.py": b"",
    "html/entities.py": b"html5 = None",  # The package escapes text, and never unescapes it.
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": NO_PACKAGES,
}
UNCHECKED_HASH = (1).to_bytes(4, "little")


def imported_names(tree: ast.AST) -> Iterator[str]:
    """`from a import b` gives both `a` and `a.b`, since `b` may be a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def source_file(module: str, files: Collection[str]) -> str | None:
    stem = module.replace(".", "/")
    return next((name for name in (f"{stem}.py", f"{stem}/__init__.py") if name in files), None)


def pack_package() -> None:
    sources = {path.as_posix(): path.read_bytes() for path in Path("pysky").rglob("*.py")}
    _pack("pysky.zip", {name: _compiled(name, source, optimize=2) for name, source in sources.items()})


def pack_library() -> None:
    """Keep what Pyodide's own start loaded, what imports.txt names, and all that those import in turn."""
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}

    wanted = Path("imports.txt").read_text().split()
    _load([*wanted, *ALWAYS])
    # Some imports wait for a call, as Counter.most_common's of heapq does.
    for module in wanted:
        if file := source_file(module, sources):
            _load(_deferred_imports(sources[file]))

    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    kept = {name: sources[name] for name in sources if f"{stock}/{name}" in loaded and not name.startswith(LEFT_OUT)}
    kept |= STAND_INS
    # Docstrings are dead weight, except Pyodide's own, which it reads as it starts.
    _pack("library.zip", {name: _compiled(name, kept[name], 0 if "pyodide" in name else 2) for name in kept})


def _load(names: Iterable[str]) -> None:
    for name in names:
        with suppress(ImportError):  # Not a module, or one for another platform.
            import_module(name)


def _deferred_imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name not in SELF_TESTS:
            yield from imported_names(node)


def _compiled(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _pack(target: str, modules: dict[str, bytes]) -> None:
    """The same modules give the same bytes, so that a deploy changes only the files that it must."""
    with zipfile.ZipFile(target, "w") as archive:
        # Without an entry of its own, a folder that has no __init__ cannot be imported from.
        for folder in sorted({name.rpartition("/")[0] for name in modules} - {""}):
            archive.writestr(zipfile.ZipInfo(f"{folder}/"), b"")
        for name in sorted(modules):
            archive.writestr(zipfile.ZipInfo(f"{name}c"), modules[name])
