"""A thought or a sentence, with all that the board shows for it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.scene import Thought
from pysky.logic.step import Beat

# These register their sentences when they are imported.
from pysky.logic.wording import counts, exact_counts, glances, sums, trials, units  # noqa: F401
from pysky.logic.wording.slots import Slots, sentence
from pysky.messages import Cell, Clue, Listing, Message, Slot


def beat_of(thought: Thought) -> Beat:
    scene, cells = thought.scene, thought.scene.focus.cells
    board = scene.supposed_board()
    # A thought reads its orders from its clue, and a beat shows them as they stand on the board.
    direction = 1 if cells[0] < cells[-1] else -1
    return replace(
        beat_saying(sentence(thought.reason, Slots(scene)), board, thought.cells, thought.clues),
        supposed=tuple(cell for cell in cells if board.cells[cell] != scene.board.cells[cell]),
        arrows=tuple(thought.arrows),
        orders=tuple(order[::direction] for order in thought.orders),
    )


def beat_saying(
    says: Message, board: PencilBoard, cells: Iterable[int] = (), clues: Iterable[int] = (), facts: Iterable[Fact] = ()
) -> Beat:
    """Make a beat that lights these cells and clues, and any that its sentence names."""
    lit, lit_clues = set(cells), set(clues)
    for slot in _parts(says):
        if isinstance(slot, Cell):
            lit.add(slot.row * board.layout.size + slot.column)
        elif isinstance(slot, Clue):
            lit_clues.add(slot.index)
    return Beat(says, board.snapshot(), tuple(sorted(lit)), tuple(sorted(lit_clues)), tuple(facts))


def _parts(slot: Slot) -> Iterator[Slot]:
    if isinstance(slot, Message | Listing):
        for part in slot.slots.values() if isinstance(slot, Message) else slot.items:
            yield from _parts(part)
    else:
        yield slot
