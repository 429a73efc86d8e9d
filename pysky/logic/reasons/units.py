"""Reasons that follow from each height standing once in a unit. They need no clue."""

from collections.abc import Sequence
from typing import NamedTuple


class LastInUnit(NamedTuple):
    """The unit has one empty cell, and lacks one symbol."""

    at: int
    symbol: int


class LastCandidate(NamedTuple):
    """A cell has one candidate. With `by_units`, that is because its units hold all the others."""

    at: int
    symbol: int
    by_units: bool


class LastPlaces(NamedTuple):
    """A symbol has just the places that it needs. With `by_units`, the other cells' units hold it already."""

    symbol: int
    places: Sequence[int]
    by_units: bool


class UsedUp(NamedTuple):
    """Some cells have only as many symbols between them as there are cells."""

    places: Sequence[int]
    symbols: Sequence[int]


class Confined(NamedTuple):
    """A unit has room for some symbols only in these places."""

    symbols: Sequence[int]
    places: Sequence[int]


class Supplied(NamedTuple):
    """The unit gets a symbol in one of these places, whichever it is."""

    symbol: int
    places: Sequence[int]


class SharesUnits(NamedTuple):
    """Each of the `targets` shares a unit with all these places, one of which has the symbol that they lose."""

    places: Sequence[int]
    targets: Sequence[int]


class LinesConfined(NamedTuple):
    """Some parallel lines have room for a symbol only in these cells."""

    symbol: int
    lines: int
    are_rows: bool
    cells: Sequence[int]


class LinesSupplied(NamedTuple):
    """Those cells lie in just as many crossing lines, each of which gets the symbol there."""

    symbol: int
    lines: int
    are_rows: bool


class Forces(NamedTuple):
    """A cell has two candidates. If it has this one, another cell is forced. `is_second` is for its other one."""

    at: int
    symbol: int
    other: int
    other_symbol: int
    is_second: bool


class PassesOn(NamedTuple):
    """The next one or two cells of a chain take these symbols. The first has `lost` its other to the `source`."""

    source: int
    lost: int
    places: Sequence[int]
    symbols: Sequence[int]


class EitherEnd(NamedTuple):
    """One of a chain's two ends has the symbol."""

    symbol: int
    places: Sequence[int]


class Taken(NamedTuple):
    """The unit has all that it needs of a symbol, in these places."""

    symbol: int
    places: Sequence[int]


class Given(NamedTuple):
    at: int
    symbol: int


class NoCandidate(NamedTuple):
    at: int


class NoPlaceLeft(NamedTuple):
    symbol: int


class Repeated(NamedTuple):
    """More cells of the unit are left with just this symbol than may have it."""

    symbol: int
    places: Sequence[int]


class Crowded(NamedTuple):
    """Some cells have too few symbols between them."""

    places: Sequence[int]
    symbols: Sequence[int]
