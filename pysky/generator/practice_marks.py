"""True facts, chosen so that a technique's pattern is likely to appear on a board."""

from pysky.layout import Cells
from pysky.logic.board import Fact, PencilBoard, is_single, unit_foci
from pysky.logic.fast_solve import Toolkit, spread_in_line
from pysky.logic.tactic import Scope, Tactic
from pysky.logic.techniques.latin import HiddenSet, NakedSet
from pysky.logic.techniques.patterns import Chain, Fish
from pysky.masks import Mask, bit, symbols_in
from pysky.rng import Rng

Erasures = dict[int, Mask]  # By cell: the candidates to erase.


def erasures(tactic: Tactic, easier: Toolkit, board: PencilBoard, grid: Cells, rng: Rng) -> list[Fact]:
    """Choose wrong candidates to erase, so that the tactic may find something."""
    empty = rng.shuffled(cell for cell, height in enumerate(board.cells) if not height)
    if isinstance(tactic, Fish):
        erased = _for_fish(tactic.size, board.layout.size, grid, empty)
    elif isinstance(tactic, NakedSet | HiddenSet):
        erased = _for_set(tactic, board, grid, empty)
    elif isinstance(tactic, Chain):
        erased = _for_chain(min(tactic.size, 4), board, grid, empty)
    elif tactic.scope is Scope.BOARD:
        erased = {cell: _wrong_mark(board.masks[cell], grid[cell], rng) for cell in empty[: board.layout.size]}
    else:
        erased = _for_line(tactic, easier, board, grid, rng)
    return _facts(board, erased)


def follow_through(removal: Fact, board: PencilBoard, grid: Cells, rng: Rng) -> list[Fact]:
    """Choose erasures after which a removal leaves a last height in its cell, or a last place in its row or column."""
    target, height, _ = removal
    line = rng.choice([None, *board.layout.units_of[target]])
    if line is None:
        return _facts(board, {target: ~(bit(height) | bit(grid[target]))})
    others = [cell for cell in board.layout.units[line].cells if cell != target and grid[cell] != height]
    return _facts(board, dict.fromkeys(others, bit(height)))


def _facts(board: PencilBoard, erased: Erasures) -> list[Fact]:
    return [
        Fact(cell, height, placed=False) for cell in erased for height in symbols_in(board.masks[cell] & erased[cell])
    ]


def _wrong_mark(mask: Mask, right: int, rng: Rng) -> Mask:
    return bit(rng.choice(symbols_in(mask & ~bit(right))))


def _for_line(tactic: Tactic, easier: Toolkit, board: PencilBoard, grid: Cells, rng: Rng) -> Erasures:
    """Erase within one line, a mark at a time, until the tactic has something there that no easier one has."""
    lines = [focus for line in range(len(board.layout.lines)) for focus in unit_foci(board.layout, line)]
    promising = [
        line for line in lines if board.clues[line.near] and sum(not board.cells[cell] for cell in line.cells) > 2
    ]
    focus = rng.choice(promising or lines)
    near, far, masks = board.reading(focus)
    while near and (unsettled := [at for at, mask in enumerate(masks) if not is_single(mask)]):
        at = rng.choice(unsettled)
        left = masks[at] & ~_wrong_mark(masks[at], grid[focus.cells[at]], rng)
        masks = spread_in_line(easier, near, far, (*masks[:at], left, *masks[at + 1 :]))
        if any(tactic.conclusions(near, far, masks, case) for case in tactic.cases(near, far, masks)):
            return {cell: ~mask for cell, mask in zip(focus.cells, masks, strict=True)}
    return {}


def _for_fish(size: int, n: int, grid: Cells, empty: list[int]) -> Erasures:
    """In a few rows, leave a height only the columns in which it truly stands there."""
    height = grid[empty[0]]
    corners = [cell for cell in empty if grid[cell] == height][:size]
    rows, columns = [cell // n for cell in corners], [cell % n for cell in corners]
    return {cell: bit(height) for cell in empty if cell // n in rows and cell % n not in columns}


def _for_set(tactic: NakedSet | HiddenSet, board: PencilBoard, grid: Cells, empty: list[int]) -> Erasures:
    """Leave a few cells of a unit only their own heights, or erase those heights from its other cells."""
    lines = [[cell for cell in empty if cell in unit.cells] for unit in board.layout.units]
    # In a fuller line, the cells outside the set make a smaller one, which is found first.
    line = next((line for line in lines if empty[0] in line and len(line) > 2 * tactic.size), max(lines, key=len))
    inside, outside = line[: tactic.size], line[tactic.size :]
    heights = sum(bit(grid[cell]) for cell in inside)
    return dict.fromkeys(inside, ~heights) if isinstance(tactic, NakedSet) else dict.fromkeys(outside, heights)


def _for_chain(length: int, board: PencilBoard, grid: Cells, empty: list[int]) -> Erasures:
    """Along a path of cells, leave each its own height and the next one's; the last, the first one's."""
    path = empty[:1]
    for _ in range(length - 1):
        nearby = [cell for cell in empty if cell in board.layout.peers[path[-1]] and cell not in path]
        path += [cell for cell in nearby if board.masks[path[-1]] & bit(grid[cell])][:1]
    following = [*path[1:], path[0]]
    return {cell: ~(bit(grid[cell]) | bit(grid[after])) for cell, after in zip(path, following, strict=True)}
