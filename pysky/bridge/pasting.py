"""The preview of pasted or dropped text: what was understood, and what the player may change before it opens."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, TypedDict

from pysky.bridge.boards import BoardView, board_view
from pysky.errors import ParseError
from pysky.formats.credit import Credit
from pysky.formats.lists import ORDERS
from pysky.messages import Message, say
from pysky.puzzle import Puzzle
from pysky.reading.account import Passage, account_for
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding
from pysky.reading.heights import parse_grid
from pysky.rules import Rules
from pysky.solver import count
from pysky.work import Work, briefly

_MAX_SLICES = 100  # of search for each question; a preview is not worth a long wait
_MAX_REMARKS = 200
_MAX_QUOTE = 2000  # characters

_ORDER_LABELS = {
    # Translators: These name the order in which a list of numbers gives the clues of the four sides.
    "clues": say("Top, bottom, left, right"),
    "codewars": say("Clockwise from the top left"),
    "top-right-bottom-left": say("Top, right, bottom, left"),
    "top-left-right-bottom": say("Top, left, right, bottom"),
    "top-left-bottom-right": say("Top, left, bottom, right"),
    "left-right-top-bottom": say("Left, right, top, bottom"),
    "grid": say("A drawn grid"),
}
Order = Annotated[str, tuple(_ORDER_LABELS)]


class FoundPuzzle(TypedDict):
    puzzle: Puzzle
    line: int
    credit: Credit | None


class OrderChoice(TypedDict):
    order: str  # to read the text again with
    label: Message
    solutions: int | None  # of the first list in this order: 0, 1, 2 for several, or None where that is not known


class FoundGrid(TypedDict):
    """Heights that the text holds for a puzzle, to be checked. They may be wrong, and some may be blank."""

    puzzle: Puzzle
    heights: Sequence[int]
    isForBoard: bool  # or else it stood beside the first puzzle, as its solution


class QuotedLines(TypedDict):
    line: int
    lastLine: int
    text: str


class UnreadLines(QuotedLines):
    message: Message | str


class TextPreview(TypedDict):
    """Where it has both a puzzle and a grid for the board, the text could be either, and the player chooses."""

    puzzles: Sequence[FoundPuzzle]
    board: BoardView | None  # the first puzzle
    rules: str  # those of the first puzzle, joined by "-"
    order: str | None  # that of the first list; None where there is no list, or its order is a question
    orders: Sequence[OrderChoice]  # empty where there is no list
    grid: FoundGrid | None
    passedOver: Sequence[QuotedLines]
    unread: Sequence[UnreadLines]
    note: Message | None  # what the player should know before going on


def read(
    text: str, order: Order | None = None, rules: str | None = None, board: Puzzle | None = None
) -> Work[TextPreview]:
    """`rules` replace those that the text names, and "classic" is none. `board` is the puzzle on the player's board."""
    chosen = None if rules is None else Rules(rules)
    findings, unread, remarks = yield from account_for(text, order, chosen)
    grid = (yield from _grid_for_board(text, board, findings)) if board else None
    if grid and not any(each.puzzle or isinstance(each.error, AmbiguousError) for each in findings):
        findings, unread, remarks = [], [], []
    first = next((each for each in findings if each.puzzle), None)
    puzzle = first.puzzle if first else None
    if first and puzzle and first.solution and not grid:
        grid = FoundGrid(puzzle=puzzle, heights=first.solution, isForBoard=False)
    a_list = next((each for each in findings if each.format in ORDERS or isinstance(each.error, AmbiguousError)), None)
    return {
        "puzzles": [
            FoundPuzzle(puzzle=each.puzzle, line=each.line, credit=each.credit) for each in findings if each.puzzle
        ],
        "board": board_view(puzzle, puzzle.cells) if puzzle else None,
        "rules": (puzzle.rules if puzzle else chosen or Rules()).text,
        "order": order or (a_list.format if a_list and not isinstance(a_list.error, AmbiguousError) else None),
        "orders": (yield from _orders(text, a_list, chosen)) if a_list or order else [],
        "grid": grid,
        "passedOver": [_quoted(remark) for remark in remarks[:_MAX_REMARKS]],
        "unread": [{**_quoted(each), "message": each.cause} for each in unread],
        "note": _note(findings, grid, board),
    }


def _quoted(passage: Passage) -> QuotedLines:
    return {"line": passage.line, "lastLine": passage.last_line, "text": passage.text[:_MAX_QUOTE]}


def _note(findings: Sequence[Finding], grid: FoundGrid | None, board: Puzzle | None) -> Message | None:
    if not findings:
        return None if grid else say("There is no puzzle in this text.")
    if grid and grid["isForBoard"] and findings[0].puzzle != board:
        return say("This could be a filled grid for the puzzle on the board, or another puzzle.")
    if board and any(board.spots) and not grid and all(isinstance(each.error, FilledGridError) for each in findings):
        return say("This filled grid does not fit the puzzle on the board.")
    return None


def _orders(text: str, a_list: Finding | None, rules: Rules | None) -> Work[list[OrderChoice]]:
    asked = a_list.error.choices if a_list and isinstance(a_list.error, AmbiguousError) else ()
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    own = "\n".join(lines[a_list.line - 1 : a_list.last_line] if a_list else lines)
    rules = a_list.puzzle.rules if a_list and a_list.puzzle else rules
    choices: list[OrderChoice] = []
    for order in dict.fromkeys((*asked, *ORDERS)) if a_list else _ORDER_LABELS:
        puzzles = (yield from account_for(own, order, rules)).puzzles
        solutions = (yield from briefly(count(puzzles[0], 2), _MAX_SLICES)) if puzzles else None
        choices.append({"order": order, "label": _ORDER_LABELS[order], "solutions": solutions})
    return choices


def _grid_for_board(text: str, board: Puzzle, findings: Sequence[Finding]) -> Work[FoundGrid | None]:
    """The text as the player's answer to the board, unless it is surely another puzzle."""
    with suppress(ParseError):
        heights = sum(parse_grid(text, board.layout), ())
        first = findings[0] if findings else None
        if first and first.puzzle and (yield from _is_surely_puzzle(first, first.puzzle, board, heights)):
            return None
        return {"puzzle": board, "heights": heights, "isForBoard": True}
    return None


def _is_surely_puzzle(finding: Finding, puzzle: Puzzle, board: Puzzle, heights: Sequence[int]) -> Work[bool]:
    if puzzle == board:  # An answer may stand below the command that printed it.
        return heights == board.cells
    if not any(board.spots):
        return True
    if finding.format not in ORDERS:  # It has clues of its own, as a drawn answer has the board's.
        return finding.format != "grid" or puzzle.clues != board.clues
    # A wrong answer all but never makes a full set of clues that can be met.
    return all(puzzle.clues) and bool((yield from briefly(count(puzzle, 1), _MAX_SLICES)))
