from collections import Counter
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from pysky.generator.square_walk import random_square
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import (
    count,
    each_solution,
    find_solution,
    layers,
    learning,
    lines,
    placements,
    propagate,
    propagation,
    search,
    smallest_solution,
    some_solutions,
    subsets,
    tables,
    tree,
)
from pysky.solver.guess import guesses
from pysky.solver.propagation import Propagator
from pysky.solver.twins import families
from pysky.work import finish
from tests import oracle

# Settings that send small puzzles, which the oracle can check, down the paths that large or hard ones take.
PATHS = {
    "as shipped": [],
    "subset filter": [(tables, "table_for", lambda *_: None)],
    "wide lines": [(tables, "table_for", lambda *_: None), (subsets, "NARROW", 2), (search, "_FEW_SOLUTIONS", 0)],
    "guessing first": [(search, "_guessing_lead", lambda *_: 600)],
    "an even race": [(search, "_guessing_lead", lambda *_: 0), (search, "_FAVOUR", 1)],
    "restarts": [(tree, "_FIRST_PATIENCE", 1)],
    "learning": [(search, "_LARGEST_WALKED", 1), (search, "_GUESSED_SOLUTIONS", 0)],
    "learning and guessing": [(search, "_LARGEST_WALKED", 1), (search, "_guessing_lead", lambda *_: 600)],
    "forgetful learning": [
        (search, "_LARGEST_WALKED", 1),
        (search, "_GUESSED_SOLUTIONS", 0),
        (learning, "_FIRST_PATIENCE", 1),
        (learning, "_RESTARTS_BEFORE_EXACT", 2),
        (learning, "_KEPT", 1),
    ],
    "layers first": [
        (search, "_FEW_SOLUTIONS", 0),
        (layers, "_FIRST_KEYS", 1),
        (layers, "_ABREAST", 3),
        (placements, "_AT_ONCE", 2),
        (placements, "_MAX_ENDINGS", 1),
    ],
    "layers behind": [(search, "_FEW_SOLUTIONS", 0), (search, "_LAYERS_TRIAL", 0)],
}


@pytest.fixture(params=PATHS)
def path(request, monkeypatch):
    for setting in PATHS[request.param]:
        monkeypatch.setattr(*setting)
    monkeypatch.setattr(propagation, "plan_for", cache(lines.plan_for.__wrapped__))


@cache
def small_cases():
    """(puzzle, its solutions, smallest first)."""
    rng, cases = Random(7), []
    for index, n in enumerate([1, 2, 3, 4, 4, 5, 5, 5, 5] * 7):
        shares = rng.choice([(1, 0), (0.6, 0), (0.4, 0.1), (0.2, 0.2), (0, 0.3)])
        clues, givens = oracle.random_puzzle(rng, n, *shares, spoil=index % 4 == 0)
        cases.append((build_puzzle(clues, givens), oracle.solutions(clues, givens)))
    return cases


def cut(n, clue_percent, given_percent, seed=0):
    """A puzzle, and the square that it was cut from."""
    rng = Rng(f"{n} {clue_percent} {given_percent} {seed}")
    square = finish(random_square(n, rng))
    clues = [view * (rng.below(100) < clue_percent) for view in oracle.views(square, n)]
    return build_puzzle(clues, [height * (rng.below(100) < given_percent) for height in square]), square


def listed(solutions):
    return sorted(filter(None, solutions))


def counted_by_layers(puzzle):
    counter = layers.LayerCounter(Propagator(puzzle), finish(propagate(puzzle)))
    finish(counter.run())
    return counter.total


def test_the_small_cases_have_none_one_and_many_solutions():
    sizes = Counter(min(len(solutions), 2) for _, solutions in small_cases())
    assert min(sizes[0], sizes[1], sizes[2]) >= 5
    assert max(len(solutions) for _, solutions in small_cases()) > 100


