"""Reasons that suppose something and follow it, or that list the orders of a line."""

from collections.abc import Sequence
from typing import NamedTuple


class Suppose(NamedTuple):
    """One of these symbols is in one of these places. There are several of the one or of the other, never of both."""

    symbols: Sequence[int]
    places: Sequence[int]


class SupposeNext(NamedTuple):
    """One supposition has failed, and another is made in its stead."""

    symbol: int
    at: int


class Fill(NamedTuple):
    """A cell that has no choice: it has one candidate, or else it is the last place of its symbol."""

    at: int
    symbol: int
    is_last_place: bool


class Forced(NamedTuple):
    """Each of these follows from those before it."""

    fills: Sequence[Fill]


class SupposeAndFill(NamedTuple):
    """One of these symbols is supposed in a place, and that forces just one other cell."""

    symbols: Sequence[int]
    at: int
    fill: Fill


class LeftWith(NamedTuple):
    """What has been argued leaves a cell only these symbols."""

    at: int
    symbols: Sequence[int]


class LeftIn(NamedTuple):
    """What has been argued leaves a height only these places."""

    height: int
    places: Sequence[int]


class Bars(NamedTuple):
    """Each of some supposed towers takes its symbol from one or more of these cells."""

    sources: Sequence[int]
    symbols: Sequence[int]
    cells: Sequence[int]


class FewerCandidates(NamedTuple):
    """A cell had these candidates before the supposition. It now has just one, or with 0 none."""

    at: int
    before: Sequence[int]
    left: int


class FewerPlaces(NamedTuple):
    """A symbol had these places in the unit before the supposition. It now has just one, or none."""

    symbol: int
    before: Sequence[int]
    left: int | None


class FirstBranch(NamedTuple):
    """A height has a few places, and is supposed in the first."""

    height: int
    places: Sequence[int]


class NextBranch(NamedTuple):
    height: int
    at: int


class CellCase(NamedTuple):
    """A cell's candidates are split in two, and it is supposed to have one of these."""

    at: int
    symbols: Sequence[int]
    is_last: bool


class OnlyOrders(NamedTuple):
    """Just so many orders meet these clues, given by index. With no clues, just so many fit the line."""

    clues: Sequence[int]
    orders: int
    are_whole: bool = True  # Otherwise some leave the cells behind the tallest tower open.


class SomeOrders(NamedTuple):
    """The thought's orders have these symbols in a cell."""

    at: int
    symbols: Sequence[int]


class WrongTotals(NamedTuple):
    """The listed orders give the clue these totals, and none is its own. They may be those that meet the far clue."""

    totals: Sequence[int]
    meets_far: bool


class WrongAnyhow(NamedTuple):
    """Every order gives the clue one of these totals, or every order that meets the far clue. None is its own."""

    totals: Sequence[int]
    meets_far: bool
