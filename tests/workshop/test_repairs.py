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
    monkeypatch.setattr(repairs, "_SLICES_A_QUESTION", 0)
    assert all(len(solutions(unique(Draft(puzzle)).puzzle)) == 1 for puzzle in puzzles(2))
    with pytest.raises(PuzzleError, match="Even with every clue"):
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
    for text, cause in ("113", "Row 1 has 1 twice"), ("123", "6 blank cells"), ("120003", "cannot be completed"):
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
    assert "keeps the symmetry" in str(kept["notice"][0])
    broken = finish(drafts.minimise(kept["draft"]))
    least = read_draft(broken["draft"]).puzzle
    assert not is_symmetric(least)
    assert "broke the symmetry" in str(broken["notice"][0])
    assert solutions(least) == solutions(pairs) == solutions(full)


@pytest.mark.parametrize("seed", "abcd")
def test_a_rolled_grid_fits_the_locks(seed):
    before = Draft(blank(5, CLASSIC).with_spots({0: 2, 7: 1, 25: 4, 38: 3}), frozenset({0, 25, 26, 38}))
    after = read_draft(finish(drafts.take_clues(write_draft(before), roll=True, seed=seed))["draft"])
    assert (after.locked, after.locked_part) == (before.locked, before.locked_part)
    assert after.intended
    assert spots(after.puzzle) == [0, 25, *range(27, 45)]


def test_locks_that_no_grid_fits_are_pointed_at():
    draft = write_draft(Draft(blank(4, CLASSIC).with_spots({16: 4, 20: 4, 25: 2}), frozenset({16, 20, 25})))
    refused = finish(drafts.take_clues(draft, roll=True))
    assert (refused["draft"], refused["atOdds"]) == (draft, [16, 20])


def test_a_typed_grid_says_which_locks_it_overrules():
    typed = blank(2, CLASSIC).with_spots({0: 1, 4: 1})
    taken = finish(drafts.take_clues(write_draft(Draft(typed, frozenset({4}))), roll=False))
    assert "changed 1 locked clue" in str(taken["notice"][0])


@pytest.mark.parametrize(
    ("locked", "aim", "at_odds"),
    [
        ({16, 17, 23}, {"symmetric": True}, [16, 23]),
        ({0, 16}, {"using": "clues"}, [0]),
        (set(), {"symmetric": True, "using": "givens"}, [16]),
    ],
)
def test_what_is_at_odds_with_a_style_is_pointed_at(locked, aim, at_odds):
    draft = write_draft(Draft(blank(4, CLASSIC).with_spots({0: 1, 16: 2}), frozenset(locked)))
    refused = finish(drafts.make_unique(draft, **aim))
    assert (refused["draft"], refused["atOdds"]) == (draft, at_odds)
