"""Reasons that suppose something and follow it, or that list the orders of a line."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias


class Suppose(NamedTuple):
    """One of these symbols is in one of these places. There are several of the one or of the other, never of both."""

    symbols: Sequence[int]
    places: Sequence[int]


class Fill(NamedTuple):
    """A cell that has no choice: it has one candidate, or else it is the last place of its symbol."""

    at: int
    symbol: int
    is_last_place: bool


class Forced(NamedTuple):
    """Each of these follows from those before it."""

    fills: Sequence[Fill]


class LeftWith(NamedTuple):
    """What has been argued leaves a cell only these symbols."""

    at: int
    symbols: Sequence[int]


class LeftIn(NamedTuple):
    """What has been argued leaves a height only these places."""

    height: int
    places: Sequence[int]


class Bars(NamedTuple):
    """A supposed tower takes its symbol from some cells. All are cells of the board."""

    source: int
    symbol: int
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


class OnlyOrders(NamedTuple):
    """The thought's orders are all that meet these clues, given by index. With no clues, they are all that fit."""

    clues: Sequence[int]
    orders: int


class ManyOrders(NamedTuple):
    """So many orders meet these clues. They follow a few at a time."""

    clues: Sequence[int]
    orders: int


class SomeOrders(NamedTuple):
    """The thought's orders have the tallest tower in one of these places."""

    places: Sequence[int]


class WrongTotals(NamedTuple):
    """The clue would see one of these totals, and none is its own. They come from listed orders if `is_listed`."""

    totals: Sequence[int]
    is_listed: bool


class WrongTotalsBeyond(NamedTuple):
    """Every order that meets the far clue gives the near clue one of these totals, and none is its own."""

    totals: Sequence[int]


TrialReason: TypeAlias = (
    Suppose
    | Forced
    | LeftWith
    | LeftIn
    | Bars
    | FewerCandidates
    | FewerPlaces
    | FirstBranch
    | NextBranch
    | OnlyOrders
    | ManyOrders
    | SomeOrders
    | WrongTotals
    | WrongTotalsBeyond
)
