from itertools import permutations
from random import Random

import pytest

from pysky.layout import layout_for
from pysky.masks import PARK, bit
from pysky.rules import Rules
from pysky.solver import line_filter, subsets, tables
from pysky.solver.halves import join_halves
from pysky.solver.matching import cheapest_matching, matchable
from pysky.solver.odds import HOPELESS, odds_for
from pysky.solver.rough import rough_filter
from pysky.work import finish
from tests import oracle

LINE_RULES = [rules for rules in oracle.MIXES if not {"diagonals", "boxes"} & set(rules)]


def arrangements(masks, symbols, start=()):
    if len(start) == len(masks):
        yield start
        return
    for symbol in set(symbols):
        if masks[len(start)] & bit(symbol) and start.count(symbol) < symbols.count(symbol):
            yield from arrangements(masks, symbols, (*start, symbol))


def brute_force(left, right, masks, rules):
    every = arrangements(masks, oracle.symbols(len(masks), rules))
    fitting = [p for p in every if left in (0, oracle.seen(p, rules)) and right in (0, oracle.seen(p[::-1], rules))]
    return tuple(sum(map(bit, set(cell))) for cell in zip(*fitting, strict=True)) or None


def random_line(rng, n, extras, rules):
    """Candidates around a random arrangement, up to `extras` more in a cell; now and then with a fault."""
    symbols = oracle.symbols(n, rules)
    line = rng.sample(symbols, n)
    masks = [bit(symbol) if rng.random() > 0.05 else 0 for symbol in line]
    settled_share = rng.choice([0, 0.3, 0.6])
    for cell in range(n):
        for _ in range(rng.randint(1, extras) * (rng.random() >= settled_share)):
            masks[cell] |= bit(rng.choice(symbols))
    views, largest = (oracle.seen(line, rules), oracle.seen(line[::-1], rules)), oracle.seen(symbols, rules)
    left, right = (rng.choice([0, view, view, view, rng.randint(0, largest)]) for view in views)
    return left, right, masks


@pytest.mark.parametrize("n", range(1, 17))
def test_the_filters_agree_with_brute_force(n):
    rng, outcomes = Random(n + 100), set()
    for _ in range(300 if n < 10 else 40):
        rules = rng.choice([(), *(rules for rules in LINE_RULES if rules in oracle.mixes_for(n))])
        layout = layout_for(n, Rules(rules))
        left, right, masks = random_line(rng, n, 2 * n if n < 7 else 5 if n < 10 else 3, rules)
        expected = brute_force(left, right, masks, rules)
        assert line_filter(layout)(left, right, masks) == expected
        assert finish(join_halves(layout, left, right, masks)) == expected
        assert subsets.sweep(layout, left, right, masks) == expected
        if expected:
            rough = rough_filter(layout, left, right, masks)
            assert all(
                not exact & ~kept and not kept & ~mask for exact, kept, mask in zip(expected, rough, masks, strict=True)
            )
        outcomes.add(expected is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize("n", range(1, 8))
def test_every_pair_of_clues_on_an_open_line(n):
    views = [(oracle.seen(p), oracle.seen(p[::-1])) for p in permutations(range(1, n + 1))]
    layout, masks = layout_for(n), [(1 << n) - 1] * n
    for left in range(n + 1):
        for right in range(n + 1):
            fitting = sum(left in (0, near) and right in (0, far) for near, far in views)
            kept = line_filter(layout)(left, right, masks)
            assert tables.table_for(layout, left, right)[0][0].bit_count() == fitting
            assert kept == subsets.sweep(layout, left, right, masks) == finish(join_halves(layout, left, right, masks))
            assert (kept is None) == (fitting == 0)


def test_an_open_line_of_16():
    exact, masks = line_filter(layout_for(16)), [0xFFFF] * 16
    assert exact(16, 1, masks) == tuple(1 << place for place in range(16))
    assert exact(2, 1, masks) == (1 << 14, *[(1 << 14) - 1] * 14, 1 << 15)
    assert exact(9, 9, masks) is None
    assert line_filter(layout_for(16, Rules("sums")))(136, 0, masks) == exact(16, 1, masks)


def test_the_rough_filter_narrows_what_each_clue_shows_alone():
    assert rough_filter(layout_for(16), 16, 0, [0xFFFF] * 16) == tuple(1 << place for place in range(16))
    assert rough_filter(layout_for(4), 0, 3, [0b1111] * 4) == (0b1111, 0b1111, 0b0111, 0b0011)
    assert rough_filter(layout_for(3), 0, 0, [0b001, 0b011, 0b111]) == (0b001, 0b010, 0b100)
    assert rough_filter(layout_for(3), 3, 0, [0b110, 0b111, 0b111]) is None
    assert rough_filter(layout_for(4, Rules("sums")), 6, 0, [0b1111] * 4) == (0b0010, 0b1001, 0b1101, 0b0101)
    parks = layout_for(3, Rules("parks"))
    assert rough_filter(parks, 1, 0, [parks.all_symbols] * 3)[0] == bit(2) | bit(PARK)


def test_a_wide_line_yields_as_it_goes():
    assert len(list(join_halves(layout_for(12), 3, 3, [0xFFF] * 12))) >= 24


@pytest.mark.parametrize("rules", LINE_RULES, ids="-".join)
def test_halves_and_subsets_agree_past_brute_force(rules):
    rng, layout = Random(5), layout_for(13, Rules(rules))
    for _ in range(12):
        left, right, masks = random_line(rng, 13, 20, rules)
        assert finish(join_halves(layout, left, right, masks)) == subsets.sweep(layout, left, right, masks)


def test_the_memory_of_answers_is_safe_from_a_list_that_changes():
    exact, masks = line_filter(layout_for(3)), [7, 7, 7]
    assert exact(3, 0, masks) == (1, 2, 4)
    masks[0] = 6
    assert exact(3, 0, masks) is None


def test_the_matching_is_the_cheapest():
    rng = Random(1)
    for n in [1, 2, 3, 4, 5, 6] * 15:
        costs = [[rng.randint(-9, 9) for _ in range(n)] for _ in range(n)]
        totals = {p: sum(costs[row][column] for column, row in enumerate(p)) for p in permutations(range(n))}
        assert totals[tuple(cheapest_matching(costs))] == min(totals.values())


def test_matchable_keeps_just_the_pairs_of_whole_matchings():
    rng, outcomes = Random(2), set()
    for n in [1, 2, 3, 4, 5, 6] * 40:
        options = [
            rng.getrandbits(n) & (rng.getrandbits(n) | rng.getrandbits(n)) | 1 << rng.randrange(n) for _ in range(n)
        ]
        whole = [p for p in permutations(1 << column for column in range(n)) if all(map(int.__and__, p, options))]
        assert matchable(options) == ([sum(set(columns)) for columns in zip(*whole, strict=True)] or None)
        outcomes.add(bool(whole))
    assert outcomes == {True, False}


@pytest.mark.parametrize("rules", LINE_RULES, ids="-".join)
def test_the_odds_are_hopeless_just_where_no_order_is_left(rules):
    layout = layout_for(6, Rules(rules))
    by_need = odds_for(layout, layout.largest_clue, (0,) * 6)[layout.tallest - 1]
    for clue in range(1, layout.largest_clue + 1):
        places = {order.index(layout.tallest) for order in oracle.orders(6, clue, 0, rules)}
        assert {gap for gap in range(6) if by_need[clue - layout.worth[-1]][gap] < HOPELESS} == places
