"""What a build needs of the computer: its sources, a cache folder, and Node."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import sleep, time

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries web/ inside the package; a checkout has it alongside.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent / "web"

OLDEST_NODE = 20
ENTRIES_KEPT = 4
IN_USE_SECONDS = 600
MOVE_PAUSES = (0.05, 0.2, 0.5, 1, 2)


class SiteError(Exception):
    """The site cannot be built or served. The message says why, and what to do."""


def read_files(folder: Path, pattern: str = "*") -> Files:
    """The files under a folder by their relative paths, without hidden ones."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob(pattern) if path.is_file()}
    return {name: paths[name].read_bytes() for name in sorted(paths) if "/." not in f"/{name}"}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write in the order given, each file whole or not at all, since a server may be reading the folder."""
    for name, content in files.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == content:
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
        try:
            draft.write_bytes(content)
            _move(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def _move(source: Path, target: Path) -> None:
    """Windows refuses while a server or a virus scanner has either open, which is seldom for long."""
    for pause in MOVE_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        sleep(pause)
    source.replace(target)


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen).resolve() / "pysky"
    usual = {"win32": os.environ.get("LOCALAPPDATA", "AppData/Local"), "darwin": "Library/Caches"}
    return Path.home() / usual.get(sys.platform, ".cache") / "pysky"


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """A folder that held `inputs` and that `make` has worked in. It is made once for the same inputs.

    It appears by a rename, so builds that run at once never see half of it.
    """
    entry = cache_folder() / kind / fingerprint(inputs)
    if not entry.is_dir():
        entry.parent.mkdir(parents=True, exist_ok=True)
        _drop_old_entries(entry.parent)
        with tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
            draft = Path(scratch) / "draft"
            write_files(draft, inputs)
            make(draft)
            try:
                _move(draft, entry)
            except OSError:
                if not entry.is_dir():  # Otherwise another build got there first.
                    raise
    os.utime(entry)
    return entry


def _drop_old_entries(folder: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is tidying too.
        entries = sorted((path.stat().st_mtime, path) for path in folder.iterdir())
        for used, path in entries[:-ENTRIES_KEPT]:
            if used < time() - IN_USE_SECONDS:
                shutil.rmtree(path, ignore_errors=True)


def node_program(name: str) -> str:
    """The path of `node` or `npm`, of a Node that is recent enough."""
    advice = f"Install Node.js {OLDEST_NODE} or later, with npm, and try again."
    # On Windows, the file that is named just npm is a script for other systems' shells.
    file = "npm.cmd" if name == "npm" and sys.platform == "win32" else name
    node, program = shutil.which("node"), shutil.which(file)
    if node is None or program is None:
        raise SiteError(f"The site is built with Node.js, and `{name if node else 'node'}` is not on PATH. {advice}")
    version = run("ask Node.js for its version", [node, "--version"]).strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise SiteError(f"Node.js {version} is too old to build the site. {advice}")
    return program


def run(purpose: str, command: list[str], folder: Path | None = None, feed: str = "") -> str:
    """Run a program quietly and return its output. What it complained of is shown only if it fails."""
    done = subprocess.run(command, cwd=folder, input=feed, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        complaint = (done.stderr or done.stdout).strip().splitlines()[-15:]
        raise SiteError("\n".join([f"Could not {purpose}:", *(line[:200] for line in complaint)]))
    return done.stdout


def run_tool(purpose: str, script: Path, installed: Path, *arguments: str) -> None:
    """The script is fed to Node, and not named, so that it imports the packages in the folder `installed`."""
    run(purpose, [node_program("node"), "--input-type=module", "-", *arguments], installed, script.read_text("utf-8"))


def npm_install(folder: Path, *options: str) -> None:
    """Install what the folder's lock file pins, through the user's own registry settings."""
    quiet = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
    run("fetch the site's packages with npm", [node_program("npm"), "ci", *quiet, *options], folder)
