import pysky
from pysky.logic.levels import LEVELS
from pysky.logic.rating import rating
from tests.logic.samples import blank, made


def test_the_whole_part_is_the_level_and_the_rest_comes_from_the_steps():
    for rank, level in enumerate(LEVELS, 1):
        explanation = pysky.explain(made(5, level))
        assert int(explanation.rating) == rank
        assert explanation.rating == rating([step.level for step in explanation.steps])


def test_more_and_harder_steps_rate_higher_but_never_as_the_next_level():
    walkthroughs = [[], ["easy"] * 9, ["easy"] * 10**5, ["hard"], ["hard", "medium"], ["hard"] * 2, ["expert"]]
    ratings = [rating(steps) for steps in walkthroughs]
    assert ratings == sorted(set(ratings))
    assert (ratings[0], ratings[2]) == (1, 1.99)


def test_only_a_solved_puzzle_has_one():
    assert pysky.explain(blank(4)).rating is None
