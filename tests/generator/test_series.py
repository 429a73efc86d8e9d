import pytest

from pysky.generator.availability import Style
from pysky.generator.recipe import Recipe, Shares
from pysky.generator.series import RunOut, Series
from pysky.generator.symmetry import turns
from pysky.rng import Rng
from pysky.work import finish
from tests import oracle


def copies(puzzle):
    return frozenset(tuple(puzzle.spots[spot] for spot in turn) for turn in turns(puzzle.layout))


def test_not_even_a_turned_copy_comes_twice_while_there_are_others():
    series = Series(Rng(1))
    assert len({copies(finish(series.next(Recipe(4, "easy")))) for _ in range(40)}) == 40


def test_the_copies_come_last_and_then_the_size_has_run_out():
    series, recipe = Series(Rng(1)), Recipe(3, "easy")
    made = [finish(series.next(recipe)) for _ in range(12)]
    assert {puzzle.clues for puzzle in made} == {oracle.views(grid, 3) for grid in oracle.solutions([0] * 12)}
    kinds = [copies(puzzle) for puzzle in made]
    assert set(kinds[: len(set(kinds))]) == set(kinds)
    for _ in range(2):
        with pytest.raises(RunOut, match="After 12 puzzles, no new one"):
            finish(series.next(recipe))


def test_recipes_that_overlap_do_not_repeat_each_other():
    series = Series(Rng(1))
    recipes = Recipe(2, "easy"), Recipe(2, Shares(0, 100)), Recipe(2, "easy", style=Style(symmetric=True))
    assert finish(series.next(recipes[0])) != finish(series.next(recipes[1]))
    with pytest.raises(RunOut):
        finish(series.next(recipes[2]))
