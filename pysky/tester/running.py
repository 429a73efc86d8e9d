"""Runs a program once: with no shell and no input, for a limited time, keeping a limited amount of its output."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import IO, Literal, NamedTuple

from pysky.errors import PuzzleError
from pysky.tester.quoting import pasteable
from pysky.work import Work

if sys.platform == "win32":
    from pysky.tester.windows import LINE_BREAK, confined, crash_name
else:
    from pysky.tester.posix import LINE_BREAK, confined, crash_name

# The largest grid takes 624 bytes. Standard error is for debugging, so it may say much more.
KEPT_BYTES = 4096
MOST_OUTPUT, MOST_ERRORS = 100_000, 10_000_000
_TICK_SECONDS = 0.05
_DRAIN_SECONDS = 2


class Run(NamedTuple):
    output: bytes
    errors: bytes
    seconds: float
    stopped_for: Literal["time", "flood"] | None = None
    crash: str | None = None


def find_program(name: str) -> str:
    """A file in this folder comes before PATH, where `rush-01` is pysky's own and would pass every case."""
    is_bare = Path(name).name == name
    if found := (is_bare and shutil.which(name, path=os.curdir)) or (not Path(name).exists() and shutil.which(name)):
        return found
    if not is_bare and shutil.which(name):
        return name
    if not os.path.lexists(name):
        cause = "there is no such program"
    elif Path(name).is_dir():
        cause = "it is a folder"
    elif name.endswith(".c"):
        cause = "compile it first, and name the program that the compiler makes"
    else:
        cause = "it is not executable. Name its interpreter before it, or use chmod +x"
    raise PuzzleError(f"cannot run {pasteable([name])}: {cause}")


def run_program(command: Sequence[str], timeout: float) -> Work[Run]:
    """However this ends, nothing that the program started is left running."""
    ended = Event()
    with _signals_held() as signals:
        try:
            with confined(command) as process:
                started = monotonic()
                output, errors = _Reader(process.stdout, MOST_OUTPUT), _Reader(process.stderr, MOST_ERRORS)
                Thread(target=_watch, args=[process, ended], daemon=True).start()
                while not (ended.wait(_TICK_SECONDS) or signals or output.is_flooded or errors.is_flooded):
                    if monotonic() - started > timeout:
                        break
                    yield None
                seconds, status = monotonic() - started, process.returncode
        except OSError as error:
            raise PuzzleError(f"cannot run {pasteable(command[:1])}: {error.strerror or error}") from error
    texts = output.text(), errors.text()
    if output.is_flooded or errors.is_flooded:
        return Run(*texts, seconds, "flood")
    return Run(*texts, seconds, "time") if status is None else Run(*texts, seconds, crash=crash_name(status))


def _watch(process: "subprocess.Popen[bytes]", ended: Event) -> None:
    process.wait()
    ended.set()


class _Reader(Thread):
    """Empties a pipe, so that the program never waits on it, and keeps the start."""

    def __init__(self, pipe: IO[bytes] | None, limit: int) -> None:
        super().__init__(daemon=True)
        self.is_flooded = False
        self._pipe, self._limit, self._kept = pipe, limit, b""
        self.start()

    def run(self) -> None:
        assert self._pipe
        total = 0
        with self._pipe:
            while not self.is_flooded and (chunk := os.read(self._pipe.fileno(), 2**16)):
                self._kept += chunk[: KEPT_BYTES - len(self._kept)]
                total += len(chunk)
                self.is_flooded = total > self._limit

    def text(self) -> bytes:
        # The pipe ends with its last writer, which may be a process that could not be stopped.
        self.join(_DRAIN_SECONDS)
        return self._kept.replace(LINE_BREAK, b"\n")


@contextmanager
def _signals_held() -> Iterator[list[int]]:
    """Puts off Ctrl-C and its like until the block has tidied up. The list shows those that have come."""
    held: list[int] = []
    numbers = [getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]
    heeded = [number for number in numbers if number and signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda number, _: held.append(number)) for number in heeded}
    try:
        yield held
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
