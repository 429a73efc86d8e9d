import pytest

from pysky.errors import PuzzleError
from pysky.generator.availability import Style
from pysky.generator.finishing import finished
from pysky.logic.grading import grade
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.work import finish
from tests import oracle
from tests.generator.looks import is_symmetric

GRID = tuple(map(int, "2351454321314524213515243"))
FULL = build_puzzle(oracle.views(GRID, 5), GRID)
CELLS, CLUES = range(25), range(25, 45)


def draft(*spots):
    return FULL.with_spots({spot: 0 for spot in range(45) if spot not in spots})


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_it_reaches_the_level_and_leaves_locked_spots_alone(level, symmetric):
    locked = (7, 26, 0, 30)
    puzzle, reached = finish(finished(draft(7, 26), GRID, level, Rng(1), locked=locked, style=Style(symmetric)))
    assert oracle.solutions(puzzle.clues, puzzle.cells) == [GRID]
    assert reached == level == finish(grade(puzzle)).level
    assert [puzzle.spots[spot] for spot in locked] == [GRID[7], FULL.spots[26], 0, 0]
    assert is_symmetric(puzzle) or not symmetric


def test_a_draft_that_is_finished_stays_as_it_is():
    first = finish(finished(draft(), GRID, "medium", Rng(1)))
    assert finish(finished(first.puzzle, GRID, "medium", Rng(2))) == first


def test_a_draft_that_gives_too_much_away_loses_some():
    puzzle, level = finish(finished(FULL, GRID, "medium", Rng(1)))
    assert level == "medium" == finish(grade(puzzle)).level


def test_a_level_out_of_reach_gives_a_unique_puzzle_and_its_own_level():
    puzzle, level = finish(finished(draft(*CELLS[:20]), GRID, "expert", Rng(1), locked=CELLS[:20]))
    assert (puzzle, level) == (draft(*CELLS[:20]), "easy")


@pytest.mark.parametrize(
    ("puzzle", "locked", "style", "cause"),
    [
        (draft(), CLUES, Style(no_givens=True), "still not the only solution"),
        (draft(0), (0, 24), Style(symmetric=True), "locks are at odds"),
        (draft().with_spots({0: 5}), (), Style(), "not a solution"),
    ],
)
def test_what_cannot_be_done_is_named(puzzle, locked, style, cause):
    with pytest.raises(PuzzleError, match=cause):
        finish(finished(puzzle, GRID, "hard", Rng(1), locked=locked, style=style))
