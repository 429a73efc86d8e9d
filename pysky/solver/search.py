"""The solver's calls. They race a complete search against a specialist: guessing to solve, layers to count.

Most take optional `masks`: the candidates to start from, in place of the puzzle's givens.
"""

from collections.abc import Iterator, Sequence

from pysky.layout import Cells, Layout
from pysky.masks import PARK_BIT, Mask, bit
from pysky.puzzle import Puzzle
from pysky.solver.effort import NO_MORE, NOT_YET, Solutions
from pysky.solver.propagation import Node, Propagator
from pysky.solver.tree import walk, walk_around
from pysky.work import Progress, Work

_LARGEST_WALKED = 9  # up to this size the lines have tables, and the tree is faster than learning
_FAVOUR, _LEARNING_FAVOUR = 4, 16  # the tree, and learning, work this many times as much as a specialist
_LAYERS_FAVOUR = 16  # and layers this many times as much as the complete search, while they do well
_GUESSED_SOLUTIONS = 3  # after these, the complete search goes on alone
_FEW_SOLUTIONS = 32  # up to here, listing them is the faster way to count, and learning does that
_MANY_SOLUTIONS = 1000  # the most that learning lists, since each is kept in memory
_LAYERS_TRIAL = 300_000  # the effort that layers get before they must show results


def _start(puzzle: Puzzle, masks: Sequence[Mask] | None) -> tuple[Propagator, Node]:
    propagator = Propagator(puzzle)
    return propagator, propagator.node(propagator.layout.free_masks(puzzle.cells) if masks is None else masks)


def _has_specialists(layout: Layout) -> bool:
    """Guessing and layers know rows and columns alone. The complete search knows every unit."""
    return layout.units == layout.lines


def _guessing_lead(n: int, masks: Sequence[Mask]) -> int:
    """The effort by which guessing starts ahead: it is behind unless the board is large and open."""
    one_pass = 2 * n**3
    tenths_needed = 6 if n > _LARGEST_WALKED else 9  # of all candidates
    is_open = n > 7 and 10 * sum(map(int.bit_count, masks)) > tenths_needed * n**3
    return 3 * one_pass if is_open else -15 * one_pass


def _learn_then_walk(puzzle: Puzzle, propagator: Propagator, root: Node) -> Solutions:
    """Every solution once. Learning has to remember each, so at some point the tree lists the rest.

    The tree is quick where moving a few short towers gives another solution. Boxes seldom allow that.
    """
    from pysky.solver.learning import learn  # only here, which spares small boards its import

    seen: set[Cells] = set()
    most = _MANY_SOLUTIONS if puzzle.rules.boxes else _FEW_SOLUTIONS
    for solution in learn(puzzle, propagator, root.masks):
        yield NOT_YET if solution in seen else solution
        if solution:
            seen.add(solution)
            if len(seen) > most:
                for other in walk_around(propagator, root.masks, solution):
                    yield NOT_YET if other in seen else other
                return


def _guesses(puzzle: Puzzle, propagator: Propagator, masks: list[Mask]) -> Solutions:
    from pysky.solver.guess import guesses  # only here, since most small boards are solved before its turn comes

    yield from guesses(puzzle, propagator, masks)


def _solutions(puzzle: Puzzle, propagator: Propagator, root: Node) -> Solutions:
    helper, is_large = Propagator(puzzle), puzzle.size > _LARGEST_WALKED
    searching = _learn_then_walk(puzzle, propagator, root) if is_large else walk(propagator, root)
    guessing = _guesses(puzzle, helper, root.masks)
    favour = _LEARNING_FAVOUR if is_large else _FAVOUR
    lead = favour * _guessing_lead(puzzle.size, root.masks) - propagator.effort.spent
    # Whichever finds the first solution, the complete search then lists the others.
    seen: set[Cells] = set()
    while _has_specialists(root.layout) and len(seen) < _GUESSED_SOLUTIONS:
        is_guess = favour * helper.effort.spent < propagator.effort.spent + lead
        solution = next(guessing if is_guess else searching, NO_MORE)
        if solution == NO_MORE:
            return
        if solution is NOT_YET or solution in seen:
            yield NOT_YET
            continue
        if is_guess and not seen and not is_large:
            searching = walk_around(propagator, root.masks, solution)
        seen.add(solution)
        yield solution
        if not is_guess:
            break
    for solution in searching:
        yield NOT_YET if solution in seen else solution


