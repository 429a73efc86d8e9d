from collections import Counter

import pytest

from pysky.generator.square_walk import random_square
from pysky.rng import Rng
from pysky.work import finish
from tests import oracle


@pytest.mark.parametrize("n", [1, 2, 3, 4, 7, 16])
def test_it_is_a_latin_square(n):
    assert oracle.solves([0] * 4 * n, [0] * n * n, finish(random_square(n, Rng(n))))


def test_the_seed_decides_the_square():
    first, again, other = (finish(random_square(6, Rng(seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_all_576_squares_of_size_4_are_about_equally_likely():
    rng = Rng(1)
    counts = Counter(finish(random_square(4, rng)) for _ in range(576 * 6))
    chi_squared = sum((counts[square] - 6) ** 2 / 6 for square in oracle.solutions([0] * 16))
    assert chi_squared < 700  # an even spread gives 575, give or take 34
