"""The human solver's steps, as the page shows them."""

from collections.abc import Sequence

from pysky.bridge.boards import LineView, contents
from pysky.bridge.frames import ChainLink, Frame, OrdersView, Overlay, Reasoning
from pysky.bridge.sketches import sketch
from pysky.layout import Layout
from pysky.learn.techniques import WHERE_TO_LOOK, slug_of
from pysky.logic import Orders, Snapshot, Step, positions
from pysky.logic.board import facts_of
from pysky.masks import Mask
from pysky.names import counted, line_name
from pysky.play.street import sights
from pysky.puzzle import SIDES, Puzzle


def reasoning_view(
    puzzle: Puzzle, step: Step, start: Snapshot, *, note: str = "", marks: Sequence[Mask] = ()
) -> Reasoning:
    """The step argued from `start`. Cells in which the player has `marks` keep them in view."""
    layout, marked = puzzle.layout, {cell for cell, mask in enumerate(marks) if mask}
    has_lesser = not all(link.key for link in step.chain)
    chain: list[ChainLink] = [
        {
            **_frame(layout, link, board, marked),
            "title": f"{'› ' * (link.depth - 1)}{link.technique}",
            "key": link.key and has_lesser,
        }
        for link, board in zip(step.chain, positions(puzzle, step.chain, start), strict=False)
    ]
    area = layout.spots(step.cells, step.clues) or [fact.cell for fact in facts_of(step, layout.size)]
    return {
        "title": step.technique,
        "where": {"text": f"{note} {step.where}".strip(), "overlay": {"evidence": area}},
        "why": _frame(layout, step, start, marked, note),
        "chain": chain,
        "lesson": slug_of(step.technique) if step.technique in WHERE_TO_LOOK else None,
    }


def plain_reasoning(title: str, text: str, overlay: Overlay) -> Reasoning:
    return {"title": title, "where": None, "why": {"text": text, "overlay": overlay}, "chain": []}


def _frame(layout: Layout, step: Step, board: Snapshot, marked: set[int], note: str = "") -> Frame:
    n = layout.size
    place, remove = ([(row * n + column, height) for row, column, height in part] for part in (step.place, step.remove))
    target = sorted({cell for cell, _ in place + remove})
    # Candidates show only where they matter, or say more than their units do. All of them would flood the board.
    shown = {*marked, *step.cells, *target}
    masks = [board.candidates[cell] if cell in shown else mask for cell, mask in enumerate(board.marks(layout))]
    overlay: Overlay = {
        "evidence": layout.spots(step.cells, step.clues),
        "target": target,
        "place": place,
        "remove": remove,
        "supposed": step.supposed,
        "contents": contents(board.cells, masks),
    }
    return {
        "text": f"{note} {step.why}".strip(),
        "conclusion": step.conclusion,
        "overlay": overlay,
        "sketches": [sketch(layout, skyline) for skyline in step.skylines],
        "orders": _orders(layout, step.orders, from_both_ends=len(step.clues) > 1) if step.orders else None,
    }


def _orders(layout: Layout, orders: Orders, *, from_both_ends: bool) -> OrdersView:
    def skyline(heights: tuple[int, ...]) -> LineView:
        onward = sights(heights)
        both = zip(onward, sights(heights[::-1])[::-1] if from_both_ends else onward, strict=True)
        return {"heights": heights, "sights": [far if far == "seen" else near for near, far in both]}

    line, side = line_name(layout.size, layout.clue_line[orders.clue]), SIDES[orders.clue // layout.size]
    caption = f"The {counted(len(orders.shown), 'order')} for {line}, from the {side}"
    return {"caption": caption, "lines": [skyline(heights) for heights in orders.shown]}
