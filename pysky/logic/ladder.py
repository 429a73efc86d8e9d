"""The ladder: every technique, easiest first. The order here is the order in which they are tried."""

from functools import cache

from pysky.layout import Layout
from pysky.logic.step import CONTRADICTION, EASY, LEVELS, MEDIUM
from pysky.logic.tactic import Tactic, Technique
from pysky.logic.techniques import (
    both_ends,
    clues,
    counting,
    crossing,
    latin,
    lists,
    parks,
    patterns,
    stairs,
    sums,
    tight,
)
from pysky.rules import Rules


def _rung(level: str, name: str, summary: str, *tactics: type[Tactic], size: int = 0, rules: str = "") -> Technique:
    return Technique(name, level, summary, tactics, size, Rules(rules))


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
        "A tall tower near a large clue hides too much. Seen from a clue of 3, the tallest is not in the first two "
        "cells, and the next tallest is not in the first.",
        clues.TooTallTooNear,
    ),
    _rung(
        "easy",
        "Parks in front",
        "Where a clue sees just one tower, only parks can stand in front of the tallest tower.",
        parks.ParksInFront,
        rules="parks",
    ),
    _rung(
        "easy",
        "Climb past parks",
        "Seen from the largest clue, the towers rise in order, and only parks can push one further back.",
        parks.ClimbPastParks,
        rules="parks",
    ),
    _rung(
        "easy",
        "First of the sum",
        "Write down the sets of heights that make a sum, each with the tallest in it. The first tower is the lowest "
        "of one of them.",
        sums.FirstOfTheSum,
        rules="sums",
    ),
    _rung(
        "easy",
        "Scan",
        "Ask where a tall tower can go in a row or column. It hides what is behind it, so it cannot be near a large "
        "clue. That may leave only one cell.",
    ),
    _rung(
        "medium",
        "Clue 2 pattern",
        "Seen from a clue of 2, the second tallest tower is never in the second cell. With the tallest at the far end, "
        "it is in the first.",
        clues.TallestLast,
        clues.NeverSecond,
    ),
    _rung(
        "medium",
        "Second tallest",
        "A clue of 2 sees only the first tower and the tallest, so the second tallest is first or behind the tallest. "
        "On a 6×6, if the 5 is behind the 6, then the 4 too is first or behind the 6.",
        tight.SecondTallest,
    ),
    _rung(
        "medium",
        "Staircase",
        "When the tallest tower is as many cells from a clue as the clue says, every tower up to it is seen, so "
        "they rise. A cell that is lower than a placed tower in front of it does not count.",
        stairs.Staircase,
    ),
    _rung(
        "medium",
        "Nothing else shows",
        "When the towers that are sure to show are as many as the clue says, every other tower needs a taller one in "
        "front of it.",
        tight.NothingElseShows,
        tight.InTimeToHide,
    ),
    _rung(
        "medium",
        "Stuck behind",
        "A tower that stands behind a taller one is out of sight. That leaves the clue fewer heights to see, so a tall "
        "tower must stand further back.",
        clues.StuckBehind,
    ),
    _rung(
        "medium",
        "One way to the sum",
        "When only one set of heights can make a sum, those towers rise in that order, and every other stands behind "
        "a taller one.",
        sums.WaysToTheSum,
        size=1,
        rules="sums",
    ),
    _rung(
        "medium",
        "Crossing units",
        "When a box has room for a height only where it crosses a line, the rest of that line cannot have it. The "
        "same holds the other way round, and for diagonals.",
        crossing.Crossing,
        rules="boxes",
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
        "medium",
        "In every shadow",
        "When a height has two or three places left in a row, column or diagonal, a cell that is in line with every "
        "one of them cannot have it.",
        crossing.InEveryShadow,
        size=3,
        rules="diagonals",
    ),
    _rung(
        "hard",
        "Broken staircase",
        "When some cells are hidden whatever they hold, and those left are as many as the clue says, those must all "
        "show. So they rise.",
        stairs.BrokenStaircase,
    ),
    _rung(
        "hard",
        "All must show",
        "When only as many towers can still be seen as the clue says, they all show. They come in order of height, "
        "and need room for it.",
        stairs.AllMustShow,
    ),
    _rung(
        "hard",
        "Ways to the sum",
        "When two or three sets of heights can make a sum, see where each puts its towers. What none allows is "
        "removed.",
        sums.WaysToTheSum,
        size=3,
        rules="sums",
    ),
    _rung(
        "hard",
        "Count so far",
        "Picture a height in a cell, and count. If the clue is then sure to see too much, or cannot see enough, the "
        "height does not go there.",
        counting.CountSoFar,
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
        "hard",
        "Short line list",
        "Write down the two or three orders that meet a line's clues. A height that none of them puts in a cell does "
        "not go there.",
        lists.LineList,
        size=lists.SHORT,
    ),
    _rung(
        "hard",
        "Fill in and count",
        "Picture a height in a cell, fill in one or two cells of the line that then have no choice, and count what "
        "the clue sees.",
        counting.CountSoFar,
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
        "Both ends",
        "Picture a height in a cell, and see what the clue at one end then forces. If that spoils the clue at the "
        "other end, the height does not go there.",
        both_ends.BothEnds,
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
        "A line list of up to twenty orders: too many to remember, but few enough to write down.",
        lists.LineList,
        size=lists.LONG,
    ),
    _rung(
        "expert",
        "Chain",
        "Cells with two heights left force one another in turn. If one end or the other must have a height, a cell "
        "in line with both ends cannot.",
        patterns.Chain,
        size=6,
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

# On a larger board, the exact filter and the techniques above medium are slow. With several solutions, they would take
# minutes and add little.
LARGEST_SEARCHED = 9

WHAT_IF = LADDER[-1]
SCAN = next(technique for technique in LADDER if technique.name == "Scan")


# Each test for a contradiction stands before the first technique that takes its absence for granted.
_TESTS_BEFORE: dict[str, tuple[type[Tactic], ...]] = {
    "Clue 1": (latin.NoHeight, latin.TooOften, latin.NoPlace, counting.WrongCount),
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
    return tuple(tactic for tactic in made if _suits(tactic, layout.rules))


def _suits(tactic: Tactic, rules: Rules) -> bool:
    needed, barred = (any(getattr(rules, rule) for rule in some) for some in (tactic.needs, tactic.unless))
    return (needed or not tactic.needs) and not barred


@cache
def rungs_through(layout: Layout, level: str) -> int:
    """How many of a layout's tactics are of this level or below."""
    return sum(tactic.technique.level in LEVELS[: LEVELS.index(level) + 1] for tactic in tactics_for(layout))


def screening_rung(layout: Layout) -> int:
    """From here on, it pays to ask the exact filter first whether a line has anything to give.

    On a large board, that filter is dearer than all the medium tactics.
    """
    return rungs_through(layout, MEDIUM if layout.size > LARGEST_SEARCHED else EASY)
