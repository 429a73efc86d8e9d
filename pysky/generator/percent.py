"""Puzzles with a set share of givens and clues, as Proof has. They may have several solutions, or on request none."""

from pysky.generator.carving import cut_from
from pysky.generator.grids import random_grid
from pysky.generator.recipe import Shares
from pysky.generator.symmetry import Group, at_most, grouped, half_turn
from pysky.layout import Layout
from pysky.masks import Mask, symbols_in
from pysky.problems import duplicates, failing_clue, outlasting_checks
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import propagate
from pysky.solver.deadend import plain_dead_end
from pysky.work import Work

_MAX_CHANGES = 400
_MAX_CHANGES_FOR_SUBTLE = 60  # After this many, a puzzle that a round of checks refutes will do.


def puzzle_by_shares(layout: Layout, shares: Shares, rng: Rng, *, symmetric: bool = False) -> Work[Puzzle]:
    grid, pattern = (yield from random_grid(layout, rng)), [half_turn] * symmetric
    spots = range(layout.area + len(layout.clue_cells))
    clues = _share(grouped(layout, spots[layout.area :], pattern), shares.clues, rng)
    puzzle = cut_from(layout, grid, clues + _share(grouped(layout, spots[: layout.area], pattern), shares.givens, rng))
    if shares.allow_infeasible and rng.below(2) and layout.size > 1:
        return (yield from _spoiled(puzzle, rng, in_place=symmetric))
    return puzzle


def _share(groups: list[Group], percent: float, rng: Rng) -> list[Group]:
    """Choose a share of the groups, rounded down. A centre cell comes last, since it alone can make an odd number."""
    return at_most(int(percent * sum(map(len, groups)) // 100), sorted(rng.shuffled(groups), key=len, reverse=True))


def _spoiled(puzzle: Puzzle, rng: Rng, *, in_place: bool) -> Work[Puzzle]:
    """Change one number at a time until no solution is left, and it takes more than a round of checks to see it.

    If the settings allow nothing so subtle, return the subtlest impossible puzzle met, or else the puzzle as it was.
    """
    if not any(puzzle.spots):
        return puzzle
    plain = shallow = None
    current = puzzle
    for change in range(_MAX_CHANGES):
        if shallow and change > _MAX_CHANGES_FOR_SUBTLE:
            break
        yield None
        changed = _changed(current, rng, in_place=in_place)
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


def _changed(puzzle: Puzzle, rng: Rng, *, in_place: bool) -> Puzzle:
    """Draw one clue or given anew, in its place or in a blank one."""
    layout, values = puzzle.layout, list(puzzle.spots)
    spot = old_spot = rng.choice([spot for spot, value in enumerate(values) if value])
    old, values[spot] = values[spot], 0
    is_cell = spot < layout.area
    if not in_place and rng.below(2):
        spot = rng.choice([spot for spot, value in enumerate(values) if not value and (spot < layout.area) == is_cell])
    possible = layout.symbols if is_cell else range(layout.smallest_clue, layout.largest_clue + 1)
    others = [value for value in possible if value != old] or [old]
    # Now and then a given may clash: with very few numbers, nothing else leaves a puzzle without a solution.
    fitting = symbols_in(layout.free_masks(values[: layout.area])[spot]) if is_cell and rng.below(8) else ()
    return puzzle.with_spots({old_spot: 0, spot: rng.choice([value for value in others if value in fitting] or others)})


def _is_dead(puzzle: Puzzle, masks: list[Mask]) -> bool:
    return plain_dead_end(puzzle.layout, masks) is not None or failing_clue(puzzle, masks) is not None
