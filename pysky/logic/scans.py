"""A scan: where one height can go in one unit, with every clue that bars it.

In a row under the clues 4, 3 and 2, and with a fourth clue of 1, the first three cells are each too near for the
tallest tower. Each clue is a deduction of its own, but a person takes them in at one glance.
"""

from collections.abc import Sequence

from pysky.logic.board import PencilBoard
from pysky.logic.deduction_log import Deduction
from pysky.logic.reasons.sight import AlsoTooNear
from pysky.logic.scene import Scene, Thought
from pysky.logic.techniques.clues import TooTallTooNear, what_shows_behind, why_too_near

# From this many clues on, only the first is argued in full.
_MANY_CLUES = 3


def scan_thoughts(board: PencilBoard, glances: Sequence[Deduction], goal: Deduction) -> list[Thought]:
    """The argument of a scan, whose glances lead to a last place."""
    unit, height = Scene(board, goal.focus), goal.facts[0].symbol
    near = [glance.scene(board) for glance in glances if isinstance(glance.tactic, TooTallTooNear)]
    # A sum cannot be checked at a glance, so each is written out.
    in_full = near[:1] if len(near) >= _MANY_CLUES and not board.layout.rules.sums else near
    thoughts = what_shows_behind(near[0], height) if near else []
    for scene in in_full:
        thoughts += why_too_near(scene)
    if others := near[len(in_full) :]:
        arrows = [(board.layout.clue_spot(scene.focus.near), fact.cell) for scene in others for fact in scene.facts]
        places = list({unit.focus.cells.index(cell): None for _, cell in arrows})
        clues = [scene.focus.near for scene in others]
        thoughts.append(Thought(AlsoTooNear(places, clues), unit, unit.focus.cells, clues, arrows))
    for glance in glances:
        if glance.tactic and not isinstance(glance.tactic, TooTallTooNear):
            thoughts += glance.tactic.reasons(glance.scene(board), glance.case)
    return thoughts
