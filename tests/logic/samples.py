"""Puzzles and checks that the human solver's tests share."""

import random
from functools import cache

from pysky.generator.grids import random_grid
from pysky.generator.levels import puzzle_at_level
from pysky.layout import layout_for
from pysky.logic.hints import next_hint
from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish
from tests import oracle


@cache
def random_puzzles():
    """(puzzle, every solution), with none, one and many among them."""
    rng, found = random.Random(4), []
    for n in [1, 2, 3] * 4 + [4] * 50 + [5] * 50:
        share = rng.choice([0.45, 0.6, 0.9])
        clues, givens = oracle.random_puzzle(rng, n, share, rng.choice([0.05, 0.15]), spoil=rng.random() < 0.3)
        found.append((build_puzzle(clues, givens), oracle.solutions(clues, givens)))
    return found


@cache
def grids(rules):
    """(size, a full grid) for a few sizes that the rules fit."""
    rng = random.Random(5)
    sizes = [n for n in (4, 5, 6, 6) if rules in oracle.mixes_for(n)]
    return [(n, finish(random_grid(layout_for(n, Rules(rules)), Rng(rng.randrange(1000))))) for n in sizes]


@cache
def random_variants():
    """(puzzle, every solution) under every mix."""
    rng, found = random.Random(6), []
    for rules in oracle.MIXES[1:]:
        for n in [n for n in (4, 4, 5) if rules in oracle.mixes_for(n)]:
            clues, givens = oracle.random_puzzle(rng, n, rng.choice([0.5, 0.9]), 0.15, rng.random() < 0.25, rules)
            found.append((build_puzzle(clues, givens, Rules(rules)), oracle.solutions(clues, givens, rules)))
    return found


@cache
def made(size, level, seed=1):
    return finish(puzzle_at_level(size, level, Rng(seed)))


def blank(n, givens=None, rules=(), **clues):
    """A puzzle from a few parts, as in blank(4, {5: 2}, left={0: 3})."""
    values = [clues.get(side, {}).get(index, 0) for side in ("top", "bottom", "left", "right") for index in range(n)]
    return build_puzzle(values, [(givens or {}).get(cell, 0) for cell in range(n * n)], Rules(rules))


def holds_in(step, solution, n):
    placed = all(solution[row * n + column] == height for row, column, height in step.place)
    return placed and all(solution[row * n + column] != height for row, column, height in step.remove)


def scribbled(puzzle, solution, rng):
    """A player's board: a few right heights, and marks of any kind that keep the solution's."""
    cells = [given or height * (rng.random() < 0.1) for given, height in zip(puzzle.cells, solution, strict=True)]
    marks = [
        0 if filled or rng.random() < 0.6 else rng.getrandbits(17) & puzzle.layout.all_symbols | bit(height)
        for filled, height in zip(cells, solution, strict=True)
    ]
    return cells, marks


def hints(puzzle, cells, marks):
    """Each hint in turn, done once it has been looked at, up to the one that changes nothing."""
    for _ in range(puzzle.size**3 + 2):
        hint = finish(next_hint(puzzle, cells, marks))
        yield hint
        if not hint.changes:
            return
        for cell, (height, marked) in hint.changes.items():
            cells[cell], marks[cell] = height, marked
    raise AssertionError("the hints go round in a loop")
