"""Brute force, too plain to be wrong. It imports nothing from pysky. Fit for sizes up to 5, or 6 with many givens.

Clues are flat (top, bottom, left, right) and so are cells (row by row); 0 is blank, and -1 a park.
Rules are a tuple of words.
"""

from functools import cache
from itertools import accumulate, permutations

MIXES = [
    (*parks, *diagonals, *boxes, *sums)
    for parks in ((), ("parks",), ("parks2",), ("parks3",))
    for diagonals in ((), ("diagonals",))
    for boxes in ((), ("boxes",))
    for sums in ((), ("sums",))
]
BOX_ROWS = {1: 1, 4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4}


def symbols(n, rules=()):
    """What each unit holds, sorted."""
    parks = sum({"parks": 1, "parks2": 2, "parks3": 3}.get(word, 0) for word in rules)
    return [-1] * parks + list(range(1, n - parks + 1))


def mixes_for(n):
    return [rules for rules in MIXES if 1 in symbols(n, rules) and ("boxes" not in rules or n in BOX_ROWS)]


@cache
def units(n, rules=()):
    labels = [lambda r, c: r, lambda r, c: c]
    if "diagonals" in rules:
        labels += [lambda r, c: r == c or None, lambda r, c: r + c == n - 1 or None]
    if "boxes" in rules:
        labels.append(lambda r, c: (r // BOX_ROWS[n], c // (n // BOX_ROWS[n])))
    found = {}
    for kind, label in enumerate(labels):
        for cell in range(n * n):
            if (name := label(*divmod(cell, n))) is not None:
                found.setdefault((kind, name), []).append(cell)
    return list(found.values())


def seen(line, rules=()):
    towers = set(accumulate((height for height in line if height > 0), max))
    return sum(towers) if "sums" in rules else len(towers)


def views(cells, n, rules=()):
    """The clues that a full grid shows."""
    rows = [cells[start : start + n] for start in range(0, n * n, n)]
    columns = [cells[start::n] for start in range(n)]
    return tuple(seen(line, rules) for line in [*columns, *(c[::-1] for c in columns), *rows, *(r[::-1] for r in rows)])


@cache
def orders(n, near, far, rules=()):
    """Every line that meets its two clues."""
    every = sorted(set(permutations(symbols(n, rules))))
    return [p for p in every if near in (0, seen(p, rules)) and far in (0, seen(p[::-1], rules))]


def solves(clues, givens, cells, rules=()):
    n = len(clues) // 4
    return (
        all(sorted(cells[cell] for cell in unit) == symbols(n, rules) for unit in units(n, rules))
        and all(clue in (0, view) for clue, view in zip(clues, views(cells, n, rules), strict=True))
        and all(given in (0, height) for given, height in zip(givens, cells, strict=True))
    )


def _overfull(cells, n, rules):
    """Whether these first rows put some symbol in a unit too often."""
    allowed = symbols(n, rules)
    held = ([cells[cell] for cell in unit if cell < len(cells)] for unit in units(n, rules)[n:])
    return any(unit.count(symbol) > allowed.count(symbol) for unit in held for symbol in unit)


def solutions(clues, givens=None, rules=()):
    """Every solution, smallest first."""
    n = len(clues) // 4
    givens = givens or [0] * (n * n)

    def fitting(near, far, fixed):
        return [p for p in orders(n, near, far, rules) if all(g in (0, h) for g, h in zip(fixed, p, strict=True))]

    rows = [fitting(clues[2 * n + r], clues[3 * n + r], givens[r * n : r * n + n]) for r in range(n)]
    starts = [{p[:k] for p in fitting(clues[c], clues[n + c], givens[c::n]) for k in range(n + 1)} for c in range(n)]

    def extend(cells):
        if len(cells) == n * n:
            yield cells
            return
        for row in rows[len(cells) // n]:
            longer = cells + row
            if all(longer[c::n] in starts[c] for c in range(n)) and not (rules and _overfull(longer, n, rules)):
                yield from extend(longer)

    return list(extend(()))


def random_grid(rng, n, rules=(), cells=()):
    """A full grid that starts with `cells`, by a `random.Random`; None where there is none."""
    if len(cells) == n * n:
        return cells
    columns, quota = [cells[c::n] for c in range(n)], symbols(n, rules).count
    fits = [p for p in orders(n, 0, 0, rules) if all(columns[c].count(p[c]) < quota(p[c]) for c in range(n))]
    while fits:
        longer = cells + fits.pop(rng.randrange(len(fits)))
        if not _overfull(longer, n, rules) and (grid := random_grid(rng, n, rules, longer)):
            return grid
    return None


def random_puzzle(rng, n, clue_share=0.6, given_share=0.15, spoil=False, rules=()):
    """(clues, givens) cut from a random grid, which must exist. `spoil` changes a clue, often for the worse."""
    cells = random_grid(rng, n, rules)
    clues = [view if rng.random() < clue_share else 0 for view in views(cells, n, rules)]
    if spoil:
        clues[rng.randrange(4 * n)] = rng.randint(1, seen(symbols(n, rules), rules))
    return tuple(clues), tuple(height if rng.random() < given_share else 0 for height in cells)
