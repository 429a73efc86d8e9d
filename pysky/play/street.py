"""The street view: a line as its clue sees it."""

from collections.abc import Sequence
from typing import Literal

from pysky.layout import Layout
from pysky.masks import PARK
from pysky.messages import Clue, Height, Message, all_of, say, say_count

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


def is_settled(layout: Layout, symbols: Sequence[int]) -> bool:
    """Whether the clue sees the same towers however the gaps are filled: each is behind a tower that hides any."""
    tallest_missing = max(set(range(layout.tallest + 1)).difference(symbols), default=0)
    first_gap = symbols.index(0) if 0 in symbols else len(symbols)
    return tallest_missing <= max([0, *symbols[:first_gap]])


def summary(layout: Layout, clue: Clue, symbols: Sequence[int]) -> Message:
    seen = towers_seen(symbols, sights(symbols, layout.parks))
    towers = all_of(map(Height, seen))
    if not seen:
        return say("This {clue} is not sure to see any tower yet.", clue=clue)
    if not is_settled(layout, symbols):
        return say("So far this {clue} is sure to see {towers}.", clue=clue, towers=towers)
    if layout.rules.sums:
        return say("This {clue} sees {towers}, for a sum of {sum}.", clue=clue, towers=towers, sum=sum(seen))
    return say_count(
        "This {clue} sees one tower: {towers}.",
        "This {clue} sees {count} towers: {towers}.",
        len(seen),
        clue=clue,
        towers=towers,
    )
