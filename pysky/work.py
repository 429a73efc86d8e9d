"""Long work is a generator that yields every few milliseconds and returns its result.

Time limits, progress and Cancel all come from whoever steps it. The work itself never reads the clock.
"""

from collections.abc import Callable, Generator
from time import monotonic
from typing import NamedTuple, TypeVar, cast

from pysky.errors import OutOfTime, PuzzleError, shown

T = TypeVar("T")
Yielded = TypeVar("Yielded")


class Progress(NamedTuple):
    done: int
    total: int | None = None
    so_far: object = None  # the result as it stands, where the page can show a part of it


Work = Generator[Progress | None, None, T]


def time_limited(work: Generator[Yielded, None, T], timeout: float | None) -> Generator[Yielded, None, T]:
    """The same work, but it raises OutOfTime once `timeout` seconds have passed."""
    if timeout is None:
        return (yield from work)
    if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not timeout >= 0:
        raise PuzzleError(f"the timeout must be a number of seconds, not {shown(timeout)}")
    start = monotonic()
    try:
        while True:
            yield next(work)
            if monotonic() - start > timeout:
                raise OutOfTime(f"out of time after {timeout:g} s")
    except StopIteration as stop:
        return cast(T, stop.value)
    finally:
        work.close()


def finish(work: Work[T], timeout: float | None = None) -> T:
    """Run work to its end."""
    steps = time_limited(work, timeout)
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return cast(T, stop.value)


def briefly(work: Work[T], slices: int) -> Work[T | None]:
    """The result, or None where it takes more slices than that. Unlike a time limit, this is the same everywhere."""
    try:
        for _ in range(slices):
            yield next(work)
    except StopIteration as stop:
        return cast(T, stop.value)
    return None


def quietly(work: Work[T]) -> Work[T]:
    """The same work without its reports of progress, for a part of a larger job that has its own."""
    try:
        while True:
            next(work)
            yield None
    except StopIteration as stop:
        return cast(T, stop.value)


def accepted(items: list[T], accepts: Callable[[list[T]], Work[object]]) -> Work[list[T]]:
    """Take each item in turn if it is accepted together with those already taken, and return the ones taken.

    One question can clear a whole run of items. A run that is refused is halved, until the item at fault stands alone.
    """
    taken: list[T] = []
    runs = [items] if items else []
    while runs:
        run = runs.pop()
        if (yield from accepts(taken + run)):
            taken += run
        elif len(run) > 1:
            half = (len(run) + 1) // 2
            runs += [run[half:], run[:half]]
    return taken
