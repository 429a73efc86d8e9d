from collections import Counter

import pytest

from pysky.generator.grids import as_grid, has_long_run, random_grid, square_for, telling
from pysky.generator.offer import sizes_for
from pysky.layout import layout_for
from pysky.masks import PARK
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish
from tests import oracle


def keeps_rules(grid, n, rules):
    return oracle.solves([0] * 4 * n, [0] * n * n, grid, rules)


@pytest.mark.parametrize("rules", [rules for rules in oracle.MIXES if "sums" not in rules])
def test_a_random_grid_keeps_the_rules_at_every_size(rules):
    for n in sizes_for(Rules(rules)):
        if n <= 10 or len(rules) < 2:
            assert keeps_rules(finish(random_grid(layout_for(n, Rules(rules)), Rng(n))), n, rules)


@pytest.mark.parametrize("rules", [("diagonals",), ("boxes",), ("parks2",), ("parks", "diagonals", "boxes")])
def test_every_4x4_grid_comes_up(rules):
    every, rng = oracle.solutions([0] * 16, rules=rules), Rng(1)
    counts = Counter(finish(random_grid(layout_for(4, Rules(rules)), rng)) for _ in range(12 * len(every)))
    assert set(counts) == set(every)


@pytest.mark.parametrize("rules", [(), ("diagonals",), ("boxes", "sums"), ("parks2", "diagonals", "boxes")])
def test_a_telling_grid_keeps_the_rules_and_shows_no_long_run(rules):
    layout, rng = layout_for(8, Rules(rules)), Rng(1)
    square = finish(square_for(layout, rng))
    grid = as_grid(layout, finish(telling(layout, square, range(32), 200, rng, runs=False)))
    assert keeps_rules(grid, 8, rules)
    assert grid != as_grid(layout, square)
    assert not any(has_long_run([grid[cell] for cell in cells]) for cells in layout.clue_cells)


@pytest.mark.parametrize(
    ("line", "has_run"),
    [
        ((1, 2, 3, 4, 6, 5), True),
        ((1, 3, 4, 5, 6, 2), True),
        ((1, 2, 3, 5, 6, 4), False),
        ((6, 1, 2, 3, 4, 5), False),
        ((1, 2, PARK, 3, 4, 5), False),
    ],
)
def test_a_run_is_four_neighbours_in_sight(line, has_run):
    assert has_long_run(line) == has_run
