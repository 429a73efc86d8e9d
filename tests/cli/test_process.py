"""Faults from outside, met by a real process."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PYSKY = [sys.executable, "-m", "pysky"]
ENDLESS = [*PYSKY, "solve", "--all", "6:" + "/" * 23]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def test_ctrl_c():
    # A test run in the background inherits an ignored SIGINT.
    with subprocess.Popen(ENDLESS, **PIPES, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == b""
    assert process.returncode == 130


def in_group(group):
    listing = subprocess.run(["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True, check=True).stdout
    return [line for line in listing.splitlines() if line.split()[0] == str(group) and "Z" not in line]


@pytest.mark.skipif(not shutil.which("ps"), reason="needs ps")
@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("kill", -9), ("closed pipe", 141)])
def test_no_worker_outlives_a_batch(ending, status):
    command = [*PYSKY, "generate", "--size", "6", "--count", "100000", "--jobs", "2"]
    options = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, **PIPES, **options) as process:
        while len(in_group(process.pid)) < 3:
            assert process.stdout.readline()
        for _ in range(100):
            process.stdout.readline()
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        else:
            process.stdout.close()
        # Every worker holds this pipe open, so it ends only when the last of them has.
        assert process.stderr.read() == b""
    assert process.returncode == status


def test_a_closed_pipe():
    with subprocess.Popen(ENDLESS, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PYSKY, "solve", "1 1 1 1"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "pysky: No space left on device\n")


def test_a_terminal_that_knows_only_ascii():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*PYSKY, "explain", "1 1 1 1\n2:1/1/1/1/1///,a1_2_1_2"], env=environment, capture_output=True)
    assert done.returncode == 2
    assert done.stdout.endswith(b"Solved.\n")
    assert b"a 2x2 board" in done.stderr


def test_solving_loads_neither_the_human_solver_nor_the_site():
    script = "import sys; from pysky.cli.main import main; main(['solve', '1 1 1 1']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "pysky.solver" in loaded
    assert not {"pysky.logic", "pysky.generator", "pysky.site"} & set(loaded)
