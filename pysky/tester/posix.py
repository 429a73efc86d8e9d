"""Starts a program on Linux or macOS so that all that it starts can be stopped."""

import ctypes
import os
import resource
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

LINE_BREAK = b"\n"
MOST_PROCESSES = 500

_IS_LINUX = sys.platform == "linux"
_PR_SET_CHILD_SUBREAPER = 36


@contextmanager
def confined(command: Sequence[str]) -> Iterator["Popen[bytes]"]:
    """A session of its own gives the program one group to kill, and no terminal to write to."""
    with _orphans_stopped():
        process = Popen(
            command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, start_new_session=True, preexec_fn=_set_limits
        )
        try:
            yield process
        finally:
            _kill_group(process.pid)
            process.wait()


def crash_name(status: int) -> str | None:
    if status >= 0:
        return None
    return f"signal {-status} ({signal.strsignal(-status)})"


def _set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if _IS_LINUX:
        # The limit counts all of the user's threads. Those of the whole system are at least as many.
        with suppress(OSError, ValueError):  # There is no /proc, or the limit is lower already.
            most = int(Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2]) + MOST_PROCESSES
            resource.setrlimit(resource.RLIMIT_NPROC, (most, most))


def _kill_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):  # All have ended. macOS says so with the second.
        os.killpg(group, signal.SIGKILL)


@contextmanager
def _orphans_stopped() -> Iterator[None]:
    """A process can leave its group. Linux hands it to us, if we ask, once its parent has gone."""
    if not _IS_LINUX:
        yield
        return
    prctl, ours = ctypes.CDLL(None).prctl, _children()
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        while orphans := _children() - ours:
            for orphan in orphans:
                _kill_group(os.getpgid(orphan))
            for orphan in orphans:
                os.kill(orphan, signal.SIGKILL)  # It may have changed its group again.
                os.waitpid(orphan, 0)
        prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)


def _children() -> set[int]:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:  # As nearly always, which spares reading about every process.
        return set()
    found = set()
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It has just ended.
            # The fields are the number, the name in brackets, the state and the parent.
            if int((path / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.add(int(path.name))
    return found