def test_every_call_agrees_with_the_oracle(path):
    for puzzle, solutions in small_cases():
        assert listed(each_solution(puzzle)) == solutions
        assert finish(find_solution(puzzle)) in (solutions or [None])
        assert finish(smallest_solution(puzzle)) == min(solutions, default=None)
        assert finish(count(puzzle)) == len(solutions)
        for limit in (0, 2, 40):
            some = finish(some_solutions(puzzle, limit))
            assert len(some) == len(set(some) & set(solutions)) == min(limit, len(solutions))
            assert finish(count(puzzle, limit)) == len(some)


def test_masks_take_the_place_of_the_givens(path):
    rng = Random(3)
    for _ in range(25):
        clues, givens = oracle.random_puzzle(rng, 4, 0.2, 0.5)
        masks = [rng.randrange(16) | rng.randrange(16) | rng.randrange(16) for _ in givens]
        puzzle, before = build_puzzle(clues, givens), masks[:]
        solutions = [s for s in oracle.solutions(clues) if all(m >> (h - 1) & 1 for m, h in zip(masks, s, strict=True))]
        assert listed(each_solution(puzzle, masks)) == solutions
        assert finish(find_solution(puzzle, masks)) in (solutions or [None])
        assert masks == before


def test_an_empty_cell_or_a_repeated_given_has_no_solution(path):
    for n in (4, 9, 12):
        blank = build_puzzle([0] * 4 * n)
        assert finish(find_solution(blank, [0] + [(1 << n) - 1] * (n * n - 1))) is None
        assert finish(count(build_puzzle(blank.clues, [2, 2] + [0] * (n * n - 2)))) == 0


def narrowed(puzzle):
    """Filter every line by listing its orders, until none changes."""
    n, clues, masks, before = puzzle.size, puzzle.clues, puzzle.layout.cell_masks(puzzle.cells), None
    spans = [(slice(r * n, r * n + n), clues[2 * n + r], clues[3 * n + r]) for r in range(n)]
    spans += [(slice(c, None, n), clues[c], clues[n + c]) for c in range(n)]
    while masks != before:
        before = masks[:]
        for span, near, far in spans:
            orders = [[1 << (height - 1) for height in order] for order in oracle.orders(n, near, far)]
            if not (fitting := [order for order in orders if all(map(int.__and__, order, masks[span]))]):
                return None
            masks[span] = [sum(set(cell)) for cell in zip(*fitting, strict=True)]
    return masks


@pytest.mark.parametrize("path", ["as shipped", "subset filter", "wide lines"], indirect=True)
def test_propagation_reaches_the_fixed_point(path):
    for puzzle, _ in small_cases():
        assert finish(propagate(puzzle)) == narrowed(puzzle)


def test_known_counts():
    squares = listed(each_solution(build_puzzle([0] * 16)))
    assert len(set(squares)) == 576
    strings = Counter(oracle.views(square, 4) for square in squares)
    counts = {clues: finish(count(build_puzzle(clues))) for clues in strings}
    assert counts == strings
    assert (len(counts), sum(total > 1 for total in counts.values())) == (438, 66)
    assert finish(count(build_puzzle([0] * 20))) == 161_280
    assert finish(count(build_puzzle([0] * 24))) == 812_851_200


@pytest.mark.parametrize("rules", ["", "sums", "parks", "parks2"])
def test_lines_that_can_change_places_are_counted_in_every_order(rules):
    rng, rules, with_twins = Random(5), Rules(rules), 0
    for _ in range(40):
        clues, givens = oracle.random_puzzle(rng, 4, rng.choice([0, 0.2, 0.6]), 0.1, rules=rules)
        clues = rng.choice([[0] * 8 + list(clues[8:]), list(clues[:8]) + [0] * 8])  # on rows alone, or on columns
        puzzle = build_puzzle(clues, givens, rules)
        assert counted_by_layers(puzzle) == len(oracle.solutions(clues, givens, rules))
        with_twins += any(len(set(lines)) < 4 for lines in families(Propagator(puzzle), finish(propagate(puzzle))))
    assert with_twins > 20


