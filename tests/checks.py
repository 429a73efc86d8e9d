"""`build.py test`: installs the pinned tools into a checkout, then runs every check."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from pysky.site.system import SiteError, fingerprint, node_program, npm_install, run

CHROMIUM_SETTING = "PYSKY_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
TYPE_CHECKS = ("tsconfig.json", "tsconfig.worker.json")


def find_chromium() -> str | None:
    """The Chromium that the setting names, or else one on PATH. None leaves it to Playwright's own."""
    if chosen := os.environ.get(CHROMIUM_SETTING):
        if found := shutil.which(chosen):
            return found
        raise SiteError(f"{CHROMIUM_SETTING} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def run_checks(root: Path, pytest_arguments: list[str]) -> int:
    """Run them all, even after one fails, and return the exit status."""
    web = root / "web"
    node = node_program("node")
    python = _python_tools(root)
    _once(web / "node_modules", web / "package-lock.json", lambda: npm_install(web, "--include=dev"))
    ensure_chromium(python)

    tsc = [node, "node_modules/typescript/bin/tsc", "--project"]
    checks = {
        "ruff check": (root, [python, "-m", "ruff", "check"]),
        "ruff format": (root, [python, "-m", "ruff", "format", "--check"]),
        "mypy": (root, [python, "-m", "mypy"]),
        "the page's types": (root, [python, "-m", "tests.page_types"]),
        "biome": (web, [node, "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]),
        **{f"tsc {project}": (web, [*tsc, project]) for project in TYPE_CHECKS},
        "the page's unit tests": (web, [node, "--test", *map(str, sorted(web.glob("tests/*.test.js")))]),
        # This also fills the cache, which each pytest worker would otherwise do for itself.
        "build": (root, [python, "build.py"]),
        "pytest": (root, [python, "-m", "pytest", "-n", "2", "--dist", "worksteal", *pytest_arguments]),
    }
    failed = [name for name, (folder, command) in checks.items() if not _passes(name, command, folder)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def _passes(title: str, command: Sequence[str], folder: Path | None = None) -> bool:
    print(f"== {title}", flush=True)
    return subprocess.run(command, cwd=folder).returncode == 0


def venv_program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def _python_tools(root: Path) -> str:
    """Make .venv, and return its Python."""
    venv = root / ".venv"
    python = str(venv_program(venv, "python"))

    def install() -> None:
        if not venv_program(venv, "pip").exists():
            run("make .venv", [sys.executable, "-m", "venv", str(venv)])
        run("install the Python tools", [python, "-m", "pip", "install", "--editable", ".[test]"], root)

    _once(venv, root / "pyproject.toml", install)
    return python


def _once(folder: Path, pins: Path, install: Callable[[], None]) -> None:
    """Install into a folder, unless it was last filled from these very pins."""
    stamp = folder / f".installed-{fingerprint({str(pins): pins.read_bytes()})}"
    if not stamp.exists():
        print(f"== installing into {folder.name}", flush=True)
        for earlier in folder.glob(".installed-*"):
            earlier.unlink()
        install()
        stamp.touch()


def ensure_chromium(python: str) -> None:
    if find_chromium():
        return
    as_root_on_debian = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    playwright = [python, "-m", "playwright"]
    if _passes("installing Playwright's Chromium", [*playwright, "install", "--only-shell", "chromium"]):
        if as_root_on_debian:
            _passes("installing the libraries that it needs", [*playwright, "install-deps", "chromium"])
        return
    if as_root_on_debian:
        _passes("updating the package lists", ["apt-get", "update", "-qq"])
        _passes("installing Debian's Chromium", ["apt-get", "install", "-qq", "--no-install-recommends", "chromium"])
    if not find_chromium():
        raise SiteError(f"The browser tests need Chromium. Install it, or set {CHROMIUM_SETTING} to its path.")
