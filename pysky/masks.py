"""A mask is a set of symbols in an int: bit h - 1 stands for height h, and the bit above all heights for a park."""

from collections.abc import Iterable
from functools import lru_cache

MAX_SIZE = 16
PARK = -1

Mask = int

PARK_BIT: Mask = 1 << MAX_SIZE
# A symbol's own mask. A blank has none, and PARK indexes the last. A list's method is faster than a tuple's.
bit = [0, *(1 << shift for shift in range(MAX_SIZE)), PARK_BIT].__getitem__


def every_height(tallest: int) -> Mask:
    return (1 << tallest) - 1


@lru_cache(maxsize=4096)
def heights_in(mask: Mask) -> tuple[int, ...]:
    """Shortest first, without any park."""
    return tuple([height for height in range(1, MAX_SIZE + 1) if mask & bit(height)])


@lru_cache(maxsize=4096)
def symbols_in(mask: Mask) -> tuple[int, ...]:
    return (*heights_in(mask), PARK) if mask & PARK_BIT else heights_in(mask)


def settled_symbol(mask: Mask) -> int:
    """The symbol of a mask that holds just one, and otherwise 0."""
    return 0 if mask & (mask - 1) else PARK if mask == PARK_BIT else mask.bit_length()


def union(masks: Iterable[Mask]) -> Mask:
    every = 0
    for mask in masks:
        every |= mask
    return every


def unsettled_symbols(masks: Iterable[Mask]) -> Mask:
    """The candidates of the cells that have more than one."""
    symbols = 0
    for mask in masks:
        if mask & (mask - 1):
            symbols |= mask
    return symbols
