from collections import Counter

import pytest

from pysky.generator.availability import sizes_for
from pysky.generator.grids import as_grid, improved, random_grid, square_for
from pysky.layout import layout_for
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


@pytest.mark.parametrize("rules", [(), ("diagonals",), ("boxes",), ("parks2", "diagonals", "boxes")])
def test_small_changes_keep_the_rules_and_mend_a_fault(rules):
    layout, rng = layout_for(8, Rules(rules)), Rng(1)

    def fault(square):
        assert keeps_rules(as_grid(layout, square), 8, rules)
        yield None
        return sum(square[:3]) - (1 + 2 + 3)

    assert set(finish(improved(layout, finish(square_for(layout, rng)), fault, 5000, rng))[:3]) == {1, 2, 3}