def test_restarts_lose_no_solution(monkeypatch):
    puzzles = [cut(7, 100, 0, seed)[0] for seed in range(6)]
    monkeypatch.setattr(tree, "_FIRST_PATIENCE", 1)
    assert [len(listed(each_solution(puzzle))) for puzzle in puzzles] == list(map(counted_by_layers, puzzles))


@pytest.mark.parametrize("shape", [(6, 30, 10), (8, 100, 14), (9, 50, 30), (11, 100, 36), (16, 50, 55)], ids=str)
def test_listing_and_layers_agree_past_the_oracle(shape):
    puzzle, square = cut(*shape)
    solutions = listed(each_solution(puzzle))
    assert square in solutions
    assert all(oracle.solves(puzzle.clues, puzzle.cells, solution) for solution in solutions[:50])
    assert len(set(solutions)) == len(solutions) == counted_by_layers(puzzle) == finish(count(puzzle))
    assert finish(smallest_solution(puzzle)) == solutions[0]


@pytest.mark.parametrize("n", [8, 9, 10, 13, 16])
@pytest.mark.parametrize(("clues", "givens"), [(100, 0), (0, 0), (30, 0), (100, 10), (30, 20)])
def test_open_boards_of_every_size(n, clues, givens):
    puzzle, _ = cut(n, clues, givens)
    solutions = finish(some_solutions(puzzle, 10))
    assert len(set(solutions)) == 10
    assert all(oracle.solves(puzzle.clues, puzzle.cells, solution) for solution in solutions)
    assert finish(find_solution(puzzle)) == solutions[0]


def test_guesses_are_solutions_even_where_there_are_few_or_none():
    guessed = 0
    for puzzle, solutions in small_cases():
        found = listed(islice(guesses(puzzle, Propagator(puzzle), puzzle.layout.cell_masks(puzzle.cells)), 8))
        assert set(found) <= set(solutions)
        guessed += bool(found)
    assert guessed > len(small_cases()) / 2


@pytest.mark.parametrize("n", [9, 12])
def test_large_boards_with_no_solution(n):
    clues = list(cut(n, 100, 0)[0].clues)
    clues[0] = clues[1] = 1
    assert finish(find_solution(build_puzzle(clues))) is None


def test_a_contradiction_that_only_the_exact_filter_sees_on_a_wide_line():
    masks = [(1 << 10) - 1] * 11 + [(1 << 13) - 1] * (13 * 13 - 11)  # eleven cells of a row share ten heights
    assert finish(find_solution(build_puzzle([0] * 52), masks)) is None


@pytest.mark.parametrize("seed", range(6))
def test_steep_boards_by_learning_alone(seed):
    n, rng = 12, Random(seed)
    rows, columns = (sorted(range(n), key=lambda place: place + rng.randrange(4)) for _ in range(2))
    puzzle = build_puzzle(oracle.views([(row + column) % n + 1 for row in rows for column in columns], n))
    propagator = Propagator(puzzle)
    solution = next(filter(None, learning.learn(puzzle, propagator, puzzle.layout.cell_masks(puzzle.cells))))
    assert oracle.solves(puzzle.clues, puzzle.cells, solution)


@pytest.mark.parametrize("n", [7, 9, 16])
def test_a_count_too_large_to_finish_rises_to_its_limit(n):
    blank = build_puzzle([0] * 4 * n)
    counts = [progress.done for progress in count(blank, 60)]
    assert all(earlier <= later < 60 for earlier, later in pairwise(counts))
    assert counts[-1] > 0
    assert finish(count(blank, 60)) == 60


def test_what_the_caches_hold_changes_no_answer():
    puzzle, _ = cut(9, 60, 10)
    for remembering in (lines.remembered, lines.plan_for, tables._build):
        remembering.cache_clear()
    assert list(islice(each_solution(puzzle), 200)) == list(islice(each_solution(puzzle), 200))
