"""Telling several steps as one argument, as a what-if and "Why not?" do. The longer it is, the more briefly it is told.

    In full     A could be 1 or 2. Now it must be 1. · B could be 1 or 3. Now it must be 3.
    In runs     Then A must be 1, and B must be 3.
    By name     Use “Staircase”. So C is 4 or 5.

No step is ever left out, and a dead end is always told in full.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pysky.logic.board import PencilBoard
from pysky.logic.ladder import LAST_HEIGHT, LAST_PLACE
from pysky.logic.reasons.trials import Fill, Forced
from pysky.logic.scene import Scene, in_runs
from pysky.logic.step import Beat, Step
from pysky.logic.wording import conclusions
from pysky.logic.wording.slots import Slots, sentence
from pysky.messages import Message, say

# With more beats than this, forced cells are told two or three at a time.
_MOST_BEATS_APART = 9
_LONGEST_RUN = 3
# With more than this even so, each other step gives just the name of its technique and its conclusion.
MOST_BEATS = 15
_MOST_CELLS_BY_NAME = 2


def beats_of(board: PencilBoard, steps: Sequence[Step]) -> list[Beat]:
    slots = Slots(Scene(board))
    for longest_run in range(1, _LONGEST_RUN + 1):
        if len(beats := list(_in_runs(slots, steps, longest_run))) <= _MOST_BEATS_APART:
            break
    if len(beats) <= MOST_BEATS:
        return beats
    return list(_in_runs(slots, [_by_name(slots, step) for step in steps], _LONGEST_RUN))


def _in_runs(slots: Slots, steps: Sequence[Step], longest_run: int) -> Iterator[Beat]:
    for are_forced, alike in groupby(steps, _forces_one_cell):
        for run in in_runs(list(alike), longest_run if are_forced else 1):
            if len(run) == 1:
                yield from run[0].beats
            else:
                fills = [Fill(cell, own, is_last_place=False) for step in run for cell, own, _ in step.facts]
                yield _as_one([step.beats[-1] for step in run], sentence(Forced(fills), slots))


def _forces_one_cell(step: Step) -> bool:
    return step.id in (LAST_HEIGHT.id, LAST_PLACE.id) and len(step.facts) == 1


def _by_name(slots: Slots, step: Step) -> Step:
    """A what-if stays as it is, and so does a step whose conclusion leaves no room for its name."""
    placements, cells = [fact for fact in step.facts if fact.placed], {fact.cell for fact in step.facts}
    if step.chain or len(step.beats) == 1 or not 0 < len(placements or cells) <= _MOST_CELLS_BY_NAME:
        return step
    conclusion = conclusions.placed(slots, placements) if placements else step.beats[-1].says
    # Translators: The name of a technique, and then a whole sentence that says what it shows.
    says = say("Use “{technique}”. {conclusion}", technique=step.title, conclusion=conclusion)
    return replace(step, beats=(replace(_as_one(step.beats, says), needs_marks=True),))


def _as_one(beats: Sequence[Beat], says: Message) -> Beat:
    """One beat that has the last one's board, and points at all that they do."""
    return replace(
        beats[-1],
        says=says,
        lit=tuple(sorted({cell for beat in beats for cell in beat.lit})),
        clues=tuple(sorted({clue for beat in beats for clue in beat.clues})),
        arrows=tuple(arrow for beat in beats for arrow in beat.arrows),
    )
