"""What one clue rules out on a line of any width, and why. It lets heights repeat, which makes it quick.

Walk along the line. All that matters of the past is the tally of what is seen and the tallest so far. One int holds a
set of such states: a field for each tally, and in it a bit for each height. A forward pass finds the states that can be
reached, and a backward pass finds the symbols that lead on from them to the goal.

Take a clue of 3 on four open cells. The goal is (3 seen, tallest 4). A first cell of 3 gives (1, 3), and from there
only one more tower can be seen, so that 3 goes. `3 1 1 4` would pass for a clue of 2: that is what it misses.

A height can hide only behind a cell where some walk passes over it. Take a sum of 6 on those cells, which is the 2 and
the 4. No walk passes over the 2, so it is seen, and it goes from every cell where it could only be hidden.

Where no walk reaches the goal, the backward pass tells why. It gives each cell back every symbol that opens no way to
the goal, and the loss of the others is to blame.

It is sound because every true arrangement is among the walks that it allows, so it never drops a candidate of one.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import MAX_SIZE, PARK_BIT, Mask, bit, every_height, union

_HALF = MAX_SIZE + 1
_LOWER_HALF = (1 << _HALF) - 1
_FIELD = 2 * _HALF  # the upper half is room for shifts to spill into

States = int
# For one cell: the states before it; those to which some height would rise, with the tally not yet raised; those that
# its candidates lead to; the least that the tallest then is; and the tallest height that has no home further on.
Step = tuple[States, States, States, int, int]
# For one cell: the heights that lead to the goal if seen; the symbols that do if hidden; the states passed over on the
# way; and the bit of the height that has no home further on, if that bars a way.
Lead = tuple[Mask, Mask, States, Mask]


class _Fields(NamedTuple):
    """The constants for walks that must see some total."""

    each: States  # the lowest bit of each field
    at_least: list[States]  # by height, the states whose tallest is no shorter
    leaps: list[tuple[States, int]]  # for each binary digit of a tower's worth over 1: which states move on, how far
    folds: list[int]  # the shifts that fold all fields into the first
    goal: States


class View(NamedTuple):
    """What a clue leaves in the cells that it may still see, nearest first."""

    kept: list[Mask]
    relied_on: list[Mask]  # the clue is worth another look once a cell loses one of these
    behind: Mask  # the symbols that it allows in the rest of the line

    def kept_in(self, line: Sequence[Mask]) -> list[Mask]:
        """What it leaves in the whole line."""
        return self.kept + [mask & self.behind for mask in line[len(self.kept) :]]


@lru_cache(maxsize=256)
def _fields(layout: Layout, need: int) -> _Fields:
    each, in_field = sum(1 << (_FIELD * tally) for tally in range(need + 1)), every_height(layout.tallest + 1)
    leaps = []
    for fields in (1, 2, 4, 8):
        if heights := sum(1 << height for height, worth in enumerate(layout.worth) if worth and (worth - 1) & fields):
            leaps.append((heights * each, _FIELD * fields))
    at_least = [(in_field & -1 << height) * each for height in range(_HALF + 1)]
    folds = [_FIELD << power for power in reversed(range(need.bit_length()))]
    return _Fields(each, at_least, leaps, folds, in_field << _FIELD * need)


def _forward(layout: Layout, fields: _Fields, cells: Sequence[Mask], behind: Mask) -> tuple[list[Step], States]:
    """The steps, and the states that reach the goal. `behind` holds the candidates of the rest of the line."""
    each, at_least, leaps, _, goal = fields
    all_heights, every_state, guards = layout.all_heights, at_least[0], each << _HALF
    further = list(accumulate(cells[:0:-1], or_, initial=behind))
    states, steps = 1, []
    for towers, mask in enumerate(cells, 1 - layout.parks):
        # Taking 1 from a field flips its lowest set bit and those below, which leaves the taller heights.
        guarded = states | guards
        rising = every_state ^ every_state & (guarded ^ guarded - each)
        risen = rising & ((mask & all_heights) << 1) * each
        for leaping, shift in leaps:
            leapt = risen & leaping
            risen = risen ^ leapt | leapt << shift
        hiding = states if mask >= PARK_BIT else states & at_least[(mask & -mask).bit_length() + 1]
        # The tallest so far is at least the number of towers passed, and at least any height with no home further on.
        least, floor = towers if towers > 0 else 0, (all_heights & ~further.pop()).bit_length()
        steps.append((states, rising, reached := hiding | risen << _FIELD, least, floor))
        states = reached & at_least[least if least > floor else floor]
    return steps, states & goal


def _backward(
    layout: Layout, fields: _Fields, steps: list[Step], cells: Sequence[Mask], widest: Sequence[Mask]
) -> list[Lead]:
    """Each cell's leads to the goal. As the pass goes, each cell gains those of `widest` that lead nowhere."""
    each, at_least, leaps, folds, states = fields
    all_heights, leads = layout.all_heights, []
    for (before, rising, reached, least, floor), own, wide in zip(steps[::-1], cells[::-1], widest[::-1], strict=True):
        states &= at_least[least]
        if floor > least and (barred := states ^ states & at_least[floor]) & reached:
            states ^= barred
        else:
            floor = 0
        risen = states >> _FIELD
        for leaping, shift in leaps:
            leapt = risen & leaping
            risen = risen ^ leapt | leapt >> shift
        both = rising & risen | (before & states) << _HALF
        for shift in folds:
            both |= both >> shift
        seen, walls = both >> 1 & all_heights, both >> _HALF & _LOWER_HALF
        hidden = walls and (1 << walls.bit_length()) - 1 >> 2 | PARK_BIT

        mask = own | wide & ~(seen | hidden)
        shorter = (risen & ((mask & all_heights) << 1) * each) >> 1
        shorter |= shorter >> 1
        shorter |= shorter >> 2
        shorter |= shorter >> 4
        shorter |= shorter >> 8
        leads.append((seen, hidden, rising & shorter, bit(floor)))
        states = shorter | (states if mask >= PARK_BIT else states & at_least[(mask & -mask).bit_length() + 1])
    return leads[::-1]


