import random

import pytest

import pysky
from pysky.bridge import drafts
from pysky.errors import PuzzleError
from pysky.generator.availability import Style
from pysky.generator.symmetry import grouped, half_turn
from pysky.layout import layout_for
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.work import finish
from pysky.workshop import grids, repairs
from pysky.workshop.draft import Draft, blank, read_draft, with_clues_of, write_draft
from pysky.workshop.findings import spots
from tests import oracle
from tests.workshop.samples import puzzles, solutions, without

TWO_SOLUTIONS = pysky.parse("4:4/2/2/1/1/2/2/4/4/2/2/1/1/2/2/4")


def unique(draft, *aim, **style):
    return finish(repairs.make_unique(draft, Rng(1), *aim, style=Style(**style)))


def is_symmetric(puzzle):
    groups = grouped(puzzle.layout, range(len(puzzle.spots)), [half_turn])
    return all(len({bool(puzzle.spots[spot]) for spot in group}) == 1 for group in groups)


def test_minimising_leaves_what_is_needed_or_locked():
    for puzzle in puzzles(1):
        locked = spots(puzzle)[::3]
        least = finish(repairs.minimise(puzzle, locked))
        assert solutions(least) == solutions(puzzle)
        assert set(locked) <= set(spots(least))
        assert all(len(solutions(without(least, spot))) > 1 for spot in spots(least) if spot not in locked)


def test_making_unique_adds_nothing_spare_and_clues_before_givens():
    for puzzle in puzzles(2):
        made = unique(Draft(puzzle)).puzzle
        added = set(spots(made)) - set(spots(puzzle))
        assert (len(solutions(made)), without(made, *added)) == (1, puzzle)
        assert all(len(solutions(without(made, spot))) > 1 for spot in added)
        [grid] = solutions(made)
        if len(solutions(puzzle.with_spots(dict(enumerate(puzzle.layout.clues_of(grid), 16))))) == 1:
            assert made.cells == puzzle.cells


def test_making_unique_keeps_to_locks_symmetry_and_the_intended_grid():
    rng = random.Random(1)
    for puzzle in puzzles(2):
        grid, locked = rng.choice(solutions(puzzle)), frozenset(rng.sample(range(16, 32), 6))
        made = unique(Draft(puzzle, locked, tuple(grid))).puzzle
        assert solutions(made) == [grid]
        assert all(made.spots[spot] == puzzle.spots[spot] for spot in locked)
        made = unique(Draft(puzzle), symmetric=True).puzzle
        assert is_symmetric(made)
        assert len(solutions(made)) == 1


def test_making_unique_is_still_right_when_every_search_is_cut_short(monkeypatch):
    monkeypatch.setattr(repairs, "_PATIENCE", 0)
    assert all(len(solutions(unique(Draft(puzzle)).puzzle)) == 1 for puzzle in puzzles(2))
    with pytest.raises(PuzzleError, match="Even with every number"):
        unique(Draft(TWO_SOLUTIONS), no_givens=True)


@pytest.mark.parametrize("rules", ["", "parks", "sums"])
def test_a_rolled_grid_becomes_a_symmetric_puzzle_with_no_givens_at_its_true_level(rules):
    layout = layout_for(5, Rules(rules))
    grid = finish(grids.rolled(layout, Rng(2)))
    made = unique(with_clues_of(Draft(blank(5, layout.rules)), grid), "hard", symmetric=True, no_givens=True)
    assert oracle.solutions(made.puzzle.clues, made.puzzle.cells, layout.rules) == [grid]
    assert is_symmetric(made.puzzle)
    assert not any(made.puzzle.cells)
    assert made.level == pysky.explain(made.puzzle).level


@pytest.mark.parametrize("level", [None, "hard"])
def test_thinning_keeps_the_level_the_symmetry_and_the_locks(level):
    grid = finish(grids.rolled(layout_for(5), Rng(2)))
    full = with_clues_of(Draft(blank(5, CLASSIC)), grid).puzzle.with_spots({0: grid[0], 24: grid[24]})
    made = unique(Draft(full, frozenset({25})), level, symmetric=True)
    thin = finish(repairs.thinned(made, {25}, Style(symmetric=True), Rng(1)))
    assert solutions(thin) == [grid]
    assert is_symmetric(thin)
    assert 25 in spots(thin)
    assert len(spots(thin)) < 16
    assert level in (None, pysky.explain(thin).level)


def test_a_typed_grid_gives_its_clues_or_says_what_is_wrong():
    def typed(text):
        return finish(grids.typed(blank(3, CLASSIC).with_spots(dict(enumerate(map(int, text))))))

    assert typed("123231312") == typed("123231000") == (1, 2, 3, 2, 3, 1, 3, 1, 2)
    for text, cause in ("113", "Row 1 has 1 twice"), ("123", "6 cells blank"), ("120003", "cannot be completed"):
        with pytest.raises(PuzzleError, match=cause):
            typed(text)


def test_repairs_refuse_what_they_cannot_mend():
    with pytest.raises(PuzzleError, match="no solution"):
        unique(Draft(puzzles(0)[0]))
    with pytest.raises(PuzzleError, match="exactly one solution"):
        finish(repairs.minimise(puzzles(2)[0]))
    with pytest.raises(PuzzleError, match="Allow givens"):
        unique(Draft(TWO_SOLUTIONS), no_givens=True)
    with pytest.raises(PuzzleError, match="3×3 board is too small"):
        unique(Draft(blank(3, CLASSIC)), "hard")


def test_minimise_keeps_symmetry_for_as_long_as_a_pair_is_spare():
    full = pysky.parse("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2")
    kept = finish(drafts.minimise(write_draft(Draft(full))))
    pairs = read_draft(kept["draft"]).puzzle
    assert is_symmetric(pairs)
    assert len(spots(pairs)) < len(spots(full))
    assert "keeps the symmetry" in kept["notice"]
    broken = finish(drafts.minimise(kept["draft"]))
    least = read_draft(broken["draft"]).puzzle
    assert not is_symmetric(least)
    assert "broke the symmetry" in broken["notice"]
    assert solutions(least) == solutions(pairs) == solutions(full)
