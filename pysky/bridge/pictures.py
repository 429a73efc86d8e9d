"""The puzzles in a photo or a screenshot, for the player to look over before one opens."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Annotated, TypedDict

from pysky.errors import PuzzleError
from pysky.messages import Message, say, say_count
from pysky.pictures import LONGEST_SIDE, Board, Picture, read_picture
from pysky.pictures.settling import Solutions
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
    rules: str  # those of the puzzle, joined by "-"
    areRulesGuessed: bool  # whether only the solver points to them
    solutions: Solutions
    notes: Sequence[Message]  # what the player should check; empty where the reading is certain


class PictureReading(TypedDict):
    boards: Sequence[PictureBoard]  # in reading order
    note: Message | None  # why there is none


def read(
    pixels: str,
    width: Annotated[int, range(1, LONGEST_SIDE + 1)],
    height: Annotated[int, range(1, LONGEST_SIDE + 1)],
    model: str,
    corners: list[Corner] | None = None,
    rules: str | None = None,
) -> Work[PictureReading]:
    """`pixels` and `model` are base64. A pixel is grey, RGB, or RGBA as a canvas that was first filled white gives it.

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
    note = None if boards else say("No puzzle was found in this picture.")
    return {"boards": list(map(_board_view, boards)), "note": note}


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
        "rules": board.puzzle.rules.text,
        "areRulesGuessed": board.are_rules_guessed,
        "solutions": board.solutions,
        "notes": _notes(board),
    }


def _notes(board: Board) -> list[Message]:
    notes = []
    if board.doubts:
        count = len(board.doubts)
        notes.append(say_count("Check the {count} marked spot.", "Check the {count} marked spots.", count))
    if board.lacks_clues:
        notes.append(say("No clues were found around this board."))
    elif board.solutions == "none":
        notes.append(say("As read, this puzzle has no solution. A number may be wrong."))
    elif board.solutions == "several":
        notes.append(say("As read, this puzzle has more than one solution. A number may be missing."))
    elif not board.is_whole:
        notes.append(say("This reading could not be checked. A number may be missing."))
    if board.are_rules_guessed:
        notes.append(say("The picture does not show these rules, but they give the puzzle one solution."))
    return notes
