"""Makes Pieces of the Rows. The first shape that fits holds: named sides, a bordered square, bare heights, a list."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from math import isqrt

from pysky.errors import ParseError
from pysky.formats.text import is_number
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.reading import drawn, listed, named
from pysky.reading.cells import Block, Row, cells_of, is_blank, is_board, is_cell, spread
from pysky.reading.finding import AmbiguousError, Choices, FilledGridError
from pysky.reading.lines import Lookahead
from pysky.reading.piece import NOTHING, Piece, piece_of, refusal

# The longest shape is a list with one clue on each line. One row more shows that a block is longer still.
_WINDOW = 4 * MAX_SIZE + 1


def pieces(scanned: Iterator[Piece | Row], choices: Choices) -> Iterator[Piece]:
    items = Lookahead(scanned)
    while ahead := items.peek():
        if isinstance(first := ahead[0], Piece):
            items.pop()
            yield first
            continue
        window = _WINDOW if first.role or len(first.words) < 12 else MAX_SIZE + 3  # Long rows make few lines.
        rows = _rows_of_record(items.peek(window), first.line.record)
        piece = (first.role and named.find(rows, choices.format)) or _unnamed(Block(rows, choices))
        items.remove(piece.rows)
        if len(piece.rows) == _WINDOW and piece.read is not NOTHING:
            _refuse_with_tail(piece, items)
        if piece.read is not NOTHING or (piece.cells and (piece.role or not all(map(is_blank, piece.cells)))):
            yield piece


def _rows_of_record(items: list[Piece | Row], record: int) -> list[Row]:
    rows = []
    for item in items:
        if not isinstance(item, Row) or item.line.record != record:
            break
        rows.append(item)
    return rows


def _refuse_with_tail(piece: Piece, items: Lookahead[Piece | Row]) -> None:
    """One refusal for all of a block that is too long, so that its end is not taken for a puzzle."""
    while (ahead := items.peek()) and isinstance(row := ahead[0], Row) and not row.opens and len(row.words) < 12:
        piece.last = row.line.last
        items.pop()
    cause = say("These lines hold more than one puzzle's numbers: put a blank line between puzzles.")
    piece.read, piece.cells = refusal(ParseError(cause)), ()


def _unnamed(block: Block) -> Piece:
    first = block.rows[0]
    is_named_board = first.role == "board"
    if not is_named_board and not any(row.words for row in block.paragraph):
        return piece_of(block.paragraph, None, NOTHING)
    if all(map(block.is_whole, block.rows[:2])) and not is_blank(first.cells[0]):
        return listed.find(block)  # as in a batch, which this spares the trial of the other shapes
    square = _square(block)
    if square and (square.cells or not is_named_board):
        return square
    heights = _heights(block)
    if heights and is_board(heights.cells):
        return heights
    return square or heights or _harmless(block) or _broken_square(block) or listed.find(block)


def _square(block: Block) -> Piece | None:
    """A grid with the clues as its border."""
    paragraph, is_chosen = block.paragraph, block.choices.format == "grid"
    if block.order or paragraph[0].parting == "quotes":
        return None
    try:
        used, table = drawn.find(block.rows, len(paragraph)) or (0, [])
    except ParseError as error:
        return piece_of(paragraph, "grid", refusal(error))
    are_sides_of_three = (used, len(paragraph)) == (3, 4) and block.is_list(paragraph) and not is_chosen
    if not used or are_sides_of_three:
        return None
    rows = block.rows[:used]
    piece = piece_of(rows, "grid", partial(drawn.read, rows, table))
    if len(rows[0].cells) == len(rows[1].cells) and not is_chosen:  # With its corners, it could be another shape.
        cells = cells_of(rows)
        if all(map(is_blank, cells)) and ("0" in cells or piece.role == "board"):
            return None
        piece.cells = cells if is_board(cells) or piece.role == "board" else ()
        if (len(cells) == 16 and all(map(is_number, cells))) or all(map(block.is_whole, rows)):
            if rows != paragraph or not rows[0].opens or max(row.largest for row in rows) > used - 2:
                return None
            choices = ("grid", *([order] if (order := listed.order_of(rows)) else named.USUAL_ORDERS))
            cause = say("These numbers could be a drawn grid or a list of clues.")
            piece.read = refusal(AmbiguousError(cause, choices=choices))
    if used > 4 and not piece.cells and not any(map(is_blank, inside := drawn.inside(table))):
        piece.cells, piece.role = inside, "filled"
    return piece


def _heights(block: Block) -> Piece | None:
    """A grid with no clues, which is a board or a solution if a puzzle stands beside it."""
    first, paragraph = block.rows[0], block.paragraph
    if block.is_whole(first):
        return None
    n, is_named = len(spread(first.cells)), first.role in ("board", "solution")
    if n > 1 and [len(spread(row.cells)) for row in paragraph[:n]] == [n] * n:
        rows = paragraph[:n]
    else:
        rows = [first] if n >= 9 and isqrt(n) ** 2 == n else paragraph
    cells = cells_of(rows)
    side = isqrt(len(cells))
    is_square = side > 1 and len(cells) == side * side and len(rows) in (1, side)
    is_latin = len(rows) == side > 2 and is_board(cells) and not any(map(is_blank, cells))
    # Sides come in two or four rows. Six rows of six are a grid, though a 9×9 has as many clues.
    is_list = block.is_list(rows) and (len(rows) <= 4 or not is_square or bool(block.order))
    if (is_list or (n == 3 and block.is_list(paragraph))) and (block.order or not is_latin):
        return None
    is_answer = len(rows) > 1 and rows == paragraph and all(is_cell(cell) and len(cell) <= 4 for cell in cells)
    if not is_named and not (is_square and len(cells) + len(rows) > 5 and (is_board(cells) or is_answer)):
        return None
    is_harmless = len(cells) < 4 or all(map(is_blank, cells)) or (first.role == "solution" and not is_square)
    error = FilledGridError(say("This is a filled or partly filled grid with no clues, not a puzzle."))
    piece = piece_of(rows, "grid", NOTHING if is_harmless else refusal(error), is_puzzle=False)
    piece.cells = cells if len(cells) >= 4 or cells == ["1"] else ()  # Code that makes an empty board has fewer.
    return piece


def _harmless(block: Block) -> Piece | None:
    """A row with no number in it, or a lone number that numbers the next puzzle or a page."""
    first, *below = block.rows
    is_harmless = not any(character.isdigit() for word in first.words for character in word)
    if len(first.words) == 1 and len(first.words[0]) <= 6 and is_number(first.words[0]) and not first.is_cut:
        is_apart = not below or block.is_whole(below[0]) or (below[0].opens and len(below[0].words) > 1)
        is_counted = block.is_list(block.paragraph) or block.is_list(block.rows)
        is_harmless = is_apart or (len(below[0].words) != 1 and not is_counted)
    return piece_of([first], None, NOTHING) if is_harmless else None


def _broken_square(block: Block) -> Piece | None:
    """Rows with a frame or with blanks, which a list of clues has not."""
    rows = list(takewhile(lambda row: not block.is_whole(row), block.paragraph))
    if 0 < len(rows) < len(block.rows) and not block.is_list(rows) and block.is_list(block.rows):
        rows = block.rows  # A grid's row of bare spaces looks like the end of a paragraph.
    is_uneven = len(rows) > 3 and len({len(row.words) for row in rows}) > 1 and not block.order
    is_drawn = len(rows) > 1 and any(
        ({"", ".", "-", "_", "X", "*", "P"} & set(row.words) and row.parting != "brackets")
        or (row.parting == "bars" and "" in row.cells)
        or (is_uneven and "   " in row.line.text.strip())  # room for a blank cell
        for row in rows
    )
    if is_drawn or (rows and block.choices.format == "grid"):
        return piece_of(rows, "grid", partial(drawn.refuse, rows), is_puzzle=False)
    return None
