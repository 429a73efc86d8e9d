"""The complete search: depth first, with every line filtered at every node."""

from collections.abc import Sequence
from operator import and_

from pysky.layout import Cells
from pysky.masks import MAX_SIZE, PARK, PARK_BIT, Mask, bit
from pysky.solver.effort import Solutions
from pysky.solver.propagation import Node, Propagator

_FIRST_PATIENCE = 20  # dead ends before the first restart
_RESTARTS_BEFORE_EXACT = 4  # a wide line can hide a contradiction from the rough filter, and from any search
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
    while True:
        if not (yield from propagator.propagate(node)):
            dead_ends_left -= 1
            if stack and not dead_ends_left and not solved:
                if give_up:
                    return
                node, stack, restarts = root, [], restarts + 1
                if restarts == _RESTARTS_BEFORE_EXACT and not (yield from propagator.propagate_exactly(root)):
                    return
                patience = dead_ends_left = patience + patience // 3 + 1
                continue
        elif (cell := _branching_cell(propagator, node.masks)) is None:
            solved = True
            yield tuple(map(_SYMBOL.__getitem__, node.masks))
        else:
            tallest = bit((node.masks[cell] & ~PARK_BIT).bit_length())
            stack.append((node, cell, node.masks[cell] ^ tallest))
            node = node.copy().restrict(cell, tallest)
            continue
        if not stack:
            return
        node = Node.restrict(*stack.pop())


def _branching_cell(propagator: Propagator, masks: Sequence[Mask]) -> int | None:
    """A cell with few candidates, in units that often fail. Tall towers come first: they decide the views."""
    units_of, failures = propagator.layout.units_of, propagator.failures
    best, best_score = None, 0.0
    for cell, mask in enumerate(masks):
        if mask & (mask - 1):
            blame = 0
            for unit in units_of[cell]:
                blame += failures[unit]
            score = blame * (mask % PARK_BIT).bit_length() ** 2 / mask.bit_count()
            if score > best_score:
                best, best_score = cell, score
    return best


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
