"""What Windows does differently, acted out on any system."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pysky.cli.process import guarded
from pysky.site import system
from tests.checks import venv_program

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("platform", "file", "status", "is_quiet"),
    [("win32", None, 141, True), ("win32", "a?b", 2, False), ("linux", None, 2, False)],
)
def test_a_closed_pipe_is_an_invalid_argument(monkeypatch, capsys, platform, file, status, is_quiet):
    def command():
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(sys, "platform", platform)
    assert guarded("pysky", command) == status
    assert (capsys.readouterr().err == "") == is_quiet


def test_programs_have_other_names(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(shutil, "which", lambda name: f"C:/nodejs/{name}")
    monkeypatch.setattr(system, "run", lambda *_: "v22.0.0")
    assert system.node_program("npm") == "C:/nodejs/npm.cmd"
    assert venv_program(Path(".venv"), "python") == Path(".venv/Scripts/python.exe")


def test_a_file_that_is_open_is_replaced_once_it_is_closed(monkeypatch, tmp_path):
    replace, refusals = Path.replace, []

    def replace_unless_open(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)
    monkeypatch.setattr(system, "sleep", lambda seconds: None)
    refusals += [PermissionError()] * 2
    system.write_files(tmp_path, {"page": b"first"})
    refusals += [PermissionError()] * 100
    with pytest.raises(PermissionError):
        system.write_files(tmp_path, {"page": b"second"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"page": b"first"}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_a_clone_keeps_its_line_endings(tmp_path):
    names = ["web/sw.js", "build.py", ".ci/run"]
    checkout = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path.as_posix()}/", *names]
    subprocess.run(checkout, cwd=ROOT, check=True)
    assert not [name for name in names if b"\r" in (tmp_path / name).read_bytes()]
