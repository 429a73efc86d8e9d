"""What a digit is drawn with: its colour and its weight, and the colour behind it.

A colour counts as two hues: red less green, and blue less green, each as a share of the digit's contrast. Blur mixes
ink with paper, so a thin blue stroke on white may come out as (140, 160, 230) and a thick one as (25, 65, 205). Both
differ from white in the same proportions, and so have the same hues against the paper.
"""

import math
from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from pysky.pictures.sheet import PITCH, Glyph, Sheet

Colour = Sequence[float]  # Red, green and blue.


class Ink(NamedTuple):
    hues: tuple[float, float]  # These stay the same on tiles of any tint.
    hues_against_paper: tuple[float, float]  # These stay the same in any light, and however blurred.
    weight: float = 0  # The width of a stroke, as a share of the digit's height.
    colour: Colour = ()
    paper: Colour = ()

    def distance(self, other: "Ink") -> float:
        return min(math.dist(self.hues, other.hues), math.dist(self.hues_against_paper, other.hues_against_paper))


PLAIN = Ink((0, 0), (0, 0))


def ink_of(sheet: Sheet, glyph: Glyph) -> Ink:
    steps = [step / 9 for step in range(-4, 5)]
    inside = [sheet.colour_at(glyph.u + x * glyph.width, glyph.v + y * glyph.height) for y in steps for x in steps]
    around = [
        sheet.colour_at(glyph.u + way * (glyph.width / 2 + 0.07), glyph.v + y * glyph.height)
        for y in steps
        for way in (-1, 1)
    ]
    for colours in (inside, around):
        colours.sort(key=lambda colour: colour[0] + 2 * colour[1] + colour[2], reverse=glyph.is_light)
    ink, paper = _mean(inside[:12]), _mean(around[8:-2])
    change = list(map(sub, ink, paper))
    contrast = max(*map(abs, change), 40)
    own, against = (((red - green) / contrast, (blue - green) / contrast) for red, green, blue in (ink, change))
    return Ink(own, against, _weight(sheet, glyph), ink, paper)


def _mean(colours: list[bytes]) -> list[float]:
    return [sum(channel) / len(colours) for channel in zip(*colours, strict=True)]


def _weight(sheet: Sheet, glyph: Glyph) -> float:
    """A stroke's width is its area over half its outline, and the outline is where the ink changes."""
    tones, width = sheet.ink_in(glyph._replace(width=glyph.width + 0.1, height=glyph.height + 0.1))
    outline = sum(map(math.hypot, map(sub, tones, tones[1:]), map(sub, tones, tones[width:])))
    return 2 * sum(tones) / max(outline, 1) / (glyph.height * PITCH)
