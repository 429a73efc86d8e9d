"""The exact formats: a reader and a writer for each. Telling them apart in pasted text is for `pysky.reading`."""

from collections.abc import Callable, Sequence
from functools import partial

from pysky.errors import PuzzleError, shown
from pysky.formats import grid, lists, objects, puzzlink, towers
from pysky.names import listed
from pysky.puzzle import Puzzle

_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "clues": partial(lists.write, "clues"),
    "queue": lists.write_queue,
    "towers": towers.write,
    "puzzlink": puzzlink.write,
    "codewars": partial(lists.write, "codewars"),
    "grid": grid.write,
    "json": objects.write,
}
FORMATS = tuple(_WRITERS)
# What a reader may be told: a format, or the order of a bare list.
SOURCE_FORMATS = tuple(dict.fromkeys((*FORMATS, "penpa", *lists.ORDERS)))
_HOLD_RULES = ("towers", "grid", "json")


def dumps(puzzle: Puzzle, format: str) -> str:
    """The puzzle in one of FORMATS. `pysky.writing` has the other forms."""
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a Puzzle, not {shown(puzzle)}")
    write = _WRITERS[checked_format(format, FORMATS)]
    if puzzle.rules and format not in _HOLD_RULES:
        rules, others = listed(puzzle.rules), listed(_HOLD_RULES, "or")
        raise PuzzleError(f"the {format} format cannot hold this puzzle's rules ({rules}): use {others}")
    return write(puzzle)


def checked_format(format: object, known: Sequence[str]) -> str:
    if not isinstance(format, str) or format not in known:
        raise PuzzleError(f"there is no format {shown(format)}: use {listed(known, 'or')}")
    return format
