from itertools import permutations
from random import Random

import pytest

from pysky.solver import filter_line, subsets, tables
from pysky.solver.matching import cheapest_matching
from pysky.solver.rough import rough_filter
from pysky.work import finish
from tests import oracle


def arrangements(masks, start=()):
    if len(start) == len(masks):
        yield start
        return
    for height in range(1, len(masks) + 1):
        if masks[len(start)] >> (height - 1) & 1 and height not in start:
            yield from arrangements(masks, (*start, height))


def brute_force(left, right, masks):
    fitting = [p for p in arrangements(masks) if left in (0, oracle.seen(p)) and right in (0, oracle.seen(p[::-1]))]
    return tuple(sum(1 << (height - 1) for height in set(cell)) for cell in zip(*fitting, strict=True)) or None


def random_line(rng, n, extras):
    """Candidates around a random arrangement, up to `extras` more in a cell; now and then with a fault."""
    line = rng.sample(range(1, n + 1), n)
    masks = [1 << (height - 1) if rng.random() > 0.05 else 0 for height in line]
    settled_share = rng.choice([0, 0.3, 0.6])
    for cell in range(n):
        for _ in range(rng.randint(1, extras) * (rng.random() >= settled_share)):
            masks[cell] |= 1 << rng.randrange(n)
    left, right = (
        rng.choice([0, view, view, view, rng.randint(0, n)]) for view in map(oracle.seen, (line, line[::-1]))
    )
    return left, right, masks


@pytest.mark.parametrize("n", range(1, 17))
def test_the_filters_agree_with_brute_force(n):
    rng, outcomes = Random(n + 100), set()
    for _ in range(200 if n < 10 else 30):
        left, right, masks = random_line(rng, n, 2 * n if n < 7 else 5 if n < 10 else 3)
        expected = brute_force(left, right, masks)
        assert filter_line(left, right, masks) == expected
        assert finish(subsets.sweep(left, right, masks)) == expected
        if expected:
            rough = rough_filter(left, right, masks)
            assert all(
                not exact & ~kept and not kept & ~mask for exact, kept, mask in zip(expected, rough, masks, strict=True)
            )
        outcomes.add(expected is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize("n", range(1, 8))
def test_every_pair_of_clues_on_an_open_line(n):
    views = [(oracle.seen(p), oracle.seen(p[::-1])) for p in permutations(range(1, n + 1))]
    masks = [(1 << n) - 1] * n
    for left in range(n + 1):
        for right in range(n + 1):
            fitting = sum(left in (0, near) and right in (0, far) for near, far in views)
            assert tables.table_for(n, left, right)[0][0].bit_count() == fitting
            assert filter_line(left, right, masks) == finish(subsets.sweep(left, right, masks))
            assert (filter_line(left, right, masks) is None) == (fitting == 0)


def test_an_open_line_of_16():
    masks = [0xFFFF] * 16
    assert filter_line(16, 1, masks) == tuple(1 << place for place in range(16))
    assert filter_line(2, 1, masks) == (1 << 14, *[(1 << 14) - 1] * 14, 1 << 15)
    assert filter_line(9, 9, masks) is None


def test_the_rough_filter_narrows_what_each_clue_shows_alone():
    assert rough_filter(16, 0, [0xFFFF] * 16) == tuple(1 << place for place in range(16))
    assert rough_filter(0, 3, [0b1111] * 4) == (0b1111, 0b1111, 0b0111, 0b0011)
    assert rough_filter(0, 0, [0b001, 0b011, 0b111]) == (0b001, 0b010, 0b100)
    assert rough_filter(3, 0, [0b110, 0b111, 0b111]) is None


def test_a_wide_line_yields_as_it_goes_and_a_narrow_one_never():
    assert len(list(subsets.sweep(3, 3, [0xFFF] * 12))) == 24
    assert not list(subsets.sweep(3, 3, [0x3FF] * 10))


def test_the_memory_of_answers_is_safe_from_a_list_that_changes():
    masks = [7, 7, 7]
    assert filter_line(3, 0, masks) == (1, 2, 4)
    masks[0] = 6
    assert filter_line(3, 0, masks) is None


def test_the_matching_is_the_cheapest():
    rng = Random(1)
    for n in [1, 2, 3, 4, 5, 6] * 15:
        costs = [[rng.randint(-9, 9) for _ in range(n)] for _ in range(n)]
        totals = {p: sum(costs[row][column] for column, row in enumerate(p)) for p in permutations(range(n))}
        assert totals[tuple(cheapest_matching(costs))] == min(totals.values())
