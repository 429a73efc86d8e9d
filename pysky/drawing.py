"""A puzzle as an SVG picture, black on white, for paper."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from unicodedata import east_asian_width

from pysky.formats.credit import Credit, checked_credit
from pysky.layout import Layout
from pysky.masks import PARK
from pysky.messages import Message, say
from pysky.names import rules_name
from pysky.puzzle import Puzzle

CELL = 40
BAND = 32  # around the grid, for the clues
_LEADING = 1.6  # the height of a line of text, in ems


def captions_of(puzzle: Puzzle, credit: Credit | None = None) -> list[Message | str]:
    """The words of a puzzle's picture: its name, the line for its author, and its legend. The last two may be empty."""
    credit, size = checked_credit(**credit or {}), f"{puzzle.size}×{puzzle.size}"
    return [
        credit.get("title") or say("Skyscrapers {size}", size=size),
        say("by {author}", author=credit["author"]) if "author" in credit else "",
        legend(puzzle.layout) if puzzle.rules else "",
    ]


def legend(layout: Layout) -> Message:
    """Name a puzzle's rules, and the heights to fill in."""
    # Translators: The numbers to fill in. It follows a puzzle's name on paper.
    heights = say("heights 1 to {tallest}", tallest=layout.tallest) if layout.tallest > 1 else say("height 1")
    if not layout.rules:
        return heights
    # Translators: As in "Parks and sums; heights 1 to 4".
    return say("{Rules}; {heights}", rules=rules_name(layout.rules), heights=heights)


def puzzle_svg(
    puzzle: Puzzle, credit: Credit | None = None, *, answer: Sequence[int] | None = None, captions: Sequence[str] = ()
) -> str:
    """Draw a picture that stands alone. It is in English, unless it is given `captions_of` in another language."""
    name, byline, footnote = captions or map(str, captions_of(puzzle, credit))
    width = side_of(puzzle)
    parts = board_parts(puzzle, answer)
    top, bottom = 0, width
    for text, size, bold in ((byline, 12, False), (checked_credit(**credit or {}).get("title"), 18, True)):
        if text:
            top -= (height := round(size * _LEADING))
            parts.insert(0, text_at(width / 2, top + height / 2, text, _fitted(text, size, width), bold=bold))
    if footnote:
        bottom += (height := round(12 * _LEADING))
        parts.append(text_at(width / 2, bottom - height / 2, footnote, _fitted(footnote, 12, width)))
    ground = f'<rect y="{top}" width="{width}" height="{bottom - top}" fill="#fff"/>'
    return svg([f"<title>{escape(name, quote=False)}</title>", ground, *parts], width, bottom - top, top=top)


def board_svg(puzzle: Puzzle, answer: Sequence[int] | None = None, letters: Mapping[int, str] | None = None) -> str:
    """Draw the board with no words, for a page that adds its own. `letters` name some of its cells."""
    parts = board_parts(puzzle, answer)
    for cell, letter in (letters or {}).items():
        x, y = _centre(puzzle.layout, cell)
        lift = 0 if "diagonals" in puzzle.rules else 10  # A diagonal takes the corners.
        parts.append(text_at(x - 12, y - lift, letter, 13, bold=True))
    return svg(parts, side_of(puzzle), side_of(puzzle))


def board_parts(puzzle: Puzzle, answer: Sequence[int] | None = None) -> list[str]:
    return [*_lines(puzzle.layout), *_clues(puzzle), *_cells(puzzle, answer or puzzle.cells)]


def side_of(puzzle: Puzzle) -> int:
    """The width of the board with its clues, which is also its height."""
    return 2 * BAND + puzzle.size * CELL


def svg(parts: Iterable[str], width: float, height: float, *, left: float = 0, top: float = 0) -> str:
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" width="{width:g}"'
        f' height="{height:g}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">'
    )
    return "\n".join([head, *parts, "</svg>\n"])


