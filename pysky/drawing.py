"""A puzzle as an SVG picture, black on white, for paper."""

import re
from collections.abc import Sequence
from html import escape

from pysky.puzzle import Puzzle

_CELL = 40
_BAND = 32
_TITLE = 36
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def puzzle_svg(puzzle: Puzzle, *, title: str = "", answer: Sequence[int] | None = None) -> str:
    n, title = puzzle.size, _NOT_XML.sub(" ", title)
    inner, width = n * _CELL, n * _CELL + 2 * _BAND
    above = _TITLE if title else 0
    centres = [_BAND + _CELL * index + _CELL // 2 for index in range(n)]
    near, far = _BAND // 2, width - _BAND // 2
    clue_places = [(x, y) for y in (near, far) for x in centres] + [(x, y) for x in (near, far) for y in centres]
    rules = "".join(f"M{at} {_BAND}v{inner}M{_BAND} {at}h{inner}" for at in range(_BAND + _CELL, _BAND + inner, _CELL))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-above} {width} {width + above}" width="{width}"'
        f' height="{width + above}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{escape(title or f'Skyscrapers {n}×{n}', quote=False)}</title>",
        f'<rect y="{-above}" width="{width}" height="{width + above}" fill="#fff"/>',
        f'<path d="{rules}" stroke="#000" stroke-width="0.6"/>',
        f'<rect x="{_BAND}" y="{_BAND}" width="{inner}" height="{inner}" fill="none" stroke="#000" stroke-width="2"/>',
    ]
    if title:
        # A long title shrinks to fit, at a generous 0.62 em a character.
        parts.append(_text(width // 2, -above // 2, title, min(18, (width - 8) / (0.62 * len(title))), bold=True))
    parts += [_text(x, y, str(value), 18) for (x, y), value in zip(clue_places, puzzle.clues, strict=True) if value]
    for cell, (given, height) in enumerate(zip(puzzle.cells, answer or puzzle.cells, strict=True)):
        if height:
            parts.append(_text(centres[cell % n], centres[cell // n], str(height), 22, bold=bool(given)))
    return "\n".join([*parts, "</svg>\n"])


def _text(x: int, y: int, text: str, size: float, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x}" y="{y + 0.35 * size:.1f}" font-size="{size:.3g}"{weight}>{escape(text, quote=False)}</text>'
