"""Starts a program on Windows so that all that it starts can be stopped: they all belong to one job object."""

import ctypes
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from subprocess import DEVNULL, PIPE, Popen

# C's library writes "\n" so on Windows, whatever the student does.
LINE_BREAK = b"\r\n"

_CREATE_SUSPENDED, _CREATE_NO_WINDOW = 0x4, 0x08000000
_NO_CRASH_DIALOGS = 0x3
_CRASHES = {0xC0000005: "an access violation", 0xC0000094: "a division by zero", 0xC00000FD: "a stack overflow"}


def crash_name(status: int) -> str | None:
    """Windows has no signals. A crash is an exit status from the range of its own errors, which -1 is not in."""
    if status >> 16 != 0xC000:
        return None
    return _CRASHES.get(status, f"exception 0x{status:X}")


@contextmanager
def confined(command: Sequence[str]) -> Iterator["Popen[bytes]"]:
    """The program starts suspended, so that it joins the job before it can start another."""
    if sys.platform != "win32":
        raise OSError("job objects are a part of Windows")
    kernel = ctypes.windll.kernel32
    kernel.SetErrorMode(_NO_CRASH_DIALOGS)  # The program inherits this. A dialog would make a crash look like a hang.
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    with ExitStack() as at_the_end:
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        at_the_end.callback(kernel.CloseHandle, job)
        flags = _CREATE_SUSPENDED | _CREATE_NO_WINDOW
        process = Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, creationflags=flags)
        at_the_end.callback(process.wait)
        at_the_end.callback(process.kill)
        at_the_end.callback(kernel.TerminateJobObject, job, 1)
        handle = ctypes.c_void_p(vars(process)["_handle"])  # Popen has no public way to it.
        if not kernel.AssignProcessToJobObject(job, handle):
            raise ctypes.WinError()
        ctypes.windll.ntdll.NtResumeProcess(handle)
        yield process
