"""A board that is large enough to build on with real blocks. It is cut into sheets along the lines of its grid."""

from itertools import count, pairwise
from typing import NamedTuple

from pysky.drawing import BAND, CELL, board_parts, clue_places, side_of, svg
from pysky.errors import PuzzleError
from pysky.messages import say
from pysky.paper.sheets import Block, Sheet
from pysky.puzzle import Puzzle


class Tile(NamedTuple):
    """The part of the board that one sheet holds. Its row and column count from 1, and its sizes are in millimetres."""

    picture: str
    row: int
    column: int
    width: float
    height: float


def board_sheets(puzzle: Puzzle, cell: int, width: int, height: int) -> list[Sheet]:
    """Each sheet has a ruler, by which to check that the printer did not scale it."""
    ruler = Block(kind="ruler", paragraphs=[[say("This line should be 100 mm long. If it is not, print at 100%.")]])
    sheets, parts = [], tiles(puzzle, cell, width, height)
    for picture, row, column, across, down in parts:
        blocks = [Block(kind="tile", figures=[{"picture": picture}], width=across, height=down), ruler]
        if len(parts) > 1:
            how = say(
                "Cut along the dashes, and join the sheets. This one goes in row {row}, column {column}.",
                row=row,
                column=column,
            )
            blocks = [Block(paragraphs=[[how]]), {**blocks[0], "kind": "cut-out"}, ruler]
        sheets.append(Sheet(kind="plain", blocks=blocks))
    return sheets


def tiles(puzzle: Puzzle, cell: int, width: int, height: int) -> list[Tile]:
    """Cut up a board whose cells are `cell` millimetres wide, for sheets that have so much room.

    A board with no clues has a ring for each, to write in or to put a card on.
    """
    if cell > min(width, height):
        raise PuzzleError(say("On this paper a cell can be up to {limit} mm wide.", limit=min(width, height)))
    parts, scale = board_parts(puzzle), cell / CELL
    if not any(puzzle.clues):
        pen = 'fill="none" stroke="#000" stroke-width="0.4" stroke-dasharray="1.5"'
        parts += [f'<circle cx="{x}" cy="{y}" r="11" {pen}/>' for x, y in clue_places(puzzle)]
    return [
        Tile(
            picture=svg(parts, right - left, bottom - top, left=left, top=top),
            row=row,
            column=column,
            width=(right - left) * scale,
            height=(bottom - top) * scale,
        )
        for row, (top, bottom) in enumerate(_spans(puzzle, height * CELL / cell), 1)
        for column, (left, right) in enumerate(_spans(puzzle, width * CELL / cell), 1)
    ]


def _spans(puzzle: Puzzle, room: float) -> list[tuple[int, int]]:
    """Part a side of the board into pieces that fit the room, and are about equal."""
    side = side_of(puzzle)
    lines = [0, *range(BAND, side - BAND + 1, CELL), side]

    def cut(pieces: int) -> list[tuple[int, int]]:
        nearest = {min((abs(line - side * at / pieces), line) for line in lines)[1] for at in range(pieces + 1)}
        return list(pairwise(sorted(nearest)))

    return next(spans for spans in map(cut, count(1)) if all(end - start <= room for start, end in spans))
