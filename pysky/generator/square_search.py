"""Random squares for layouts with diagonals or boxes, which the walk in `square_walk` would break.

Heights are placed at random, and whatever that forces is placed at once. A wrong choice can lie far back, so the
search is short, and starts again where it does not succeed.
"""

from pysky.layout import Cells, Layout
from pysky.masks import Mask, bit, every_height, heights_in
from pysky.rng import Rng
from pysky.work import Work


def filled_square(layout: Layout, rng: Rng) -> Work[Cells]:
    """Fill a square with the heights 1 to N, once in each unit. There must be such a square."""
    while True:
        if square := (yield from _short_search(layout, rng)):
            return square


def _short_search(layout: Layout, rng: Rng) -> Work[Cells | None]:
    order = rng.shuffled(range(layout.area))
    positions = [[every_height(layout.size)] * layout.area]
    for _ in range(2 * layout.area):
        masks = positions.pop()
        open_cells = [cell for cell in order if masks[cell].bit_count() > 1]
        if not open_cells:
            return tuple(mask.bit_length() for mask in masks)
        cell = min(open_cells, key=lambda cell: masks[cell].bit_count())
        chosen = bit(rng.choice(heights_in(masks[cell])))
        for kept in (masks[cell] ^ chosen, chosen):
            if narrowed := _narrowed(layout, masks, cell, kept):
                positions.append(narrowed)
        yield None
    return None


def _narrowed(layout: Layout, before: list[Mask], cell: int, kept: Mask) -> list[Mask] | None:
    """Narrow a cell, and make every placement that this forces. Return None at a dead end."""
    masks, waiting = before[:], dict.fromkeys(layout.units_of[cell])
    masks[cell] = kept
    while waiting:
        cells = layout.units[waiting.popitem()[0]].cells
        settled = somewhere = twice = 0
        for member in cells:
            mask = masks[member]
            if not mask & (mask - 1):
                if not mask or settled & mask:
                    return None
                settled |= mask
            twice |= somewhere & mask
            somewhere |= mask
        if somewhere.bit_count() < len(cells):
            return None
        for member in cells:
            mask = masks[member]
            if mask & (mask - 1) and (left := mask & ~twice or mask & ~settled) != mask:
                masks[member] = left
                waiting.update(dict.fromkeys(layout.units_of[member]))
    return masks
