"""What the complete search tries next: a cell, and a height for it. Any choice is sound, but few are quick."""

from collections.abc import Sequence

from pysky.masks import PARK_BIT, Mask, bit, heights_in, unsettled_symbols
from pysky.rng import Rng
from pysky.solver.odds import HOPELESS, NOISE, odds_for
from pysky.solver.propagation import Propagator

Branch = tuple[int, int]

_TALLEST_FEW = 4  # the unsettled heights that a branch by height chooses from


def by_cell(propagator: Propagator, masks: Sequence[Mask]) -> Branch | None:
    """A cell with few candidates, in units that often fail. Given clues, tall towers come first: they decide them."""
    units_of, failures = propagator.layout.units_of, propagator.failures
    best, best_score, has_clues = None, 0.0, any(map(any, propagator.ends))
    for cell, mask in enumerate(masks):
        if mask & (mask - 1):
            blame, height = 0, (mask % PARK_BIT).bit_length()
            for unit in units_of[cell]:
                blame += failures[unit]
            if (score := (blame * height * height if has_clues else blame) / mask.bit_count()) > best_score:
                best, best_score = (cell, height), score
    return best


def by_height(propagator: Propagator, masks: Sequence[Mask], rng: Rng) -> Branch | None:
    """One of the tallest heights still to place, in a unit that often fails and has few homes for it.

    It goes where the clues are left the most ways to come true. On a wide board every cell has many candidates, and
    a bad place for a tall tower shows only far down, so this is worth its cost.
    """
    heights = heights_in(unsettled_symbols(masks))[-_TALLEST_FEW:]
    best, best_score = None, 0.0
    for unit, (read, blame) in enumerate(zip(propagator.layout.readers, propagator.failures, strict=True)):
        unsettled = [mask for mask in read(masks) if mask & (mask - 1)]
        for height in heights:
            homes = sum(map(bit(height).__and__, unsettled)) >> (height - 1)
            if homes and (score := blame * height**4 / homes) > best_score:
                best, best_score = (unit, height), score
    if best is None:
        return None
    unit, height = best
    cells = [cell for cell in propagator.layout.units[unit].cells if masks[cell] & bit(height)]
    return min(cells, key=lambda cell: _harm(propagator, masks, cell, height) + rng.below(NOISE)), height


def _harm(propagator: Propagator, masks: Sequence[Mask], cell: int, height: int) -> int:
    """What it costs the cell's four clues to see this height there."""
    layout, total = propagator.layout, 0
    odds = odds_for(layout, layout.largest_clue, (0,) * layout.size)[height - 1]
    for line in layout.units_of[cell][:2]:
        held, place = layout.readers[line](masks), layout.units[line].cells.index(cell)
        for need in propagator.ends[line]:
            gap = layout.size if need else 0
            for taller in range(layout.tallest, height, -1):
                if bit(taller) in held[:gap]:
                    need, gap = need - layout.worth[taller], held.index(bit(taller))
            if place < gap and odds[need][gap] < HOPELESS:
                total += odds[need - layout.worth[height]][place] - odds[need][gap]
            held, place = held[::-1], layout.size - 1 - place
    return total
