"""Where a classic game went wrong.

A position is wrong when no solution extends it. The mistake is the earliest thing still on the board that made it so.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.masks import Mask, bit
from pysky.play.classic import ClassicGame
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work


class Mistake(NamedTuple):
    cell: int
    # The wrong symbol, or 0 where the cell's marks leave out the one that it needs.
    height: int
    # The givens and the heights placed before it.
    earlier: Cells


def solution_from(puzzle: Puzzle, cells: Sequence[int]) -> Work[Cells | None]:
    return find_solution(puzzle, puzzle.layout.cell_masks(cells))


def first_mistake(game: ClassicGame, *, marks: bool) -> Work[Mistake | None]:
    """A wrong height, or else with `marks` a missing mark.

    None where the position is right, and also where the puzzle has no solution, since no move is then to blame.
    """
    cells = game.cells
    claimed = game.position.claimed(game.layout) if marks else game.layout.cell_masks(cells)
    # Most positions are right, and one search shows it.
    if (yield from find_solution(game.puzzle, claimed)):
        return None
    placed = [cell for cell in _by_age(game) if cells[cell]]
    index = yield from _first_false(game.puzzle, game.givens, [(cell, bit(cells[cell])) for cell in placed])
    if index is None:
        return (yield from missing_mark(game, cells)) if marks else None
    earlier = tuple(0 if cell in placed[index:] else height for cell, height in enumerate(cells))
    return Mistake(placed[index], cells[placed[index]], earlier)


def missing_mark(game: ClassicGame, cells: Cells) -> Work[Mistake | None]:
    """The first cell whose marks leave no solution that has these heights."""
    contents = game.position.contents
    claims = [(cell, contents[cell].claimed(game.layout)) for cell in _by_age(game) if contents[cell].marks]
    index = yield from _first_false(game.puzzle, cells, claims)
    return None if index is None else Mistake(claims[index][0], 0, cells)


def _first_false(puzzle: Puzzle, cells: Cells, claims: Sequence[tuple[int, Mask]]) -> Work[int | None]:
    """Which of the claims about a cell's candidates is the first to leave `cells` with no solution."""

    def holds(count: int) -> Work[bool]:
        masks = puzzle.layout.cell_masks(cells)
        for cell, mask in claims[:count]:
            masks[cell] = mask
        return (yield from find_solution(puzzle, masks)) is not None

    right, wrong = 0, len(claims)
    if not claims or (yield from holds(wrong)) or not (yield from holds(right)):
        return None
    while wrong - right > 1:
        middle = (right + wrong) // 2
        right, wrong = (middle, wrong) if (yield from holds(middle)) else (right, middle)
    return right


def _by_age(game: ClassicGame) -> list[int]:
    """The cells that the player has written in, by when they took their present content."""
    now = game.position.contents
    newer = [cell for cell, given in enumerate(game.givens) if not given]
    order: list[int] = []
    for past in reversed(game.history[: game.now]):
        same = [cell for cell in newer if past.contents[cell].in_sight == now[cell].in_sight]
        if len(same) < len(newer):
            order += sorted(set(newer) - set(same), reverse=True)
            newer = same
    return order[::-1]


def last_right_position(game: ClassicGame) -> Work[int]:
    """The newest place in the history whose heights and marks allow a solution; the start, if there is none."""
    mistake = yield from first_mistake(game, marks=False)
    tried: set[tuple[Mask, ...]] = set()
    for index in range(game.now, game.earliest, -1):
        position = game.history[index]
        masks = tuple(position.claimed(game.layout))
        if masks in tried or (mistake and _contains(position.cells, mistake)):
            continue
        if (yield from find_solution(game.puzzle, list(masks))):
            return index
        tried.add(masks)
    return game.earliest


def _contains(cells: Cells, mistake: Mistake) -> bool:
    """Whether a board has the wrong height and all that came before it, which spares a search."""
    kept = all(height in (0, now) for height, now in zip(mistake.earlier, cells, strict=True))
    return kept and cells[mistake.cell] == mistake.height
