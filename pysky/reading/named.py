"""The shape of four named sides."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import lists
from pysky.formats.text import checked_puzzle
from pysky.masks import MAX_SIZE
from pysky.messages import all_of, say
from pysky.puzzle import SIDES, Puzzle
from pysky.reading.cells import Row, check_rows, clue_values, spread
from pysky.reading.doubt import is_unique
from pysky.reading.finding import AmbiguousError
from pysky.reading.piece import Piece, refusal
from pysky.reading.vocabulary import INITIALS
from pysky.rules import Rules

USUAL_ORDERS = ("clues", "codewars")


def find(rows: Sequence[Row], order: str | None) -> Piece | None:
    """The sides of which the first row is one. Other rows may stand between them, and are no part of the piece."""
    first = rows[0]
    if first.role == "counts" and len(rows) >= 4 and first.parting == "brackets":
        return _piece({side: [row] for side, row in zip(SIDES, rows, strict=False)}, "clues")
    for names in (names for names in (SIDES, *map(tuple, INITIALS)) if first.role in names):
        sides: dict[str, list[Row]] = {}
        for place, row in enumerate(rows):
            if row.role in names:
                if len(sides) == 4 or (side := SIDES[names.index(row.role)]) in sides:
                    break
                sides[side] = _side(row, list(takewhile(lambda below: not below.opens, rows[place + 1 :])))
        if len(sides) == 4:
            # Whoever lists the sides clockwise may list each side's clues so too. The keys of a map have no order.
            is_plain = first.line.record or '":' in first.line.text or any(row.role == "board" for row in rows)
            return _piece(sides, "clues" if is_plain else order, _rows_of_board(rows))
        if names == SIDES and len(sides) > 1 and (len(sides) > 2 or len(first.words) < 12):
            return _incomplete(sides, rows)
    return None


def _side(row: Row, below: list[Row]) -> list[Row]:
    """Its clues may go on in a column, or stand on the next row of a table."""
    if not row.words:
        return [row, *(each for each in below[:1] if each.words)]
    return [row, *takewhile(lambda each: len(each.cells) == 1, below)] if len(spread(row.cells)) == 1 else [row]


def _rows_of_board(rows: Sequence[Row]) -> int:
    start = next((place for place, row in enumerate(rows[:6]) if row.role == "board"), len(rows))
    return len([*rows[start : start + 1], *takewhile(lambda row: not row.opens, rows[start + 1 :])])


def _piece(sides: dict[str, list[Row]], order: str | None, size: int = 0) -> Piece:
    rows = [row for side in sides.values() for row in side]
    format = "json" if rows[0].line.record else "named"
    return Piece(rows[0].line, rows[-1].line.last, format, partial(_read, sides, order, size), rows=rows)


def _incomplete(sides: dict[str, list[Row]], rows: Sequence[Row]) -> Piece:
    piece = _piece(sides, None)
    others = [row for row in rows[:4] if row.role not in SIDES and len(row.cells) == len(rows[0].cells)]
    piece.rows = list(dict.fromkeys((*piece.rows, *others)))
    if unknown := next((row.label for row in others if row.label), None):
        piece.read = refusal(ParseError(unknown_label(unknown).reason))
    else:
        missing = all_of(side for side in SIDES if side not in sides)
        # Translators: {names} lists English words that the player must type, such as "top" and "left".
        piece.read = refusal(ParseError(say("Name all four sides. Still missing: {names}.", names=missing)))
    return piece


def _read(sides: dict[str, list[Row]], order: str | None, size: int, rules: Rules) -> Puzzle:
    """`size` is the number of rows of a board that follows, if one does."""
    check_rows(row for side in sides.values() for row in side)
    cells = [
        spread([cell for row in side for cell in row.cells if row.words or row is side[-1]]) for side in sides.values()
    ]
    bare, width = _evened(cells), len(cells[0])
    # Where every side ends in an empty field, that is a table's padding or a blank.
    if len(bare[0]) < width <= MAX_SIZE and {*map(len, cells)} == {width}:
        with suppress(PuzzleError):
            wide = _of_sides(sides, cells, order, rules)
            if sides["top"][0].parting == "bars" or width == size or (not size and is_unique(wide)):
                return wide
    return _of_sides(sides, bare, order, rules)


def _of_sides(sides: dict[str, list[Row]], cells: list[list[str]], order: str | None, rules: Rules) -> Puzzle:
    clues = dict(zip(sides, cells, strict=True))
    if all(side[0] == "-" and "-" not in side[1:] for side in clues.values()):
        raise ParseError(say("The - after each side's name could be a blank or a dash: write 0, or remove it."))
    if odd := next((side for side in sides if len(clues[side]) != len(clues["top"])), None):
        raise ParseError(say("The four sides must have the same number of clues."), sides[odd][0].line.number)
    values = clue_values(cell for side in SIDES for cell in clues[side])
    if tuple(sides) == ("top", "right", "bottom", "left") and order != "clues":
        if order != "codewars":
            raise unclear_order()
        values = lists.reordered(clue_values(cell for side in clues.values() for cell in side), order)
    return checked_puzzle(values, None, rules)


def _evened(sides: list[list[str]]) -> list[list[str]]:
    """The sides without a table's padding. An empty field at the end of one is a blank, if the others are longer."""
    filled = [[place for place, cell in enumerate(side) if cell] or [0] for side in sides]
    bare = [side[places[0] : places[-1] + 1] for side, places in zip(sides, filled, strict=True)]
    if len(set(map(len, bare))) == 1 and len(set(map(len, sides))) > 1:
        return bare
    return [side[min(map(min, filled)) : max(map(max, filled)) + 1] or [""] for side in sides]


def unclear_order() -> AmbiguousError:
    cause = say("The order of these clues is unclear: it could be top, bottom, left, right, or clockwise.")
    return AmbiguousError(cause, choices=USUAL_ORDERS)


def unknown_label(label: str) -> AmbiguousError:
    cause = say("pysky does not know the label {text}: name the sides top, bottom, left and right.", text=shown(label))
    return AmbiguousError(cause, choices=tuple(lists.ORDERS))
