import os
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pysky.site import SiteError, build
from pysky.site.system import cached
from tests.checks import ensure_chromium, find_chromium

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in programs are shell scripts")


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    """An empty cache and an empty PATH. install(name, script) puts a stand-in program on it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PYSKY_CHROMIUM", raising=False)

    def install(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return install


@needs_shell
@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "`node` is not on PATH. Install Node.js 20"),
        ({"node": "echo v22.1.0"}, "`npm` is not on PATH"),
        ({"node": "echo v18.19.0", "npm": ""}, "Node.js v18.19.0 is too old"),
        ({"node": "echo v20.0.0", "npm": "echo no network >&2; exit 1"}, "with npm:\nno network"),
    ],
)
def test_trouble_with_node_is_explained_and_leaves_nothing_behind(tmp_path, install, programs, message):
    for name, script in programs.items():
        install(name, script)
    with pytest.raises(SiteError, match=message):
        build(tmp_path / "site")
    assert not list(tmp_path.glob("cache/pysky/*/*"))


def test_a_cache_entry_is_made_once_and_whole_even_in_a_race():
    both_inside = Barrier(2, timeout=10)

    def make(folder):
        both_inside.wait()
        (folder / "out").write_bytes((folder / "in").read_bytes())

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: cached("kind", {"in": b"1"}, make), range(2))
    assert first == second == cached("kind", {"in": b"1"}, pytest.fail)
    assert (first / "out").read_bytes() == b"1"
    assert list(first.parent.iterdir()) == [first]


def test_the_cache_drops_what_was_used_longest_ago():
    entries = []
    for age in range(9):
        entries.append(cached("kind", {"in": bytes([age])}, lambda folder: None))
        os.utime(entries[-1], (age, age))
    assert set(entries[0].parent.iterdir()) == set(entries[-5:])


@needs_shell
def test_chromium_comes_from_the_setting_then_from_path(install, monkeypatch):
    assert find_chromium() is None
    assert install("chromium") == find_chromium()
    monkeypatch.setenv("PYSKY_CHROMIUM", install("mine"))
    assert find_chromium().endswith("mine")
    monkeypatch.setenv("PYSKY_CHROMIUM", "absent")
    with pytest.raises(SiteError, match="PYSKY_CHROMIUM is absent"):
        find_chromium()


@needs_shell
def test_only_root_falls_back_on_debians_chromium(install, monkeypatch, tmp_path):
    install("apt-get", f'[ "$1" = install ] && /bin/cp "$0" "{tmp_path}/chromium"')
    ensure_chromium(install("python", "exit 0"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SiteError, match="need Chromium"):
        ensure_chromium(install("python", "exit 1"))
    assert find_chromium() is None
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    ensure_chromium(install("python", "exit 1"))
    assert find_chromium() == str(tmp_path / "chromium")
