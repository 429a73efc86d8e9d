"""What the Workshop makes of pasted text."""

from pysky.bridge.boards import View, puzzle_id
from pysky.errors import ParseError
from pysky.formats import ORDERS, AmbiguousError, Entry, FilledGridError, other_order, parse_grid
from pysky.play.fields import Fields
from pysky.play.queue import read_queue
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work, briefly

_NOTE_PATIENCE = 300  # slices of search; a note is not worth a long wait


def paste(request: Fields) -> Work[View]:
    text = request.text("text")
    reading = yield from read_queue(text, request.text("format") if request.has("format") else None)
    entries = reading.entries
    view: View = {"puzzles": list(map(puzzle_id, reading.puzzles)), "errors": reading.errors, "choices": []}
    if ambiguous := [entry.error for entry in entries if isinstance(entry.error, AmbiguousError)]:
        return {**view, "choices": _choices(*ambiguous[0].choices)}
    if not reading.puzzles and request.has("puzzle"):
        try:
            return {**view, "grid": sum(parse_grid(text, request.puzzle().layout), ())}
        except ParseError as error:
            if not entries:
                raise ParseError("there is no puzzle or grid in this text") from None
            if isinstance(entries[0].error, FilledGridError):
                raise ParseError(f"this filled grid does not fit the puzzle on the board: {error}") from None
    if len(entries) == 1 and (order := (yield from briefly(_better_order(entries[0]), _NOTE_PATIENCE))):
        note = f"As read, these clues have no solution. They have one if they run {ORDERS[order[0]]}."
        return {**view, "note": note, "other": puzzle_id(order[1])}
    return view


def _choices(*formats: str) -> list[tuple[str, str]]:
    return [(name, f"Read {ORDERS.get(name, 'as a drawn grid')}") for name in formats]


def _better_order(entry: Entry) -> Work[tuple[str, Puzzle] | None]:
    """For a list that has no solution as read: the other order and its puzzle, if that has one."""
    if entry.puzzle is None or not (other := other_order(entry.puzzle, entry.format)):
        return None
    return other if not (yield from find_solution(entry.puzzle)) and (yield from find_solution(other[1])) else None
