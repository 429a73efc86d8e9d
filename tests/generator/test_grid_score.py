import pytest

from pysky.generator.grid_score import GridAims, GridScorer, has_long_run
from pysky.layout import layout_for
from pysky.masks import PARK


def grid(rows):
    return tuple(map(int, rows.replace(" ", "")))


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


def test_only_a_clue_that_shows_makes_a_giveaway():
    staircase, top_left, top_right, right_bottom = grid("1234 2341 3412 4123"), 0, 3, 12

    def giveaways(clues, **aims):
        return GridScorer(layout_for(4), clues, GridAims(56, **aims)).giveaways(staircase)

    assert (giveaways([top_left]), giveaways([top_left], allows_runs=True), giveaways([1, 2])) == (1, 0, 0)
    assert giveaways([top_right, right_bottom], most_openings=1) == 1


def test_rare_clues_and_few_rectangles_promise_more():
    def cost(rows, clues=()):
        return GridScorer(layout_for(4), clues, GridAims(56, allows_runs=True)).cost(grid(rows))

    cyclic = "1234 2341 3412 4123"
    assert cost(cyclic, [0]) < cost(cyclic, [1]) < cost(cyclic, [2]) < cost(cyclic)
    assert cost(cyclic) < cost("1234 2143 3412 4321")
