"""The queue of puzzles to play next. It is the player's own text, so what cannot be read stays there to be mended."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.formats import AmbiguousError, Entry, dumps, read_entries
from pysky.puzzle import Puzzle
from pysky.work import Progress, Work

MAX_QUEUE = 10_000


class Reading(NamedTuple):
    entries: list[Entry]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [entry.puzzle for entry in self.entries if entry.puzzle]

    @property
    def errors(self) -> list[str]:
        return [str(entry.error) for entry in self.entries if entry.error]


def read_queue(text: str, order: str | None = None) -> Work[Reading]:
    """`order` is the format in which to take what could be read in more than one way."""
    entries: list[Entry] = []
    lines = _lines(text) if order else []
    for entry in read_entries(text):
        if order and isinstance(entry.error, AmbiguousError):
            own_lines = "\n".join(lines[entry.line - 1 : entry.last_line])
            entry = next((again for again in read_entries(own_lines, order) if again.puzzle), entry)
        if len(entries) == MAX_QUEUE:
            raise PuzzleError(f"There are too many puzzles: the limit is {MAX_QUEUE:,}.")
        entries.append(entry)
        yield Progress(len(entries))
    return Reading(entries)


def take_first(text: str) -> Work[tuple[Puzzle | None, str, list[str]]]:
    """The first valid puzzle, the text without it, and why each line before it was skipped."""
    skipped: list[str] = []
    entries = read_entries(text)
    for entry in entries:
        if entry.puzzle:
            return entry.puzzle, _without(text, entry, entries), skipped
        skipped.append(str(entry.error))
        yield None
    return None, text, skipped


def _without(text: str, taken: Entry, later: Iterator[Entry]) -> str:
    # A link to a queue is one line of many puzzles. The others get a line each.
    neighbours = takewhile(lambda entry: entry.line <= taken.last_line, later)
    lines = _lines(text)
    lines[taken.line - 1 : taken.last_line] = [dumps(entry.puzzle, "queue") for entry in neighbours if entry.puzzle]
    return "\n".join(lines)


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)
