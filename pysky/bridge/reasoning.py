"""The human solver's arguments, as the page shows them."""

from collections.abc import Sequence

from pysky.bridge.boards import contents
from pysky.bridge.frames import BeatView, Overlay, Reasoning
from pysky.layout import Layout
from pysky.logic.step import Beat
from pysky.masks import Mask
from pysky.messages import say
from pysky.play.advice import Advice


def reasoning_view(layout: Layout, advice: Advice, marks: Sequence[Mask] = ()) -> Reasoning:
    """Cells in which the player has `marks` keep their candidates in view."""
    beats: list[BeatView] = []
    if advice.nudge:
        beats.append({"says": advice.nudge.says, "overlay": {"focus": advice.nudge.cells}})
    beats += [{"says": says, "overlay": {"target": advice.cells}} for says in advice.says]
    marked = {cell for cell, mask in enumerate(marks) if mask}
    beats += [_beat_view(layout, beat, marked) for beat in advice.beats]
    return {"title": advice.title or say("Hint"), "lesson": advice.lesson, "beats": beats}


def _beat_view(layout: Layout, beat: Beat, marked: set[int]) -> BeatView:
    remove = [(cell, symbol) for cell, symbol, placed in beat.facts if not placed]
    # Candidates show only where they matter, or say more than their units do. All of them would flood the board.
    shown = {*marked, *(beat.lit if beat.needs_marks else ()), *(cell for cell, _ in remove)}
    masks = [
        beat.board.candidates[cell] if cell in shown else mask for cell, mask in enumerate(beat.board.marks(layout))
    ]
    overlay: Overlay = {
        "focus": layout.spots(beat.lit, beat.clues),
        "target": sorted({fact.cell for fact in beat.facts}),
        "place": [(cell, symbol) for cell, symbol, placed in beat.facts if placed],
        "remove": remove,
        "supposed": beat.supposed,
        "arrows": beat.arrows,
        "contents": contents(beat.board.cells, masks),
    }
    view: BeatView = {"says": beat.says, "overlay": overlay}
    if beat.orders:
        view["orders"] = beat.orders
    return view
