"""The chores that a classic game does for its player. They need no thought and no solver, so they are not help."""

from functools import lru_cache
from typing import Literal

from pysky.layout import Cells, Layout
from pysky.masks import PARK_BIT, Mask, bit, settled_symbol
from pysky.messages import say
from pysky.play.classic import ClassicGame
from pysky.play.content import BUILT, Content
from pysky.play.game import IllegalMove
from pysky.problems import is_solution
from pysky.puzzle import Puzzle

# Fill marks first lists the candidates, and then leaves out those that the clues forbid.
Fill = Literal["marks", "clues"]


def next_fill(game: ClassicGame) -> Fill | None:
    if game.unlisted():
        return "marks"
    return "clues" if _without_forbidden(game) else None


def fill(game: ClassicGame) -> None:
    match next_fill(game):
        case "marks":
            game.fill_marks()
        case "clues":
            game.set_contents(_without_forbidden(game))
        case None:
            raise IllegalMove(say("The marks are filled in already."))


def _without_forbidden(game: ClassicGame) -> dict[int, Content]:
    """The cells that show a mark which a clue forbids, each without it."""
    allowed = _allowed_by_clues(game.puzzle)
    return {
        cell: content.ruled_out(forbidden)
        for cell, content in enumerate(game.position.contents)
        if content.marks & (forbidden := ~allowed[cell] & ~BUILT)
    }


@lru_cache(maxsize=4)
def _allowed_by_clues(puzzle: Puzzle) -> list[Mask]:
    layout = puzzle.layout
    allowed = [layout.all_symbols] * layout.area
    for value, cells in zip(puzzle.clues, layout.clue_cells, strict=True):
        for before, cell in enumerate(cells if value else ()):
            allowed[cell] &= allowed_by_clue(layout, value, before)
    return allowed


def allowed_by_clue(layout: Layout, value: int, before: int) -> Mask:
    """What a clue plainly allows in the cell that has `before` cells between it and the clue."""
    tallest, worth, allowed = layout.tallest, layout.worth, 0
    for height in range(1, tallest + 1):
        # At most the clue sees every taller tower, this one, and the tallest of the shorter ones in front of it.
        most = sum(worth[max(1, height - before) :])
        # The nearest tower is seen, and so is the tallest.
        least = worth[tallest] + (worth[height] if not before and height < tallest else 0)
        if least <= value <= most:
            allowed |= bit(height)
    return allowed | PARK_BIT


def finishing(game: ClassicGame) -> Cells | None:
    """The winning grid, once at least half is built and singles alone fill the rest.

    The offer must not serve to test a guess. So it waits while a save point is open, takes no account of marks, and
    comes only if singles led to the same grid before the newest entry too.
    """
    layout, cells = game.layout, game.cells
    left = layout.towers_left(cells)
    if game.position.point is not None or not 0 < 2 * left <= layout.towers_left(game.start.cells):
        return None
    if not (grid := _by_singles(game.puzzle, cells)):
        return None
    earlier = (game.history[index].cells for index in range(game.now - 1, -1, -1))
    return grid if _by_singles(game.puzzle, next(one for one in earlier if one != cells)) == grid else None


def finish(game: ClassicGame) -> None:
    if not (grid := finishing(game)):
        raise IllegalMove(say("There is still something to work out."))
    game.write({cell: (symbol, 0) for cell, symbol in enumerate(grid) if not game.cells[cell]})


@lru_cache(maxsize=4)
def _by_singles(puzzle: Puzzle, cells: Cells) -> Cells | None:
    """The solution that comes of filling singles and nothing else, if one does."""
    grid = list(cells)
    while singles := _singles(puzzle.layout, grid):
        for cell, symbol in singles.items():
            grid[cell] = symbol
    return puzzle.layout.with_parks(grid) if is_solution(puzzle, grid) else None


def _singles(layout: Layout, grid: list[int]) -> dict[int, int]:
    """The empty cells that have one symbol left, or that are the last place for a symbol in a unit."""
    masks = layout.free_masks(grid)
    singles = {cell: symbol for cell, mask in enumerate(masks) if not grid[cell] and (symbol := settled_symbol(mask))}
    for unit, read in zip(layout.units, layout.readers, strict=True):
        once = twice = 0
        for mask in read(masks):
            once, twice = once | mask, twice | once & mask
        lonely = once & ~twice & ~PARK_BIT
        if layout.parks and sum(bool(mask & PARK_BIT) for mask in read(masks)) == layout.parks:
            lonely |= PARK_BIT
        for cell in unit.cells:
            if not grid[cell] and (symbol := settled_symbol(masks[cell] & lonely)):
                singles[cell] = symbol
    return singles
