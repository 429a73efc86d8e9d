import random
from dataclasses import FrozenInstanceError
from itertools import count

import pytest

from pysky import puzzle as model
from pysky.errors import PuzzleError
from pysky.names import clue_name
from pysky.puzzle import Puzzle, build_puzzle
from tests import oracle

SIDES = {"top": [1, 2], "bottom": [2, 1], "left": [1, 0], "right": [0, 1]}


def test_a_puzzle_is_a_frozen_value():
    top = [1, 2]
    puzzle = Puzzle(**{**SIDES, "top": top}, givens=iter([[2, 0], [0, 0]]))
    top[0] = 0
    assert (puzzle.size, puzzle.clues, puzzle.cells) == (2, (1, 2, 2, 1, 1, 0, 0, 1), (2, 0, 0, 0))
    assert {puzzle} == {build_puzzle(puzzle.clues, puzzle.cells)}
    assert Puzzle(**SIDES) == Puzzle(**SIDES, givens=[[0, 0], [0, 0]]) != puzzle
    with pytest.raises(FrozenInstanceError):
        puzzle.top = (2, 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"top": []}, "from 1 to 16"),
        ({"top": count()}, "from 1 to 16"),
        ({"top": "12"}, "must be a list"),
        ({"top": {1, 2}}, "must be a list"),
        ({"left": [1]}, "left clues must be 2 numbers"),
        ({"right": [1, 3]}, "3 in the right clues"),
        ({"right": [1, -1]}, "-1"),
        ({"right": [1, True]}, "True"),
        ({"right": [1, 1.0]}, "1.0"),
        ({"right": [1, 10**5000]}, "a huge number"),
        ({"givens": [[0, 0]]}, "2 rows"),
        ({"givens": [[0, 0], [0, 3]]}, "3 in row 2 of the givens"),
    ],
)
def test_a_bad_part_is_named(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle(**{**SIDES, **change})


@pytest.mark.parametrize(("clues", "cells", "cause"), [([1] * 7, None, "7 clues"), ([1] * 8, [0] * 5, "5 cells")])
def test_flat_lists_of_the_wrong_length(clues, cells, cause):
    with pytest.raises(PuzzleError, match=cause):
        build_puzzle(clues, cells)


@pytest.mark.parametrize("n", [1, 2, 3, 5])
def test_what_a_grid_shows_agrees_with_the_oracle(n):
    rng = random.Random(n)
    for _ in range(10):
        _, cells = oracle.random_puzzle(rng, n, given_share=1)
        assert model.clues_of(cells, n) == oracle.views(cells, n)


@pytest.mark.parametrize("n", [1, 4, 16])
def test_lines_clues_and_cells_fit_together(n):
    for line in range(2 * n):
        cells, (start, end) = model.line_cells(n, line), model.line_clues(n, line)
        assert model.clue_cells(n, start) == model.clue_cells(n, end)[::-1] == cells
        assert model.clue_line(n, start) == model.clue_line(n, end) == line
        assert all(line in model.cell_lines(n, cell) for cell in cells)


def test_peers_and_names():
    assert sorted(model.peers(3, 5)) == [2, 3, 4, 8]
    assert clue_name(3, 4) == "the bottom clue of column 2"
    assert clue_name(3, 11) == "the right clue of row 3"


def test_masks():
    cells = [3, 0, 0, 0, 0, 1, 0, 0, 0]
    assert [model.heights_in(mask) for mask in model.cell_masks(cells, 3)[:2]] == [(3,), (1, 2, 3)]
    assert [model.heights_in(mask) for mask in model.free_masks(cells, 3)[:4]] == [(3,), (1, 2), (2,), (2,)]
