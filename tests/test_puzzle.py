from dataclasses import FrozenInstanceError
from itertools import count

import pytest

from pysky.errors import PuzzleError
from pysky.puzzle import Puzzle, build_puzzle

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


def test_rules_are_words_in_one_order_and_stay_with_the_puzzle():
    sides = dict.fromkeys(SIDES, (0, 6, 0, 0))
    puzzle = Puzzle(**sides, rules="sums-parks")
    assert puzzle.rules == ("parks", "sums")
    assert puzzle == Puzzle(**sides, rules=["parks", "sums"]) != Puzzle(**sides, rules="sums")
    changed = puzzle.with_spots({1: -1, 16: 5})
    assert (changed.givens[0], changed.top, changed.rules) == ((0, -1, 0, 0), (5, 6, 0, 0), puzzle.rules)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": "lakes"}, "no rule 'lakes'"),
        ({"rules": 2}, "text or a list"),
        ({"rules": "parks-parks2"}, "disagree"),
        ({"rules": "parks2"}, "no room for a tower"),
        ({"rules": "boxes"}, "2 is prime"),
        ({"rules": "parks"}, "2 in the top clues does not fit a 2×2 parks puzzle"),
        ({"rules": "sums", "top": [4, 0]}, "use 1 to 3"),
        ({"givens": [[-1, 0], [0, 0]]}, "-1 in row 1"),
    ],
)
def test_rules_that_do_not_fit_are_refused(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle(**{**SIDES, **change})
