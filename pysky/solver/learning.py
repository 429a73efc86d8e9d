"""The complete search for large boards. It learns a nogood from each dead end, and so does not meet it again.

A dead end comes with the facts that caused it. The latest of them is replaced by its reason, again and again, until
just one cell has a fact that is newer than the last choice. Those facts are the nogood. The search goes back to the
first choice after which all the others held, and there makes that one fail.

Say that a clue fails because A lacks the 9 and B lacks the 8, and that both losses came from settling C, after D had
lost its 9. The nogood is then about C and D alone. It holds wherever those two meet, whatever was chosen between them.

It is sound because the reasons force the facts that they replace, so no solution has all the facts of a nogood. It is
complete because each dead end makes a loss after fewer choices, and restarts grow ever rarer.
"""

from collections.abc import Iterable

from pysky.masks import Mask, settled_symbol
from pysky.puzzle import Puzzle
from pysky.solver.branching import Brancher
from pysky.solver.deducing import DeadEnd, Deducer, Fact, Nogood, unexplained
from pysky.solver.effort import QuietWork, Solutions
from pysky.solver.propagation import Propagator

_FIRST_PATIENCE = 30  # dead ends before the first restart
_RESTARTS_BEFORE_EXACT = 12  # the exact filter is slow on wide lines, so it waits until the search has cost more
_KEPT = 400  # when nogoods are forgotten, this many of the newest stay, and as many of the shortest


def _trace(board: Deducer, brancher: Brancher, facts: Iterable[Fact]) -> QuietWork[Nogood]:
    """The nogood of a dead end, with its one new fact first. It is empty if the dead end rests on no choice."""
    root = board.root
    # By cell, the lost symbols that are to blame. A cell stays here, with none, once they are traced further back.
    lacks = {cell: lost for cell, symbols in facts if (lost := symbols & root[cell])}
    while board.levels:
        before = board.levels[-1].masks
        recent = {cell for cell, lost in lacks.items() if lost & before[cell]}
        for cell, lost, ruled_out, reason in reversed(board.losses):
            if not recent:
                break
            if cell not in recent or not (asked := lacks[cell] & lost):
                continue
            if len(recent) == 1 and before[cell] & ~lacks[cell]:
                brancher.note_dead_end(lacks)
                return [(cell, lacks.pop(cell)), *(fact for fact in lacks.items() if fact[1])]
            lacks[cell] &= ~ruled_out
            if not lacks[cell] & before[cell]:
                recent.remove(cell)
            for other, symbols in reason(cell, asked):
                if cause := symbols & root[other]:
                    lacks[other] = lacks.get(other, 0) | cause
                    if cause & before[other]:
                        recent.add(other)
            if board.effort.spend(10):
                yield None
        board.undo(len(board.levels) - 1)
    return []


def _go_back(board: Deducer, nogood: Nogood) -> None:
    """Undo every choice that the nogood's older facts do not need. The newest of those is put second, to be watched."""
    for kept in range(len(board.levels) - 1, 0, -1):
        before = board.levels[kept - 1].masks
        for index, (cell, symbols) in enumerate(nogood[1:], 1):
            if symbols & before[cell]:
                nogood.insert(1, nogood.pop(index))
                board.undo(kept)
                return
    board.undo(0)


def _remember(board: Deducer, nogoods: list[Nogood], new: Nogood) -> None:
    if len(nogoods) > 3 * _KEPT:
        nogoods[:-_KEPT] = sorted(nogoods[:-_KEPT], key=len)[:_KEPT]
        board.watching = [[] for _ in board.watching]
        for nogood in nogoods:
            board.watch(nogood)
    if len(new) > 1:
        nogoods.append(new)
        board.watch(new)


def _filter_root(board: Deducer, propagator: Propagator, *, exact: bool) -> QuietWork[None]:
    """The line filters give no reasons, but need none before a choice. They see at once that too many cells share a few
    heights, which would take a great many nogoods.
    """
    node = propagator.node(board.masks)
    if not (yield from propagator.propagate_exactly(node) if exact else propagator.propagate(node)):
        raise DeadEnd([])
    for cell, kept in enumerate(node.masks):
        if lost := board.masks[cell] ^ kept:
            board.remove(cell, lost, unexplained)


def learn(puzzle: Puzzle, propagator: Propagator, masks: list[Mask]) -> Solutions:
    """Every solution within `masks`, which it narrows as it goes. A solution comes again if its nogood is forgotten."""
    if not all(masks):
        return
    brancher = Brancher(board := Deducer(puzzle, masks, propagator.effort))
    nogoods: list[Nogood] = []
    restarts, patience, dead_ends_left = 0, _FIRST_PATIENCE, _FIRST_PATIENCE
    while True:
        try:
            yield from board.deduce()
            if not board.levels:
                masks[:] = board.masks
            if dead_ends_left <= 0:
                board.undo(0)
                brancher.take_turn()
                restarts, patience = restarts + 1, patience + patience // 10 + 1
                dead_ends_left = patience
                if restarts in (1, _RESTARTS_BEFORE_EXACT):
                    yield from _filter_root(board, propagator, exact=restarts > 1)
            elif branch := brancher.branch():
                board.choose(*branch)
            else:
                yield tuple(map(settled_symbol, board.masks))
                # The choices that led here allow no other solution, so they are a dead end from now on.
                raise DeadEnd([board.losses[level.losses][:2] for level in board.levels])
        except DeadEnd as dead_end:
            if not (nogood := (yield from _trace(board, brancher, dead_end.facts))):
                return
            dead_ends_left -= 1
            _go_back(board, nogood)
            _remember(board, nogoods, nogood)
            board.enforce(nogood)
