"""Turning and mirroring a board. A turn, mirrored or not, lists for each spot the spot that it goes to."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from pysky.layout import Layout

Turn = tuple[int, ...]
Group = tuple[int, ...]  # spots that show together or not at all
# It takes a row, a column and the last of either, and gives a row and a column.
Motion = Callable[[int, int, int], tuple[int, int]]


def half_turn(row: int, column: int, last: int) -> tuple[int, int]:
    return last - row, last - column


def quarter_turn(row: int, column: int, last: int) -> tuple[int, int]:
    return column, last - row


def mirror(row: int, column: int, last: int) -> tuple[int, int]:
    return row, last - column


@cache
def _turn(layout: Layout, motion: Motion) -> Turn:
    n = layout.size
    places = [divmod(cell, n) for cell in range(layout.area)]
    # The clues stand one step outside the board.
    places += [(row, column) for row in (-1, n) for column in range(n)]
    places += [(row, column) for column in (-1, n) for row in range(n)]
    spot_at = {place: spot for spot, place in enumerate(places)}
    return tuple(spot_at[motion(*place, n - 1)] for place in places)


@cache
def turns(layout: Layout) -> tuple[Turn, ...]:
    """List the turns that keep the rules: all eight, or four where the boxes are not square."""
    quarter, flip = _turn(layout, quarter_turn), _turn(layout, mirror)
    found = [tuple(range(len(flip))), flip]
    while len(found) < 8:
        found.append(tuple(quarter[spot] for spot in found[-2]))
    units = {frozenset(unit.cells) for unit in layout.units}
    return tuple(turn for turn in found if all(frozenset(turn[cell] for cell in unit) in units for unit in units))


def grouped(layout: Layout, spots: Iterable[int], pattern: Sequence[Motion] = ()) -> list[Group]:
    """Group each spot with those to which the pattern's motions take it. Any choice of groups has the pattern."""
    groups: dict[Group, None] = {}
    for spot in spots:
        group = [spot]
        for member in group:
            group += [image for motion in pattern if (image := _turn(layout, motion)[member]) not in group]
        groups[tuple(sorted(set(group)))] = None
    return list(groups)


def at_most(spots: int, groups: Iterable[Group]) -> list[Group]:
    """Take each group in turn for which there is still room, up to this many spots."""
    chosen: list[Group] = []
    for group in groups:
        if len(group) <= spots:
            chosen, spots = [*chosen, group], spots - len(group)
    return chosen
