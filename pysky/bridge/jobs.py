"""The scheduler that the page's worker steps. Messages in and out are JSON text.

In:  {"type": "call", "id": 1, "name": "…", "args": …, "background": false}  and  {"type": "cancel", "id": 1}
Out: {"type": "result", "id": 1, "value": …},  {"type": "progress", "id": 1, "done": 3, "total": 9, "soFar": …}  and
     {"type": "error", "id": 1, "kind": "input" | "failed", "message": "…"}, whose id is null if none could be read.
"""

import json
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from pysky.errors import PuzzleError, shown
from pysky.messages import Message
from pysky.shapes import as_json
from pysky.work import Progress, Work

SLICE_SECONDS = 0.008
BACKGROUND_SLICE_SECONDS = 0.003  # The player plays on meanwhile, and each key waits for the slice to end.
PROGRESS_SECONDS = 0.1


@dataclass
class _Job:
    work: Work[object]
    background: bool
    started: bool = False
    unreported: Progress | None = None
    quiet_until: float = float("-inf")


class Scheduler:
    """Runs several jobs, a slice at a time. No message and no job makes it raise."""

    def __init__(self, run: Callable[[str, object], Work[object]], clock: Callable[[], float] = monotonic) -> None:
        self._run = run
        self._clock = clock
        self._jobs: dict[int, _Job] = {}

    def receive(self, text: str) -> str | None:
        """Take a message from the page. Only a malformed one is answered at once."""
        try:
            message = json.loads(text)
        except (TypeError, ValueError, RecursionError):
            return _error(None, "failed", f"the message is not JSON: {shown(text)}")
        if not isinstance(message, dict) or type(job_id := message.get("id")) is not int:
            return _error(None, "failed", f"the message has no id: {shown(text)}")
        match message:
            case {"type": "cancel"}:
                if job := self._jobs.pop(job_id, None):
                    with suppress(Exception):  # Nobody is left to hear that its clean-up failed.
                        job.work.close()
            case {"type": "call"} if job_id in self._jobs:
                return _error(None, "failed", f"job {shown(job_id)} is running already")
            case {"type": "call", "name": str(name)}:
                self._jobs[job_id] = _Job(self._work(name, message.get("args")), message.get("background") is True)
            case _:
                return _error(job_id, "failed", f"the message is neither a call nor a cancel: {shown(text)}")
        return None

    def upcoming(self) -> int | None:
        """The id of the job that `step` will run, or None when there is nothing to do.

        Calls get their first slice in the order they came, so quick ones are answered in order. After that the
        newest goes first, since it is what the player is waiting for. Background jobs take what time is left.
        """
        foreground = [job_id for job_id, job in self._jobs.items() if not job.background]
        if not foreground:
            return next(iter(self._jobs), None)
        return next((job_id for job_id in foreground if not self._jobs[job_id].started), foreground[-1])

    def step(self) -> str | None:
        """Run one job for one slice, and return the message for the page if there is one."""
        job_id = self.upcoming()
        if job_id is None:
            return None
        try:
            return self._slice(job_id, self._jobs[job_id])
        except Exception as error:
            del self._jobs[job_id]
            if isinstance(error, PuzzleError):
                return _error(job_id, "input", error.message)
            # The site has no source to quote, only bytecode.
            frames = traceback.walk_tb(error.__traceback__)
            trace = [f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}" for frame, line in frames]
            return _error(job_id, "failed", f"{type(error).__name__}: {error}", trace="\n".join(trace[-20:]))

    def _work(self, name: str, args: object) -> Work[object]:
        """Puts off even the first line of an operation until its turn."""
        return (yield from self._run(name, args))

    def _slice(self, job_id: int, job: _Job) -> str | None:
        job.started = True
        now = self._clock()
        end = now + (BACKGROUND_SLICE_SECONDS if job.background else SLICE_SECONDS)
        try:
            while now < end:
                job.unreported = next(job.work) or job.unreported
                now = self._clock()
        except StopIteration as stop:
            reply = _message("result", job_id, value=stop.value)
            del self._jobs[job_id]
            return reply
        if job.unreported is None or now < job.quiet_until:
            return None
        progress, job.unreported, job.quiet_until = job.unreported, None, now + PROGRESS_SECONDS
        return _message("progress", job_id, done=progress.done, total=progress.total, soFar=progress.so_far)


def _message(message_type: str, job_id: int | None, /, **fields: object) -> str:
    return json.dumps(
        {"type": message_type, "id": job_id, **fields}, separators=(",", ":"), allow_nan=False, default=as_json
    )


def _error(job_id: int | None, kind: str, message: Message | str, **details: str) -> str:
    return _message("error", job_id, kind=kind, message=message, **details)
