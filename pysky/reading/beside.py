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


# Says whether a piece that could be the board of another is rather a puzzle by itself.
Judge = Callable[[Piece, Piece], bool]


def next_group(pieces: Lookahead[Piece], stands_alone: Judge) -> tuple[Piece, list[Piece]]:
    """Takes the next puzzle, with the grids above and below it that are its own."""
    beside = []
    ahead = pieces.peek(3)
    for place in (2, 1):
        if ahead[place:] and all(_is_above(grid, ahead[place], stands_alone) for grid in ahead[:place]):
            beside = [pieces.pop() for _ in range(place)]
            break
    puzzle = pieces.pop()
    while (ahead := pieces.peek(3)) and _belongs(grid := ahead[0], puzzle):
        if grid.first.number > puzzle.last and not _is_solution(grid, puzzle):
            has_board = any(not _is_solution(each, puzzle) for each in beside)
            could_be_next_ones = ahead[1:] and _is_above(grid, ahead[1], stands_alone)
            if could_be_next_ones and (has_board or _is_rather_next_ones(puzzle, *ahead)):
                break
            is_next_list = has_board and puzzle.format in ORDERS
            if grid.is_puzzle and not _is_sure(grid, puzzle) and (is_next_list or stands_alone(grid, puzzle)):
                break
        beside.append(pieces.pop())
    return puzzle, beside


def _is_rather_next_ones(puzzle: Piece, grid: Piece, following: Piece, after: Piece | None = None) -> bool:
    """A board between two puzzles goes with the one that it fits, or that has no other, or else with the nearer."""
    if _fits(grid, puzzle) != _fits(grid, following):
        return _fits(grid, following)
    if following.cells or (after and after.role == "board" and _fits(after, following)):
        return False
    next_start = following.rows[0].start if following.rows else following.first.number
    return next_start - grid.last < grid.rows[0].start - puzzle.last


def _fits(grid: Piece, puzzle: Piece) -> bool:
    return puzzle.sketch is not None and len(grid.cells) == puzzle.sketch.size**2


def _is_above(grid: Piece, puzzle: Piece, stands_alone: Judge) -> bool:
    """What could be a puzzle by itself is the next one's grid only by its name, or by its rows."""
    if not grid.cells or grid.role == "filled" or not _belongs(grid, puzzle):
        return False
    if not grid.is_puzzle or (_fits(grid, puzzle) and (grid.role == "solution" or _is_sure(grid, puzzle))):
        return True
    is_batch = grid.format == puzzle.format and not all(map(is_blank, grid.cells))
    return (len(grid.rows) > 2 or grid.role == "board") and not is_batch and not stands_alone(grid, puzzle)


def _is_sure(grid: Piece, puzzle: Piece) -> bool:
    """Whether a name settles it. A title such as "Start" or "Grid:" may also head a whole puzzle."""
    is_plain_board = _fits(grid, puzzle) and is_board(grid.cells) and grid.format != "grid"
    return _is_named(grid, puzzle) and (is_plain_board or (puzzle.format in ("named", "json") and bool(puzzle.rows)))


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
    fits = _fits(grid, puzzle)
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
        if _is_solution(grid, piece) or (grid.cells and all(map(is_blank, grid.cells))):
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
