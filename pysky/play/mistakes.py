"""Where a classic game went wrong.

A position is wrong when no solution extends it. The mistake is the earliest thing still on the board that made it so.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.masks import Mask, bit
from pysky.play.classic import ClassicGame
from pysky.puzzle import Puzzle, cell_masks
from pysky.solver import find_solution
from pysky.work import Work


class Mistake(NamedTuple):
    cell: int
    # The wrong height, or 0 where the cell's marks leave out the height that it needs.
    height: int
    # The givens and the heights placed before it.
    earlier: Cells


def solution_from(puzzle: Puzzle, cells: Sequence[int]) -> Work[Cells | None]:
    return find_solution(puzzle, cell_masks(cells, puzzle.size))


def first_mistake(game: ClassicGame, *, marks: bool) -> Work[Mistake | None]:
    """None where the position is right, and also where the puzzle has no solution, since no move is then to blame."""
    position = game.position
    order = _by_age(game)
    claims = [(cell, bit(position.cells[cell])) for cell in order if position.cells[cell]]
    placed = len(claims)
    if marks:
        claims += [(cell, position.marks[cell]) for cell in order if position.marks[cell]]

    def holds(count: int) -> Work[bool]:
        masks: list[Mask] = cell_masks(game.givens, game.size)
        for cell, mask in claims[:count]:
            masks[cell] = mask
        return (yield from find_solution(game.puzzle, masks)) is not None

    right, wrong = 0, len(claims)
    if (yield from holds(wrong)) or not (yield from holds(right)):
        return None
    while wrong - right > 1:
        middle = (right + wrong) // 2
        right, wrong = (middle, wrong) if (yield from holds(middle)) else (right, middle)
    earlier = list(game.givens)
    for cell, _ in claims[: min(right, placed)]:
        earlier[cell] = position.cells[cell]
    culprit = claims[right][0]
    return Mistake(culprit, position.cells[culprit], tuple(earlier))


def _by_age(game: ClassicGame) -> list[int]:
    """The cells that the player has written in, by when they took their present content."""
    position = game.position
    newer = [cell for cell, given in enumerate(game.givens) if not given]
    order: list[int] = []
    for past in reversed(game.history[: game.now]):
        same = [c for c in newer if past.cells[c] == position.cells[c] and past.marks[c] == position.marks[c]]
        if len(same) < len(newer):
            order += sorted(set(newer) - set(same), reverse=True)
            newer = same
    return order[::-1]


def last_right_position(game: ClassicGame) -> Work[int]:
    """The newest place in the history that some solution extends; the start, if there is none."""
    mistake = yield from first_mistake(game, marks=False)
    tried: set[Cells] = set()
    for index in range(game.now, 0, -1):
        cells = game.history[index].cells
        if cells in tried or (mistake and _contains(cells, mistake)):
            continue
        if (yield from solution_from(game.puzzle, cells)):
            return index
        tried.add(cells)
    return 0


def _contains(cells: Cells, mistake: Mistake) -> bool:
    kept = all(height in (0, now) for height, now in zip(mistake.earlier, cells, strict=True))
    return kept and cells[mistake.cell] == mistake.height
