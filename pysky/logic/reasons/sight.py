"""Reasons about what a clue sees."""

from collections.abc import Sequence
from typing import NamedTuple


class Tower(NamedTuple):
    """A tower that is counted. It is known by its height, or else by its cell, and `height` is then a bound on it."""

    height: int
    at: int | None = None
    or_taller: bool = False  # A taller tower may show in its stead.
    is_first: bool = False  # All that is known is that it is the first tower, after any parks.


class SeesOnlyTallest(NamedTuple):
    """The clue is the smallest that there is."""


class SeesAll(NamedTuple):
    """The clue is the largest that there is."""


class SeesFirstAndTallest(NamedTuple):
    """The clue is 2."""


class NeedsInFront(NamedTuple):
    """The clue needs so many towers in front of the tallest."""

    towers: int


class NeedsBehind(NamedTuple):
    """The clue that faces one just spoken of needs so many towers on its own side of the tallest."""

    towers: int


class RoomForBoth(NamedTuple):
    """Only this place for the tallest tower suits both clues."""

    at: int


class ShowBehind(NamedTuple):
    """With a height in this place, only these can show behind it."""

    height: int
    at: int
    taller: Sequence[int]


class TooNear(NamedTuple):
    """With any of these heights in any of these places, the clue sees the heights `at_best`, and they are too few."""

    heights: Sequence[int]
    places: Sequence[int]
    at_best: Sequence[int]


class AlsoTooNear(NamedTuple):
    """More places of a scan are each too near a clue. The clues are given by index."""

    places: Sequence[int]
    clues: Sequence[int]


class SecondMakesThree(NamedTuple):
    """The second tallest tower in the second cell would be a third tower in sight."""


class AlsoSecond(NamedTuple):
    """More places of a scan are each second from a clue of 2. The clues are given by index."""

    places: Sequence[int]
    clues: Sequence[int]


class NothingHides(NamedTuple):
    """The tallest tower is last, so the second tallest shows."""


class FirstOrBehind(NamedTuple):
    """This height would show anywhere between the first tower and the tallest."""

    height: int


class FirstTowerBy(NamedTuple):
    """The first tower is no further back than this, since the cell is built on or the parks run out."""

    at: int


class OnlyLowerInFront(NamedTuple):
    """Only lower towers and parks stand in front of a height, and they fill at most so many cells."""

    height: int
    cells: int


class TallestNotIn(NamedTuple):
    places: Sequence[int]


class TallestBy(NamedTuple):
    """The tallest tower is no further back than this."""

    at: int


class Unhidden(NamedTuple):
    """These towers show, since nothing taller can stand in front of them."""

    towers: Sequence[Tower]


class SomeTowerShows(NamedTuple):
    """One of these places holds this height or more, and the tallest of them shows."""

    height: int
    places: Sequence[int]


class HiddenCells(NamedTuple):
    """These cells cannot show. `blocker` hides them all, where one tower does."""

    places: Sequence[int]
    blocker: Tower | None


class HiddenHeights(NamedTuple):
    """These heights cannot show, or not from the place `start` on. `blocker` hides them all, where one tower does."""

    heights: Sequence[int]
    blocker: Tower | None
    start: int | None = None


class SeesTooMuch(NamedTuple):
    towers: Sequence[Tower]


class SeesTooLittle(NamedTuple):
    towers: Sequence[Tower]


class ShowsFromAnEnd(NamedTuple):
    """The second tallest tower is on one side of the tallest, so one of the line's clues sees it."""


class TooManyWithSecond(NamedTuple):
    """If the clue saw the second tallest tower, it would see all of these."""

    towers: Sequence[Tower]


class OneIsLost(NamedTuple):
    """This cell stands behind the tallest tower, and has one of these heights."""

    at: int
    heights: Sequence[int]


class StairsInFront(NamedTuple):
    """The cells in front of the tallest tower are just as many as the clue needs."""

    towers: int


class AllShow(NamedTuple):
    """The towers that can show are just as many as the clue needs."""

    towers: Sequence[Tower]
    only_bars_parks: bool = False  # The point is that none of them is a park, and not that they rise.


class StairBounds(NamedTuple):
    """One stair is at least some height, which lifts those behind it; or one is at most some height; or both."""

    at_least: Tower | None
    at_most: Tower | None


class StairGap(NamedTuple):
    """A stair needs one of these heights, and its candidates have only `left`."""

    at: int
    heights: Sequence[int]
    left: int


class ComesBetween(NamedTuple):
    """A height that must show comes after one tower, or before another, or both. `at` is then its own limit."""

    height: int
    after: Tower | None
    before: Tower | None
    at: int


class SureToSee(NamedTuple):
    """The towers that are sure to show are all that the clue may see."""

    towers: Sequence[Tower]


class MustHide(NamedTuple):
    """The cell `at` has to hide a tower."""

    at: int
    hidden: Tower


class MustHideAll(NamedTuple):
    """The cell `at` has to hide the towers of several cells, which all differ. So one is at least `tallest`."""

    at: int
    places: Sequence[int]
    tallest: int


class MustBeOrHide(NamedTuple):
    """This height stands before the next tower in sight, so the cell `at` has it or hides it."""

    at: int
    height: int
    next_seen: Tower


class TallerOfTwo(NamedTuple):
    """The cell `at` has to hide the `other`, which limits both."""

    at: int
    other: int


class MustStayLow(NamedTuple):
    """These cells are lower than the `cover`, unless they hold one of some heights that are sure to show."""

    places: Sequence[int]
    cover: Tower | None
    unless: Sequence[int]


class ComesFirstToHide(NamedTuple):
    """A height stands in front of a lower one that must not show."""

    height: int
    hidden: int


class IsOrIsBehind(NamedTuple):
    """This cell is too tall for the towers in front to hide, so it has the height or stands behind it."""

    at: int
    height: int


class OnlyLowInFront(NamedTuple):
    """Nothing taller than `cover` stands in front of a height, so it is no further back than `at`."""

    height: int
    cover: int
    at: int
