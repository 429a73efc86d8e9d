"""A puzzle as an SVG picture, black on white, for paper."""

from collections.abc import Iterator, Sequence
from html import escape
from unicodedata import east_asian_width

from pysky.formats.credit import Credit, checked_credit
from pysky.layout import Layout
from pysky.masks import PARK
from pysky.names import capitalised, rules_name
from pysky.puzzle import Puzzle

_CELL = 40
_BAND = 32  # around the grid, for the clues
_LEADING = 1.6  # the height of a line of text, in ems


def puzzle_svg(
    puzzle: Puzzle, credit: Credit | None = None, *, answer: Sequence[int] | None = None, legend: bool = True
) -> str:
    """Without the `legend`, whoever places the picture names its rules."""
    layout, credit = puzzle.layout, checked_credit(**credit or {})
    title, author = credit.get("title", ""), credit.get("author", "")
    width = 2 * _BAND + layout.size * _CELL
    parts = [*_lines(layout), *_clues(puzzle), *_cells(puzzle, answer or puzzle.cells)]
    top, bottom = 0, width
    for text, size, bold in ((author and f"by {author}", 12, False), (title, 18, True)):
        if text:
            top -= (height := round(size * _LEADING))
            parts.insert(0, _text(width / 2, top + height / 2, text, _fitted(text, size, width), bold=bold))
    if legend and layout.rules:
        text = f"{capitalised(rules_name(layout.rules))}; {heights_name(layout)}"
        bottom += (height := round(12 * _LEADING))
        parts.append(_text(width / 2, bottom - height / 2, text, _fitted(text, 12, width)))
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {top} {width} {bottom - top}" width="{width}"'
        f' height="{bottom - top}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{escape(title or f'Skyscrapers {layout.size}×{layout.size}', quote=False)}</title>",
        f'<rect y="{top}" width="{width}" height="{bottom - top}" fill="#fff"/>',
    )
    return "\n".join([*head, *parts, "</svg>\n"])


def heights_name(layout: Layout) -> str:
    return f"heights 1 to {layout.tallest}" if layout.tallest > 1 else "height 1"


def _centre(layout: Layout, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, layout.size)
    return _BAND + column * _CELL + _CELL // 2, _BAND + row * _CELL + _CELL // 2


def _lines(layout: Layout) -> Iterator[str]:
    inner = layout.size * _CELL
    thin = "".join(f"M{at} {_BAND}v{inner}M{_BAND} {at}h{inner}" for at in range(_BAND + _CELL, _BAND + inner, _CELL))
    yield f'<path d="{thin}" stroke="#000" stroke-width="0.5"/>'
    yield _frame(layout, 0, layout.area - 1)
    for kind, cells, _ in layout.units:
        if kind == "box":
            yield _frame(layout, cells[0], cells[-1])
        elif kind == "diagonal":
            # It shows in the corners of each cell, and so never crosses what is printed or written there.
            (x, _), half, stub = _centre(layout, cells[0]), _CELL // 2, _CELL // 4
            way = 1 if x <= _centre(layout, cells[-1])[0] else -1
            stubs = "".join(
                f"M{x - way * half} {y - half}l{way * stub} {stub}M{x + way * half} {y + half}l{-way * stub} {-stub}"
                for x, y in (_centre(layout, cell) for cell in cells)
            )
            yield f'<path class="diagonal" d="{stubs}" stroke="#000" stroke-width="1.1"/>'


def _frame(layout: Layout, first: int, last: int) -> str:
    (left, top), (right, bottom) = _centre(layout, first), _centre(layout, last)
    return (
        f'<rect x="{left - _CELL // 2}" y="{top - _CELL // 2}" width="{right - left + _CELL}"'
        f' height="{bottom - top + _CELL}" fill="none" stroke="#000" stroke-width="2.5"/>'
    )


def _clues(puzzle: Puzzle) -> Iterator[str]:
    centres = [_centre(puzzle.layout, cell)[0] for cell in range(puzzle.size)]
    edges = _BAND // 2, puzzle.size * _CELL + _BAND * 3 // 2
    places = [(x, y) for y in edges for x in centres] + [(x, y) for x in edges for y in centres]
    for (x, y), value in zip(places, puzzle.clues, strict=True):
        if value and puzzle.rules.sums:
            yield f'<circle cx="{x}" cy="{y}" r="13" fill="none" stroke="#000" stroke-width="0.8"/>'
            yield _text(x, y, str(value), 15 if value < 100 else 12)
        elif value:
            yield _text(x, y, str(value), 18)
    if puzzle.rules.sums:
        yield from (_text(x, y, "Σ", 13) for x in edges for y in edges)


def _cells(puzzle: Puzzle, symbols: Sequence[int]) -> Iterator[str]:
    for cell, (given, symbol) in enumerate(zip(puzzle.cells, symbols, strict=True)):
        x, y = _centre(puzzle.layout, cell)
        if symbol == PARK:
            yield _tree(x, y, solid=bool(given))
        elif symbol:
            yield _text(x, y, str(symbol), 22, bold=bool(given))


def _tree(x: int, y: int, *, solid: bool) -> str:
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


def _text(x: float, y: float, text: str, size: float, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    place = f'x="{x:g}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.3g}"{weight}>{escape(text, quote=False)}</text>'
