"""What the Workshop makes of pasted text."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pysky.errors import ParseError, PuzzleError
from pysky.formats.credit import Credit
from pysky.formats.lists import ORDERS, other_orders, sides_in
from pysky.play.queue import read_queue
from pysky.puzzle import Puzzle, Rows, checked_rows
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding
from pysky.reading.heights import read_cells
from pysky.solver import count
from pysky.work import Work, briefly

_NOTE_PATIENCE = 300  # slices of search; a note is not worth a long wait
# Chosen like a format: the text is a filled grid, to be checked against the puzzle on the board.
_FILLED = "filled"


class PasteChoice(TypedDict):
    """A way to read text that could be read in several."""

    label: str
    format: str  # to paste it again with
    sides: Sequence[tuple[str, bool]]  # for an order: each side in turn, and whether it runs backwards
    puzzle: NotRequired[Puzzle]  # where it is already read


class Pasted(TypedDict):
    puzzles: Sequence[Puzzle]
    errors: Sequence[str]
    choices: Sequence[PasteChoice]
    grid: NotRequired[Sequence[int]]  # a filled grid, to check against the board
    note: NotRequired[str]  # why there is a choice
    credit: NotRequired[Credit]  # of the first puzzle


def paste(text: str, format: str | None = None, board: Puzzle | None = None) -> Work[Pasted]:
    reading = yield from read_queue(text, None if format == _FILLED else format)
    findings = reading.findings
    unclear = next((finding.error.choices for finding in findings if isinstance(finding.error, AmbiguousError)), ())
    choices = [_choice(name, f"Read {ORDERS.get(name, 'as a drawn grid')}") for name in unclear]
    view: Pasted = {"puzzles": reading.puzzles, "errors": reading.errors, "choices": choices}
    if credit := next((finding.credit for finding in findings if finding.puzzle), None):
        view["credit"] = credit
    if board and format in (None, _FILLED) and (rows := _grid_in(text, board, findings)):
        is_under_command = len(findings) > 1 and findings[0].puzzle == board
        if format or is_under_command or not (reading.puzzles or choices):
            return {**view, "grid": _checked(rows, board)}
        if any(board.spots) and not (yield from _is_surely_puzzle(findings, board)):
            note = "This could be a filled grid, to check against the puzzle on the board, or another puzzle."
            opening = choices or [{"label": "Open as a puzzle", "format": findings[0].format or "clues", "sides": []}]
            return _question(note, [_choice(_FILLED, "Check as a grid"), *opening])
    if len(findings) == 1 and (orders := (yield from _better_orders(findings[0]))):
        return _question("As read, these clues have no solution. They have one in another order.", orders)
    return view


def _choice(format: str, label: str) -> PasteChoice:
    return {"label": label, "format": format, "sides": sides_in(format) if format in ORDERS else []}


def _question(note: str, choices: Sequence[PasteChoice]) -> Pasted:
    return {"puzzles": [], "errors": [], "note": note, "choices": choices}


def _grid_in(text: str, board: Puzzle, findings: Sequence[Finding]) -> Rows | None:
    """The text as a grid of the board's size, whether or not its heights fit."""
    try:
        return read_cells(text, board.layout)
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
    return all(first.puzzle.clues) and bool((yield from briefly(count(first.puzzle, 1), _NOTE_PATIENCE)))


def _better_orders(finding: Finding) -> Work[list[PasteChoice]]:
    """For a list that is proved to have no solution as read: the orders in which it has one, and then its own."""
    puzzle, format = finding.puzzle, finding.format
    if not puzzle or format not in ORDERS or (yield from briefly(count(puzzle, 1), _NOTE_PATIENCE)) != 0:
        return []
    choices: list[PasteChoice] = []
    for order, other in other_orders(puzzle, format):
        if (yield from briefly(count(other, 1), _NOTE_PATIENCE)):
            choices.append({**_choice(order, f"Read {ORDERS[order]}"), "puzzle": other})
    return [*choices, {**_choice(format, "Open as it is"), "puzzle": puzzle}] if choices else []
