import random

from pysky.masks import symbols_in
from pysky.puzzle import build_puzzle
from pysky.work import finish
from pysky.workshop import findings
from pysky.workshop.possible import possible_symbols
from tests import oracle
from tests.workshop.samples import puzzles, solutions, without


def test_spare_spots():
    for puzzle in puzzles(1):
        spare = [spot for spot in findings.spots(puzzle) if len(solutions(without(puzzle, spot))) == 1]
        assert finish(findings.spare(puzzle)) == spare


def test_each_cell_has_exactly_the_symbols_that_some_solution_uses():
    rng = random.Random(5)
    larger = [build_puzzle(*oracle.random_puzzle(rng, 5, 0.4, 0.05)) for _ in range(15)]
    for puzzle in [*puzzles(0), *puzzles(1), *puzzles(2), *larger]:
        used = [{solution[cell] for solution in solutions(puzzle)} for cell in range(puzzle.layout.area)]
        assert [set(symbols_in(mask)) for mask in finish(possible_symbols(puzzle))] == used


def test_each_level_adds_to_the_last_and_fills_only_what_every_solution_has():
    filled = 0
    for puzzle in puzzles(2):
        before = puzzle.cells
        for cells in finish(findings.logic_reach(puzzle)).values():
            assert all(old in (0, new) for old, new in zip(before, cells, strict=True))
            assert all(one in (0, its) for grid in solutions(puzzle) for one, its in zip(cells, grid, strict=True))
            before = cells
        filled += puzzle.cells.count(0) - before.count(0)
    assert filled > 50
