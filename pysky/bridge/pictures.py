"""The puzzles in a photo or a screenshot, for the player to look over before one opens."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Annotated, TypedDict

from pysky.errors import PuzzleError
from pysky.messages import Message
from pysky.pictures import LONGEST_SIDE, Board, Picture, read_picture
from pysky.puzzle import Puzzle
from pysky.rules import Rules
from pysky.work import Work

Coordinate = Annotated[int, range(-LONGEST_SIDE, 2 * LONGEST_SIDE)]


class Corner(TypedDict):
    x: Coordinate
    y: Coordinate


class DoubtfulSpot(TypedDict):
    spot: int
    alternatives: Sequence[int]  # to what the puzzle has there, the likeliest first; 0 is blank


class PictureBoard(TypedDict):
    corners: Sequence[Corner]  # of the cells without the clues, clockwise from the puzzle's own top left
    puzzle: Puzzle
    entries: Sequence[int]  # the player's own, by cell
    doubts: Sequence[DoubtfulSpot]
    size: int
    notes: Sequence[Message]  # what else to check, which the puzzle's own verdict will not say


def read(
    pixels: str,
    width: Annotated[int, range(1, LONGEST_SIDE + 1)],
    height: Annotated[int, range(1, LONGEST_SIDE + 1)],
    model: str,
    corners: list[Corner] | None = None,
    rules: str | None = None,
) -> Work[list[PictureBoard]]:
    """The boards, in reading order.

    `pixels` and `model` are base64. A pixel is grey, RGB, or RGBA as a canvas that was first filled white gives it.
    `corners` are four that the player marked, in any order. `rules` replace those that the picture suggests.
    """
    if corners is not None and len(corners) != 4:
        raise PuzzleError(f"there must be 4 corners, not {len(corners)}")
    boards = yield from read_picture(
        Picture(_decoded(pixels, "pixels"), width, height),
        _decoded(model, "model"),
        corners=[(corner["x"], corner["y"]) for corner in corners or ()],
        rules=None if rules is None else Rules(rules),
    )
    return list(map(_board_view, boards))


def _decoded(base64: str, name: str) -> bytes:
    try:
        return a2b_base64(base64)
    except ValueError:
        raise PuzzleError(f"{name} must be base64") from None


def _board_view(board: Board) -> PictureBoard:
    return {
        "corners": [{"x": round(x), "y": round(y)} for x, y in board.corners],
        "puzzle": board.puzzle,
        "entries": board.entries,
        "doubts": [{"spot": spot, "alternatives": values} for spot, values in board.doubts.items()],
        "size": board.puzzle.size,
        "notes": board.notes,
    }
