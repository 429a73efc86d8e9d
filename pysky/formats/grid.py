"""`grid`: the puzzle as it looks, with the clues as its border."""

from collections.abc import Sequence

from pysky.formats.text import checked_puzzle
from pysky.masks import PARK
from pysky.puzzle import Puzzle, Rows
from pysky.rules import Rules


def read(square: Sequence[Sequence[int]], rules: Rules) -> Puzzle:
    top, *body, bottom = square
    left, right = [row[0] for row in body], [row[-1] for row in body]
    cells = [cell for row in body for cell in row[1:-1]]
    return checked_puzzle([*top[1:-1], *bottom[1:-1], *left, *right], cells, rules)


def write(puzzle: Puzzle, rows: Rows | None = None) -> str:
    """`rows` takes the place of the givens, to show a solution."""
    heading = f"Rules: {', '.join(puzzle.rules)}\n" if puzzle.rules else ""
    return heading + board(puzzle, rows or puzzle.givens)


def board(puzzle: Puzzle, rows: Rows) -> str:
    """The rows inside the puzzle's clues, with no word of its rules."""
    width = len(str(max(puzzle.size, *puzzle.clues)))

    def spaced(*values: int) -> str:
        return " ".join(("P" if value == PARK else str(value or ".")).rjust(width) for value in values)

    edge = f"{'':{width}} +{'-' * ((width + 1) * puzzle.size + 1)}+"
    sides = zip(puzzle.left, rows, puzzle.right, strict=True)
    body = [f"{spaced(left)} | {spaced(*row)} | {right or '.'}" for left, row, right in sides]
    indent = " " * (width + 3)
    return "\n".join([indent + spaced(*puzzle.top), edge, *body, edge, indent + spaced(*puzzle.bottom)])
