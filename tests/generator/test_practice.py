import pytest

from pysky.errors import PuzzleError
from pysky.generator.practice import practice_position
from pysky.logic import LADDER, next_hint
from pysky.masks import bit
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import finish
from tests.logic.samples import holds_in


@pytest.mark.parametrize("technique", LADDER, ids=lambda technique: technique.name)
def test_each_technique_is_the_next_hint_in_its_position(technique):
    position = finish(practice_position(technique.name, Rng(1)))
    [solution] = finish(some_solutions(position.puzzle, 2))
    for height, marks, right in zip(position.cells, position.marks, solution, strict=True):
        assert height in (0, right)
        assert not marks or (marks & bit(right) and not height)
    step = finish(next_hint(position.puzzle, position.cells, position.marks)).step
    assert (step.technique, step.level) == (technique.name, technique.level)
    assert holds_in(step, solution, position.puzzle.size)


def test_an_unknown_technique_is_refused_with_the_choices():
    with pytest.raises(PuzzleError, match="no technique 'Jellyfish': choose \"Clue 1\""):
        finish(practice_position("Jellyfish", Rng(1)))
