import random
from functools import cache

import pytest

from pysky import workshop
from pysky.errors import PuzzleError
from pysky.puzzle import build_puzzle
from pysky.work import finish
from tests import oracle


@cache
def solutions(puzzle):
    return oracle.solutions(puzzle.clues, puzzle.cells)


def without(puzzle, *spots):
    for spot in spots:
        puzzle = puzzle.with_spots({spot: 0})
    return puzzle


def puzzles(count):
    """Twenty random ones with no solution, one, or (2) several."""
    rng, found = random.Random(count), []
    while len(found) < 20:
        puzzle = build_puzzle(*oracle.random_puzzle(rng, 4, rng.random(), 0.15, spoil=not count))
        if min(len(solutions(puzzle)), 2) == count:
            found.append(puzzle)
    return found


def test_a_clash_has_no_solution_and_no_spot_to_spare():
    for puzzle in puzzles(0):
        spots = finish(workshop.clash(puzzle))
        core = without(puzzle, *set(workshop.spots(puzzle)) - set(spots))
        assert not solutions(core)
        assert all(solutions(without(core, spot)) for spot in spots)


def test_spare_spots_and_minimising():
    for puzzle in puzzles(1):
        spare = [spot for spot in workshop.spots(puzzle) if len(solutions(without(puzzle, spot))) == 1]
        assert finish(workshop.spare(puzzle)) == spare
        least = finish(workshop.minimise(puzzle))
        assert solutions(least) == solutions(puzzle)
        assert all(len(solutions(without(least, spot))) > 1 for spot in workshop.spots(least))


def test_differing_cells_and_making_unique():
    for puzzle in puzzles(2):
        differing = [cell for cell in range(16) if len({solution[cell] for solution in solutions(puzzle)}) > 1]
        assert finish(workshop.differing_cells(puzzle)) == differing
        unique = finish(workshop.make_unique(puzzle))
        added = set(workshop.spots(unique)) - set(workshop.spots(puzzle))
        assert (len(solutions(unique)), without(unique, *added)) == (1, puzzle)
        assert all(len(solutions(without(unique, spot))) > 1 for spot in added)


def test_making_unique_is_still_right_when_every_search_is_cut_short(monkeypatch):
    monkeypatch.setattr(workshop, "_PATIENCE", 0)
    assert all(len(solutions(finish(workshop.make_unique(puzzle)))) == 1 for puzzle in puzzles(2))


def test_repairs_refuse_what_they_cannot_mend():
    with pytest.raises(PuzzleError, match="no solution"):
        finish(workshop.make_unique(puzzles(0)[0]))
    with pytest.raises(PuzzleError, match="exactly one solution"):
        finish(workshop.minimise(puzzles(2)[0]))
