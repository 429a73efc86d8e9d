import pytest

from pysky.errors import PuzzleError
from pysky.formats import towers
from pysky.generator import practice
from pysky.generator.practice import practice_position
from pysky.generator.practice_stock import STOCK
from pysky.logic import deduction_log
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER
from pysky.logic.technique_search import steps_by
from pysky.masks import bit
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import finish
from tests.logic.samples import holds_in


@pytest.mark.parametrize("technique", LADDER, ids=lambda technique: technique.id)
def test_each_technique_is_the_next_hint_in_its_position(technique):
    puzzle, position = finish(practice_position(technique.id, Rng(1)))
    [solution] = finish(some_solutions(puzzle, 2))
    for height, marks, right in zip(position.cells, position.candidates, solution, strict=True):
        assert height in (0, right)
        assert marks & bit(right)
    step = finish(next_hint(puzzle, position.cells, position.candidates)).step
    assert (step.id, step.level) == (technique.id, technique.level)
    assert holds_in(step, solution, puzzle.size)
    assert puzzle.rules == technique.rules
    answers = finish(steps_by(technique.id, puzzle, position.cells, position.candidates))
    assert all(holds_in(answer, solution, puzzle.size) for answer in answers)
    assert technique.id in {answer.id for answer in answers}
    assert set(step.remove or step.place) & {fact for answer in answers for fact in answer.remove + answer.place}


@pytest.mark.parametrize("name", STOCK)
def test_each_puzzle_in_stock_still_gives_its_technique(name, monkeypatch):
    monkeypatch.setattr(practice, "_SLICES_FOR_FRESH", 0)
    for text in STOCK[name]:
        monkeypatch.setitem(practice.STOCK, name, (text,))
        puzzle, stocked = finish(practice_position(name, Rng(2)))[0], towers.read(text)
        assert sorted(puzzle.spots) == sorted(stocked.spots)
        assert len(finish(some_solutions(puzzle, 2))) == 1


@pytest.mark.parametrize("name", ["naked-pair", "climb-past-parks"])
def test_a_seed_gives_one_position_whatever_is_cached(name):
    for seed in range(4):
        deduction_log._bookmark.cache_clear()
        first, *later = (finish(practice_position(name, Rng(seed))) for _ in range(3))
        assert later == [first, first]


def test_an_unknown_technique_is_refused_with_the_choices():
    with pytest.raises(PuzzleError, match="no technique 'Jellyfish': choose clue-1"):
        finish(practice_position("Jellyfish", Rng(1)))
