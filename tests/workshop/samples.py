"""Small puzzles under random rules, with what brute force says of them."""

import random
from functools import cache

from pysky.puzzle import build_puzzle
from pysky.rules import Rules
from tests import oracle


@cache
def solutions(puzzle):
    return oracle.solutions(puzzle.clues, puzzle.cells, puzzle.rules)


def without(puzzle, *spots):
    return puzzle.with_spots(dict.fromkeys(spots, 0))


@cache
def puzzles(count):
    """Thirty random ones with no solution, one, or (2) several."""
    rng, found = random.Random(count), []
    while len(found) < 30:
        rules = Rules(rng.choice([(), rng.choice(oracle.mixes_for(4)), rng.choice(oracle.mixes_for(4))]))
        puzzle = build_puzzle(
            *oracle.random_puzzle(rng, 4, rng.random() ** 2, 0.1, spoil=not count, rules=rules), rules
        )
        if min(len(solutions(puzzle)), 2) == count:
            found.append(puzzle)
    return found
