"""A scan: where one height can go in one unit, with every clue that bars it.

If the top row of a 4×4 stands under the clues 4, 3 and 2, those three cells are each too near for the 4, which goes in
the fourth. Each clue is a deduction of its own, but a person takes them in at one glance.
"""

from collections.abc import Sequence

from pysky.logic.board import PencilBoard
from pysky.logic.deduction_log import Deduction
from pysky.logic.reasons.sight import AlsoSecond, AlsoTooNear
from pysky.logic.scene import Scene, Thought
from pysky.logic.techniques.clues import NeverSecond, TooTallTooNear
from pysky.masks import bit


def scan_thoughts(board: PencilBoard, glances: Sequence[Deduction], goal: Deduction) -> list[Thought]:
    """The argument of a scan, whose glances lead to a last place. Of each kind of glance, the first is told in full."""
    unit, thoughts = Scene(board, goal.focus), list[Thought]()
    for tactic, likewise in ((TooTallTooNear, AlsoTooNear), (NeverSecond, AlsoSecond)):
        alike = [glance for glance in glances if isinstance(glance.tactic, tactic)]
        in_full = alike[:1] + [glance for glance in alike[1:] if _needs_adding_up(board, glance)]
        for glance in in_full:
            assert glance.tactic is not None
            thoughts += glance.tactic.reasons(glance.scene(board), glance.case)
        if others := [glance for glance in alike if glance not in in_full]:
            arrows = [(board.layout.clue_spot(one.focus.near), fact.cell) for one in others for fact in one.facts]
            places = list({unit.focus.cells.index(cell): None for _, cell in arrows})
            clues = [one.focus.near for one in others]
            thoughts.append(Thought(likewise(places, clues), unit, unit.focus.cells, clues, arrows))
    return thoughts


def _needs_adding_up(board: PencilBoard, glance: Deduction) -> bool:
    """A sum cannot be checked at a glance, unless the tallest tower comes first and is all of it."""
    return board.layout.rules.sums and glance.targets != [(0, bit(board.layout.tallest))]
