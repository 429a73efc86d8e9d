"""A thought or a sentence, with all that the board shows for it."""

from collections.abc import Iterable, Iterator

from pysky.logic.board import Snapshot
from pysky.logic.scene import Thought
from pysky.logic.step import Beat
from pysky.logic.wording.slots import Slots, sentence
from pysky.messages import Cell, Clue, Listing, Message, Slot


def beat_of(thought: Thought) -> Beat:
    scene, cells = thought.scene, thought.scene.focus.cells
    board = scene.snapshot()
    # A thought reads its orders from its clue, and a beat shows them as they stand on the board.
    direction = 1 if cells[0] < cells[-1] else -1
    return beat_saying(
        sentence(thought.reason, Slots(scene)),
        board,
        thought.cells,
        thought.clues,
        supposed=[cell for cell in cells if board.cells[cell] != scene.board.cells[cell]],
        arrows=thought.arrows,
        orders=[order[::direction] for order in thought.orders],
    )


def beat_saying(
    says: Message,
    board: Snapshot,
    cells: Iterable[int] = (),
    clues: Iterable[int] = (),
    *,
    supposed: Iterable[int] = (),
    arrows: Iterable[tuple[int, int]] = (),
    orders: Iterable[tuple[int, ...]] = (),
) -> Beat:
    """Make a beat that lights these cells and clues, and any that its sentence names."""
    lit, lit_clues = set(cells), set(clues)
    for slot in _parts(says):
        if isinstance(slot, Cell):
            lit.add(slot.row * board.size + slot.column)
        elif isinstance(slot, Clue):
            lit_clues.add(slot.index)
    return Beat(
        says, board, tuple(sorted(lit)), tuple(sorted(lit_clues)), (), tuple(supposed), tuple(arrows), tuple(orders)
    )


def _parts(slot: Slot) -> Iterator[Slot]:
    if isinstance(slot, Message | Listing):
        for part in slot.slots.values() if isinstance(slot, Message) else slot.items:
            yield from _parts(part)
    else:
        yield slot
