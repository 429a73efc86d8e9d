"""The human solver's steps, as the page shows them."""

from collections.abc import Sequence

from pysky.bridge.boards import contents
from pysky.bridge.frames import BeatView, Overlay, Reasoning
from pysky.layout import Layout
from pysky.learn.techniques import WHERE_TO_LOOK, slug_of
from pysky.logic import Snapshot, Step, positions
from pysky.masks import Mask
from pysky.messages import Message
from pysky.puzzle import Puzzle


def reasoning_view(
    puzzle: Puzzle, step: Step, start: Snapshot, *, note: str = "", marks: Sequence[Mask] = ()
) -> Reasoning:
    """The step argued from `start`. Cells in which the player has `marks` keep them in view."""
    layout, marked = puzzle.layout, {cell for cell, mask in enumerate(marks) if mask}
    boards = positions(puzzle, step.chain, start)
    nudge = plain_reasoning("", f"{note} {step.where}".strip(), {"focus": layout.spots(step.cells, step.clues)})
    links = [_beat(layout, link, board, marked) for link, board in zip(step.chain, boards, strict=False)]
    return {
        "title": Message(step.technique, {}),
        "lesson": slug_of(step.technique) if step.technique in WHERE_TO_LOOK else None,
        "beats": [*nudge["beats"], *links, _beat(layout, step, start, marked)],
    }


def plain_reasoning(title: str, text: str, overlay: Overlay) -> Reasoning:
    return {"title": Message(title, {}), "lesson": None, "beats": [{"says": Message(text, {}), "overlay": overlay}]}


def _beat(layout: Layout, step: Step, board: Snapshot, marked: set[int]) -> BeatView:
    n = layout.size
    place, remove = ([(row * n + column, height) for row, column, height in part] for part in (step.place, step.remove))
    target = sorted({cell for cell, _ in place + remove})
    # Candidates show only where they matter, or say more than their units do. All of them would flood the board.
    shown = {*marked, *step.cells, *target}
    masks = [board.candidates[cell] if cell in shown else mask for cell, mask in enumerate(board.marks(layout))]
    overlay: Overlay = {
        "focus": layout.spots(step.cells, step.clues),
        "target": target,
        "place": place,
        "remove": remove,
        "supposed": step.supposed,
        "contents": contents(board.cells, masks),
    }
    return {"says": Message(step.text, {}), "overlay": overlay}
