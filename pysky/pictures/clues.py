"""Reads the clues around a board.

Clues are digits of one height, in line with the rows and columns, at one depth from the board on every side:

          2   1          depth 0.5, like the 3 on the left: these are clues
        +---+---+
      3 |   |   |
        +---+---+

          1   2          depth 1.6, like nothing else: these may be keys, or another board's clues

So the depth and height that most digits share are found first. A side whose digits do not share them, or which no other
side bears out, is unsure, and the solver decides whether it belongs to the puzzle.
"""

import math
from typing import NamedTuple

from pysky.pictures.geometry import Point
from pysky.pictures.lattices import Square
from pysky.pictures.median import median
from pysky.pictures.numbers import BLANK, UNSEEN, Number, Sighting, Style, best_number, sighting, style_of, whole_number
from pysky.pictures.sheet import Glyph, Sheet
from pysky.work import Work

_NEAREST, _FARTHEST = 0.08, 2.25
_SAME_DEPTH = 0.25
_ASIDE = 0.33  # How far out of line a clue may stand.


class Side(NamedTuple):
    sightings: list[Sighting]
    is_sure: bool


class _Edge(NamedTuple):
    """One side of a square. A point beyond it is `along` from its start, at some `depth`."""

    square: Square
    side: int  # Top, bottom, left or right.

    def point(self, along: float, depth: float) -> Point:
        left, top, size = self.square
        out = size + depth if self.side % 2 else -depth
        return (left + along, top + out) if self.side < 2 else (left + out, top + along)

    def along(self, glyph: Glyph) -> float:
        return glyph.u - self.square.left if self.side < 2 else glyph.v - self.square.top

    def depth(self, glyph: Glyph) -> float:
        out = glyph.v - self.square.top if self.side < 2 else glyph.u - self.square.left
        return out - self.square.size if self.side % 2 else -out

    def glyphs(self, sheet: Sheet, line: int, depth: float, spread: float) -> list[Glyph]:
        reach = (_ASIDE, spread) if self.side < 2 else (spread, _ASIDE)
        return sheet.glyphs_near(*self.point(line + 0.5, depth), *reach)


class _Found(NamedTuple):
    """A digit that may be a clue."""

    side: int
    depth: float
    number: Number

    def is_like(self, other: "_Found", tolerance: float = _SAME_DEPTH) -> bool:
        return (
            abs(self.depth - other.depth) < tolerance
            and 0.8 < self.number.glyph.height / other.number.glyph.height < 1.25
        )


def read_clues(sheet: Sheet, square: Square) -> Work[tuple[list[Side], Style | None]]:
    edges, found = [_Edge(square, side) for side in range(4)], []
    for edge in edges:
        for line in range(square.size):
            yield None
            found += _digits_beyond(sheet, edge, line)
    nothing = Side([BLANK] * square.size, is_sure=True)
    if not found:
        return [nothing] * 4, None
    model = max(found, key=lambda one: _support(one, found))
    alike = [one for one in found if one.is_like(model)]
    style = style_of(sheet, [one.number for one in alike])
    is_borne_out = len({one.side for one in alike}) > 1
    sides = []
    for edge in edges:
        yield None
        own = [one for one in found if one.side == edge.side and one.is_like(model, math.inf)]
        band = [one for one in own if one.is_like(model)]
        side = Side(_clues_along(sheet, edge, band, alike, style), is_sure=True) if band or is_borne_out else nothing
        if own and not band and not any(seen.number and seen.number.is_sure for seen in side.sightings):
            nearest = min(own, key=lambda one: abs(one.depth - model.depth))
            band = [one for one in own if one.is_like(nearest)]
            side = Side(_clues_along(sheet, edge, band, alike, style), is_sure=False)
        sides.append(side)
    # A few letters of a text can pass for digits, but then there is much more ink beside them that cannot.
    numbers = [seen.number for side in sides if side.is_sure for seen in side.sightings if seen.number]
    if is_borne_out and sum(number.is_evidence for number in numbers) > 0.6 * len(numbers) and len(numbers) > 2:
        return sides, style
    return [side._replace(is_sure=False) for side in sides], None


def _clues_along(sheet: Sheet, edge: _Edge, band: list[_Found], others: list[_Found], style: Style) -> list[Sighting]:
    """They stand where the band of this side does, or else as deep as the others."""
    depth = median(one.depth for one in band or others)
    aside = median([edge.along(one.number.glyph) % 1 for one in band] or [0.5])
    return [_clue(sheet, edge, line, aside, depth, style) for line in range(edge.square.size)]


def _digits_beyond(sheet: Sheet, edge: _Edge, line: int) -> list[_Found]:
    """The sure numbers that are in line with a row or a column, at any depth."""
    glyphs = edge.glyphs(sheet, line, (_NEAREST + _FARTHEST) / 2, (_FARTHEST - _NEAREST) / 2)
    glyphs = [glyph for glyph in glyphs if 0.2 * glyph.height < glyph.width and 0.18 < glyph.height < 0.9]
    strongest = max((glyph.strength for glyph in glyphs), default=0)
    glyphs = sorted((glyph for glyph in glyphs if glyph.strength > 0.3 * strongest), key=edge.depth)
    found: list[_Found] = []
    while glyphs and len(found) < 2:
        start = edge.depth(glyphs[0])
        together = [glyph for glyph in glyphs if edge.depth(glyph) < start + 0.3]
        glyphs = glyphs[len(together) :]
        number = best_number(sheet, [glyph for glyph in together if not _is_in_text(sheet, glyph)], two_digits=True)
        if number and number.is_evidence:
            found.append(_Found(edge.side, edge.depth(number.glyph), number))
    return found


def _is_in_text(sheet: Sheet, glyph: Glyph) -> bool:
    """Whether it stands in a row of three or more that nearly touch. No clue has three digits."""
    height = glyph.height
    row = sorted(
        (other.u - other.width / 2, other.u + other.width / 2)
        for other in sheet.glyphs_near(glyph.u, glyph.v, 3 * height, 0.3 * height)
        if other.is_light == glyph.is_light
        and 0.6 < other.height / height < 1.4
        and other.strength > 0.6 * glyph.strength
    )
    first, last = glyph.u - glyph.width / 2, glyph.u + glyph.width / 2
    for start, end in row + row[::-1]:
        if start < last + 0.22 * height and end > first - 0.22 * height:
            first, last = min(first, start), max(last, end)
    return last - first > 2.3 * height


def _support(model: _Found, found: list[_Found]) -> float:
    """Digits on several sides count for more than as many on one, and near ones for more than far ones."""
    counts = [sum(one.side == side and one.is_like(model) for one in found) for side in range(4)]
    return sum(map(math.sqrt, counts)) / (2 + model.depth)


def _clue(sheet: Sheet, edge: _Edge, line: int, aside: float, depth: float, style: Style) -> Sighting:
    point = edge.point(line + aside, depth)
    if not sheet.is_in_picture(point):
        return UNSEEN
    near = edge.glyphs(sheet, line, depth, _SAME_DEPTH + 0.05)
    glyphs = [glyph for glyph in near if 0.62 < glyph.height / style.height < 1.4]
    place = style.box_at(*point)
    number = whole_number(sheet, style, place, best_number(sheet, glyphs, two_digits=True))
    return sighting(sheet, style, place, number, two_digits=True)
