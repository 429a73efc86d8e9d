"""Decides which boards and solutions belong to a puzzle, and puts a board's heights into it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from math import sqrt

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.text import checked_puzzle
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.doubt import is_unique
from pysky.reading.pieces import Lookahead, Piece, cell_values, check_rows, is_blank, is_board
from pysky.rules import Rules

# "Puzzle 2" begins another puzzle. "Step 2", "Size 4" and "With 3 givens" need not.
_NUMBERED_TITLE = r"(?i)\W*+(?!step|size|part|row)[^\W\d]{3,}+ #?[0-9]++(?! ?[^\W\d])"


def next_group(pieces: Lookahead[Piece], rules: Rules | None) -> tuple[Piece, list[Piece]]:
    """Takes the next puzzle, with the grids above and below it that are its own.

    `rules` are those that are known so far. Without them, whatever has no name and could be a puzzle is one.
    """
    ahead, above = pieces.peek(3), 0
    for count in (1, 2) if ahead[0].cells else ():
        if ahead[count:] and all(_leads(grid, ahead[count], rules) for grid in ahead[:count]):
            above = count
    *grids, puzzle = ahead[: above + 1]
    del pieces.coming[: above + 1]
    while (ahead := pieces.peek(3)) and _belongs(grid := ahead[0], puzzle, rules):
        is_below = grid.line.number > puzzle.line.last and not _is_solution(grid, puzzle)
        if is_below and ahead[1:] and _leads(grid, ahead[1], rules):
            has_board = any(not _is_solution(each, puzzle) for each in grids)
            if has_board or _is_rather_next(puzzle, *ahead):
                break
        grids.append(pieces.coming.pop(0))
    return puzzle, grids


def _belongs(grid: Piece, puzzle: Piece, rules: Rules | None) -> bool:
    """What is no puzzle by itself belongs to the one beside it. What could be one needs a reason."""
    if not (grid.rows or grid.cells) or not puzzle.is_puzzle or 0 != puzzle.line.record != grid.line.record != 0:
        return False
    is_named_sides = puzzle.rows and (puzzle.format in ("named", "json") or puzzle.role == "clues")
    touches = puzzle.line.number <= grid.line.number <= puzzle.line.last + (puzzle.format == "named")
    if not grid.is_puzzle or (touches and grid.rows and grid.format != puzzle.format and not grid.sketch):
        return True
    if not grid.cells or not (sketch := puzzle.sketch):
        return False
    if grid.role == "filled":  # as `pysky solve` draws a solution, inside the same clues
        return bool(grid.sketch and grid.sketch.clues == sketch.clues and not all(sketch.cells))
    if _is_named(grid, puzzle) and is_named_sides:  # "Grid:" may also head a whole puzzle.
        is_sparse = grid.format != "grid" and 2 * sum(map(is_blank, grid.cells)) > len(grid.cells)
        is_near_its_size = abs(sqrt(len(grid.cells)) - sketch.size) <= 1
        return _fits(grid, puzzle) or (is_near_its_size and (is_sparse or is_board(grid.cells)))
    if not _fits(grid, puzzle) or not is_board(grid.cells) or re.match(_NUMBERED_TITLE, grid.rows[0].label):
        return False
    if _is_named(grid, puzzle) and grid.format != "grid" and grid.role != puzzle.role:
        return True
    if rules is None or _is_solution(grid, puzzle):
        return rules is not None or grid.role == "solution"
    # It stays a puzzle if it has exactly one solution, and is not just what the other needs to have one.
    with suppress(PuzzleError):
        if is_unique(grid.read(rules)):
            return not is_unique(bare := puzzle.read(rules)) and is_unique(_with_cells(bare, grid.cells))
    return not any(sketch.cells)


def _leads(grid: Piece, puzzle: Piece, rules: Rules | None) -> bool:
    """Whether the grid belongs to the puzzle below it. One of a batch does not, unless it has a name."""
    is_like_next = grid.format == puzzle.format or len(grid.rows) < 3
    is_of_batch = grid.is_puzzle and is_like_next and grid.role not in ("board", "solution")
    return not is_of_batch and grid.role != "filled" and _belongs(grid, puzzle, rules)


def _is_rather_next(puzzle: Piece, grid: Piece, following: Piece, after: Piece | None = None) -> bool:
    """A board between two puzzles goes with the one that it fits, or that has no other, or else with the nearer."""
    if _fits(grid, puzzle) != _fits(grid, following):
        return _fits(grid, following)
    if following.cells or (after and after.role == "board" and _fits(after, following)):
        return False
    has_title = bool(grid.rows) and grid.rows[0].label not in grid.line.text
    return following.line.number - grid.line.last < grid.line.number - has_title - puzzle.line.last


def _fits(grid: Piece, puzzle: Piece) -> bool:
    return puzzle.sketch is not None and len(grid.cells) == puzzle.sketch.size**2


def _is_named(grid: Piece, puzzle: Piece) -> bool:
    """Whether the text says that the grid is the puzzle's board: by its name, or by passing both to one call."""
    is_called_puzzle = grid.role == "puzzle" and puzzle.format in ("named", "json")
    shares_line = puzzle.line.last in (grid.line.number, grid.line.last) and not grid.line.record
    is_argument = shares_line and len(grid.rows) > 2 and grid.rows[0].parting == "brackets"
    return grid.role == "board" or is_called_puzzle or is_argument


def _is_solution(grid: Piece, puzzle: Piece) -> bool:
    are_givens = grid.role == "board" and puzzle.format not in ("towers", "puzzlink", "penpa", "grid")
    return grid.role in ("solution", "filled") or not (are_givens or any(map(is_blank, grid.cells or [""])))


def _with_cells(puzzle: Puzzle, cells: Sequence[str]) -> Puzzle:
    return checked_puzzle(puzzle.clues, cell_values(cells, puzzle.rules), puzzle.rules)


def with_board(puzzle: Puzzle, piece: Piece, grids: Sequence[Piece]) -> Puzzle:
    """A board with no name is taken only where it leaves exactly one solution."""
    for grid in grids:
        if _is_solution(grid, piece) or (grid.cells and all(map(is_blank, grid.cells))):
            continue
        n, line, text = puzzle.size, grid.line.number, shown(grid.line.text.strip())
        check_rows(grid.rows)
        if len(grid.cells) != n * n or len(grid.rows) in range(2, n):
            cause = say("{text} is not a board of {size}×{size} cells, and was not read.", text=text, size=n)
            raise ParseError(cause, line)
        if any(puzzle.cells):
            raise ParseError(say("{text} would be a second board for one puzzle.", text=text), line)
        puzzle = _with_cells(puzzle, grid.cells)
        if not _is_named(grid, piece) and not is_unique(puzzle):
            cause = say("{text} could be the board of the puzzle beside it: if so, write 'givens:' first.", text=text)
            raise ParseError(cause, line)
    return puzzle


def solution_among(grids: Sequence[Piece], piece: Piece, puzzle: Puzzle) -> tuple[int, ...] | None:
    for grid in grids:
        with suppress(PuzzleError):
            if _is_solution(grid, piece):
                return _with_cells(puzzle, grid.cells).cells
    return None
