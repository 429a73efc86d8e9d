import pytest

from pysky.generator.percent import puzzle_by_shares
from pysky.generator.recipe import Shares
from pysky.layout import layout_for
from pysky.play.proof import ProofGame
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish
from tests import oracle
from tests.generator.looks import is_symmetric


def series(size, *shares, count=40, rules=(), symmetric=False):
    layout, rng = layout_for(size, Rules(rules)), Rng(1)
    return [finish(puzzle_by_shares(layout, Shares(*shares), rng, symmetric=symmetric)) for _ in range(count)]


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


@pytest.mark.parametrize(("size", "counts"), [(5, (11, 14)), (6, (16, 18)), (4, (6, 12))])
def test_symmetry_outlasts_spoiling(size, counts):
    for puzzle in series(size, 45, 75, True, count=8, symmetric=True):
        assert is_symmetric(puzzle)
        assert (sum(map(bool, puzzle.cells)), sum(map(bool, puzzle.clues))) == counts


@pytest.mark.parametrize("rules", oracle.mixes_for(4))
def test_every_mix_has_puzzles_with_a_solution_and_without(rules):
    def solvable(allow_infeasible, count):
        made = series(4, 25, 50, allow_infeasible, count=count, rules=rules)
        assert {(puzzle.rules, sum(map(bool, puzzle.spots))) for puzzle in made} == {(rules, 12)}
        return {bool(oracle.solutions(puzzle.clues, puzzle.cells, rules)) for puzzle in made}

    assert solvable(False, 4) == {True}
    assert solvable(True, 8) == {True, False}
