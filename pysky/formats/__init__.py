"""Reads and writes puzzles. docs/formats.md describes each format, and how they are told apart."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import grid, lists, objects, puzzlink, towers
from pysky.formats.blocks import assemble
from pysky.formats.entry import AmbiguousError, Entry, FilledGridError, refusal
from pysky.formats.heights import parse_grid, read_cells
from pysky.formats.lists import ORDERS, other_order
from pysky.formats.scan import count_plain_puzzles, scan
from pysky.formats.text import MAX_TEXT, checked_text, decode
from pysky.names import listed
from pysky.puzzle import Puzzle

__all__ = [
    "FORMATS",
    "MAX_PUZZLES",
    "MAX_TEXT",
    "ORDERS",
    "AmbiguousError",
    "Entry",
    "FilledGridError",
    "all_entries",
    "decode",
    "dumps",
    "other_order",
    "parse",
    "parse_all",
    "parse_grid",
    "read_cells",
    "read_entries",
]

MAX_PUZZLES = 100_000

_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "clues": lists.write_clues,
    "queue": lists.write_queue,
    "towers": towers.write,
    "puzzlink": puzzlink.write,
    "codewars": lists.write_codewars,
    "grid": grid.write,
    "json": objects.write,
}
FORMATS = tuple(_WRITERS)
_HOLD_RULES = ("towers", "grid", "json")


def dumps(puzzle: Puzzle, format: str) -> str:
    """The puzzle as text, with no newline at the end."""
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a Puzzle, not {shown(puzzle)}")
    write = _WRITERS[_checked_format(format)]
    if puzzle.rules and format not in _HOLD_RULES:
        rules, others = listed(puzzle.rules), listed(_HOLD_RULES, "or")
        raise PuzzleError(f"the {format} format cannot hold this puzzle's rules ({rules}): use {others}")
    return write(puzzle)


def parse(text: str, format: str | None = None) -> Puzzle:
    """The one puzzle in the text. Its format is detected unless named."""
    entries = list(islice(read_entries(text, format), 2))
    puzzles = _puzzles(entries)
    if len(puzzles) > 1:
        raise ParseError("there is more than one puzzle in this text", entries[1].line)
    if not puzzles:
        raise ParseError("there is no puzzle in this text")
    return puzzles[0]


def parse_all(text: str, format: str | None = None) -> list[Puzzle]:
    """Every puzzle in the text, which may be none. The first that cannot be read raises ParseError."""
    return _puzzles(all_entries(text, format))


def _puzzles(entries: list[Entry]) -> list[Puzzle]:
    for entry in entries:
        if entry.error:
            raise entry.error
    return [entry.puzzle for entry in entries if entry.puzzle]


def all_entries(text: str, format: str | None = None) -> list[Entry]:
    coming = read_entries(text, format)
    if count_plain_puzzles(text) <= MAX_PUZZLES:
        entries = list(islice(coming, MAX_PUZZLES + 1))
        if len(entries) <= MAX_PUZZLES:
            return entries
    raise ParseError(f"there are too many puzzles: the limit is {MAX_PUZZLES:,}")


def read_entries(text: str, format: str | None = None) -> Iterator[Entry]:
    """Each puzzle of the text, and each thing that looks like one and is not, in order and read as it is asked for.

    Lines end at CR LF, LF or CR, and nowhere else: `re.split(r"\\r\\n?|\\n", text)`, not `text.splitlines()`.
    Only text past the limit or an unknown format raises, and at once.
    """
    entries = assemble(scan(checked_text(text)), format)
    if format is None:
        return entries
    wanted = _checked_format(format)
    return (_held_to(wanted, entry) for entry in entries)


def _held_to(format: str, entry: Entry) -> Entry:
    if entry.format == format or (entry.error and not isinstance(entry.error, AmbiguousError)):
        return entry
    if (entry.format, format) == ("clues", "queue"):  # a queue line may lack its second part
        return replace(entry, format=format)
    found = f": it looks like {entry.format}" if entry.format else ""
    return refusal(entry.line, entry.last_line, f"this is not in the {format} format{found}", format)


def _checked_format(format: object) -> str:
    if not isinstance(format, str) or format not in FORMATS:
        raise PuzzleError(f"there is no format {shown(format)}: use {listed(FORMATS, 'or')}")
    return format
