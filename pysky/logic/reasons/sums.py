"""Reasons about the ways to make a sum. A way is a set of heights, as a mask, that are all that the clue sees."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pysky.masks import Mask


class Ways(NamedTuple):
    """The clue is sure to see some heights, so only these ways make its sum. There may be none."""

    sure: Sequence[int]
    ways: Sequence[Mask]


class FirstIsLowest(NamedTuple):
    """The first tower is the lowest of its way, so it is one of these."""

    heights: Sequence[int]


class NothingToAdd(NamedTuple):
    """The tallest tower is the whole sum, so no tower stands in front of it."""


class NoWayFrom(NamedTuple):
    """No way starts with any of these heights."""

    heights: Sequence[int]


class Demand(Enum):
    """What a way asks of a height."""

    HIDES_BEHIND = auto()  # It is not in the way, so it stands behind the `other`, which is no nearer than `at`.
    COMES_AFTER = auto()  # It follows the `other`, so it is no nearer than `at`.
    COMES_BEFORE = auto()  # It precedes the `other`, so it is no further back than `at`.
    COMES_IN_TIME = auto()  # It is no further back than `at`, or a tower that is not in the way would show.
    SHOWS = auto()  # It has to show, and would be hidden in `at`.
    STARTS = auto()  # It is the first tower.


class WayDemands(NamedTuple):
    """Each of these ways makes the same demand of some heights."""

    ways: Sequence[Mask]
    demand: Demand
    heights: Sequence[int]
    other: int = 0
    at: int = 0


class WayFixes(NamedTuple):
    """In rising order, some heights of a way have just one place each."""

    ways: Sequence[Mask]
    heights: Sequence[int]
    places: Sequence[int]


class CannotStart(NamedTuple):
    """These ways fail, since the first tower cannot be their lowest."""

    ways: Sequence[Mask]


class CannotFollow(NamedTuple):
    """These ways fail, since a height has no place to show behind the one below it."""

    ways: Sequence[Mask]
    height: int
    below: int


class LeavesGap(NamedTuple):
    """These ways fail, since a height cannot come by this place, and another tower would show in front of it."""

    ways: Sequence[Mask]
    height: int
    below: int  # the height before it in each way
    at: int
