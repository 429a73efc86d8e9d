"""Where a command writes: results on standard output; faults and a progress line on standard error."""

import json
import sys
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from pysky.work import Progress, Work, time_limited

T = TypeVar("T")

QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class Console:
    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.activity = ""
        self.last_progress = Progress(0)
        self._shows_progress = sys.stderr.isatty()
        self._next_redraw = monotonic() + QUIET_SECONDS
        self._drawn = 0
        self._has_written = False

    def write(self, text: str, end: str = "\n") -> None:
        if self._drawn and sys.stdout.isatty():
            self.clear_progress()
        print(text + end, end="", flush=True)
        self._has_written = True

    def paragraph(self, text: str) -> None:
        self.write(f"\n{text}" if self._has_written else text)

    def puzzle(self, text: str) -> None:
        """Puzzles of one line stand together, and drawn ones apart."""
        (self.paragraph if "\n" in text else self.write)(text)

    def record(self, **fields: object) -> None:
        self.write(json.dumps(fields))

    def warn(self, message: str) -> None:
        self.clear_progress()
        print(f"pysky: {message}", file=sys.stderr)

    def invalid(self, message: str) -> None:
        self.warn(message)
        if self.as_json:
            self.record(status="invalid", error=message)

    def finish(self, work: Work[T], timeout: float | None = None, unit: str = "") -> T:
        """Run work to its end under the progress line. `unit` names what its Progress counts, if that is to show."""
        self.last_progress = Progress(0)
        work = time_limited(work, timeout)
        try:
            while True:
                self.last_progress = next(work) or self.last_progress
                self.draw_progress(unit)
        except StopIteration as stop:
            result: T = stop.value
            return result
        finally:
            work.close()

    def draw_progress(self, unit: str = "") -> None:
        if self._shows_progress and monotonic() >= self._next_redraw:
            text = f"{self.activity}: {self.last_progress.done:,} {unit}" if unit else f"{self.activity}..."
            print("\r" + text.ljust(self._drawn), end="", file=sys.stderr, flush=True)
            self._drawn = max(self._drawn, len(text))
            self._next_redraw = monotonic() + _REDRAW_SECONDS

    def clear_progress(self) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn + "\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0


class Transcript(Console):
    """A worker's console. It shows nothing, and keeps what it is told for the real one."""

    def __init__(self, as_json: bool) -> None:
        super().__init__(as_json)
        self._shows_progress = False
        self._calls: list[tuple[Callable[..., None], tuple[str, ...]]] = []

    def write(self, text: str, end: str = "\n") -> None:
        self._calls.append((Console.write, (text, end)))

    def paragraph(self, text: str) -> None:
        self._calls.append((Console.paragraph, (text,)))

    def warn(self, message: str) -> None:
        self._calls.append((Console.warn, (message,)))

    def replay(self, console: Console) -> None:
        for method, arguments in self._calls:
            method(console, *arguments)