@lru_cache(maxsize=4096)
def _view_of_gap(layout: Layout, need: int, cells: tuple[Mask, ...], behind: Mask) -> View | None:
    steps, arrived = _forward(layout, fields := _fields(layout, need), cells, behind)
    if not arrived:
        return None
    kept, relied_on = [], []
    passed, passed_states = PARK_BIT, 0  # what may hide by now; and the same in every field
    for own, (seen, hidden, passed_over, _) in zip(cells, _backward(layout, fields, steps, cells, cells), strict=True):
        kept.append(own & (seen | hidden & passed))
        # A loss from the middle of a cell's candidates seldom tells, so it can wait for one at either end.
        walked = own & (seen | hidden)
        relied_on.append(bit((own & seen).bit_length()) | (walked & PARK_BIT or walked & -walked))
        if passed_over & passed_states != passed_over:
            for shift in fields.folds:
                passed_over |= passed_over >> shift
            passed |= (passed_over & _LOWER_HALF) >> 1
            passed_states = (passed % PARK_BIT << 1) * fields.each
    last_seen = arrived >> _FIELD * need  # the towers behind the gap pass over any height that is taller
    return View(kept, relied_on, passed | -(last_seen & -last_seen))


def _gap(layout: Layout, clue: int, cells: Sequence[Mask]) -> tuple[int, int]:
    """How many cells lie before the tallest settled towers, as far as the next can stand; and what to see in them."""
    need, gap = clue, len(cells)
    for height in range(layout.tallest, 0, -1):
        if (own := bit(height)) not in cells:
            for place in range(len(cells) - 1, -1, -1):
                if cells[place] & own:
                    return min(gap, place + 1), need
            return 0, -1
        if (place := cells.index(own)) < gap:
            need, gap = need - layout.worth[height], place
    return gap, need


def view(layout: Layout, clue: int, cells: tuple[Mask, ...]) -> View | None:
    """None where the clue cannot come true. A height that stands in the line must be in no other of its cells."""
    gap, need = _gap(layout, clue, cells)
    return _view_of_gap(layout, need, cells[:gap], union(cells[gap:])) if need >= 0 else None


def blame(layout: Layout, clue: int, cells: Sequence[Mask], widest: Sequence[Mask]) -> list[Mask] | None:
    """Why a clue cannot come true: it fails on any line within `widest` whose cells lack these symbols.

    It gives None where some walk reaches the goal after all.
    """
    steps, arrived = _forward(layout, fields := _fields(layout, clue), cells, 0)
    if arrived:
        return None
    blamed, homeless = [], 0
    for wide, (seen, hidden, _, floor) in zip(widest, _backward(layout, fields, steps, cells, widest), strict=True):
        blamed.append(wide & (seen | hidden | homeless))
        homeless |= floor
    return blamed
