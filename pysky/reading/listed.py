"""The shape of a list of 4N clues, on one line or several."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from pysky.errors import ParseError, shown
from pysky.formats import lists
from pysky.formats.text import checked_puzzle, is_number
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.puzzle import SIDES, Puzzle
from pysky.reading import named
from pysky.reading.cells import Block, Row, cells_of, check_rows, clue_values, is_board, is_cell
from pysky.reading.doubt import is_unique
from pysky.reading.finding import AmbiguousError
from pysky.reading.lines import split_comment
from pysky.reading.piece import Piece, piece_of, refusal
from pysky.reading.vocabulary import sides_named
from pysky.rules import Rules


def find(block: Block) -> Piece:
    """The list that the block begins with, whole or not."""
    rows = block.rows[: _length(block)]
    order, cells = block.order or order_of(rows), cells_of(rows)
    piece = piece_of(rows, order, partial(_read, rows, order))
    piece.is_puzzle = len(cells) >= 12 and all(
        map(is_cell if rows[0].parting == "brackets" else is_number, set(cells) - {""})
    )
    piece.cells = cells if piece.role in ("board", "solution") or is_board(cells) else ()
    if not block.order and block.is_list(rows):
        sides = sides_named(f"{rows[0].label} {split_comment(rows[0].line.text)[1]}")
        piece.is_order_guessed = len(sides) < 4
        if error := _other_order(rows, order):
            piece.read = refusal(error)
    return piece


def _length(block: Block) -> int:
    """How many of the rows make one list."""
    rows, paragraph, first = block.rows, block.paragraph, block.rows[0]
    if _are_four_sides(block):
        return 4
    if len(first.words) >= 10:
        return len(paragraph) if first.opens and _is_wrapped(block) else 1
    if first.parting in ("quotes", "brackets"):
        return len(paragraph)
    run = list(takewhile(lambda row: row.parting not in ("quotes", "brackets") and not block.is_whole(row), rows))
    together = list(takewhile(lambda row: row.words, run[: len(paragraph)]))
    is_complete = block.is_list(together) and len(cells_of(together)) >= 12
    return len(run) if not is_complete and block.is_list(run) else len(together)


def _are_four_sides(block: Block) -> bool:
    """Whether four like rows stand apart from the rest, or above their board, or are a proper puzzle among more."""
    sides, below, n = block.rows[:4], block.rows[4:], len(block.rows[0].words)
    if n > MAX_SIZE or len(sides) < 4 or len({(len(row.words), row.parting) for row in sides}) > 1:
        return False
    if sum(map(block.is_whole, sides)) > 2:
        return False
    if not below or (n > 1 and (below[0].opens or not below[0].words)):
        return sides[0].opens
    if n < 4 or not block.is_list(sides):
        return False
    has_board = len(block.paragraph) == n + 4 and is_board(cells_of(below[:n]))
    return has_board or is_unique(piece_of(sides, None, partial(_read, sides, "clues")).sketch)


def _is_wrapped(block: Block) -> bool:
    """Whether long lines are one list that an editor broke up, rather than a batch with a fault in it."""
    rows = block.paragraph
    first, *_, last = widths = [len(row.words) for row in (*rows, rows[-1])]
    is_even = max(widths) <= first + 2 and min(widths[:-2], default=0) >= first - 2
    if not (is_even and rows[0].parting not in ("quotes", "brackets") and block.is_list(rows)):
        return False
    # Two lines of one size, with a number slipped from one to the other, add up to a list of twice the size.
    is_slipped = first != last and all(len(row.words) >= max(11, 4 * row.largest - 1) for row in rows)
    wholes = sum(map(block.is_whole, rows))
    return not is_slipped and (not wholes or (wholes < len(rows) and last < first))


def order_of(rows: Sequence[Row]) -> str | None:
    """The order that the punctuation implies, or that the comments in a list name."""
    if len(rows) == 1 and rows[0].parting == "brackets":
        sides = sides_named(split_comment(rows[0].line.text)[1])
        if len(sides) < 4 or sides == ("top", "right", "bottom", "left"):
            return "codewars"
        return "clues" if sides == SIDES else "-".join(sides)
    is_spaced = all(row.parting in ("spaces", "tabs", "quotes") or len(row.words) == 1 for row in rows)
    return "clues" if is_spaced else None


def _other_order(rows: Sequence[Row], order: str | None) -> AmbiguousError | None:
    """What the labels say against the order that the punctuation implies."""
    if len(labels := [row for row in rows if row.label]) >= 3:
        return named.unknown_label(next((row for row in reversed(labels) if row.role not in SIDES), rows[0]).label)
    title = rows[0].label
    sides = sides_named(title)
    is_columns = len(rows) > 2 and len(rows[0].words) == 4 and (len(rows) != 4 or rows[0].parting != "spaces")
    is_other = is_columns or sides != tuple(side for side, _ in lists.sides_in(order or "clues"))
    if (len(sides) == 4 and is_other) or ("clockwise" in title.lower() and order != "codewars"):
        cause = say("{text} could name another order: put each side on a line, behind its name.", text=shown(title))
        return AmbiguousError(cause, choices=tuple(lists.ORDERS))
    return None


def _read(rows: Sequence[Row], order: str | None, rules: Rules) -> Puzzle:
    words = [word for row in rows for word in row.words]
    if len(words) == 1 and len(words[0]) >= 12 and is_number(words[0]):
        raise ParseError(say("These digits run together: put a space between the clues."))
    check_rows(rows)
    # Outside brackets, a dash or a letter could as well be a bullet or a slip.
    blank = next((word for word in words if not is_number(word) and not (word and rows[0].parting == "brackets")), None)
    if blank is not None:
        raise ParseError(say("This list has a blank in it, {text}: write 0 for no clue.", text=shown(blank)))
    puzzle = checked_puzzle(lists.reordered(clue_values(words), order or "clues"), None, rules)
    if not order:
        raise named.unclear_order()
    return puzzle
