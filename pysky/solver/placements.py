"""The ways to put one height in every row and column, for thousands of boards at once.

A set of boards is one big int, a bit each, and each cell has the set of those that allow the height there. The boards
that allow a whole placement are then the AND of its cells' sets, so one walk over the placements serves them all.

Take three 2×2 boards. The top row's cells are allowed by {A, B} and {B, C}, the bottom row's by {C} and {A, B, C}.
The falling diagonal suits {A, B} & {A, B, C}, which is A and B. The rising one suits {B, C} & {C}, which is C.

It is exact because a partial placement is dropped only when no board allows it.
"""

from collections.abc import Iterator, Sequence

from pysky.solver.effort import Effort

BoardSet = int
# A byte for each row, with its column; one for each column, with its row; and below them, a bit for each column used.
Placement = int
Allowed = tuple[Placement, BoardSet]

_MAX_ENDINGS = 256
_AT_ONCE = 128  # partial placements extended in one go
_DIGITS = [(b"0" * run + b"1" * run) * (128 // run) for run in (1, 2, 4, 8, 16, 32, 64, 128)]  # a byte's bits, as text


def transposed(records: bytes, length: int, start: int, bits: int) -> list[BoardSet]:
    """Each board has a record of `length` bytes. For so many bits from the byte `start` on, the boards that have it."""
    by_byte = [records[byte::length][::-1] for byte in range(start, start + (bits + 7) // 8)]
    return [int(by_byte[place // 8].translate(_DIGITS[place % 8]), 2) for place in range(bits)]


def _extended(partial: list[Allowed], row: list[tuple[int, Placement, BoardSet]]) -> list[Allowed]:
    return [
        (placed | step, both)
        for column, step, allowing in row
        for placed, boards in partial
        if not placed & column and (both := boards & allowing)
    ]


def placements(homes: Sequence[Sequence[BoardSet]], effort: Effort) -> Iterator[list[Allowed]]:
    """Each placement that some board allows, with those boards. They come in lists, as often as work yields."""
    n = len(homes)
    rows = [
        [
            (1 << column, (column << 8 * row | row << 8 * (n + column)) << n | 1 << column, boards)
            for column, boards in enumerate(by_column)
            if boards
        ]
        for row, by_column in enumerate(homes)
    ]
    rows.sort(key=len)

    # Meet in the middle: up to half of the rows are placed once, and looked up by the columns that they leave.
    every_column, partial = (1 << n) - 1, [(0, -1)]
    while 2 * len(rows) > n and len(partial) <= _MAX_ENDINGS:
        partial = _extended(partial, rows.pop(0))
    endings: dict[int, list[Allowed]] = {}
    for ending in partial:
        endings.setdefault(~ending[0] & every_column, []).append(ending)
    effort.spend(n * n + len(partial))

    pending = [(0, [(0, -1)])]
    while pending:
        rows_done, partial = pending.pop()
        if len(partial) > _AT_ONCE:
            pending += (rows_done, partial[_AT_ONCE:]), (rows_done, partial[:_AT_ONCE])
        elif rows_done == len(rows):
            whole = [
                (placed | rest, both)
                for placed, boards in partial
                for rest, allowing in endings.get(placed & every_column, ())
                if (both := boards & allowing)
            ]
            effort.spend(len(partial) + len(whole))
            yield whole
        elif partial:
            pending.append((rows_done + 1, _extended(partial, rows[rows_done])))
            if effort.spend(len(partial)):
                yield []
