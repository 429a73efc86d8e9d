from itertools import accumulate

import pytest

import pysky
from pysky.paper.towers import street_svg
from pysky.paper.worksheets import make_worksheets
from pysky.rng import Rng
from pysky.work import finish
from tests.test_drawing import texts


def seen(heights):
    return len(set(accumulate(heights, max)))


@pytest.mark.parametrize("seed", range(12))
def test_the_streets_are_right_and_the_puzzles_easy(seed):
    to_count, to_build, puzzles = finish(make_worksheets(Rng(seed)))
    streets = to_count + to_build
    assert len({street.heights for street in streets}) == 16
    for heights, left, right in streets:
        assert left == seen(heights)
        assert right in (None, seen(heights[::-1]))
    assert [puzzle.size for puzzle in puzzles] == [3] * 4 + [4] * 4
    assert {pysky.explain(puzzle).level for puzzle in puzzles} == {"easy"}
    assert [sum(map(bool, puzzle.cells)) for puzzle in puzzles[::4]] == [4, 8]


def test_a_street_shows_only_the_numbers_that_it_is_given():
    def numbers(heights, ends):
        return "".join(text.text for text in texts(street_svg(heights, ends)))

    assert numbers((2, 1, 3), (0, 0)) == "213"
    assert numbers((2, 1, 3), (2, 1)) == "21321"
    assert numbers((0, 0, 0), (3, None)) == "3"
