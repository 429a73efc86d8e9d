import random

import pytest

from pysky.generator.symmetry import grouped, half_turn, mirror, quarter_turn, turns
from pysky.layout import layout_for
from pysky.rules import Rules
from tests import oracle


@pytest.mark.parametrize(("n", "rules", "count"), [(5, ("diagonals",), 8), (4, ("boxes",), 8), (6, ("boxes",), 4)])
def test_a_turned_grid_keeps_the_rules_and_its_clues(n, rules, count):
    grid = oracle.random_grid(random.Random(1), n, rules)
    spots, found = grid + oracle.views(grid, n, rules), turns(layout_for(n, Rules(rules)))
    assert len(set(found)) == count
    for turn in found:
        turned = [spots[spot] for spot in turn]
        assert oracle.solves(turned[n * n :], [0] * n * n, turned[: n * n], rules)


@pytest.mark.parametrize(
    ("pattern", "groups"),
    [
        ((), [(0,), (4,), (9,)]),
        ((half_turn,), [(0, 8), (4,), (9, 14)]),
        ((half_turn, mirror), [(0, 2, 6, 8), (4,), (9, 11, 12, 14)]),
        ((quarter_turn,), [(0, 2, 6, 8), (4,), (9, 14, 17, 18)]),
    ],
)
def test_a_corner_the_centre_and_a_clue_find_their_partners(pattern, groups):
    assert grouped(layout_for(3), [0, 4, 9], pattern) == groups
