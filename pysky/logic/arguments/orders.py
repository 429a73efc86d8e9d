"""The orders in which a line can be filled.

The line 23, 123, 4, 123 can be filled as 2·1·4·3, 2·3·4·1, 3·1·4·2 or 3·2·4·1. A clue of 3 leaves only the second.
"""

from functools import lru_cache

from pysky.layout import Layout
from pysky.logic.board import Masks, is_single, supposing
from pysky.logic.scene import Order
from pysky.masks import bit, settled_symbol, symbols_in
from pysky.solver import line_filter

# How many orders one beat shows.
ORDERS_IN_A_BEAT = 4


@lru_cache(maxsize=256)
def orders(layout: Layout, near: int, far: int, masks: Masks, most: int, *, whole: bool) -> tuple[Order, ...] | None:
    """The orders that meet the clues, or None if there are over `most`.

    Unless they are to be `whole`, the cells behind the tallest tower are left open where they still have a choice.
    """
    found: list[Order] = []
    waiting, filter_line, tallest = [masks], line_filter(layout), bit(layout.tallest)
    while waiting:
        fitting = filter_line(near, far, waiting.pop())
        if fitting is None:
            break  # This happens only at the start: the filter leaves no candidate that leads nowhere.
        if whole or tallest not in fitting or all(map(is_single, fitting)):
            listed = fitting
        else:
            listed = fitting[: fitting.index(tallest) + 1]
        at = next((at for at, mask in enumerate(listed) if mask & (mask - 1)), None)
        if at is None:
            found.append((*map(settled_symbol, listed), *[0] * (len(masks) - len(listed))))
        elif len(found) + len(waiting) + fitting[at].bit_count() > most:
            return None
        else:
            waiting += [supposing(layout, fitting, at, symbol) for symbol in reversed(symbols_in(fitting[at]))]
    return tuple(found)