def clue_places(puzzle: Puzzle) -> list[tuple[int, int]]:
    centres = [_centre(puzzle.layout, cell)[0] for cell in range(puzzle.size)]
    edges = BAND // 2, side_of(puzzle) - BAND // 2
    return [(x, y) for y in edges for x in centres] + [(x, y) for x in edges for y in centres]


def _centre(layout: Layout, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, layout.size)
    return BAND + column * CELL + CELL // 2, BAND + row * CELL + CELL // 2


def _lines(layout: Layout) -> Iterator[str]:
    inner = layout.size * CELL
    thin = "".join(f"M{at} {BAND}v{inner}M{BAND} {at}h{inner}" for at in range(BAND + CELL, BAND + inner, CELL))
    yield f'<path d="{thin}" stroke="#000" stroke-width="0.5"/>'
    yield _frame(layout, 0, layout.area - 1)
    for kind, cells, _ in layout.units:
        if kind == "box":
            yield _frame(layout, cells[0], cells[-1])
        elif kind == "diagonal":
            # It shows in the corners of each cell, and so never crosses what is printed or written there.
            (x, _), half, stub = _centre(layout, cells[0]), CELL // 2, CELL // 4
            way = 1 if x <= _centre(layout, cells[-1])[0] else -1
            stubs = "".join(
                f"M{x - way * half} {y - half}l{way * stub} {stub}M{x + way * half} {y + half}l{-way * stub} {-stub}"
                for x, y in (_centre(layout, cell) for cell in cells)
            )
            yield f'<path class="diagonal" d="{stubs}" stroke="#000" stroke-width="1.1"/>'


def _frame(layout: Layout, first: int, last: int) -> str:
    (left, top), (right, bottom) = _centre(layout, first), _centre(layout, last)
    return (
        f'<rect x="{left - CELL // 2}" y="{top - CELL // 2}" width="{right - left + CELL}"'
        f' height="{bottom - top + CELL}" fill="none" stroke="#000" stroke-width="2.5"/>'
    )


def _clues(puzzle: Puzzle) -> Iterator[str]:
    for (x, y), value in zip(clue_places(puzzle), puzzle.clues, strict=True):
        if value and puzzle.rules.sums:
            yield f'<circle cx="{x}" cy="{y}" r="13" fill="none" stroke="#000" stroke-width="0.8"/>'
            yield text_at(x, y, str(value), 15 if value < 100 else 12)
        elif value:
            yield text_at(x, y, str(value), 18)
    if puzzle.rules.sums:
        edges = BAND // 2, side_of(puzzle) - BAND // 2
        yield from (text_at(x, y, "Σ", 13) for x in edges for y in edges)


def _cells(puzzle: Puzzle, symbols: Sequence[int]) -> Iterator[str]:
    for cell, (given, symbol) in enumerate(zip(puzzle.cells, symbols, strict=True)):
        x, y = _centre(puzzle.layout, cell)
        if symbol == PARK:
            yield tree_at(x, y, solid=bool(given))
        elif symbol:
            yield text_at(x, y, str(symbol), 22, bold=bool(given))


def tree_at(x: float, y: float, *, solid: bool) -> str:
    crown = "m-5 5a5.5 5.5 0 0 1-2-10.6a7.1 7.1 0 1 1 14 0a5.5 5.5 0 0 1-2 10.6z"
    trunk = f"M{x} {y + 5}v8m-6 0h12"
    fill = "#000" if solid else "none"
    return f'<path class="park" d="M{x} {y}{crown}{trunk}" fill="{fill}" stroke="#000" stroke-width="1.4"/>'


def _fitted(text: str, size: float, width: int) -> float:
    """A long line shrinks to fit. No font is at hand, so each character gets a generous width."""
    ems = sum(
        1 if letter.isupper() or letter in "mw@%&" or east_asian_width(letter) in "WFA" else 0.6 for letter in text
    )
    return min(size, (width - 8) / ems)


def text_at(x: float, y: float, text: str, size: float, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    place = f'x="{x:g}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.3g}"{weight}>{escape(text, quote=False)}</text>'
