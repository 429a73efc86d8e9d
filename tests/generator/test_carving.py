import pytest

from pysky.generator.carving import Carving, Fit
from pysky.generator.grids import random_grid
from pysky.generator.symmetry import grouped
from pysky.layout import layout_for
from pysky.logic.levels import LEVELS
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("rules", ["", "parks", "sums"])
def test_what_was_tried_before_does_not_change_a_fit(level, rules):
    layout, rng = layout_for(5, Rules(rules)), Rng(1)
    grid = finish(random_grid(layout, rng))
    spots = rng.shuffled(grouped(layout, range(layout.area + 20)))
    trials = [spots[skipped:end] for end in rng.shuffled(range(6, 30, 2)) for skipped in (1, 0)]
    carving = Carving(layout, grid, level)
    fits = [finish(carving.fit(trial)) for trial in trials]
    assert fits == [finish(Carving(layout, grid, level).fit(trial)) for trial in trials]
    assert {Fit.TOO_EASY, Fit.TOO_HARD} <= set(fits)
