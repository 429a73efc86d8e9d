import pytest

from pysky.errors import PuzzleError
from pysky.generator.percent import puzzle_by_percent
from pysky.play.proof import ProofGame
from pysky.rng import Rng
from pysky.work import finish
from tests import oracle


def series(*settings, count=40):
    rng = Rng(1)
    return [finish(puzzle_by_percent(*settings, rng)) for _ in range(count)]


@pytest.mark.parametrize(("givens", "clues", "counts"), [(45, 90, (11, 18)), (0, 100, (0, 20)), (100, 0, (25, 0))])
@pytest.mark.parametrize("allow_infeasible", [False, True])
def test_shares_round_down(givens, clues, counts, allow_infeasible):
    for puzzle in series(5, givens, clues, allow_infeasible, count=6):
        assert (sum(map(bool, puzzle.cells)), sum(map(bool, puzzle.clues))) == counts


def test_every_puzzle_has_a_solution_unless_asked():
    assert all(oracle.solutions(puzzle.clues, puzzle.cells) for puzzle in series(5, 45, 90, False))


@pytest.mark.parametrize("settings", [(5, 45, 90), (4, 0, 100), (5, 25, 50), (5, 45, 0)])
def test_about_half_are_infeasible_and_none_shows_it_at_the_start(settings):
    infeasible = [puzzle for puzzle in series(*settings, True) if not oracle.solutions(puzzle.clues, puzzle.cells)]
    assert 12 <= len(infeasible) <= 28
    for puzzle in infeasible:
        game = ProofGame(puzzle)
        assert not game.dead_end()
        assert all(game.position.meets(puzzle, clue) for clue, value in enumerate(puzzle.clues) if value)


def test_an_empty_puzzle_cannot_be_spoiled():
    assert not any(any(puzzle.clues + puzzle.cells) for puzzle in series(4, 0, 0, True))


@pytest.mark.parametrize("share", [-1, 101, "45", float("nan"), True])
def test_a_bad_share_is_named(share):
    with pytest.raises(PuzzleError, match="percentage of clues"):
        series(4, 45, share, False)
