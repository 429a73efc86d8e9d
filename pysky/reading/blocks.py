"""The second pass over a text: which rows belong together, and what they are. Shape decides before count."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NoReturn

from pysky.errors import ParseError
from pysky.formats import lists
from pysky.formats.text import is_number
from pysky.masks import MAX_SIZE
from pysky.puzzle import SIDES, Puzzle
from pysky.reading import drawn
from pysky.reading.finding import AmbiguousError, FilledGridError, Finding, attempt
from pysky.reading.lines import Lookahead
from pysky.reading.rows import OPEN_QUOTE, TextRow, cell_value, check_cells, fits, is_blank, is_list

# The longest block is a list with one clue on each line. One more shows that a block is longer still.
_WINDOW = 4 * MAX_SIZE + 1

# How many rows were used, and what they gave: nothing, where they were a heading or a margin.
Taken = tuple[int, Finding | None]


def assemble(scanned: Iterator[Finding | TextRow], format: str | None) -> Iterator[Finding]:
    items = Lookahead(scanned)
    while ahead := items.peek():
        if isinstance(ahead[0], Finding):
            items.drop()
            yield ahead[0]
            continue
        run = takewhile(lambda item: isinstance(item, TextRow), items.peek(_WINDOW))
        used, finding = _read([row for row in run if isinstance(row, TextRow)], format)
        items.drop(used)
        if finding:
            yield finding


def _read(rows: list[TextRow], format: str | None) -> Taken:
    paragraph = next((place for place, row in enumerate(rows) if place and row.opens), len(rows))
    if rows[0].side and {row.side for row in rows[:4]} == set(SIDES):
        has_givens = len(rows) > 4 and rows[4].side == "givens"
        block = rows[: 4 + len(rows[0].words) * has_givens]
        read_as = "grid" if has_givens else "codewars" if format == "codewars" else "clues"
        return _taken(block, read_as, partial(_named_sides, block, format))
    if format not in lists.ORDERS and (found := _shape(rows, paragraph, format)):
        return found
    if not any(rows[0].cells):
        return len(list(takewhile(lambda row: not any(row.cells), rows))), None
    if _is_heading(rows, paragraph):
        return 1, None
    block = list(takewhile(lambda row: not row.is_whole, rows[:paragraph]))
    if block and (format == "grid" or _is_drawn(block, format)):
        return _taken(block, "grid", partial(drawn.refuse, block))
    block = rows[: _list_length(rows, paragraph)]
    if _is_drawn(block, format):  # A grid's row of bare spaces looks like the end of a paragraph.
        return _taken(block, "grid", partial(drawn.refuse, block))
    order = format if format in lists.ORDERS else _order(block)
    return _taken(block, order, partial(_list, block, order))


def _taken(rows: Sequence[TextRow], format: str | None, read: Callable[[], Puzzle]) -> Taken:
    return len(rows), attempt(rows[0].line, rows[-1].last_line, format, read)


def _raise(error: ParseError) -> NoReturn:
    raise error


def _shape(rows: list[TextRow], paragraph: int, format: str | None) -> Taken | None:
    """A grid with clues or a grid without, where the rows begin with one."""
    if rows[0].parting == "quotes":
        return None
    try:
        found = drawn.find(rows, paragraph)
    except ParseError as error:
        return _taken(rows[:paragraph], "grid", partial(_raise, error))
    if found:
        used, table = found
        if (used, paragraph) == (3, 4) and format != "grid" and is_list(rows[:4]):
            return None  # the four sides of a 3×3
        block = rows[:used]
        taken = _taken(block, "grid", partial(drawn.read, block, table))
        is_sides = used == 4 and all(len(row.cells) == 4 and all(map(is_number, row.cells)) for row in block)
        if format == "grid" or not (is_sides or all(row.is_whole for row in block)):
            return taken
        if rows[0].opens and used == paragraph and taken[1] and taken[1].puzzle:
            choices = ("grid", *([order] if (order := _order(block)) else lists.ORDERS))
            cause = f"these lines could be a {used - 2}×{used - 2} grid with its border, or clues alone"
            return _taken(block, None, partial(_raise, AmbiguousError(cause, choices=choices)))
        return None
    return _heights(rows, paragraph)


def _heights(rows: list[TextRow], paragraph: int) -> Taken | None:
    n = len(rows[0].words)
    block = rows[:n]
    if not 2 <= n <= min(len(rows), MAX_SIZE) or (n != paragraph and len(set(rows[0].words)) < n):
        return None
    if not all(len(row.words) == n and all(is_blank(word) or fits(word, n) for word in row.words) for row in block):
        return None
    heights = tuple(tuple(map(cell_value, row.words)) for row in block)
    is_latin = all(set(line) == set(range(1, n + 1)) for line in (*heights, *zip(*heights, strict=True)))
    could_be_clues = (n <= 4 and n != 3 and is_list(block)) or any(row.is_whole for row in block)
    if not is_latin and (n != paragraph or could_be_clues):
        return None
    cause = f"this is a {'filled' if all(map(all, heights)) else 'partly filled'} {n}×{n} grid with no clues"
    return _taken(block, "grid", partial(_raise, FilledGridError(f"{cause}, not a puzzle", rows=heights)))


def _is_heading(rows: list[TextRow], paragraph: int) -> bool:
    """A row with no number in it, or a lone number that numbers the next puzzle or a page."""
    words = rows[0].words
    if not any(character.isdigit() for word in words for character in word):
        return True
    if len(words) != 1 or len(words[0]) > 6 or not is_number(words[0]):
        return False
    if len(rows) == 1 or rows[1].is_whole:
        return True
    return len(rows[1].words) != 1 and not is_list(rows[:paragraph]) and not is_list(rows)


def _is_drawn(rows: list[TextRow], format: str | None) -> bool:
    """Whether the rows have a frame or blanks, which a list of clues has not."""
    is_uneven = len(rows) > 3 and len({len(row.words) for row in rows}) > 1 and format not in lists.ORDERS
    return len(rows) > 1 and any(
        {"", ".", "-", "_"} & set(row.words)
        or (row.parting == "bars" and "" in row.cells)
        or (is_uneven and row.has_gap)
        for row in rows
    )


def _list_length(rows: list[TextRow], paragraph: int) -> int:
    """How many of the rows make one list of clues."""
    first = rows[0]
    width = len(first.words)
    if not first.opens and first.is_whole:
        return 1
    is_four_sides = (
        len(rows) >= 4
        and first.opens
        and (len(rows) == 4 or rows[4].opens or not any(rows[4].cells))
        and all(len(row.words) == width and row.parting == first.parting for row in rows[:4])
        and sum(row.is_whole for row in rows[:4]) <= 2
    )
    if is_four_sides and (width > 1 or len(rows) == 4) and width <= MAX_SIZE:
        return 4
    if first.parting in ("quotes", "brackets"):
        return 1
    if width >= 10:
        return paragraph if first.opens and _is_wrapped(rows[:paragraph]) else 1
    run = list(takewhile(lambda row: row.parting not in ("quotes", "brackets") and not row.is_whole, rows))
    block = list(takewhile(lambda row: any(row.cells), run[:paragraph]))
    is_complete = is_list(block) and sum(len(row.words) for row in block) >= 12
    return len(run) if not is_complete and is_list(run) else len(block)


def _is_wrapped(rows: list[TextRow]) -> bool:
    """Whether long lines are one list that an editor broke up, rather than a batch with a fault in it."""
    widths = [len(row.words) for row in rows]
    if max(widths) > widths[0] + 2 or min(widths[:-1], default=0) < widths[0] - 2 or not is_list(rows):
        return False
    # Two lines of one size, with a number slipped from one to the other, add up to a list of twice the size.
    is_slipped = widths[0] != widths[-1] and all(
        all(fits(word, (len(row.words) + 1) // 4) for word in row.words) and len(row.words) >= 11 for row in rows
    )
    wholes = sum(row.is_whole for row in rows)
    return not is_slipped and (not wholes or (wholes < len(rows) and widths[-1] < widths[0]))


def _order(rows: Sequence[TextRow]) -> str | None:
    """The order that the punctuation implies, if it implies one."""
    if len(rows) == 1 and rows[0].parting == "brackets":
        return "codewars"
    is_spaced = all(row.parting in ("spaces", "tabs", "quotes") or len(row.words) == 1 for row in rows)
    return "clues" if is_spaced else None


def _list(rows: Sequence[TextRow], order: str | None) -> Puzzle:
    words = [word for row in rows for word in row.words]
    check_cells(rows)
    if sum(row.quotes for row in rows) % 2:
        raise ParseError(OPEN_QUOTE)
    if not all(map(is_number, words)):
        raise ParseError("this list has a blank in it: write 0 for no clue")
    if len(words) == 1 and len(words[0]) >= 12:
        raise ParseError("these digits run together: put a space between the clues")
    if sum(row.side in SIDES for row in rows) > 1:
        raise ParseError("name all four sides (top, bottom, left and right), or none")
    puzzle = lists.read(words, order or "clues")
    return puzzle if order else _ask_order()


def _named_sides(rows: Sequence[TextRow], format: str | None) -> Puzzle:
    if tuple(row.side for row in rows) == ("top", "right", "bottom", "left") and format != "clues":
        # Whoever lists the sides clockwise may well list each side's clues clockwise too.
        puzzle = lists.read((word for row in rows for word in row.words), "codewars")
        return puzzle if format == "codewars" else _ask_order()
    values = [[cell_value(word) for word in row.words] for row in rows]
    sides = {str(row.side): clues for row, clues in zip(rows[:4], values, strict=False)}
    return Puzzle(**sides, givens=values[4:] or None, rules="")


def _ask_order() -> NoReturn:
    orders = " or ".join(f"{description} ({name})" for name, description in lists.ORDERS.items())
    raise AmbiguousError(f"the order of these clues is unclear: it could be {orders}", choices=tuple(lists.ORDERS))
