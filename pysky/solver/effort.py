"""The solver's stand-in for the clock, so that a race ends the same way on every machine."""

from collections.abc import Generator, Iterator
from typing import Final, TypeVar

from pysky.layout import Cells

T = TypeVar("T")

# Work that reports no progress.
QuietWork = Generator[None, None, T]
# Solutions one by one, with NOT_YET between them as often as work yields. NO_MORE stands for their end.
Solutions = Iterator[Cells | None]
NOT_YET: Final = None
NO_MORE: Final = ()

_BETWEEN_YIELDS = 600


class Effort:
    """Work done, in rough microseconds of CPython."""

    def __init__(self) -> None:
        self.spent, self._next_yield = 0, _BETWEEN_YIELDS

    def spend(self, amount: int) -> bool:
        """Count some work, and tell whether it is time to yield."""
        self.spent += amount
        if due := self.spent > self._next_yield:
            self._next_yield = self.spent + _BETWEEN_YIELDS
        return due
