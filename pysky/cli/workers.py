"""Doing a long batch on several cores, with the same output in the same order as on one.

A batch starts in this process, so a short one never pays for starting others. The rest of a long one goes to workers
in chunks. A worker notes what it would have written, and this process writes that out in turn.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from pysky.cli.console import Console, Transcript

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")
Task = Callable[[Item, Console], Result]  # It must be picklable, and return what goes wrong rather than raise it.

SECONDS_ALONE = 0.3
_MAX_JOBS = 61  # Windows allows no more.
_CHUNK_SECONDS = 0.05
_MAX_CHUNK = 64
_CHUNKS_AHEAD = 12  # for each worker, so that one slow item does not leave the others idle
_REDRAW_SECONDS = 0.1


def core_count() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    do: Task[Item, Result], items: Iterable[Item], console: Console, jobs: int
) -> Generator[Result, None, None]:
    """Yield the result for each item, after its output. Closing the iterator stops every worker."""
    items, jobs = iter(items), min(jobs, _MAX_JOBS)
    start, done = monotonic(), 0
    for item in items:
        yield do(item, console)
        done += 1
        if jobs > 1 and monotonic() - start >= SECONDS_ALONE:
            break
    else:
        return
    chunk_size = min(1 + int(done * _CHUNK_SECONDS / max(monotonic() - start, _CHUNK_SECONDS)), _MAX_CHUNK)
    if pool := _new_pool(jobs):
        yield from _from_workers(pool, do, iter(lambda: list(islice(items, chunk_size)), []), console, jobs)
    else:
        yield from (do(item, console) for item in items)


def _new_pool(jobs: int) -> "Executor | None":
    """Return None on a system that has no semaphores, as in some sandboxes."""
    from concurrent.futures import ProcessPoolExecutor  # slow to import

    with suppress(NotImplementedError, OSError):
        return ProcessPoolExecutor(jobs, initializer=_prepare_worker)
    return None


def _from_workers(
    pool: "Executor", do: Task[Item, Result], chunks: Iterator[list[Item]], console: Console, jobs: int
) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, wait
    from multiprocessing import active_children

    pending: deque[Future[list[tuple[Result, Transcript]]]] = deque()
    try:
        while True:
            for chunk in islice(chunks, jobs * _CHUNKS_AHEAD - len(pending)):
                pending.append(pool.submit(_do_chunk, do, chunk, console.as_json))
            if not pending:
                return
            while wait([pending[0]], _REDRAW_SECONDS).not_done:
                console.draw_progress()
            for result, transcript in pending.popleft().result():
                transcript.replay(console)
                yield result
    except BrokenExecutor:
        raise OSError("a worker process was killed, perhaps for lack of memory: try --jobs 1") from None
    finally:
        for worker in active_children():
            worker.kill()
        pool.shutdown()


def _prepare_worker() -> None:
    """Leave Ctrl-C to the main process, and end with that process however it ends."""
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _do_chunk(do: Task[Item, Result], chunk: list[Item], as_json: bool) -> list[tuple[Result, Transcript]]:
    transcripts = [Transcript(as_json) for _ in chunk]
    return [(do(item, transcript), transcript) for item, transcript in zip(chunk, transcripts, strict=True)]
