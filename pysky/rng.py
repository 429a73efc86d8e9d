"""Random choices that come out the same in CPython and in Pyodide.

Python guarantees only the stream of `Random.random()`, so everything here is built on that one call.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from pysky.errors import PuzzleError, shown

T = TypeVar("T")

MAX_SEED_LENGTH = 200


class Rng:
    """A seed is a whole number or any text; 7 and "7" are the same seed. None takes one from the system."""

    def __init__(self, seed: int | str | None = None) -> None:
        if isinstance(seed, bool) or not isinstance(seed, int | str | None):
            raise PuzzleError(f"a seed is a whole number or text, not {shown(seed)}")
        if seed is None:
            self._random = Random().random
            return
        if (isinstance(seed, int) and abs(seed) >= 10**MAX_SEED_LENGTH) or len(str(seed)) > MAX_SEED_LENGTH:
            raise PuzzleError(f"a seed has at most {MAX_SEED_LENGTH} characters")
        self._random = Random(int.from_bytes(str(seed).strip().encode(errors="replace"))).random

    def below(self, bound: int) -> int:
        return int(self._random() * bound)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]  # `below`, written out: making a grid calls this most

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
