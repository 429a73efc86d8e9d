"""Puzzles with a set share of givens and clues, for proof mode. They may have several solutions, or on request none."""

from pysky.errors import PuzzleError, shown
from pysky.generator.latin import random_square
from pysky.layout import layout_for
from pysky.masks import Mask, heights_in
from pysky.problems import duplicates, failing_clue, outlasting_checks
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import propagate
from pysky.solver.deadend import plain_dead_end
from pysky.work import Work

DEFAULT_GIVENS = 45
DEFAULT_CLUES = 90
_MAX_CHANGES = 400
_PATIENCE = 60  # changes after which a shallow puzzle will do


def puzzle_by_percent(size: int, givens: float, clues: float, allow_infeasible: bool, rng: Rng) -> Work[Puzzle]:
    layout = layout_for(size)
    given_count, clue_count = _share(givens, layout.area, "givens"), _share(clues, len(layout.clue_cells), "clues")
    square = yield from random_square(size, rng)
    puzzle = build_puzzle(_keep(layout.clues_of(square), clue_count, rng), _keep(square, given_count, rng))
    if allow_infeasible and rng.below(2) and size > 1:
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
    """Change one number at a time until no solution is left, and it takes more than a round of checks to see it.

    Where the settings allow nothing so subtle, the subtlest one met serves; where there was none, the puzzle as it was.
    """
    if not any(puzzle.spots):
        return puzzle
    plain = shallow = None
    current = puzzle
    for change in range(_MAX_CHANGES):
        if shallow and change > _PATIENCE:
            break
        yield None
        changed = _changed(current, rng)
        masks = changed.layout.free_masks(changed.cells)
        if any(duplicates(changed.layout, changed.cells)) or _is_dead(changed, masks):
            plain = changed
        elif _is_dead(changed, outlasting_checks(changed, masks)):
            shallow = changed
        elif (yield from propagate(changed)) is None:
            return changed
        else:
            current = changed
    return shallow or plain or puzzle


def _changed(puzzle: Puzzle, rng: Rng) -> Puzzle:
    """The puzzle with one clue or given drawn anew, in its place or in a blank one."""
    layout, clues, cells = puzzle.layout, list(puzzle.clues), list(puzzle.cells)
    values, index = rng.choice([(part, i) for part in (clues, cells) for i, value in enumerate(part) if value])
    old, values[index] = values[index], 0
    if rng.below(2):
        index = rng.choice([i for i, value in enumerate(values) if not value])
    # Now and then a given may clash: with very few numbers, nothing else leaves a puzzle without a solution.
    fitting = heights_in(layout.free_masks(cells)[index]) if values is cells and rng.below(8) else ()
    others = [
        value for value in (layout.symbols if values is cells else range(1, layout.largest_clue + 1)) if value != old
    ]
    values[index] = rng.choice([value for value in others if value in fitting] or others)
    return build_puzzle(clues, cells, puzzle.rules)


def _is_dead(puzzle: Puzzle, masks: list[Mask]) -> bool:
    return plain_dead_end(puzzle.layout, masks) is not None or failing_clue(puzzle, masks) is not None
