from datetime import date, timedelta

import pytest

import pysky
from pysky.generator.recipe import Recipe
from pysky.logic.levels import LEVELS
from pysky.play.daily import FIRST_DAY, SLOTS, Daily, number_of
from pysky.work import finish

MONDAY = date(2027, 1, 4)
FORTNIGHT = [MONDAY + timedelta(days) for days in range(14)]


def test_the_date_and_the_slot_decide_the_puzzle():
    first, again, next_week = (finish(Daily(FORTNIGHT[day], "quick").make()) for day in (0, 0, 7))
    assert first == again != next_week


def test_no_quick_puzzle_comes_twice_in_two_months():
    days = [date.fromordinal(MONDAY.toordinal() + later) for later in range(-30, 30)]
    assert len({finish(Daily(day, "quick").make()) for day in days}) == len(days)


def test_days_are_numbered_from_the_first():
    assert [number_of(day) for day in (FIRST_DAY, MONDAY)] == [1, 369]


@pytest.mark.parametrize("day", FORTNIGHT, ids=str)
def test_a_day_runs_from_quick_to_hard(day):
    kinds = [Daily(day, slot).kind for slot in SLOTS]
    quick, steady, tough = (LEVELS.index(kind.level) for kind in kinds)
    assert 0 == quick < steady < tough
    assert not any(Recipe(*kind).refusal for kind in kinds)


def test_a_fortnight_has_each_variant_once_and_makes_it_at_its_level():
    varied = [daily for day in FORTNIGHT for slot in SLOTS if (daily := Daily(day, slot)).kind.rules]
    assert sorted(daily.kind.rules.text for daily in varied) == ["boxes", "diagonals", "parks", "sums"]
    for daily in varied:
        puzzle = finish(daily.make())
        assert (puzzle.size, pysky.explain(puzzle).level, puzzle.rules) == daily.kind
