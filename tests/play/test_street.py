from itertools import permutations, product

import pytest

from pysky.layout import layout_for
from pysky.messages import Clue
from pysky.play.street import is_settled, summary
from pysky.rules import Rules


@pytest.mark.parametrize("rules", ["sums", "parks-sums"])
def test_a_settled_line_shows_the_same_however_it_is_filled(rules):
    layout = layout_for(4, Rules(rules))
    orders = list(permutations(layout.symbols))
    partial = {
        tuple(symbol * kept for symbol, kept in zip(order, keep, strict=True))
        for order in orders
        for keep in product((0, 1), repeat=4)
    }
    settled = [line for line in partial if is_settled(layout, line)]
    assert {(3, 0, 0, 4), (1, 2, 0, 3)} & set(settled)
    for line in settled:
        fitting = [order for order in orders if all(mine in (0, one) for mine, one in zip(line, order, strict=True))]
        assert {layout.seen(order) for order in fitting} == {layout.seen(line)}


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        ("", (2, 1, 4, 3), "This 2 sees 2 towers: 2 and 4."),
        ("", (2, 0, 4, 0), "So far this 2 is sure to see 2 and 4."),
        ("", (0, 1, 0, 0), "This 2 is not sure to see any tower yet."),
        ("sums", (3, 0, 4, 0), "This 2 sees 3 and 4, for a sum of 7."),
    ],
)
def test_a_street_says_what_its_clue_sees(rules, line, said):
    assert str(summary(layout_for(4, Rules(rules)), Clue(0, 2), line)) == said
