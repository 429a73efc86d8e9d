"""Makes a puzzle of named parts: four sides or a list of clues, and perhaps a board. What is left over is refused."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pysky.errors import ParseError, shown
from pysky.formats import lists
from pysky.names import listed
from pysky.puzzle import SIDES, Puzzle, build_puzzle
from pysky.reading.blocks import ask_order
from pysky.reading.parts import Part
from pysky.reading.rows import TextRow, cell_values, unpadded
from pysky.reading.vocabulary import INITIALS
from pysky.rules import Rules


def sides_among(parts: Sequence[Part]) -> dict[str, Part]:
    """The four sides in the order in which they stand, or none."""
    by_role = {part.role: part for part in parts if part.role}
    if (counts := by_role.get("counts")) and len(rows := list(filter(None, counts.rows))) == 4:
        return {side: Part(counts.line, counts.last_line, side, [row]) for side, row in zip(SIDES, rows, strict=True)}
    for names in (SIDES, *INITIALS):
        if by_role.keys() >= set(names):
            return {SIDES[names.index(role)]: part for role, part in by_role.items() if role in tuple(names)}
    return {}


def read(parts: Sequence[Part], order: str | None, rules: Rules, may_be_clockwise: bool) -> Puzzle:
    """`order` is the one to take, where the names leave it open."""
    roles: list[str | None] = [part.role for part in parts if part.role and part.role != "solution"]
    if twice := next((part for part in parts if roles.count(part.role) > 1), None):
        raise ParseError(f"what {shown(twice.name)} names is given twice")
    sides = sides_among(parts)
    whole = None if sides else next((part for part in parts if part.role == "clues"), None)
    rest = [part for part in parts if part is not whole and part.role != "solution"]
    rest = [part for part in rest if not any(part is side for side in sides.values()) and part.role != "counts"]
    if not sides and (not whole or any(part.role in SIDES for part in parts)):
        raise ParseError(_missing_sides(rest))
    # Among the arguments of a call, the board has no name.
    boards = [part for part in rest if part.role == "board" or (not part.name and len(part.rows) > 3)]
    if stray := next((part for part in rest if part.is_data and not (boards and part is boards[0])), None):
        advice = "name the heights on the board 'givens', or remove it"
        raise ParseError(f"{shown(stray.text)} could be a part of the puzzle, and was not read: {advice}", stray.line)
    if whole:
        clues = _clues_of_list(whole, order)
    else:
        clues = _clues_of_sides(sides, order if may_be_clockwise and not boards else "clues")
    return build_puzzle(clues, _givens(boards[0], len(clues) // 4, rules) if boards else None, rules)


def _missing_sides(parts: Sequence[Part]) -> str:
    missing = listed(side for side in SIDES if side not in (part.role for part in parts))
    unknown = next((part.name for part in parts if part.is_data and not part.role and part.name), None)
    stranger = f", and pysky does not know the name {shown(unknown)}" if unknown else ""
    return f"name all four sides: there is no {missing}{stranger}"


def _clues_of_sides(sides: dict[str, Part], order: str | None) -> Sequence[int]:
    rows = dict(zip(sides, _evened([spread(part.cells) for part in sides.values()]), strict=True))
    if all(row[0] == "-" and "-" not in row[1:] for row in rows.values()):
        raise ParseError("the - after each side's name could be a blank or a dash: write 0, or remove it")
    for side, row in rows.items():
        if len(row) != len(rows["top"]):
            raise ParseError(f"there are {len(rows['top'])} top clues, and {len(row)} {side} clues", sides[side].line)
    clues = {side: _values(sides[side], row, Rules()) for side, row in rows.items()}
    if tuple(sides) == ("top", "right", "bottom", "left") and order != "clues":
        return lists.reordered([*chain(*clues.values())], order) if order == "codewars" else ask_order()
    return [clue for side in SIDES for clue in clues[side]]


def _clues_of_list(part: Part, order: str | None) -> Sequence[int]:
    if order not in lists.ORDERS:
        is_flat = len(list(filter(None, part.rows))) == 1
        order = ("codewars" if is_flat else None) if part.is_bracketed else None if "," in part.text else "clues"
    return lists.reordered(_values(part, [cell for cell in part.cells if cell], Rules()), order or ask_order())


def _givens(board: Part, n: int, rules: Rules) -> list[int]:
    rows = list(filter(None, board.rows))
    # The cells as they stand, without a table's padding, or run together.
    for cells in (
        _without_spare_column(rows, n) or board.cells,
        [cell for cell in board.cells if cell],
        [*"".join(board.cells)],
    ):
        is_run_together = len(cells) > len(board.cells)
        widths = {*map(len, board.cells)} if is_run_together else {len(list(filter(None, row))) for row in rows}
        if len(cells) == n * n and (widths in ({1}, {n}, {n * n}) or "" in cells):
            return _values(board, cells, rules)
    cause = f"the board at {shown(board.text)} is not {n} rows of {n} cells, as the clues ask, with 0 for a blank"
    raise ParseError(cause, board.line)


def _without_spare_column(rows: list[list[str]], n: int) -> list[str] | None:
    """A spreadsheet makes the board's rows as wide as those of the sides, which begin with a name."""
    if len(rows) != n or any(len(row) != n + 1 for row in rows):
        return None
    is_first, is_last = (not any(row[end] for row in rows) for end in (0, -1))
    return [cell for row in rows for cell in (row[1:] if is_first else row[:-1])] if is_first != is_last else None


def spread(cells: list[str]) -> list[str]:
    """A side's clues, which may be run together."""
    return list(cells[0]) if len(cells) == 1 and len(cells[0]) > 2 else cells


def _evened(rows: list[list[str]]) -> Iterable[list[str]]:
    """The sides without a table's padding. An empty field at the end of one is a blank, if the others are longer."""
    filled = [[place for place, cell in enumerate(row) if cell] or [0] for row in rows]
    bare = [unpadded(row) or row[:1] for row in rows]
    if len(set(map(len, bare))) == 1 and len({len(row) for row in rows}) > 1:
        return bare
    return [row[min(map(min, filled)) : max(map(max, filled)) + 1] for row in rows]


def _values(part: Part, cells: list[str], rules: Rules) -> list[int]:
    values = cell_values([TextRow(part.line, part.last_line, cells, "brackets")], rules)
    return [values[cell] for cell in cells]
