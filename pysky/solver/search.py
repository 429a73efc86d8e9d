"""Search on top of the line filter.

Every call takes optional `masks`: the candidates to start from, in place of the puzzle's givens.
"""

from collections.abc import Iterator, Sequence

from pysky.puzzle import Cells, Mask, Puzzle, bit, cell_lines, cell_masks, heights_in, line_cells, line_clues
from pysky.rng import Rng
from pysky.solver.lines import filter_line
from pysky.work import Progress, Work


class _Search:
    def __init__(self, puzzle: Puzzle, masks: Sequence[Mask] | None) -> None:
        n = self.n = puzzle.size
        clues = puzzle.clues
        self.ends = [[clues[clue] for clue in line_clues(n, line)] for line in range(2 * n)]
        self.root = cell_masks(puzzle.cells, n) if masks is None else list(masks)
        self.failures = [1] * (2 * n)

    def propagate(self, masks: list[Mask], dirty: set[int]) -> bool:
        n = self.n
        while dirty:
            line = dirty.pop()
            cells = line_cells(n, line)
            near, far = self.ends[line]
            after = filter_line(near, far, [masks[cell] for cell in cells])
            if after is None:
                self.failures[line] += 1
                return False
            for position, (cell, mask) in enumerate(zip(cells, after, strict=True)):
                if masks[cell] != mask:
                    masks[cell] = mask
                    dirty.add(position + (n if line < n else 0))
        return True

    def walk(self) -> Iterator[Cells | None]:
        n, failures = self.n, self.failures
        stack = [(self.root, set(range(2 * n)))]
        rng, limit, allowance, found = Rng(1), 20, 20, False
        while stack:
            yield None
            masks, dirty = stack.pop()
            if not self.propagate(masks, dirty):
                allowance -= 1
                if allowance < 0 and not found:
                    if stack:
                        stack = [(self.root, set(range(2 * n)))]
                    allowance = limit = limit + limit // 3
                continue
            unsettled = [cell for cell, mask in enumerate(masks) if mask & (mask - 1)]
            if not unsettled:
                found = True
                yield tuple(mask.bit_length() for mask in masks)
                continue
            cell = max(
                unsettled,
                key=lambda i: (failures[i // n] + failures[n + i % n]) * (100 + rng.below(10)) / masks[i].bit_count(),
            )
            row, column = ([masks[other] for other in line_cells(n, line)] for line in cell_lines(n, cell))
            rarest = min(
                map(bit, heights_in(masks[cell])),
                key=lambda h: sum(1 for m in row if m & h) * sum(1 for m in column if m & h),
            )
            trial, rest = masks[:], masks[:]
            trial[cell] = rarest
            rest[cell] ^= rarest
            if not stack:
                self.root = masks
            stack += [(rest, set(cell_lines(n, cell))), (trial, set(cell_lines(n, cell)))]


def propagate(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Work[list[Mask] | None]:
    """The candidates left once no single line can remove more; None where a line has no order left."""
    search = _Search(puzzle, masks)
    yield None
    return search.root if search.propagate(search.root, set(range(2 * search.n))) else None


def each_solution(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Iterator[Cells | None]:
    """Every solution once, with None between them as often as Work yields."""
    return _Search(puzzle, masks).walk()


def some_solutions(puzzle: Puzzle, limit: int, masks: Sequence[Mask] | None = None) -> Work[list[Cells]]:
    """`limit` different solutions, or all of them where there are fewer."""
    found = []
    for solution in each_solution(puzzle, masks):
        if solution is None:
            yield None
            continue
        found.append(solution)
        if len(found) == limit:
            break
    return found


def find_solution(puzzle: Puzzle, masks: Sequence[Mask] | None = None) -> Work[Cells | None]:
    """One solution, the same each time; None proves that there is none."""
    found = yield from some_solutions(puzzle, 1, masks)
    return found[0] if found else None


def smallest_solution(puzzle: Puzzle) -> Work[Cells | None]:
    """The solution that is smallest read row by row, which is the one that a plain backtracker finds."""
    masks = cell_masks(puzzle.cells, puzzle.size)
    best = yield from find_solution(puzzle, masks)
    for cell in range(len(masks) if best else 0):
        assert best is not None
        for height in heights_in(masks[cell] & (bit(best[cell]) - 1)):
            masks[cell] = bit(height)
            if smaller := (yield from find_solution(puzzle, masks)):
                best = smaller
                break
        masks[cell] = bit(best[cell])
    return best


def count(puzzle: Puzzle, limit: int | None = None) -> Work[int]:
    """The number of solutions, at most `limit`. Each Progress that it yields holds the count so far."""
    total = 0
    for solution in each_solution(puzzle):
        total += solution is not None
        if total == limit:
            break
        yield Progress(total)
    return total
