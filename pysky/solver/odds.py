"""How likely a clue is to come true, once the tallest towers of its line stand. It steers; it never rules out.

All that then matters to a clue is its gap, the cells in front of the nearest of those towers, and its need, what it
has yet to see. Take a clue of 3 on `. . . 5 .`: its gap is 3 and its need 2. A 4 in the first cell would close the gap
with a need of 1, which is hopeless. The second cell leaves 6 ways to finish the line, the third 3, and the last 3.
"""

from functools import lru_cache

from pysky.layout import Cells, Layout

HOPELESS = 1 << 16
NOISE = 6  # a choice adds up to this much at random to each cost, so that a fresh start goes another way

# The cost of a clue's state, by the tallest height not yet placed, the need, and the gap.
Odds = list[list[list[int]]]


@lru_cache(maxsize=1024)
def cost(ways: int) -> int:
    """In eighths of a bit, and a whole number, so that it is the same on every platform."""
    return -(ways**8).bit_length() if ways else HOPELESS


@lru_cache(maxsize=128)
def odds_for(layout: Layout, clue: int, givens: Cells) -> Odds:
    """`givens` are the line's settled towers, nearest first. A need below 0, read from the end, is always hopeless."""
    n, free_cells = layout.size, layout.parks
    no_ways, hopeless = [0] * (n + 1), [HOPELESS] * (n + 1)
    ways, odds = [[int(gap <= layout.parks) for gap in range(n + 1)]] + [no_ways] * clue, []
    for height, worth in enumerate(layout.worth[1:], 1):
        costs = [list(map(cost, by_gap)) if any(by_gap) else hopeless for by_gap in ways]
        odds.append(costs + [hopeless] * layout.worth[-1])
        # This height is either hidden, which leaves the need, or seen, which takes from it and shortens the gap.
        by_need = zip(ways, [no_ways] * worth + ways, strict=False)
        if height in givens:
            place = givens.index(height)
            ways = [hidden[: place + 1] + [seen[place]] * (n - place) for hidden, seen in by_need]
            continue
        ways, free_cells = [], free_cells + 1
        for hidden, seen in by_need:
            by_gap, in_front, cells_behind = [], 0, free_cells
            for gap, given in enumerate((*givens, 0)):
                by_gap.append(in_front + cells_behind * hidden[gap])
                if not given:
                    in_front, cells_behind = in_front + seen[gap], cells_behind - 1 if cells_behind else 0
            ways.append(by_gap)
    return odds
