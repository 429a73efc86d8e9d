import random

import pytest

from pysky.play.backtracking import MAX_WATCHED_TRIES, Recording, count_tries, search
from pysky.play.strategies import STRATEGIES
from pysky.puzzle import build_puzzle
from pysky.reading import parse
from pysky.work import finish
from tests import oracle
from tests.play.logs import any_rules

EXERCISE = parse("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2")
# Only the last row is at fault, so the plain search fills in the five rows above it in every way.
LATE_FAULT = build_puzzle([0] * 17 + [6] + [0] * 5 + [6], [0] * 36)


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_search_ends_as_the_brute_force_says_under_any_rules(name):
    rng, endings = random.Random(name), set()
    for _ in range(120):
        n = rng.choice([1, 2, 3, 3, 4, 4])
        rules = any_rules(rng, n)
        shares = rng.choice([0.3, 0.7, 1]), rng.choice([0, 0.2, 0.6, 1])
        clues, givens = oracle.random_puzzle(rng, n, *shares, spoil=rng.random() < 0.5, rules=rules)
        solutions, cells, standing = oracle.solutions(clues, givens, rules), list(givens), []
        for step in search(build_puzzle(clues, givens, rules), STRATEGIES[name], 10**6):
            if step.kind == "try":
                assert not cells[step.cell]
                cells[step.cell] = step.symbol
                standing.append((step.cell, step.symbol))
            elif step.is_undo:
                assert not [grid for grid in solutions if all(a in (0, b) for a, b in zip(cells, grid, strict=True))]
                assert standing.pop() == (step.cell, step.symbol)
                cells[step.cell] = 0
        assert step.kind == ("solved" if solutions else "impossible")
        assert tuple(cells) in solutions if solutions else not standing
        endings.add(step.kind)
    assert endings == {"solved", "impossible"}


def test_the_plain_search_makes_the_tries_of_a_students_program():
    grid, tries = [0] * 16, []

    def fits(cell):
        row, column = divmod(cell, 4)
        lines = {(8 + row, 12 + row): grid[4 * row : 4 * row + 4], (column, 4 + column): grid[column::4]}
        return all(
            line.count(grid[cell]) == 1
            and (0 in line or (oracle.seen(line), oracle.seen(line[::-1])) == tuple(EXERCISE.clues[c] for c in ends))
            for ends, line in lines.items()
        )

    def solve(cell):
        for grid[cell] in range(1, 5):
            tries.append((cell, grid[cell]))
            if fits(cell) and (cell == 15 or solve(cell + 1)):
                return True
        grid[cell] = 0
        return False

    assert solve(0)
    steps = list(search(EXERCISE, STRATEGIES["in-order"], 1000))
    assert [(step.cell, step.symbol) for step in steps if step.kind == "try"] == tries
    assert {"reject", "backtrack"} <= {step.kind for step in steps}


def test_each_idea_saves_tries_on_the_exercise():
    counts = [finish(count_tries(EXERCISE, strategy)) for strategy in STRATEGIES.values()]
    assert counts == [(60, True), (44, True), (18, True), (16, True)]


def test_a_long_search_is_counted_and_kept_within_limits():
    plain = STRATEGIES["in-order"]
    assert finish(count_tries(LATE_FAULT, plain)) == (100_000, False)
    recording = Recording(LATE_FAULT, plain)
    assert (finish(recording.reach(10)), len(recording.steps)) == (10, 11)
    last = finish(recording.reach_undo(10**9))
    assert recording.steps[last].kind == "stopped"
    assert last <= 2 * MAX_WATCHED_TRIES + 1
