"""The ladder: every technique, easiest first. The order here is the order in which they are tried."""

from functools import cache

from pysky.layout import Layout
from pysky.logic.levels import EASY, EXPERT, HARD, LEVELS, MASTER, MEDIUM
from pysky.logic.tactic import Tactic, Technique
from pysky.logic.techniques import (
    both_ends,
    clues,
    counting,
    crossing,
    exact_count,
    latin,
    lists,
    parks,
    patterns,
    stairs,
    sums,
)

# The rule words are spelt out, so that a new one switches every technique off until it is added here.
_UNITS = ("boxes", "diagonals")
_PARKS = ("parks", "parks2", "parks3")
_SUMS = ("sums",)
_COUNTS = _UNITS + _PARKS  # those under which a clue counts towers
_COUNTS_AND_SUMS = _COUNTS + _SUMS

LAST_HEIGHT = Technique("last-height", EASY, (latin.LastHeight,), _COUNTS_AND_SUMS)
LAST_PLACE = Technique("last-place", EASY, (latin.LastPlace,), _COUNTS_AND_SUMS)
# A scan is several deductions told as one step, and a what-if a chain of them. So neither has a tactic.
SCAN = Technique("scan", EASY, (), _COUNTS_AND_SUMS)
WHAT_IF = Technique("what-if", MASTER, (), _COUNTS_AND_SUMS)

LADDER = (
    Technique("clue-1", EASY, (clues.ClueOne,), _UNITS),
    Technique("clue-n", EASY, (clues.ClueN,), _UNITS + _SUMS),
    LAST_HEIGHT,
    LAST_PLACE,
    Technique("facing-clues", EASY, (clues.FacingClues,), _UNITS),
    Technique("too-tall-too-near", EASY, (clues.TooTallTooNear,), _COUNTS_AND_SUMS),
    Technique("parks-in-front", EASY, (parks.ParksInFront,), _COUNTS_AND_SUMS, needs=_PARKS),
    Technique("climb-past-parks", EASY, (parks.ClimbPastParks,), _COUNTS_AND_SUMS, needs=_PARKS),
    Technique("first-of-the-sum", EASY, (sums.FirstOfTheSum,), _COUNTS_AND_SUMS, needs=_SUMS),
    SCAN,
    Technique("clue-2-pattern", MEDIUM, (clues.TallestLast, clues.NeverSecond), _UNITS),
    Technique("second-tallest", MEDIUM, (clues.SecondTallest,), _COUNTS),
    Technique("staircase", MEDIUM, (stairs.Staircase,), _COUNTS),
    Technique("nothing-else-shows", MEDIUM, (exact_count.NothingElseShows, exact_count.InTimeToHide), _COUNTS),
    Technique("stuck-behind", MEDIUM, (clues.StuckBehind,), _COUNTS_AND_SUMS),
    Technique("one-way-to-the-sum", MEDIUM, (sums.WaysToTheSum,), _COUNTS_AND_SUMS, needs=_SUMS, size=1),
    Technique("crossing-units", MEDIUM, (crossing.Crossing,), _COUNTS_AND_SUMS, needs=_UNITS),
    Technique("naked-pair", MEDIUM, (latin.NakedSet,), _COUNTS_AND_SUMS, size=2),
    Technique("hidden-pair", MEDIUM, (latin.HiddenSet,), _COUNTS_AND_SUMS, size=2),
    Technique("in-every-shadow", MEDIUM, (crossing.InEveryShadow,), _COUNTS_AND_SUMS, needs=("diagonals",), size=3),
    Technique("broken-staircase", HARD, (stairs.BrokenStaircase,), _COUNTS),
    Technique("all-must-show", HARD, (stairs.AllMustShow,), _COUNTS),
    Technique("ways-to-the-sum", HARD, (sums.WaysToTheSum,), _COUNTS_AND_SUMS, needs=_SUMS, size=3),
    Technique("count-so-far", HARD, (counting.CountSoFar,), _COUNTS_AND_SUMS),
    Technique("naked-triple", HARD, (latin.NakedSet,), _COUNTS_AND_SUMS, size=3),
    Technique("hidden-triple", HARD, (latin.HiddenSet,), _COUNTS_AND_SUMS, size=3),
    Technique("x-wing", HARD, (patterns.Fish,), _COUNTS_AND_SUMS, size=2),
    Technique("short-line-list", HARD, (lists.LineList,), _COUNTS_AND_SUMS, size=lists.SHORT),
    Technique("fill-in-and-count", HARD, (counting.CountSoFar,), _COUNTS_AND_SUMS, size=2),
    Technique("xy-wing", EXPERT, (patterns.Chain,), _COUNTS_AND_SUMS, size=3),
    Technique("both-ends", EXPERT, (both_ends.BothEnds,), _COUNTS),
    Technique("swordfish", EXPERT, (patterns.Fish,), _COUNTS_AND_SUMS, size=3),
    Technique("long-line-list", EXPERT, (lists.LineList,), _COUNTS_AND_SUMS, size=lists.LONG),
    Technique("chain", EXPERT, (patterns.Chain,), _COUNTS_AND_SUMS, size=6),
    Technique("line-trial", EXPERT, (lists.LineTrial,), _COUNTS_AND_SUMS),
    WHAT_IF,
)
TECHNIQUES = {technique.id: technique for technique in LADDER}

# Kinds of step that are no rung of the ladder, and have no lesson.
SUPPOSE = Technique("suppose", MASTER)
CONTRADICTION = Technique("contradiction", EASY)
FREE_CHOICE = Technique("free-choice", EASY)

# Each test for a contradiction stands before the first technique that takes its absence for granted.
_TESTS_BEFORE = {
    "clue-1": Technique(
        CONTRADICTION.id, EASY, (latin.NoHeight, latin.TooOften, latin.NoPlace, counting.WrongCount), _COUNTS_AND_SUMS
    ),
    "short-line-list": Technique(CONTRADICTION.id, HARD, (lists.NoOrder,), _COUNTS_AND_SUMS),
}

# On a larger board, the exact filter and the techniques above medium are slow. With several solutions, they would take
# minutes and add little.
LARGEST_SEARCHED = 9


@cache
def tactics_for(layout: Layout) -> tuple[Tactic, ...]:
    """The tactics that hold under a layout's rules, in the order tried. They are chosen here and nowhere else."""
    techniques = []
    for technique in LADDER:
        if technique.id in _TESTS_BEFORE:
            techniques.append(_TESTS_BEFORE[technique.id])
        techniques.append(technique)
    suited = [technique for technique in techniques if technique.suits(layout.rules)]
    return tuple(tactic(layout, technique) for technique in suited for tactic in technique.tactics)


@cache
def rungs_through(layout: Layout, level: str) -> int:
    """How many of a layout's tactics are of this level or below."""
    return sum(tactic.technique.level in LEVELS[: LEVELS.index(level) + 1] for tactic in tactics_for(layout))


def screening_rung(layout: Layout) -> int:
    """The rung from which it pays to ask the exact filter first whether a line has anything to give.

    On a large board, that filter costs more than all the medium tactics.
    """
    return rungs_through(layout, MEDIUM if layout.size > LARGEST_SEARCHED else EASY)
