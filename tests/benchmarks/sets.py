"""The benchmark's puzzles: seeded ones, or those of a folder.

A folder holds NAME.jsonl files. Each line has `puzzle`, a Towers ID, and where known `solvable` and `count`.
"""

import json
from typing import NamedTuple

import pysky
from pysky.generator.grids import random_grid
from pysky.generator.square_walk import random_square
from pysky.layout import layout_for
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import each_solution, find_solution, some_solutions
from pysky.work import finish
from tests import oracle


class Case(NamedTuple):
    puzzle: pysky.Puzzle
    solvable: bool | None = True
    count: int | None = None


def cut(n, rng, clue_percent=100, given_percent=0):
    square = finish(random_square(n, rng))
    clues = [view * (rng.below(100) < clue_percent) for view in oracle.views(square, n)]
    return Case(build_puzzle(clues, [height * (rng.below(100) < given_percent) for height in square]))


def minimal(n, rng):
    """One solution, and no given or clue to spare."""
    square = finish(random_square(n, rng))
    values = [*oracle.views(square, n), *square]
    for place in rng.shuffled(range(4 * n, len(values))) + rng.shuffled(range(4 * n)):
        value, values[place] = values[place], 0
        if len(finish(some_solutions(build_puzzle(values[: 4 * n], values[4 * n :]), 2))) > 1:
            values[place] = value
    return Case(build_puzzle(values[: 4 * n], values[4 * n :]), count=1)


def impossible(n, rng):
    """Clues are changed until pysky finds no solution. A peer that finds one fails the run."""
    clues = list(cut(n, rng).puzzle.clues)
    while finish(find_solution(build_puzzle(clues))):
        if clues[place := rng.below(4 * n)] > 1:
            clues[place] = 2 + rng.below(n // 2)
    return Case(build_puzzle(clues), solvable=False, count=0)


def countable(n, rng):
    """Counted by listing, which is not how `count` does it."""
    while True:
        puzzle = cut(n, rng).puzzle
        listed = 0
        for solution in each_solution(puzzle):
            if (listed := listed + (solution is not None)) > 10_000:
                break
        else:
            return Case(puzzle, count=listed)


def steep(n, rng):
    """Every clue of a barely shuffled cyclic square: high clues side by side, as in hand-made tests."""
    drift = rng.choice([2, 3, 4, 6, 8])
    rows, columns = (sorted(range(n), key=lambda place: place + rng.below(drift)) for _ in range(2))
    return Case(build_puzzle(oracle.views([(row + column) % n + 1 for row in rows for column in columns], n)))


def mistyped(n, rng):
    """A steep board with one clue off by up to three."""
    clues, place = list(steep(n, rng).puzzle.clues), rng.below(4 * n)
    clues[place] = rng.choice([value for value in range(1, n + 1) if 0 < abs(value - clues[place]) <= 3])
    return Case(build_puzzle(clues), solvable=None)


def mixed(n, rng, rules=None, given_percent=10):
    """Every clue and a few givens, under these rules or a random mix."""
    rules = Rules(rng.choice(oracle.mixes_for(n)[1:]) if rules is None else rules)
    first_row = rng.shuffled(oracle.symbols(n, rules))
    grid = finish(find_solution(build_puzzle([0] * 4 * n, first_row + [0] * (n * n - n), rules)))
    heights = rng.shuffled(range(1, max(first_row) + 1))
    grid = [heights[symbol - 1] if symbol > 0 else symbol for symbol in grid]
    givens = [symbol * (rng.below(100) < given_percent) for symbol in grid]
    return Case(build_puzzle(oracle.views(grid, n, rules), givens, rules))


def under_rules(n, rng, needed, clue_percents, given_percents):
    """Cut from a random grid, under a random mix that has the `needed` rules, with one of each of these shares."""
    rules = Rules(rng.choice([rules for rules in oracle.mixes_for(n) if set(needed) <= set(rules)]))
    grid = finish(random_grid(layout_for(n, rules), rng))
    clue_percent, given_percent = rng.choice(clue_percents), rng.choice(given_percents)
    clues = [view * (rng.below(100) < clue_percent) for view in oracle.views(grid, n, rules)]
    return Case(build_puzzle(clues, [symbol * (rng.below(100) < given_percent) for symbol in grid], rules))


# A maker, and the size of each puzzle.
SEEDED = {
    "full7": (cut, [7] * 100),
    "full8": (cut, [8] * 100),
    "full9": (cut, [9] * 100),
    "minimal7": (minimal, [7] * 20),
    "minimal9": (minimal, [9] * 10),
    "impossible": (impossible, [7, 8, 9] * 20),
    "many": (countable, [7] * 20 + [8] * 5),
    "large": (cut, [10, 12, 14, 16] * 4),
    "steep": (steep, sorted([13, 14, 15, 16] * 250)),
    "mistyped": (mistyped, sorted([13, 14, 15, 16] * 250)),
    "variants": (mixed, [6, 7, 8] * 30),
    "any-rules": (
        lambda n, rng: under_rules(n, rng, [], [30, 50, 70, 100], [0, 10, 25, 35, 45]),
        [*range(10, 17)] * 12,
    ),
    "large-sums": (lambda n, rng: under_rules(n, rng, ["sums"], [100], [0]), [14, 15, 16] * 10),
    "large-boxes": (lambda n, rng: under_rules(n, rng, ["boxes"], [50, 70, 100], [25, 30, 35]), [14, 15, 16] * 10),
    "blank16": (lambda n, rng: cut(n, rng, 0), [16]),
    "sparse16": (lambda n, rng: cut(n, rng, 40, 10), [16] * 8),
    "givens16": (lambda n, rng: cut(n, rng, 100, 35), [16] * 8),
}


def spread(items, most):
    """At most `most` of the items, evenly spaced."""
    items = list(items)
    return items if most is None or len(items) <= most else [items[i * len(items) // most] for i in range(most)]


def load(name, folder, most=None):
    """Empty where the set is neither in the folder nor seeded."""
    if folder and (path := folder / f"{name}.jsonl").exists():
        lines = spread(filter(str.strip, path.read_text(encoding="utf-8-sig").splitlines()), most)
        return [Case(pysky.parse(r["puzzle"]), r.get("solvable"), r.get("count")) for r in map(json.loads, lines)]
    make, sizes = SEEDED.get(name, (None, []))
    return [make(n, Rng(f"{name} {number}")) for number, n in spread(enumerate(sizes), most)]
