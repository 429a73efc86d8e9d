"""Puzzles with a set share of givens and clues, for proof mode. They may have several solutions, or on request none."""

from pysky.errors import PuzzleError, shown
from pysky.generator.latin import random_square
from pysky.puzzle import Puzzle, build_puzzle, checked_size, clues_of, free_masks, heights_in
from pysky.rng import Rng
from pysky.rules import duplicates, failing_clue
from pysky.solver import propagate
from pysky.solver.deadend import plain_dead_end
from pysky.work import Work

DEFAULT_GIVENS = 45
DEFAULT_CLUES = 90
_MAX_CHANGES = 400


def puzzle_by_percent(size: int, givens: float, clues: float, allow_infeasible: bool, rng: Rng) -> Work[Puzzle]:
    n = checked_size(size)
    given_count, clue_count = _share(givens, n * n, "givens"), _share(clues, 4 * n, "clues")
    square = yield from random_square(n, rng)
    puzzle = build_puzzle(_keep(clues_of(square, n), clue_count, rng), _keep(square, given_count, rng))
    if allow_infeasible and rng.below(2) and n > 1:
        return (yield from _spoiled(puzzle, rng))
    return puzzle


def _share(percent: float, whole: int, what: str) -> int:
    if isinstance(percent, bool) or not isinstance(percent, int | float) or not 0 <= percent <= 100:
        raise PuzzleError(f"the percentage of {what} must be from 0 to 100, not {shown(percent)}")
    return int(percent * whole // 100)


def _keep(values: tuple[int, ...], count: int, rng: Rng) -> list[int]:
    kept = set(rng.shuffled(range(len(values)))[:count])
    return [value if index in kept else 0 for index, value in enumerate(values)]


def _spoiled(puzzle: Puzzle, rng: Rng) -> Work[Puzzle]:
    """Change one number at a time until no solution is left, though no single check shows it.

    Where the settings allow nothing so subtle, a plainly dead puzzle serves; where not even that, the one given.
    """
    if not any(puzzle.clues + puzzle.cells):
        return puzzle
    fallback = current = puzzle
    for _ in range(_MAX_CHANGES):
        yield None
        changed = _changed(current, rng)
        if _visibly_dead(changed):
            fallback = changed
        elif (yield from propagate(changed)) is None:
            return changed
        else:
            current = changed
    return fallback


def _changed(puzzle: Puzzle, rng: Rng) -> Puzzle:
    """The puzzle with one clue or given drawn anew, in its place or in a blank one."""
    n, clues, cells = puzzle.size, list(puzzle.clues), list(puzzle.cells)
    values, index = rng.choice([(part, i) for part in (clues, cells) for i, value in enumerate(part) if value])
    old, values[index] = values[index], 0
    if rng.below(2):
        index = rng.choice([i for i, value in enumerate(values) if not value])
    fitting = heights_in(free_masks(cells, n)[index]) if values is cells else ()
    others = [value for value in range(1, n + 1) if value != old]
    values[index] = rng.choice([value for value in others if value in fitting] or others)
    return build_puzzle(clues, cells)


def _visibly_dead(puzzle: Puzzle) -> bool:
    n, masks = puzzle.size, free_masks(puzzle.cells, puzzle.size)
    return any(duplicates(n, puzzle.cells)) or bool(plain_dead_end(n, masks)) or failing_clue(puzzle, masks) is not None
