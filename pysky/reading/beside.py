"""Decides which boards and solutions belong to a puzzle, and puts a board's heights into it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from re import match

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.lists import ORDERS
from pysky.formats.text import checked_puzzle
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.cells import cell_values, check_rows, is_blank, is_board, is_sparse
from pysky.reading.doubt import is_unique
from pysky.reading.lines import Lookahead
from pysky.reading.piece import Piece

# "Puzzle 2" begins another puzzle. "Step 2", "Size 4" and "With 3 givens" need not.
_NUMBERED_TITLE = r"(?i)\W*+(?!step|size|part|row)[^\W\d]{3,}+ #?[0-9]++(?! ?[^\W\d])"


def next_group(pieces: Lookahead[Piece], stands_alone: Callable[[Piece], bool]) -> tuple[Piece, list[Piece]]:
    """Takes the next puzzle, with the grids above and below it that are its own.

    `stands_alone` says whether a piece that could be a board is rather a puzzle.
    """
    beside = []
    ahead = pieces.peek(3)
    for place in (2, 1):
        if ahead[place:] and all(_is_above(grid, ahead[place]) for grid in ahead[:place]):
            beside = [pieces.pop() for _ in range(place)]
            break
    puzzle = pieces.pop()
    while (ahead := pieces.peek(2)) and _belongs(grid := ahead[0], puzzle):
        is_inside = grid.first.number <= puzzle.last
        if not is_inside and not _is_solution(grid, puzzle):
            has_board = any(not _is_solution(each, puzzle) for each in beside)
            is_nearer_next = ahead[1:] and _start(ahead[1]) - grid.last < _start(grid) - puzzle.last
            if ahead[1:] and (has_board or (is_nearer_next and not ahead[1].cells)) and _is_above(grid, ahead[1]):
                break
            is_next_list = has_board and puzzle.format in ORDERS
            if grid.is_puzzle and not _is_named(grid, puzzle) and (is_next_list or stands_alone(grid)):
                break
        beside.append(pieces.pop())
    return puzzle, beside


def _start(piece: Piece) -> int:
    return piece.rows[0].start if piece.rows else piece.first.number


def _is_above(grid: Piece, puzzle: Piece) -> bool:
    """What could be a puzzle by itself is the next one's grid only by its name, or by its rows."""
    if not grid.cells or grid.role == "filled" or not _belongs(grid, puzzle):
        return False
    if not grid.is_puzzle or grid.role in ("board", "solution"):
        return True
    is_batch = grid.format == puzzle.format
    return len(grid.rows) > 2 and not is_batch and not is_unique(grid.sketch)


def _belongs(grid: Piece, puzzle: Piece) -> bool:
    if not grid.rows or not puzzle.is_puzzle or 0 != puzzle.first.record != grid.first.record != 0:
        return False
    is_named_sides = puzzle.format in ("named", "json")
    if is_named_sides and grid.format not in ("named", "json"):
        is_inside = puzzle.first.number <= grid.first.number <= puzzle.last
        if is_inside or (grid.first.number == puzzle.last + 1 and not grid.is_puzzle and not puzzle.first.record):
            return True
    if not grid.cells:
        return False
    if not grid.is_puzzle and (_is_solution(grid, puzzle) or grid.role == "board"):
        return True
    if not (sketch := puzzle.sketch) or match(_NUMBERED_TITLE, grid.rows[0].label):
        return False
    if grid.role == "filled":  # as `pysky solve` draws a solution, inside the same clues
        return bool(grid.sketch and grid.sketch.clues == sketch.clues and not all(sketch.cells))
    fits = len(grid.cells) == sketch.size**2
    if grid.role == "board" and puzzle.role != "board":
        return is_board(grid.cells) or (is_sparse(grid.cells) and (fits or grid.format != "grid"))
    return fits and (_is_solution(grid, puzzle) or (is_board(grid.cells) and not any(sketch.cells)))


def _is_named(grid: Piece, puzzle: Piece) -> bool:
    """Whether the text says that the grid is the puzzle's board: by its name, or by passing both to one call."""
    is_called_puzzle = grid.role == "puzzle" and puzzle.format in ("named", "json")
    is_argument = (
        puzzle.last in (grid.first.number, grid.last) and grid.rows[0].parting == "brackets" and len(grid.rows) > 2
    )
    return grid.role == "board" or is_called_puzzle or (is_argument and not grid.first.record)


def _is_solution(grid: Piece, puzzle: Piece) -> bool:
    is_filled = is_board(grid.cells) and not any(map(is_blank, grid.cells))
    are_givens = grid.role == "board" and puzzle.format not in ("towers", "puzzlink", "penpa", "grid")
    return grid.role in ("solution", "filled") or (is_filled and not are_givens)


def with_board(puzzle: Puzzle, piece: Piece, beside: Sequence[Piece]) -> Puzzle:
    """A board with no name is taken only where it leaves exactly one solution."""
    for grid in beside:
        if _is_solution(grid, piece) or (grid.cells and all(map(is_blank, grid.cells)) and is_board(grid.cells)):
            continue
        n, line, text = puzzle.size, grid.first.number, shown(grid.first.text.strip())
        check_rows(grid.rows)
        if len(grid.cells) != n * n or len(grid.rows) in range(2, n):
            cause = say("{text} is not a board of {size}×{size} cells, and was not read.", text=text, size=n)
            raise ParseError(cause, line)
        if any(puzzle.cells):
            raise ParseError(say("{text} would be a second board for one puzzle.", text=text), line)
        puzzle = checked_puzzle(puzzle.clues, cell_values(grid.cells, puzzle.rules), puzzle.rules)
        if not _is_named(grid, piece) and not is_unique(puzzle):
            cause = say("{text} could be the board of the puzzle beside it: if so, write 'givens:' first.", text=text)
            raise ParseError(cause, line)
    return puzzle


def solution_among(beside: Sequence[Piece], piece: Piece, puzzle: Puzzle) -> tuple[int, ...] | None:
    for grid in beside:
        if _is_solution(grid, piece) and len(grid.cells) == puzzle.size**2:
            with suppress(PuzzleError):
                return checked_puzzle(puzzle.clues, cell_values(grid.cells, puzzle.rules), puzzle.rules).cells
    return None
