"""Reads the cells of a board.

The digits that are plain to see tell how tall a digit is on this board, and where in its cell it stands. Smaller
digits are pencil marks, and are passed over. Where a board has nothing but marks, the clues tell how tall a digit is.
"""

from pysky.pictures.lattices import Square
from pysky.pictures.median import median
from pysky.pictures.numbers import BLANK, Number, Sighting, Style, best_number, sighting, style_of, whole_number
from pysky.pictures.sheet import Glyph, Sheet
from pysky.work import Work

_REACH = 0.33  # How far from the middle of its cell a digit may stand.
_MARK = 0.76  # A pencil mark has less than this share of a digit's height.


def read_cells(sheet: Sheet, square: Square, clue_style: Style | None) -> Work[list[Sighting]]:
    middles, two_digits = [(u + 0.5, v + 0.5) for u, v in square.places()], square.size > 9
    numbers: list[Number | None] = []
    for u, v in middles:
        yield None
        glyphs = [glyph for glyph in sheet.glyphs_near(u, v, _REACH, _REACH) if _may_be_digit(glyph)]
        numbers.append(best_number(sheet, glyphs, two_digits=two_digits))
    plain = _plain_digits(sheet, [number for number in numbers if number and number.is_sure], clue_style)
    if not (style := style_of(sheet, plain) if plain else clue_style):
        return [BLANK] * len(middles)
    du, dv = (median([number.glyph[axis] % 1 - 0.5 for number in plain] or [0]) for axis in (0, 1))
    small = [number for number in numbers if number and number.is_sure and number.glyph.height < _MARK * style.height]
    has_marks = sum(not _stands_alone(sheet, number.glyph) for number in small) > 1
    sightings = []
    for (u, v), found in zip(middles, numbers, strict=True):
        yield None
        place = style.box_at(u + du, v + dv)
        number = whole_number(sheet, style, place, found)
        if number and _is_mark(sheet, number.glyph, style, clue_style, has_marks):
            is_blank = has_marks and number.is_sure and not _lies_in_digit(sheet, number, style)
            number = None
        else:
            tall = [glyph for glyph in sheet.glyphs_near(u, v, _REACH, _REACH) if glyph.height > _MARK * style.height]
            is_blank = not number and any(_is_cursor(glyph) and glyph.is_light == style.is_light for glyph in tall)
        sightings.append(BLANK if is_blank else sighting(sheet, style, place, number, two_digits=two_digits))
    return sightings


def _is_mark(sheet: Sheet, glyph: Glyph, style: Style, clue_style: Style | None, has_marks: bool) -> bool:
    """A small digit that stands alone in the middle of its cell gets the benefit of the doubt."""
    if clue_style and glyph.height > 0.88 * clue_style.height and _stands_alone(sheet, glyph):
        return False
    is_in_middle = abs(glyph.u % 1 - 0.5) < 0.15 and abs(glyph.v % 1 - 0.5) < 0.15
    return glyph.height < (0.55 if is_in_middle and not has_marks else _MARK) * style.height


def _lies_in_digit(sheet: Sheet, number: Number, style: Style) -> bool:
    """Whether what looks like a mark may be a piece of a blurred digit, or the hole in one."""
    u, v, _, height, is_light, strength = number.glyph
    return is_light != style.is_light or any(
        other.is_light == is_light
        and style.fits(other)
        and other.width < other.height
        and strength > 0.7 * style.strength
        for other in sheet.glyphs_near(u, v, 0.08, height / 2)
    )


def _may_be_digit(glyph: Glyph) -> bool:
    """It lies within its cell, unlike the stubs of lines and the gaps between them."""
    du, dv = abs(glyph.u % 1 - 0.5), abs(glyph.v % 1 - 0.5)
    return du + glyph.width / 2 < 0.56 and dv + glyph.height / 2 < 0.58 and not _is_cursor(glyph)


def _is_cursor(glyph: Glyph) -> bool:
    """A text cursor is an upright bar, which is thinner than any 1."""
    return glyph.width < 0.08 and glyph.height > 5 * glyph.width


def _plain_digits(sheet: Sheet, sure: list[Number], clue_style: Style | None) -> list[Number]:
    """The printed digits of full size. Marks are small, and mostly stand off the middle or beside other marks."""
    printed = [number for number in sure if number.handwritten < 0.5 and _stands_alone(sheet, number.glyph)]
    heights = sorted(number.glyph.height for number in printed)
    tall = max(heights[len(heights) * 3 // 4] if heights else 0, 0.95 * clue_style.height if clue_style else 0)
    return [number for number in printed if number.glyph.height >= _MARK * tall]


def _stands_alone(sheet: Sheet, glyph: Glyph) -> bool:
    u, v = glyph.u // 1 + 0.5, glyph.v // 1 + 0.5
    return glyph.height > 0.36 or (
        abs(glyph.u - u) < 0.2
        and not any(
            other.is_light == glyph.is_light
            and 0.8 < other.height / glyph.height < 1.25
            and other.strength > 0.4 * glyph.strength
            and max(abs(other.u - glyph.u) / glyph.width, abs(other.v - glyph.v) / glyph.height) > 0.9
            for other in sheet.glyphs_near(u, v, 0.38, 0.38)
        )
    )
