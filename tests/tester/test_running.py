"""Programs that misbehave. Each ends by itself within a minute, should the tester fail to stop it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pysky.tester.running import KEPT_BYTES, run_program
from pysky.work import finish

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

# Starts a sleeper, and adds both their numbers to the file that it is given.
PARENT = """import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session=%s)
with open(sys.argv[1], "a") as file:
    print(os.getpid(), child.pid, file=file)
"""


def python(code, *arguments):
    return [sys.executable, "-S", "-c", code, *map(str, arguments)]


def run(code, *arguments, timeout=50):
    return finish(run_program(python(code, *arguments), timeout))


def survivors(file):
    parent, child = file.read_text().split()
    return [number for number in (parent, child) if Path("/proc", number).exists()]


def test_a_program_gets_its_arguments_as_they_are_and_no_input():
    done = run("import sys; print(sys.argv[1:], repr(sys.stdin.read())); sys.exit(3)", "$HOME *", "")
    assert (done.output, done.stopped_for, done.crash) == (b"['$HOME *', ''] ''\n", None, None)


def test_a_hang_is_stopped():
    assert run("import time; time.sleep(60)", timeout=0.2).stopped_for == "time"


@pytest.mark.parametrize("stream", [1, 2])
def test_a_flood_is_stopped_and_little_is_kept(stream):
    done = run(f"import os\nfor _ in range(10**4): os.write({stream}, b'x' * 10**5)")
    assert (done.stopped_for, (done.output, done.errors)[stream - 1]) == ("flood", b"x" * KEPT_BYTES)


def test_a_talkative_program_is_no_flood():
    done = run("import sys; sys.stderr.write('x' * 10**6); print('done')")
    assert (done.output, done.stopped_for) == (b"done\n", None)


@on_posix
def test_a_signal_is_a_crash():
    assert run("import os; os.abort()").crash.startswith("signal 6")


@on_posix
def test_a_program_has_no_terminal():
    assert run("import os; print(os.getsid(0) == os.getpid(), os.isatty(2))").output == b"True False\n"


@on_linux
@pytest.mark.parametrize("leaves_the_group", [False, True])
def test_what_a_program_started_is_stopped_and_nothing_else(tmp_path, leaves_the_group):
    with subprocess.Popen(python("import time; time.sleep(60)")) as bystander:
        done = run(PARENT % leaves_the_group, tmp_path / "numbers")
        assert bystander.poll() is None
        bystander.kill()
    assert done.stopped_for is None
    assert not survivors(tmp_path / "numbers")


@on_linux
def test_the_number_of_processes_is_limited():
    code = "import resource; print(resource.getrlimit(resource.RLIMIT_NPROC)[1])"
    usual = int(subprocess.check_output(python(code))) % 2**64  # No limit is -1.
    assert 0 < int(run(code).output) < usual


@on_linux
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGHUP", -1)])
def test_ctrl_c_and_its_like_leave_nothing_running(tmp_path, name, status):
    file, number = tmp_path / "numbers", getattr(signal, name)
    program = python(PARENT % True + "time.sleep(60)", file)
    with subprocess.Popen(
        [sys.executable, "-m", "pysky", "test", "--count", "1", "--timeout", "60", *program],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # A test run in the background inherits signals that are ignored.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as tester:
        while tester.poll() is None and not (file.exists() and file.read_text()):
            time.sleep(0.02)
        tester.send_signal(number)
        assert tester.communicate(timeout=30)[1] == b""
    assert tester.returncode == status
    assert not survivors(file)
