"""Measures a printed digit finely enough to tell it from one that is a little smaller, thinner or paler.

A glyph's box is only as exact as the sheet's pixels. So the digit's top and foot are first found to a fraction of a
pixel, and it is then sampled again at a fixed height, whatever its size in the picture.
"""

import math
from collections.abc import Iterable
from operator import mul, sub
from typing import NamedTuple

from pysky.pictures.inks import Ink, ink_of
from pysky.pictures.median import median
from pysky.pictures.numbers import Number
from pysky.pictures.sheet import Glyph, Sheet

_HEIGHT = 28  # Of the digit, in samples.
_SIDE = 32  # Of the square around it.
_CRISP = 130  # The least contrast of a digit that is not dim.
# Where strokes meet, they seem thicker.
_SEEMING_WEIGHT = {1: 1.06, 4: 1.13, 6: 1.04, 8: 1.05, 9: 1.04}


class Look(NamedTuple):
    number: Number
    ink: Ink
    height: float  # In cells.
    weight: float  # The width of a stroke, as a share of the height.
    contrast: float  # How black the ink is, or how white, from 0 to 1.
    shape: list[float]  # The ink in a coarse grid, with a mean of 0 and a length of 1.

    def mismatch(self, other: "Look") -> float:
        """It is 0 for the same shape, and about 0.1 for the same digit in another typeface."""
        return 1 - sum(map(mul, self.shape, other.shape))


def is_dim(digits: Iterable[Number]) -> bool:
    """Whether blur alone could make some of them paler and thicker than others."""
    return median(digit.glyph.strength for digit in digits) < _CRISP


def look_of(sheet: Sheet, number: Number) -> Look:
    glyph = _exact(sheet, number.glyph)
    ink, paper = _ink_around(sheet, glyph, _HEIGHT, _SIDE)
    peak = sorted(ink)[-_SIDE // 2]
    # A stroke's width is its area over half its outline, and the outline is where the ink changes.
    outline = sum(map(math.hypot, map(sub, ink, ink[1:]), map(sub, ink, ink[_SIDE:])))
    weight = 2 * sum(ink) / max(outline, 1) / _HEIGHT / _SEEMING_WEIGHT.get(number.value, 1)
    contrast = (paper + peak) / 255 if glyph.is_light else peak / max(255 - paper, 1)
    return Look(number, ink_of(sheet, number.glyph), glyph.height, weight, contrast, _shape(ink))


def _ink_around(sheet: Sheet, glyph: Glyph, height: int, side: int) -> tuple[list[int], int]:
    """A square of samples in which the glyph has this height, less the paper's tone; and that tone."""
    tones = sheet.crop(glyph, glyph.height / height, side)
    reach = glyph.width / glyph.height * height / 2 + side / 10  # Beyond it may be the cell's border.
    is_near = [abs(x - (side - 1) / 2) < reach for x in range(side)] * side
    near = sorted(tone for tone, keep in zip(tones, is_near, strict=True) if keep)
    paper = near[len(near) // 5]
    return [max(tone - paper, 0) * keep for tone, keep in zip(tones, is_near, strict=True)], paper


def _exact(sheet: Sheet, glyph: Glyph) -> Glyph:
    """The glyph, with its middle where its ink balances, and its top and foot where the ink is half gone."""
    height, side = 16, 20
    ink, _ = _ink_around(sheet, glyph, height, side)
    rows = [0, *(max(ink[start : start + side]) for start in range(0, len(ink), side)), 0]
    half = max(rows) / 2
    if not (inked := [y for y, most in enumerate(rows) if most > half]):
        return glyph
    top, foot = (y + way * (rows[y] - half) / (rows[y] - rows[y + way]) for y, way in ((inked[0], -1), (inked[-1], 1)))
    columns = [sum(amount for amount in ink[x::side] if amount > half / 2) for x in range(side)]
    across = sum(map(mul, range(side), columns)) / sum(columns) - (side - 1) / 2
    down, step = (top + foot) / 2 - (side + 1) / 2, glyph.height / height
    return glyph._replace(u=glyph.u + across * step, v=glyph.v + down * step, height=(foot - top) * step)


def _shape(ink: list[int]) -> list[float]:
    corners = [y * _SIDE + x for y in range(0, _SIDE, 2) for x in range(2, _SIDE - 2, 2)]
    coarse = [ink[at] + ink[at + 1] + ink[at + _SIDE] + ink[at + _SIDE + 1] for at in corners]
    mean = sum(coarse) / len(coarse)
    length = math.dist(coarse, [mean] * len(coarse)) or 1
    return [(amount - mean) / length for amount in coarse]
