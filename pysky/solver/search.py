"""The solver's calls. They race the complete search against a specialist: guessing to solve, layers to count.

Most take optional `masks`: the candidates to start from, in place of the puzzle's givens.
"""

from collections.abc import Iterator, Sequence

from pysky.layout import Cells
from pysky.masks import Mask, bit
from pysky.puzzle import Puzzle, free_masks
from pysky.solver.board import Board, Node
from pysky.solver.guess import guesses
from pysky.solver.layers import Tally
from pysky.solver.tree import walk, walk_around
from pysky.work import Progress, Work

_FAVOUR = 4  # the complete search works this many times as much as a specialist
_TALLY_FAVOUR = 16  # and layers this many times as much as it, while they do well
_GUESSED_SOLUTIONS = 3  # after these, the complete search goes on alone
_FEW_SOLUTIONS = 32  # up to here, listing them is the faster way to count
_TALLY_TRIAL = 300_000  # the effort that layers get before they must show results


def _start(puzzle: Puzzle, masks: Sequence[Mask] | None) -> tuple[Board, Node]:
    board = Board(puzzle)
    return board, board.node(free_masks(puzzle.cells, board.n) if masks is None else masks)


def _guessing_lead(board: Board, masks: Sequence[Mask]) -> int:
    """The effort by which guessing starts ahead: it is behind unless the board is large and open."""
    n = board.n
    one_pass = 2 * n**3
    if board.is_wide(masks):
        return 15 * one_pass
    is_open = n > 7 and 10 * sum(map(int.bit_count, masks)) > 9 * n**3
    return 3 * one_pass if is_open else -15 * one_pass


def _solutions(puzzle: Puzzle, board: Board, root: Node) -> Iterator[Cells | None]:
    side_board = Board(puzzle)
    searching, guessing = walk(board, root), guesses(puzzle, side_board, root.masks)
    lead = _FAVOUR * _guessing_lead(board, root.masks) - board.effort.spent
    # Whichever finds the first solution, the complete search then lists the others.
    seen: set[Cells] = set()
    while len(seen) < _GUESSED_SOLUTIONS:
        is_guess = _FAVOUR * side_board.effort.spent < board.effort.spent + lead
        solution = next(guessing if is_guess else searching, ())
        if solution == ():
            return
        if solution is None or solution in seen:
            yield None
            continue
        if is_guess and not seen:
            searching = walk_around(board, root.masks, solution)
        seen.add(solution)
        yield solution
        if not is_guess:
            break
    for solution in searching:
        yield None if solution in seen else solution


def _first(limit: int, solutions: Iterator[Cells | None]) -> Work[list[Cells]]:
    found: list[Cells] = []
    while len(found) != limit and (solution := next(solutions, ())) != ():
        if solution is None:
            yield None
        else:
            found.append(solution)
    return found


def propagate(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Work[list[Mask] | None]:
    """The candidates left once no single line can remove more; None where a line has no order left."""
    board, root = _start(puzzle, masks)
    yield None
    return root.masks if (yield from board.propagate_exactly(root)) else None


def each_solution(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Iterator[Cells | None]:
    """Every solution once, with None between them as often as Work yields."""
    board, root = _start(puzzle, masks)
    yield None
    yield from _solutions(puzzle, board, root)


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
    board, root = _start(puzzle, None)
    for cell in range(len(best)):
        while True:
            yield from board.propagate(root)
            mask = root.masks[cell]
            if (shortest := mask & -mask) == bit(best[cell]):
                break
            trial = root.copy().restrict(cell, shortest)
            if smaller := (yield from _first(1, _solutions(puzzle, board, trial))):
                best = smaller[0]
            else:
                root.restrict(cell, mask ^ shortest)
        if mask != shortest:
            root.restrict(cell, shortest)
    return best


def _is_tally_turn(tallied: int, tally_effort: int, listed: int, listing_effort: int) -> bool:
    """Layers filter nothing as they go, so they can wander among dead ends. Favour whichever counts faster."""
    if tally_effort < _TALLY_TRIAL or tallied * listing_effort >= listed * tally_effort:
        return tally_effort < _TALLY_FAVOUR * listing_effort
    return _FAVOUR * tally_effort < listing_effort


def _rising_counts(puzzle: Puzzle) -> Iterator[int]:
    """Lower bounds on the number of solutions, as often as Work yields. The last is the number itself."""
    board, root = _start(puzzle, None)
    listing, listed = _solutions(puzzle, board, root), 0
    yield 0
    for solution in listing:
        listed += solution is not None
        yield listed
        if listed > _FEW_SOLUTIONS:
            break
    else:
        return

    side_board, whole = _start(puzzle, None)
    for _ in side_board.propagate(whole):
        yield listed
    tally = Tally(side_board, whole.masks)
    tallying = None if side_board.is_wide(whole.masks) else tally.run()
    while True:
        if tallying and _is_tally_turn(tally.total, side_board.effort.spent, listed, board.effort.spent):
            if next(tallying, ()) == ():
                yield tally.total
                return
        elif (solution := next(listing, ())) == ():
            return
        else:
            listed += solution is not None
        yield max(listed, tally.total)


def count(puzzle: Puzzle, limit: int | None = None) -> Work[int]:
    """The number of solutions, at most `limit`. Each Progress that it yields holds the count so far."""
    total = 0
    for total in _rising_counts(puzzle):
        if limit is not None and total >= limit:
            return limit
        yield Progress(total)
    return total
