"""The complete search for small boards, and for listing: depth first, with every unit filtered at every node.

Take a cell with the candidates 2 and 5. One branch settles it at 5, and the other takes the 5 away.

It is complete, and repeats nothing, because each solution lies under exactly one of the two.
"""

from collections.abc import Sequence
from operator import and_

from pysky.layout import Cells
from pysky.masks import MAX_SIZE, PARK, PARK_BIT, Mask, bit
from pysky.solver.effort import Solutions
from pysky.solver.propagation import Node, Propagator

_FIRST_PATIENCE = 20  # dead ends before the first restart
_SHORT = 4  # moving the towers up to this height gives another solution on most boards that have many
_SYMBOL = {bit(symbol): symbol for symbol in (PARK, *range(1, MAX_SIZE + 1))}


def _branch(propagator: Propagator, masks: Sequence[Mask]) -> tuple[int, int] | None:
    """A cell with few candidates, in units that often fail. Given clues, tall towers come first: they decide them."""
    units_of, failures = propagator.layout.units_of, propagator.failures
    best, best_score, has_clues = None, 0.0, any(map(any, propagator.ends))
    for cell, mask in enumerate(masks):
        if mask & (mask - 1):
            blame, height = 0, (mask % PARK_BIT).bit_length()
            for unit in units_of[cell]:
                blame += failures[unit]
            if (score := (blame * height * height if has_clues else blame) / mask.bit_count()) > best_score:
                best, best_score = (cell, height), score
    return best


def walk(propagator: Propagator, root: Node, *, give_up: bool = False) -> Solutions:
    """Every solution under `root` once. It takes from `root` what it is done with.

    Until the first solution it restarts, ever more rarely, to use what the dead ends have taught. With `give_up`
    it stops instead, and so proves nothing.
    """
    # The branches not yet taken: a node, a cell, and the candidates that it has left.
    stack: list[tuple[Node, int, Mask]] = []
    node, solved = root, False
    patience = dead_ends_left = _FIRST_PATIENCE
    while True:
        if not (yield from propagator.propagate(node)):
            dead_ends_left -= 1
            if stack and not dead_ends_left and not solved:
                if give_up:
                    return
                node, stack = root, []
                patience = dead_ends_left = patience + patience // 4 + 1
                continue
        elif choice := _branch(propagator, node.masks):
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
