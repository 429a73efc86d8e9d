"""What the Workshop makes of pasted text."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pysky.errors import ParseError, PuzzleError
from pysky.formats.lists import ORDERS, other_order
from pysky.play.queue import read_queue
from pysky.puzzle import Puzzle, Rows, checked_rows
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding
from pysky.reading.heights import read_cells
from pysky.solver import find_solution
from pysky.work import Work, briefly

_NOTE_PATIENCE = 300  # slices of search; a note is not worth a long wait
# Chosen like a format: the text is a filled grid, to be checked against the puzzle on the board.
_FILLED = "filled"


class Pasted(TypedDict):
    puzzles: Sequence[Puzzle]
    errors: Sequence[str]
    choices: Sequence[tuple[str, str]]  # ways to read text that could be either: a format, and its label
    grid: NotRequired[Sequence[int]]  # a filled grid, to check against the board
    note: NotRequired[str]  # why the one puzzle read may not be the one meant
    other: NotRequired[Puzzle]  # the puzzle that the note speaks of


def paste(text: str, format: str | None = None, board: Puzzle | None = None) -> Work[Pasted]:
    reading = yield from read_queue(text, None if format == _FILLED else format)
    findings = reading.findings
    view: Pasted = {"puzzles": reading.puzzles, "errors": reading.errors, "choices": []}
    unclear = next((finding.error.choices for finding in findings if isinstance(finding.error, AmbiguousError)), ())
    choices = [(name, f"Read {ORDERS.get(name, 'as a drawn grid')}") for name in unclear]
    if board and format in (None, _FILLED) and (rows := _grid_in(text, board, findings)):
        is_under_command = len(findings) > 1 and findings[0].puzzle == board
        if format or is_under_command or not (reading.puzzles or choices):
            return {**view, "grid": _checked(rows, board)}
        if any(board.spots) and not (yield from _is_surely_puzzle(findings, board)):
            note = "This could be a filled grid, to check against the puzzle on the board, or another puzzle."
            opening = choices or [(findings[0].format or "clues", "Open as a puzzle")]
            return {"puzzles": [], "errors": [], "note": note, "choices": [(_FILLED, "Check as a grid"), *opening]}
    if len(findings) == 1 and (order := (yield from briefly(_better_order(findings[0]), _NOTE_PATIENCE))):
        note = f"As read, these clues have no solution. They have one if they run {ORDERS[order[0]]}."
        return {**view, "note": note, "other": order[1]}
    return {**view, "choices": choices}


def _grid_in(text: str, board: Puzzle, findings: Sequence[Finding]) -> Rows | None:
    """The text as a grid of the board's size, whether or not its heights fit."""
    try:
        return read_cells(text, board.size)
    except ParseError as error:
        if not findings:
            raise ParseError("there is no puzzle or grid in this text") from None
        if all(isinstance(finding.error, FilledGridError) for finding in findings):
            raise ParseError(f"this filled grid does not fit the puzzle on the board: {error}") from None
    return None


def _checked(rows: Rows, board: Puzzle) -> tuple[int, ...]:
    try:
        return sum(checked_rows(rows, board.layout, "the grid"), ())
    except PuzzleError as error:
        raise PuzzleError(f"Read as a filled grid for the puzzle on the board: {error}.") from None


def _is_surely_puzzle(findings: Sequence[Finding], board: Puzzle) -> Work[bool]:
    """Whether text that has the shape of a grid is still no one's answer to the board."""
    first = findings[0]
    if len(findings) > 1 or not first.puzzle:
        return False
    if first.puzzle == board:
        return True
    if first.format not in ORDERS:  # It has clues of its own, as a drawn answer has the board's.
        return first.format != "grid" or first.puzzle.clues != board.clues
    # A wrong answer all but never makes a full set of clues that can be met.
    return all(first.puzzle.clues) and bool((yield from briefly(find_solution(first.puzzle), _NOTE_PATIENCE)))


def _better_order(finding: Finding) -> Work[tuple[str, Puzzle] | None]:
    """For a list that has no solution as read: the other order and its puzzle, if that has one."""
    if finding.puzzle is None or not (other := other_order(finding.puzzle, finding.format)):
        return None
    return other if not (yield from find_solution(finding.puzzle)) and (yield from find_solution(other[1])) else None
