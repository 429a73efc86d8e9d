"""The second pass over a text: which rows belong together, and what they are. Shape decides before count."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile
from math import isqrt
from typing import NoReturn, cast

from pysky.errors import ParseError, shown
from pysky.formats import lists
from pysky.formats.text import is_number
from pysky.masks import MAX_SIZE
from pysky.puzzle import SIDES, Puzzle, build_puzzle
from pysky.reading import drawn
from pysky.reading.finding import AmbiguousError, FilledGridError
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lookahead
from pysky.reading.rows import OPEN_QUOTE, TextRow, cell_values, fits, is_blank, is_list, is_partial_board
from pysky.reading.vocabulary import role_of, sides_named
from pysky.rules import Rules

# The longest block is a list with one clue on each line. One more shows that a block is longer still.
_WINDOW = 4 * MAX_SIZE + 1
_USUAL_ORDERS = ("clues", "codewars")

# How many rows were used, and what they gave: nothing, where they were a heading or a margin.
Taken = tuple[int, Lead | None]


def assemble(scanned: Iterator[Lead | TextRow], format: str | None) -> Iterator[Lead]:
    items = Lookahead(scanned)
    while ahead := items.peek():
        if isinstance(ahead[0], Lead):
            items.drop()
            yield ahead[0]
            continue
        _, run = next(groupby(items.peek(_WINDOW), type))
        used, lead = _read(cast(list[TextRow], list(run)), format)
        items.drop(used)
        if lead:
            yield _overlong(lead, items) if used == _WINDOW else lead


def _overlong(lead: Lead, items: Lookahead[Lead | TextRow]) -> Lead:
    """One refusal for all of a block that is too long, so that its tail is not taken for a puzzle."""
    count, last = sum(len(row.words) for row in lead.rows), lead.last_line
    while (ahead := items.peek()) and isinstance(row := ahead[0], TextRow) and not (row.opens or row.is_whole):
        count, last = count + len(row.words), row.last_line
        items.drop()
    cause = f"these lines run on for {count:,} numbers, more than a puzzle has clues: put a blank line between puzzles"
    return refusal(lead.line, last, cause, lead.format)


def _read(rows: list[TextRow], format: str | None) -> Taken:
    chosen = format if format in lists.ORDERS else None
    paragraph = next((place for place, row in enumerate(rows) if place and row.opens), len(rows))
    if not any(any(row.cells) for row in rows[:paragraph]):
        return paragraph, None
    if board := _second_argument(rows):
        return _taken([rows[0], *board], "named", partial(_with_board, rows[0], board, chosen or "codewars"))
    if not chosen and (found := _shape(rows, paragraph, format)):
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
    if not chosen and (doubt := _doubt(block)):
        return _refused(block, None, doubt)
    order = chosen or _order(block)
    return _taken(block, order, partial(_list, block, order))


def _taken(rows: Sequence[TextRow], format: str | None, read: Callable[[Rules], Puzzle]) -> Taken:
    return len(rows), Lead(rows[0].line, rows[-1].last_line, format, read, rows, title=rows[0].title)


def _refused(rows: Sequence[TextRow], format: str | None, error: ParseError) -> Taken:
    return _taken(rows, format, refusal(0, 0, error).read)


def _second_argument(rows: list[TextRow]) -> list[TextRow]:
    """The rows of a board that begins on the line on which a list of clues ends, as in solve([…], [[…], […]])."""
    n = len(rows[0].cells) // 4
    board = [row for row in rows[1 : n + 1] if row.parting == "brackets" and len(row.cells) == n]
    is_beside = rows[0].parting == "brackets" and len(board) == n > 2 and board[0].line == rows[0].last_line
    return board if is_beside and any(is_blank(cell) for row in board for cell in row.cells) else []


def _with_board(clues: TextRow, board: list[TextRow], order: str, rules: Rules) -> Puzzle:
    values = cell_values(board, rules)
    return _list([clues], order, rules).with_spots(dict(enumerate(values[cell] for row in board for cell in row.cells)))


def _shape(rows: list[TextRow], paragraph: int, format: str | None) -> Taken | None:
    """A grid with clues or a grid without, where the rows begin with one."""
    if rows[0].parting == "quotes":
        return None
    try:
        found = drawn.find(rows, paragraph)
    except ParseError as error:
        return _refused(rows[:paragraph], "grid", error)
    if found:
        used, table = found
        if (used, paragraph) == (3, 4) and format != "grid" and is_list(rows[:4]):
            return None  # the four sides of a 3×3
        block = rows[:used]
        is_sides = used == 4 and all(len(row.cells) == 4 and all(map(is_number, row.cells)) for row in block)
        if format == "grid" or not (is_sides or all(row.is_whole for row in block)):
            return _taken(block, "grid", partial(drawn.read, block, table))
        if rows[0].opens and used == paragraph and all(fits(word, used - 2) for row in block for word in row.words):
            choices = ("grid", *([order] if (order := _order(block)) else _USUAL_ORDERS))
            cause = f"these lines could be a {used - 2}×{used - 2} grid with its border, or clues alone"
            return _refused(block, None, AmbiguousError(cause, choices=choices))
        return None
    return _heights(rows, paragraph)


def _heights(rows: list[TextRow], paragraph: int) -> Taken | None:
    n = len(rows[0].words)
    block = rows[:n]
    if not 2 <= n <= min(len(rows), MAX_SIZE) or (n != paragraph and len(set(rows[0].words)) < n):
        return None
    if not all(len(row.words) == n and all(is_blank(word) or fits(word, n) for word in row.words) for row in block):
        return None
    heights = tuple(tuple(0 if is_blank(word) else int(word) for word in row.words) for row in block)
    is_latin = all(set(line) == set(range(1, n + 1)) for line in (*heights, *zip(*heights, strict=True)))
    could_be_clues = (n <= 4 and n != 3 and is_list(block)) or any(row.is_whole for row in block)
    if not is_latin and (n != paragraph or could_be_clues):
        return None
    cause = f"this is a {'filled' if all(map(all, heights)) else 'partly filled'} {n}×{n} grid with no clues"
    return _refused(block, "grid", FilledGridError(f"{cause}, not a puzzle", rows=heights))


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
        {"", ".", "-", "_", "X", "*", "P"} & set(row.words)
        or (row.parting == "bars" and "" in row.cells)
        or (is_uneven and "   " in row.text.strip())  # room for a blank cell
        for row in rows
    )


def _list_length(rows: list[TextRow], paragraph: int) -> int:
    """How many of the rows make one list of clues."""
    first = rows[0]
    width = len(first.words)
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
        return rows[0].order or "codewars"
    is_spaced = all(row.parting in ("spaces", "tabs", "quotes") or len(row.words) == 1 for row in rows)
    return "clues" if is_spaced else None


def _doubt(rows: Sequence[TextRow]) -> AmbiguousError | None:
    """Why rows that make a list of clues may not be one, or not in the usual order."""
    if rows[0].label and is_list(rows) and (cause := _other_order_named(rows)):
        return AmbiguousError(f"{shown(rows[0].label)} {cause}", choices=tuple(lists.ORDERS))
    if len(rows) < 4 or not is_list(rows):
        return None
    if len(labels := [row.label for row in rows if re.search(r"[^ -~]|[^\W\d]", row.label)]) >= 3:
        unknown = next((label for label in reversed(labels) if role_of(label) not in SIDES), labels[0]).strip(" :=#/")
        cause = f"pysky does not know the label {shown(unknown)}: name the sides top, bottom, left and right"
        return AmbiguousError(cause, choices=tuple(lists.ORDERS))
    words = [word for row in rows for word in row.words]
    n = isqrt(len(words) + 4) - 2  # as where there are 4n clues and then n × n cells
    if len(rows) > 4 and n >= 4 and all(fits(word, n) for word in words) and is_partial_board(words[4 * n :], n):
        cause = f"these could be the sides and the cells of a {n}×{n}: if so, write 'clues:' and 'givens:' before them"
        return AmbiguousError(cause, choices=("clues",))
    return None


def _other_order_named(rows: Sequence[TextRow]) -> str | None:
    """What a title says against the order that the punctuation implies."""
    named, order = sides_named(rows[0].label), _order(rows) or "clues"
    is_table = len(rows) > 2 and all(len(row.words) == 4 for row in rows)
    if len(named) == 4 and is_table and (len(rows) != 4 or rows[0].parting != "spaces"):
        return "may head a column for each side: put each side on a line, behind its name"
    is_clockwise = "clockwise" in rows[0].label.lower() and order != "codewars"
    if is_clockwise or (len(named) == 4 and named != tuple(side for side, _ in lists.sides_in(order))):
        return f"names another order of the sides than {lists.ORDERS.get(order, order)}"
    return None


def _list(rows: Sequence[TextRow], order: str | None, rules: Rules) -> Puzzle:
    words = [word for row in rows for word in row.words]
    if len(words) == 1 and len(words[0]) >= 12 and is_number(words[0]):
        raise ParseError("these digits run together: put a space between the clues")
    values = cell_values(rows, rules)
    if sum(row.quotes for row in rows) % 2:
        raise ParseError(OPEN_QUOTE)
    # Outside brackets, a dash or a letter could as well be a bullet or a slip.
    blank = next((word for word in words if not is_number(word) and not (word and rows[0].parting == "brackets")), None)
    if blank is not None:
        raise ParseError(f"this list has a blank in it{f', {shown(blank)}' if blank else ''}: write 0 for no clue")
    puzzle = build_puzzle(lists.reordered([values[word] for word in words], order or "clues"), None, rules)
    return puzzle if order else ask_order()


def ask_order() -> NoReturn:
    orders = " or ".join(f"{lists.ORDERS[name]} ({name})" for name in _USUAL_ORDERS)
    raise AmbiguousError(f"the order of these clues is unclear: it could be {orders}", choices=_USUAL_ORDERS)
