"""Exit statuses, and the faults that any command may meet: Ctrl-C, a closed pipe, a terminal with few characters."""

import atexit
import codecs
import errno
import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

DONE, FAILED, BAD_INPUT, OUT_OF_TIME = 0, 1, 2, 3
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141

# What a stream writes for a character that its encoding lacks.
_STAND_INS = {"×": "x", "…": "...", "–": "-", "—": "-", "→": "->", "’": "'", "“": '"', "”": '"', "≠": "!="}
_STAND_INS["\u202f"] = " "  # French has this narrow space before a colon.


def guarded(name: str, command: Callable[[], int]) -> int:
    """Run a command, and end quietly or with one line where the world outside it fails."""
    _prepare_streams()
    # Commands make next to no cyclic garbage, and looking for it at the start and at exit slows a short one by a tenth.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        _last_words("" if sys.stderr.isatty() else None)
        return INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            _last_words(None)
            return PIPE_CLOSED
        _last_words(f"{name}: {error.strerror or error}" + (f": {error.filename}" if error.filename else ""))
    except MemoryError:
        _last_words(f"{name}: out of memory")
    return BAD_INPUT


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, as it does a bad file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    codecs.register_error("pysky", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed before we started
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pysky")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(character, "?") for character in error.object[error.start : error.end]), error.end


def _last_words(message: str | None) -> None:
    if message is not None:
        with suppress(OSError):
            print(message, file=sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python flushes once more as it exits, and would report the same fault there.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
