"""The ladder: every technique, easiest first. The order here is the order in which they are tried."""

from functools import cache

from pysky.layout import Layout
from pysky.logic.step import CONTRADICTION
from pysky.logic.tactic import Tactic, Technique
from pysky.logic.techniques import clues, counting, latin, lists, patterns


def _rung(level: str, name: str, summary: str, *tactics: type[Tactic], size: int = 0) -> Technique:
    return Technique(name, level, summary, tactics, size)


LADDER = (
    _rung("easy", "Clue 1", "A clue of 1 sees one tower, so the tallest stands next to it.", clues.ClueOne),
    _rung(
        "easy",
        "Clue N",
        "A clue as large as the grid sees every tower, so the line climbs 1, 2, 3 and on from it.",
        clues.ClueN,
    ),
    _rung("easy", "Last height", "When only one height is left for a cell, the cell has it.", latin.LastHeight),
    _rung(
        "easy",
        "Last place",
        "When a height fits only one cell of a row or column, it goes there. Try the tallest first.",
        latin.LastPlace,
    ),
    _rung(
        "easy",
        "Facing clues",
        "When the two clues of a line add up to one more than its length, the tallest tower is as many cells from "
        "each clue as that clue says.",
        clues.FacingClues,
    ),
    _rung(
        "easy",
        "Too tall, too near",
        "A tall tower near a large clue hides too much. Under a 3, the tallest is not in the first two cells, and "
        "the next tallest is not in the first.",
        clues.TooTallTooNear,
    ),
    _rung(
        "medium",
        "Clue 2 pattern",
        "Under a 2, the second tallest tower is never in the second cell. With the tallest at the far end, it is in "
        "the first.",
        clues.TallestLast,
        clues.NeverSecond,
    ),
    _rung(
        "medium",
        "One more to see",
        "When the tall towers already placed are all that a clue sees but one, the first tower must hide every cell "
        "between it and them.",
        clues.OneMoreToSee,
    ),
    _rung(
        "medium",
        "Staircase",
        "When the tallest tower is as many cells from a clue as the clue says, every tower up to it is seen, so "
        "they rise.",
        clues.Staircase,
    ),
    _rung(
        "medium",
        "Count so far",
        "Picture a height in a cell, and count. If the clue is then sure to see too many towers, or cannot see "
        "enough, the height does not go there.",
        counting.CountSoFar,
    ),
    _rung(
        "medium",
        "Naked pair",
        "Two cells of a line that have only the same two heights left use both up. No other cell of the line has "
        "either.",
        latin.NakedSet,
        size=2,
    ),
    _rung(
        "medium",
        "Hidden pair",
        "Two heights that fit only the same two cells of a line fill both. No other height goes in either cell.",
        latin.HiddenSet,
        size=2,
    ),
    _rung(
        "hard",
        "Short line list",
        "Write down the few orders, six at most, that meet a line's clues. A height that none of them puts in a "
        "cell does not go there.",
        lists.LineList,
        size=lists.SHORT,
    ),
    _rung(
        "hard",
        "Naked triple",
        "Three cells of a line that have only three heights between them use all three up.",
        latin.NakedSet,
        size=3,
    ),
    _rung(
        "hard",
        "Hidden triple",
        "Three heights that fit only three cells of a line fill all three.",
        latin.HiddenSet,
        size=3,
    ),
    _rung(
        "hard",
        "X-wing",
        "When two rows have room for a height only in the same two columns, no other row has it in those columns. "
        "The same holds with rows and columns swapped.",
        patterns.Fish,
        size=2,
    ),
    _rung(
        "expert",
        "XY-wing",
        "A cell has two heights left, and each forces the same third height into a cell in line with it. A cell in "
        "line with both of those cannot have that height.",
        patterns.Chain,
        size=3,
    ),
    _rung(
        "expert",
        "Swordfish",
        "When three rows have room for a height only in the same three columns, no other row has it in those "
        "columns. The same holds with rows and columns swapped.",
        patterns.Fish,
        size=3,
    ),
    _rung(
        "expert",
        "Long line list",
        "A line list of up to twenty orders: more than one holds in mind, but few enough to write down.",
        lists.LineList,
        size=lists.LONG,
    ),
    _rung(
        "expert",
        "Chain",
        "Cells with two heights left force one another in turn. If one end or the other must have a height, a cell "
        "in line with both ends cannot.",
        patterns.Chain,
        size=8,
    ),
    _rung(
        "expert",
        "Line trial",
        "Where a line has too many orders to list, try one height in one cell. If the clues then fail however the "
        "rest of the line is filled, the height does not go there.",
        lists.LineTrial,
    ),
    _rung(
        "master",
        "What if",
        "Suppose that a cell has a height, and follow what that forces. If it ends in a contradiction, the cell "
        "does not have it.",
    ),
)

WHAT_IF = LADDER[-1]


# Each test for a contradiction stands before the first technique that takes its absence for granted.
_TESTS_BEFORE: dict[str, tuple[type[Tactic], ...]] = {
    "Clue 1": (latin.NoHeight, latin.Twice, latin.NoPlace, counting.WrongCount),
    "Short line list": (lists.NoOrder,),
}


@cache
def tactics_for(layout: Layout) -> tuple[Tactic, ...]:
    """The tactics that hold under a layout's rules, in the order tried. They are chosen here and nowhere else."""
    made = []
    for technique in LADDER:
        contradiction = Technique(CONTRADICTION, technique.level, "")
        made += [test(layout, contradiction) for test in _TESTS_BEFORE.get(technique.name, ())]
        made += [tactic(layout, technique) for tactic in technique.tactics]
    return tuple(tactic for tactic in made if tactic.holds())
