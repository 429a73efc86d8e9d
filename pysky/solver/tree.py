"""The complete search: depth first, with every line filtered at every node."""

from collections.abc import Iterator, Sequence
from operator import and_

from pysky.layout import Cells
from pysky.masks import Mask, bit
from pysky.solver.board import Board, Node

_FIRST_PATIENCE = 20  # dead ends before the first restart
_RESTARTS_BEFORE_EXACT = 4  # a wide line can hide a contradiction from the rough filter, and from any search
_SHORT = 4  # moving the towers up to this height gives another solution on most boards that have many


def walk(board: Board, root: Node, *, give_up: bool = False) -> Iterator[Cells | None]:
    """Every solution under `root` once, with None between them. It takes from `root` what it is done with.

    Until the first solution it restarts, ever more rarely, to use what the dead ends have taught. With `give_up`
    it stops instead, and so proves nothing.
    """
    # The branches not yet taken: a node, a cell, and the candidates that it has left.
    stack: list[tuple[Node, int, Mask]] = []
    node, solved, restarts = root, False, 0
    patience = dead_ends_left = _FIRST_PATIENCE
    while True:
        if not (yield from board.propagate(node)):
            dead_ends_left -= 1
            if stack and not dead_ends_left and not solved:
                if give_up:
                    return
                node, stack, restarts = root, [], restarts + 1
                if restarts == _RESTARTS_BEFORE_EXACT and not (yield from board.propagate_exactly(root)):
                    return
                patience = dead_ends_left = patience + patience // 3 + 1
                continue
        elif (cell := _branching_cell(board, node.masks)) is None:
            solved = True
            yield tuple(map(int.bit_length, node.masks))
        else:
            tallest = bit(node.masks[cell].bit_length())
            stack.append((node, cell, node.masks[cell] ^ tallest))
            node = node.copy().restrict(cell, tallest)
            continue
        if not stack:
            return
        node = Node.restrict(*stack.pop())


def _branching_cell(board: Board, masks: Sequence[Mask]) -> int | None:
    """A cell with few candidates, on lines that often fail. Tall towers come first: they decide the views."""
    n, failures = board.n, board.failures
    best, best_score = None, 0.0
    for cell, mask in enumerate(masks):
        if mask & (mask - 1):
            score = (failures[cell // n] + failures[n + cell % n]) * mask.bit_length() ** 2 / mask.bit_count()
            if score > best_score:
                best, best_score = cell, score
    return best


def walk_around(board: Board, masks: Sequence[Mask], solution: Cells) -> Iterator[Cells | None]:
    """Every other solution within `masks` once, starting with those that move only short towers."""
    root, kept = board.node(masks), list(map(bit, solution))
    for cell in sorted(range(len(solution)), key=solution.__getitem__):
        if solution[cell] > _SHORT:
            # No near neighbour will do, so it now pays to filter the whole board, once for all that follow.
            yield from board.propagate(root)
        kept[cell] = root.masks[cell]
        if others := kept[cell] & ~bit(solution[cell]):
            yield from walk(board, board.node(map(and_, kept, root.masks)).restrict(cell, others))
