"""Twins are parallel lines that can change places in any solution, so that one order of them counts for all.

Two rows are twins if they have the same clues and the same candidates, and no column has a clue. Columns are alike.

Take a 3×3 with nothing but a 1 in its top left corner. The lower rows are twins, and so are the right columns. The 3s
can stand in four ways, and swaps of twins turn each way into the others. So one is counted, with a weight of 4.

It is sound because such a swap keeps every candidate, and what every clue sees. So it pairs off the solutions that
have the tallest towers in one way with those that have them in the other.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import factorial, prod

from pysky.masks import Mask
from pysky.solver.propagation import Propagator


def families(propagator: Propagator, masks: Sequence[Mask]) -> tuple[list[int], list[int]]:
    """For each row, the first row that is its twin, or itself. Then the same for the columns."""
    n, ends = propagator.layout.size, propagator.ends
    looks = [(clues, read(masks)) for clues, read in zip(ends, propagator.layout.readers, strict=True)]

    def first_twins(lines: slice, crossing: slice) -> list[int]:
        return list(range(n) if any(map(any, ends[crossing])) else map(looks[lines].index, looks[lines]))

    rows, columns = slice(n), slice(n, 2 * n)
    return first_twins(rows, columns), first_twins(columns, rows)


def unlike_placements(
    homes: Sequence[Sequence[int]], row_family: Sequence[int], column_family: Sequence[int]
) -> Iterator[tuple[tuple[int, ...], int] | None]:
    """Ways to give each row one of its `homes`, each with the number of ways that swaps of twins make of it.

    It gives None for each partial way, so that its caller can yield.
    """
    swaps = prod(map(factorial, [*Counter(row_family).values(), *Counter(column_family).values()]))
    pending: list[tuple[int, ...]] = [()]
    while pending:
        columns = pending.pop()
        pairs = [(family, column_family[column]) for family, column in zip(row_family, columns, strict=False)]
        if (row := len(columns)) == len(homes):
            # Where rows of one family have columns of one family, swapping both alike changes nothing.
            yield columns, swaps // prod(map(factorial, Counter(pairs).values()))
            continue
        # Twin rows take the families of columns in rising order, and one free column stands for its family.
        least = max((taken for family, taken in pairs if family == row_family[row]), default=0)
        free = {column_family[column]: column for column in homes[row] if column not in columns}
        pending += [(*columns, column) for family, column in free.items() if family >= least]
        yield None
