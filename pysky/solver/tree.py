"""The complete search: depth first, with every unit filtered at every node."""

from collections.abc import Sequence
from operator import and_

from pysky.layout import Cells
from pysky.masks import MAX_SIZE, PARK, Mask, bit
from pysky.rng import Rng
from pysky.solver.branching import by_cell, by_height
from pysky.solver.effort import Solutions
from pysky.solver.propagation import Node, Propagator

_FIRST_PATIENCE = 20  # dead ends before the first restart
_RESTARTS_BEFORE_EXACT = 8  # a wide line can hide a contradiction from the rough filter, and from any search
_SHORT = 4  # moving the towers up to this height gives another solution on most boards that have many
_SYMBOL = {bit(symbol): symbol for symbol in (PARK, *range(1, MAX_SIZE + 1))}


def walk(propagator: Propagator, root: Node, *, give_up: bool = False) -> Solutions:
    """Every solution under `root` once. It takes from `root` what it is done with.

    Until the first solution it restarts, ever more rarely, to use what the dead ends have taught. With `give_up`
    it stops instead, and so proves nothing.
    """
    # The branches not yet taken: a node, a cell, and the candidates that it has left.
    stack: list[tuple[Node, int, Mask]] = []
    node, solved, restarts = root, False, 0
    patience = dead_ends_left = _FIRST_PATIENCE
    # A wide board that the first try does not solve gets costlier ways to filter and to branch. This is their noise.
    careful: Rng | None = None
    while True:
        if not (yield from propagator.propagate_across(node) if careful else propagator.propagate(node)):
            dead_ends_left -= 1
            if stack and not dead_ends_left and not solved:
                if give_up:
                    return
                node, stack, restarts = root, [], restarts + 1
                if restarts == 1 and propagator.is_wide(root.masks) and any(map(any, propagator.ends)):
                    careful = Rng(0)
                if restarts == _RESTARTS_BEFORE_EXACT and not (yield from propagator.propagate_exactly(root)):
                    return
                patience = dead_ends_left = patience + patience // 4 + 1
                continue
        elif choice := by_height(propagator, node.masks, careful) if careful else by_cell(propagator, node.masks):
            cell, height = choice
            stack.append((node, cell, node.masks[cell] ^ bit(height)))
            node = node.copy().restrict(cell, bit(height))
            continue
        else:
            solved = True
            yield tuple(map(_SYMBOL.__getitem__, node.masks))
        if not stack:
            return
        node = Node.restrict(*stack.pop())


def walk_around(propagator: Propagator, masks: Sequence[Mask], solution: Cells) -> Solutions:
    """Every other solution within `masks` once, starting with those that move only short towers."""
    root, kept = propagator.node(masks), list(map(bit, solution))
    for cell in sorted(range(len(solution)), key=solution.__getitem__):
        if solution[cell] > _SHORT:
            # No near neighbour will do, so it now pays to filter the whole board, once for all that follow.
            yield from propagator.propagate(root)
        kept[cell] = root.masks[cell]
        if others := kept[cell] & ~bit(solution[cell]):
            yield from walk(propagator, propagator.node(map(and_, kept, root.masks)).restrict(cell, others))
