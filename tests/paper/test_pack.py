import pytest

import pysky
from pysky.errors import PuzzleError
from pysky.generator.recipe import Recipe
from pysky.paper.pack import make_pack
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish


def pack(*parts):
    return finish(make_pack(parts, Rng(1)))


def test_a_mixed_pack_rises_and_never_repeats():
    easy = Recipe(4, "easy")
    made = pack(
        (Recipe(4, "medium"), 2), (easy, 9), (Recipe(5, "easy"), 1), (Recipe(4, "easy", Rules("sums")), 1), (easy, 9)
    )
    kinds = [(level, puzzle.size, puzzle.rules.text) for puzzle, level in made.puzzles]
    assert kinds == [*[("easy", 4, "")] * 18, ("easy", 4, "sums"), ("easy", 5, ""), *[("medium", 4, "")] * 2]
    assert all(pysky.explain(puzzle).level == level for puzzle, level in made.puzzles)
    assert len(set(made.puzzles)) == 22
    assert not made.shortfalls


def test_a_size_that_runs_out_is_named_and_the_rest_is_made():
    made = pack((Recipe(2, "easy"), 150), (Recipe(4, "easy"), 1))
    [shortfall] = made.shortfalls
    assert f"2×2 puzzle ran out: the pack has {len(set(made.puzzles)) - 1} of the 150" in str(shortfall)
    assert made.puzzles[-1][0].size == 4


def test_what_cannot_be_made_is_refused_before_any_work():
    for last, cause in ((Recipe(9, "hard"), 51), "1 to 200 puzzles, not 201"), ((Recipe(3, "hard"), 1), "too small"):
        with pytest.raises(PuzzleError, match=cause):
            next(make_pack([(Recipe(9, "hard"), 150), last], Rng(1)))