def _first(limit: int, solutions: Solutions) -> Work[list[Cells]]:
    found: list[Cells] = []
    while len(found) != limit and (solution := next(solutions, NO_MORE)) != NO_MORE:
        if solution is NOT_YET:
            yield None
        else:
            found.append(solution)
    return found


def propagate(puzzle: Puzzle, masks: Sequence[Mask] | None = None, *, exact: bool = True) -> Work[list[Mask] | None]:
    """The candidates left once no single unit can remove more; None where a unit has no order left.

    Unless `exact`, wide lines get only the rough filter.
    """
    propagator, root = _start(puzzle, masks)
    yield None
    filtering = propagator.propagate_exactly(root) if exact else propagator.propagate(root)
    return root.masks if (yield from filtering) else None


def each_solution(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Solutions:
    """Every solution once, with NOT_YET between them as often as Work yields."""
    propagator, root = _start(puzzle, masks)
    yield None
    yield from _solutions(puzzle, propagator, root)


def some_solutions(puzzle: Puzzle, limit: int, masks: Sequence[Mask] | None = None) -> Work[list[Cells]]:
    """`limit` different solutions, or all of them where there are fewer."""
    return _first(limit, each_solution(puzzle, masks))


def find_solution(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Work[Cells | None]:
    """One solution, the same each time; None proves that there is none."""
    found = yield from some_solutions(puzzle, 1, masks)
    return found[0] if found else None


def smallest_solution(puzzle: Puzzle) -> Work[Cells | None]:
    """The solution that is smallest read row by row, which is the one that a plain backtracker finds."""
    best = yield from find_solution(puzzle)
    if best is None:
        return None
    propagator, root = _start(puzzle, None)
    for cell in range(len(best)):
        while True:
            yield from propagator.propagate(root)
            mask = root.masks[cell]
            if (shortest := mask & PARK_BIT or mask & -mask) == bit(best[cell]):
                break
            trial = root.copy().restrict(cell, shortest)
            if smaller := (yield from _first(1, _solutions(puzzle, propagator, trial))):
                best = smaller[0]
            else:
                root.restrict(cell, mask ^ shortest)
        if mask != shortest:
            root.restrict(cell, shortest)
    return best


def _is_layers_turn(counted: int, layers_effort: int, listed: int, listing_effort: int) -> bool:
    """Layers filter nothing as they go, so they can wander among dead ends. Favour whichever counts faster."""
    if layers_effort < _LAYERS_TRIAL or counted * listing_effort >= listed * layers_effort:
        return layers_effort < _LAYERS_FAVOUR * listing_effort
    return _FAVOUR * layers_effort < listing_effort


def _rising_counts(puzzle: Puzzle) -> Iterator[int]:
    """Lower bounds on the number of solutions, as often as Work yields. The last is the number itself."""
    propagator, root = _start(puzzle, None)
    listing, listed = _solutions(puzzle, propagator, root), 0
    yield 0
    for solution in listing:
        listed += solution is not NOT_YET
        yield listed
        if listed > _FEW_SOLUTIONS and _has_specialists(puzzle.layout):
            break
    else:
        return

    from pysky.solver.layers import LayerCounter  # only here, which spares every other call its import

    helper, whole = _start(puzzle, None)
    for _ in helper.propagate(whole):
        yield listed
    counter = LayerCounter(helper, whole.masks)
    counting = None if helper.is_wide(whole.masks) else counter.run()
    while True:
        if counting and _is_layers_turn(counter.total, helper.effort.spent, listed, propagator.effort.spent):
            if next(counting, NO_MORE) == NO_MORE:
                yield counter.total
                return
        elif (solution := next(listing, NO_MORE)) == NO_MORE:
            return
        else:
            listed += solution is not NOT_YET
        yield max(listed, counter.total)


def count(puzzle: Puzzle, limit: int | None = None) -> Work[int]:
    """The number of solutions, at most `limit`. Each Progress that it yields holds the count so far."""
    total = 0
    for total in _rising_counts(puzzle):
        if limit is not None and total >= limit:
            return limit
        yield Progress(total)
    return total
