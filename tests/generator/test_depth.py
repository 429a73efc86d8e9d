import pytest

from pysky.generator.depth import shortfall
from pysky.logic.explaining import explain
from pysky.work import finish
from tests.logic.samples import made


@pytest.mark.parametrize(
    ("points", "lacking"), [([], 4), ([5], 3), ([5, 6], 2), ([5, 11], 1), ([5, 6, 7], 1), ([5, 6, 11], 0)]
)
def test_sticking_points_must_be_enough_and_a_row_apart(points, lacking):
    assert shortfall(points, 3, 6) == lacking
    assert shortfall(points, 0, 6) == 0


@pytest.mark.parametrize(("level", "wanted"), [("hard", 3), ("expert", 2)])
def test_a_walkthrough_needs_its_level_several_times_and_far_apart(level, wanted):
    deep = 0
    for seed in range(1, 5):
        placed, needed_at = 0, set()
        for step in finish(explain(made(6, level, seed))).steps:
            if step.level == level and "list" not in step.technique:
                needed_at.add(placed)
            placed += len(step.place)
        deep += len(needed_at) >= wanted and max(needed_at) - min(needed_at) >= 6
    assert deep >= 3
