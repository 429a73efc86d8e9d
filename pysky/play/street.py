"""The street view: a line as its clue sees it."""

from collections.abc import Sequence
from typing import Literal

from pysky.layout import Layout
from pysky.masks import PARK
from pysky.names import counted

Sight = Literal["seen", "hidden", "unsure", "empty", "park", "plain"]


def sights(symbols: Sequence[int], parks: int = 0) -> list[Sight]:
    """What the clue sees of each cell, nearest first. A tower is unsure while a gap before it could hide it."""
    tallest_missing = max(set(range(len(symbols) - parks + 1)).difference(symbols), default=0) if 0 in symbols else 0
    tallest, gap = 0, False
    result: list[Sight] = []
    for symbol in symbols:
        if not symbol:
            gap = True
            result.append("empty")
        elif symbol == PARK:
            result.append("park")
        elif symbol <= tallest:
            result.append("hidden")
        else:
            tallest = symbol
            result.append("unsure" if gap and tallest_missing > symbol else "seen")
    return result


def towers_seen(symbols: Sequence[int], looks: Sequence[Sight]) -> list[int]:
    return [symbol for symbol, sight in zip(symbols, looks, strict=True) if sight == "seen"]


def summary(layout: Layout, symbols: Sequence[int], looks: Sequence[Sight]) -> str:
    seen = towers_seen(symbols, looks)
    if not layout.rules.sums:
        amount = counted(len(seen), "tower")
    else:
        amount = f"{' + '.join(map(str, seen))} = {sum(seen)}" if len(seen) > 1 else f"a sum of {sum(seen)}"
    if 0 not in symbols or sum(symbol > 0 for symbol in symbols) >= layout.tallest:
        return f"Sees {amount}"
    return f"Sure to see {amount} so far" if seen else "Nothing sure yet"
