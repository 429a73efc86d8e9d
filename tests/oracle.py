"""Brute force, too plain to be wrong. It imports nothing from pysky. Fit for sizes up to 5, or 6 with many givens.

Clues are flat (top, bottom, left, right) and so are cells (row by row); 0 is blank.
"""

from functools import cache
from itertools import accumulate, permutations


def seen(line):
    return len(set(accumulate(line, max)))


def views(cells, n):
    """The clues that a full grid shows."""
    rows = [cells[start : start + n] for start in range(0, n * n, n)]
    columns = [cells[start::n] for start in range(n)]
    return tuple(map(seen, [*columns, *(c[::-1] for c in columns), *rows, *(r[::-1] for r in rows)]))


@cache
def orders(n, near, far):
    """Every line that meets its two clues."""
    return [p for p in permutations(range(1, n + 1)) if near in (0, seen(p)) and far in (0, seen(p[::-1]))]


def solves(clues, givens, cells):
    n = len(clues) // 4
    lines = [cells[i * n : i * n + n] for i in range(n)] + [cells[i::n] for i in range(n)]
    return (
        all(sorted(line) == list(range(1, n + 1)) for line in lines)
        and all(clue in (0, view) for clue, view in zip(clues, views(cells, n), strict=True))
        and all(given in (0, height) for given, height in zip(givens, cells, strict=True))
    )


def solutions(clues, givens=None):
    """Every solution, smallest first."""
    n = len(clues) // 4
    givens = givens or [0] * (n * n)

    def fitting(near, far, fixed):
        return [p for p in orders(n, near, far) if all(g in (0, h) for g, h in zip(fixed, p, strict=True))]

    rows = [fitting(clues[2 * n + r], clues[3 * n + r], givens[r * n : r * n + n]) for r in range(n)]
    starts = [{p[:k] for p in fitting(clues[c], clues[n + c], givens[c::n]) for k in range(n + 1)} for c in range(n)]

    def extend(cells):
        if len(cells) == n * n:
            yield cells
            return
        for row in rows[len(cells) // n]:
            longer = cells + row
            if all(longer[c::n] in starts[c] for c in range(n)):
                yield from extend(longer)

    return list(extend(()))


def random_puzzle(rng, n, clue_share=0.6, given_share=0.15, spoil=False):
    """(clues, givens) cut from a random square, by a `random.Random`. `spoil` changes a clue, often for the worse."""
    cells = ()
    for _ in range(n):
        fits = [p for p in orders(n, 0, 0) if all(p[c] not in cells[c::n] for c in range(n))]
        cells += rng.choice(fits)
    clues = [view if rng.random() < clue_share else 0 for view in views(cells, n)]
    if spoil:
        clues[rng.randrange(4 * n)] = rng.randint(1, n)
    return tuple(clues), tuple(height if rng.random() < given_share else 0 for height in cells)
