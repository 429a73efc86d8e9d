"""Random Latin squares, by the walk of Jacobson and Matthews.

A square is a cube of 0s and 1s (row, column, height) whose every axis line sums to 1. A move adds and takes 1 around
a 2×2×2 box. That may leave one -1, an improper square, which the next move starts from. The walk reaches every
Latin square, which shuffling rows, columns and heights of a single one does not.
"""

from pysky.layout import Cells
from pysky.rng import Rng
from pysky.work import Work

_MOVES_PER_YIELD = 300


def random_square(n: int, rng: Rng) -> Work[Cells]:
    rows, columns, heights = (rng.shuffled(range(n)) for _ in range(3))
    # The 1s of the cube, indexed along each axis. A list has two entries only on the lines through the -1.
    axes: list[list[list[list[int]]]] = [[[[] for _ in range(n)] for _ in range(n)] for _ in range(3)]
    height_at, row_of, column_of = axes

    def add(row: int, column: int, height: int) -> None:
        height_at[row][column].append(height)
        row_of[column][height].append(row)
        column_of[row][height].append(column)

    def take(row: int, column: int, height: int) -> None:
        height_at[row][column].remove(height)
        row_of[column][height].remove(row)
        column_of[row][height].remove(column)

    for row in range(n):
        for column in range(n):
            add(rows[row], columns[column], heights[(row + column) % n])

    # Only proper squares count as steps: stopping at the first one after a fixed number of moves would be biased.
    steps_left = n * n if n > 2 else 0
    moves, proper = 0, True
    while steps_left:
        if proper:
            row, column = rng.below(n), rng.below(n)
            height = (height_at[row][column][0] + 1 + rng.below(n - 1)) % n
        other_row = rng.choice(row_of[column][height])
        other_column = rng.choice(column_of[row][height])
        other_height = rng.choice(height_at[row][column])
        take(other_row, column, height)
        take(row, other_column, height)
        take(row, column, other_height)
        if proper:
            add(row, column, height)
        add(row, other_column, other_height)
        add(other_row, column, other_height)
        add(other_row, other_column, height)
        row, column, height = other_row, other_column, other_height
        proper = height in height_at[row][column]
        if proper:
            take(row, column, height)
            steps_left -= 1
        moves += 1
        if moves % _MOVES_PER_YIELD == 0:
            yield None
    return tuple(height + 1 for line in height_at for (height,) in line)
