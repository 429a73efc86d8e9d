from collections import Counter
from random import Random

import pytest

from pysky.errors import PuzzleError
from pysky.rng import Rng


def draws(seed):
    rng = Rng(seed)
    return [rng.below(1000) for _ in range(8)]


def test_a_seed_is_its_text():
    assert draws(7) == draws("7") == draws(" 7 ")
    assert len({tuple(draws(seed)) for seed in (0, 7, -7, "07", "seven", "Seven", "七", None, None)}) == 9


def test_it_rests_only_on_the_stream_that_python_guarantees():
    stream = Random(ord("7"))
    assert draws(7) == [int(stream.random() * 1000) for _ in range(8)]


def test_choices_and_shuffles_are_even():
    rng = Rng(1)
    chosen = Counter(rng.choice("abcdef") for _ in range(6000))
    orders = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    for tally in chosen, orders:
        assert len(tally) == 6
        assert all(900 < times < 1100 for times in tally.values())


def test_shuffling_leaves_the_original():
    items = list(range(20))
    assert sorted(Rng(1).shuffled(items)) == items == list(range(20))


@pytest.mark.parametrize("seed", [1.5, True, b"7", "x" * 201, 10**5000], ids=["float", "bool", "bytes", "long", "huge"])
def test_a_bad_seed(seed):
    with pytest.raises(PuzzleError, match="seed"):
        Rng(seed)
